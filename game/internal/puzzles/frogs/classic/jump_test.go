package classic

import (
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/puzzles/frogs/rows"
)

func tab() *play.Puzzle { return &play.Puzzle{Name: Name, Modes: []*play.Mode{Mode()}} }

func played(t *testing.T, query string) *play.Game {
	t.Helper()
	link := play.ReadLink("?" + query)
	setup, line := link.Read(tab())
	if len(link.Problems) > 0 {
		t.Fatalf("%s: %v", query, link.Problems)
	}
	game := play.NewGame(setup)
	game.Show(line)
	return game
}

func opened(t *testing.T, q play.Query) play.Setup {
	t.Helper()
	setup, err := tab().Open(q)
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
	if _, err := open(play.Query{"jump": "own"}); err == nil {
		t.Error("an unknown rule was accepted")
	}
}

func TestTheRuleSurvivesOtherChangesOfSetup(t *testing.T) {
	mixed := opened(t, play.Query{"row": "LL_RL_RR"})
	query, _ := adjust(mixed, "jump", "other")
	other := opened(t, query)
	if other.Query != "row=LL_RL_RR&jump=other" {
		t.Fatalf("choosing the rule opens %s", other.Query)
	}
	resized, _ := adjust(other, "gaps", "3")
	if !rows.JumpsOnlyRivals(opened(t, resized).Start) {
		t.Errorf("%v has lost the rule", resized)
	}
	if query, _ = adjust(other, "jump", "any"); opened(t, query).Query != mixed.Query {
		t.Errorf("going back opens %v", query)
	}
}

func TestTheRulesAndTheGuideStateTheOtherRule(t *testing.T) {
	en, setup := model.Translator(t, "en"), opened(t, play.Query{"jump": "other"})
	steps := howToPlay(setup)
	for _, sentence := range []string{en.Speak(setup.Rules[1]), en.Speak(steps[1].Text)} {
		if !strings.Contains(sentence, "of the other family") {
			t.Errorf("%q does not state the rule", sentence)
		}
	}
	for _, step := range steps {
		shown, line := play.NewGame(setup).Variation(step.Query)
		if !rows.JumpsOnlyRivals(shown.Start) || strings.Join(line.Moves, ",") != play.ReadQuery(step.Query)["moves"] {
			t.Errorf("%s is acted out as %v in %s", step.Query, line.Moves, shown.Query)
		}
	}
}
