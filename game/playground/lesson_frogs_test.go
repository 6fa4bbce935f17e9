package playground

import (
	"strings"
	"testing"
)

// frogsTurn is a wrong and a right answer at one step of the frogs' lesson.
type frogsTurn struct {
	step         string
	wrong, right func(*tab)
	reply        string
}

func frogsTurns(rule string) []frogsTurn {
	types := func(answer string) func(*tab) { return func(t *tab) { t.do("answer", answer) } }
	plays := func(stones ...int) func(*tab) { return func(t *tab) { t.do("restart").press(stones...).rest() } }
	picks := func(stones ...int) func(*tab) { return func(t *tab) { t.press(stones...).do("answer") } }
	own := frogsTurn{"own", types("1"), types("2"), "make the jump and play on"}
	slowly := plays(2, 1, 3, 5, 3, 2, 4, 6, 4, 3, 5, 4)
	shortcut := frogsTurn{"shortcut", slowly, plays(1, 3, 5, 3, 2, 4, 6, 4, 3, 4), "can be done with less"}
	if rule == "other" {
		own = frogsTurn{"own", types("2"), types("3"), "tap the frog on stone 2"}
		shortcut = frogsTurn{"shortcut", plays(2, 3, 1, 2), slowly, "does not win"}
	}
	return []frogsTurn{
		{"one", plays(1), plays(1, 3, 2), ""},
		{"two", plays(2, 1), plays(2, 4, 5, 3, 1, 2, 4, 3), "Tip: while the families are mixing"},
		{"three", plays(3, 2, 1), plays(3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4), "does not win"},
		{"predict", types("22"), types("24"), "the same amount as last time"},
		{"test", plays(4, 3, 2, 1), plays(4, 6, 7, 5, 3, 2, 4, 6, 8, 9, 7, 5, 3, 1, 2, 4, 6, 8, 7, 5, 3, 4, 6, 5), "does not win"},
		{"pass", types("2"), types("1"), "Can they meet again?"},
		{"jumps", types("50"), types("25"), "each pair twice"},
		own,
		{"distance", types("5"), types("6"), "cross the gap too"},
		{"steps", types("35"), types("10"), "A jump covers two"},
		{"formula", types("110"), types("120"), "half of the steps"},
		{"alternate", plays(3, 2, 1), plays(5, 3, 2, 4, 6, 7), "does not win"},
		{"run", picks(3), picks(5, 7), "There are more"},
		{step: "phases"},
		{"uneven", types("24"), types("23"), "the answer for 4 a side"},
		{"gap", types("9"), types("12"), "All 4 frogs"},
		shortcut,
		{step: "proof"},
	}
}

func TestTheFrogsLessonFromEndToEnd(t *testing.T) {
	for _, rule := range []string{"any", "other"} {
		for _, answers := range []string{"1", "0"} {
			tab := open(t, "#/frogs?jump="+rule+"&answers="+answers).do("learn")
			for _, turn := range frogsTurns(rule) {
				tab.checkStep(turn.step)
				if strings.Contains(tab.text("learn-text"), "would give away") || strings.Contains(tab.page.Fragment, "jump=other") != (rule == "other") {
					t.Errorf("%s waits, or has lost its rule", tab.page.Fragment)
				}
				if turn.right != nil {
					turn.wrong(tab)
					if tab.says("learn-reply", turn.reply); tab.region("learn-reply").Attr("data-mood") == "right" {
						t.Errorf("%s takes a wrong answer", tab.page.Fragment)
					}
					turn.right(tab)
					tab.isPraised().checkStep(turn.step)
				}
				next := tab.region("learn-next")
				tab.do(next.Attr("data-do"), next.Attr("data-arg"))
			}
			tab.do("results").says("results-body", "Moves Jumps Steps", "15 9 6 No", "24 16 8 No")
		}
	}
}

func TestTheFrogsTableFillsAndKeepsThePredictionBack(t *testing.T) {
	for _, rule := range []string{"any", "other"} {
		tab := open(t, "#/frogs?left=4&right=4&jump="+rule).do("watch").rest()
		tab.do("start", "L_R").press(1, 3, 2).rest()
		tab.do("learn", "predict").says("learn-figure", "Moves 1 2 1 3 2 3 4, predicted").says("learn-text", "go back and solve")
		for _, id := range []string{"learn-figure", "learn-text", "learn-steps", "best", "status", "aim"} {
			if strings.Contains(tab.text(id), "24") {
				t.Errorf("%s gives the prediction away: %s", id, tab.text(id))
			}
		}
		tab.do("learn", "two").do("show-answer").says("learn-figure", "1 2 1 3 2 4 4 8 3").rest().is("solved RR_LL 8")
	}
}

func TestTheFrogsLessonWaitsWhileAnswersAreHidden(t *testing.T) {
	for _, step := range []string{"test", "jumps", "distance", "steps", "formula", "alternate", "run", "uneven", "gap", "shortcut"} {
		tab := open(t, "#/frogs?answers=0&learn=one").do("learn", step).says("learn-text", "would give away")
		if figure := tab.text("learn-figure"); figure != "" {
			t.Errorf("%s shows %s", step, figure)
		}
		first := tab.says("learn-next", "Skip").values("learn-question", "data-arg")[0]
		if strings.Contains(tab.do("learn", first).text("learn-text"), "would give away") {
			t.Errorf("%s leads to %s, which waits too", step, first)
		}
	}
}

