package frogs

import (
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
)

func opened(t *testing.T, q play.Query) play.Setup {
	t.Helper()
	setup, err := mode{}.Open(q)
	if err != nil {
		t.Fatalf("%v: %v", q, err)
	}
	return setup
}

func TestOnlyTheOtherRuleIsWrittenInALink(t *testing.T) {
	for query, want := range map[string]string{
		"jump=any": "left=3&right=3&gaps=1", "jump=OTHER": "left=3&right=3&gaps=1&jump=other", "jump=other&row=RRLL_": "row=RRLL_&jump=other",
	} {
		if got := opened(t, play.ReadQuery(query)).Query; got != want {
			t.Errorf("%s opens %s, want %s", query, got, want)
		}
	}
	if _, err := (mode{}).Open(play.Query{"jump": "own"}); err == nil {
		t.Error("an unknown rule was accepted")
	}
}

func TestTheRuleSurvivesOtherChangesOfSetup(t *testing.T) {
	mixed := opened(t, play.Query{"row": "LL_RL_RR"})
	query, _ := mode{}.Adjust(mixed, "jump", "other")
	other := opened(t, query)
	if other.Query != "row=LL_RL_RR&jump=other" {
		t.Fatalf("choosing the rule opens %s", other.Query)
	}
	resized, _ := mode{}.Adjust(other, "gaps", "3")
	for _, q := range []play.Query{resized, mode{}.Deal(other, func(int) int { return 0 })} {
		if !jumpsOnlyOthers(opened(t, q).Start) {
			t.Errorf("%v has lost the rule", q)
		}
	}
	if query, _ = (mode{}).Adjust(other, "jump", "any"); opened(t, query).Query != mixed.Query {
		t.Errorf("going back opens %v", query)
	}
}

func TestTheRulesAndTheGuideStateTheOtherRule(t *testing.T) {
	en, setup := translator(t, "en"), opened(t, play.Query{"jump": "other"})
	steps := mode{}.HowToPlay(setup)
	for _, sentence := range []string{en.Speak(setup.Rules[1]), en.Speak(steps[1].Text)} {
		if !strings.Contains(sentence, "of the other family") {
			t.Errorf("%q does not state the rule", sentence)
		}
	}
	for _, step := range steps {
		shown, line := play.NewGame(setup).Variation(step.Query)
		if !jumpsOnlyOthers(shown.Start) || strings.Join(line.Moves, ",") != play.ReadQuery(step.Query)["moves"] {
			t.Errorf("%s is acted out as %v in %s", step.Query, line.Moves, shown.Query)
		}
	}
}
