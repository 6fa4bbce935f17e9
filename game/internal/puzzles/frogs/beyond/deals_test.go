package beyond

import (
	"testing"

	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
)

func TestEveryGradeIsDealtUnderTheRulesThatAreAsked(t *testing.T) {
	for _, query := range []string{
		"", "reach=2", "back=1", "reach=3&back=1&jump=other", "reach=2&jump=other", "jump=other",
		"row=LLL_RRR&back=1&goal=LRL_RLR", "board=" + wideBoard, "board=" + foreAndAft,
	} {
		mode := Mode()
		puzzle := &play.Puzzle{Name: "frogs", Modes: []*play.Mode{mode}}
		asked := boardOf(puzzle.MustOpen(query).Start)
		for _, grade := range play.Grades() {
			wish := deal.Wish{Puzzle: puzzle, Mode: mode, Grade: grade, Query: play.ReadQuery(query)}
			search := deal.Graded(wish, 1, func(play.Setup) int { return 0 })
			for !search.Step() {
			}
			dealt, err := search.Result()
			if err != nil {
				t.Errorf("%s, %s: %v", query, grade, err)
				continue
			}
			b := boardOf(dealt.Setup.Start)
			if b.Rules() != asked.Rules() || dealt.Resized || wish.Sized() && b.Goal().String() != asked.Goal().String() {
				t.Errorf("%s, %s: dealt %s", query, grade, dealt.Setup.Query)
			}
		}
	}
}

func TestSetupsWithOneGoalShareALargeTable(t *testing.T) {
	mode := Mode()
	tableOf := func(query string) play.Table {
		setup, _ := mode.Open(play.ReadQuery(query))
		return setup.Table
	}
	first := tableOf("row=LLLLLLL_RRRRRRR&back=1")
	if tableOf("row=LL_RR&back=1") != nil || tableOf("row=LLLLLL_LRRRRRRR&back=1") != first {
		t.Error("the table was not kept")
	}
	if tableOf("row=LLLLLLL_RRRRRRR&reach=2") == first || tableOf("row=LLLLLLL_RRRRRRR&reach=2&goal=_LLLLLLLRRRRRRR") == tableOf("row=LLLLLLL_RRRRRRR&reach=2") {
		t.Error("a table serves other rules or another goal")
	}
}