func TestEachFrogsStepCanBeHandedOutAloneAndIsRemembered(t *testing.T) {
	for _, rule := range []string{"any", "other"} {
		for _, turn := range frogsTurns(rule) {
			tab := open(t, "#/frogs?answers=0&jump="+rule+"&learn="+turn.step)
			if tab.checkStep(turn.step); strings.Contains(tab.text("learn-text"), "would give away") || movesOf(tab.link()) != "" {
				t.Errorf("%s waits, or brings moves", tab.link())
			}
			if turn.right != nil {
				turn.wrong(tab)
				turn.right(tab)
				tab.isPraised().reload().isPraised().checkStep(turn.step)
			}
		}
	}
}

func TestAWrongFrogsPredictionOpensItsTestButIsNotCorrected(t *testing.T) {
	for _, answers := range []string{"0", "1"} {
		for _, c := range []struct{ prediction, test, right string }{{"predict", "test", "24"}, {"gap", "shortcut", "12"}} {
			tab := open(t, "#/frogs?answers="+answers+"&learn="+c.prediction).do("answer", "77").do("learn", c.test).do("hint")
			shown := func() string { return tab.text("learn-text") + tab.text("learn-figure") + tab.text("status") }
			if strings.Contains(shown(), "would give away") || strings.Contains(shown(), c.right) || strings.Contains(shown(), "to go") {
				t.Errorf("%s shows %s", tab.link(), shown())
			}
			if tab.do("learn", c.prediction).do("answer", c.right).do("learn", c.test); !strings.Contains(shown(), c.right) {
				t.Errorf("%s leaves out the earned prediction: %s", tab.link(), shown())
			}
		}
	}
}

func TestTheFrogsChartAndProofAreEarnedForOneSetup(t *testing.T) {
	for step, earned := range map[string]string{"phases": "5 more", "proof": "4 + 4 = 8"} {
		tab := open(t, "#/frogs?left=2&right=2&answers=0").press(2, 4, 5, 3, 1, 2, 4, 3).rest()
		tab.do("address", "#/frogs?left=2&right=2&answers=0&learn="+step).says("learn-text", earned).says("learn-figure", "turns of 1, 2, 2, 2, 1")
		for _, other := range []string{"left=3&right=3", "left=2&right=2&gaps=2", "left=2&right=2&jump=other"} {
			tab.do("address", "#/frogs?"+other+"&answers=0&learn="+step).says("learn-text", "Solve this one at its best")
			if shown := tab.text("learn-text") + tab.text("learn-figure"); strings.ContainsAny(shown, "0123456789") || tab.shows("standing") {
				t.Errorf("%s shows %s, or counts as help", tab.link(), shown)
			}
		}
	}
}

func TestOnlyAFrogsStepThatShowsMovesIsHelp(t *testing.T) {
	var atOnce, withTheAnswer []string
	for _, turn := range frogsTurns("any") {
		tab := open(t, "#/frogs?learn="+turn.step)
		if tab.shows("standing") {
			atOnce = append(atOnce, turn.step)
		} else if tab.do("show-answer").shows("standing") {
			withTheAnswer = append(withTheAnswer, turn.step)
		}
	}
	equal(t, "at once", atOnce, []string{"phases", "proof"})
	equal(t, "with the answer", withTheAnswer, []string{"one", "two", "three", "test", "alternate", "run", "shortcut"})
	if open(t, "#/frogs?learn=alternate").press(3, 5, 6, 4, 2, 1).rest().isPraised().do("undo").shows("standing") {
		t.Error("finding phase 1 counts as help")
	}
}

func TestTryingTheOwnJumpKeepsAnUnfinishedFrogsGame(t *testing.T) {
	tab := open(t, "#/frogs").press(3, 5, 6).rest().do("learn", "own").press(2).rest()
	tab.visit("#/frogs").do("unhide").at("#/frogs?left=3&right=3&gaps=1&moves=3,5,6")
}

func TestTheFrogsProofFollowsTheGame(t *testing.T) {
	tab := open(t, "#/frogs").press(5).do("proof").says("learn-text", "3 × 3 = 9", "9 + 6 = 15").says("learn-figure", "at move 1 of 15")
	tab.do("field-gaps", "2").says("learn-text", "a full search", "= 18 moves")
	tab.do("field-jump", "other").says("learn-text", "3 × 3 = 9", "9 + 12 = 21")
	tab.do("start", "LLLRR_R").says("learn-text", "cannot be solved")
}

func TestTheFrogsWorksheetAndItsKey(t *testing.T) {
	tab := open(t, "#/frogs").do("print", "worksheet")
	for _, answer := range []string{"15", "24", "25", "120", "23", "12", "2n", "mn"} {
		if strings.Contains(tab.text("paper"), answer) {
			t.Errorf("the worksheet shows %s", answer)
		}
	}
	tab.do("print", "key").says("paper", "3 6 9 15", "make 24 moves", "25 + 10 = 35", "n × (n + 2) 120", "1, 2, 3, 3, 3, 2, 1", "after move 6", "23 mn + m + n", "8 4 12", "4 6 10")
}
