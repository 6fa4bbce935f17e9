package playground

import (
	"strings"
	"testing"

	"hopdropflip/game/internal/puzzles"
)

func TestAFrogWithSeveralMovesWaitsForItsLanding(t *testing.T) {
	const board = "#/frogs?board=LL_/_RR"
	open(t, board).press(2).is("playing L_L/_RR 1")
	open(t, board).press(1).is("playing LL_/_RR 0").says("status", "stones 3 and 4").press(4).is("playing _L_/LRR 1")
	open(t, board).press(1, 1, 4).is("playing LL_/_RR 0").says("status", "Stone 4 is empty")
	open(t, board).press(1, 5).is("playing LL_/R_R 1")
	open(t, "#/frogs?board=L__/_xR").press(1, 3).says("status", "Stone 2 is free", "stones 2 and 4").press(2).is("playing _L_/_xR 1")
	open(t, board).do("drop", "1 0 140").is("playing _L_/LRR 1")

	coached := open(t, board).do("coach").press(1)
	equal(t, "the stones with a value", coached.values("pieces", "data-value"), []string{"best", "loses", "best", "best"})
	equal(t, "the hinted stones", open(t, board).do("hint").marked("data-hint"), []int{1, 4})
	equal(t, "the frogs that go up or down", open(t, board).marked("data-upright"), []int{1, 6})
}

func TestSetUpLeadsToTheChosenRulesAndBack(t *testing.T) {
	tab := open(t, "#/frogs?left=2&right=2&jump=other")
	for _, step := range [][3]string{
		{"reach", "2", "row=LL_RR&reach=2&jump=other"},
		{"jump", "any", "row=LL_RR&reach=2"},
		{"goal", "LRLR_", "row=LL_RR&reach=2&goal=LRLR_"},
		{"left", "3", "row=LLL_RR&reach=2&goal=LLRLR_"},
		{"reach", "1", "row=LLL_RR&goal=LLRLR_"},
		{"goal", "usual", "left=3&right=2&gaps=1"},
		{"board", "LLx/L_R/xRR", "board=LLx/L_R/xRR&back=1"},
		{"board", "row", "row=LLL_RRR&back=1"},
		{"back", "0", "left=3&right=3&gaps=1"},
		{"left", "12", "left=12&right=3&gaps=1"},
		{"right", "12", "left=12&right=12&gaps=1"},
		{"back", "1", "row=LLLLLLLLL_RRRRRRRR&back=1"},
	} {
		tab.do("field-"+step[0], step[1]).at("#/frogs?" + step[2])
	}
	tab.says("status", "9 and 8")
}

func TestBoardsAndGoalsAreTypedInEitherMode(t *testing.T) {
	for _, c := range [][3]string{
		{"", "llx\nl_r\nxrr", "board=LLx/L_R/xRR"},
		{"", "LL_ / _RR", "board=LL_/_RR"},
		{"", "*WWBB goal=WWBB* reach=2 back=1", "row=_LLRR&reach=2&back=1&goal=LLRR_"},
		{"", "goal=LRL_RLR", "row=LLL_RRR&goal=LRL_RLR"},
		{"", "LL_RR\nL_LRR", "left=2&right=2&gaps=1&moves=2"},
		{"reach=2", "l l _ r r", "row=LL_RR&reach=2"},
		{"reach=2", "1-4", "row=LLL_RRR&reach=2&moves=1-4"},
		{"reach=2", "LL_RR\n_LLRR", "row=LL_RR&reach=2&moves=1-3"},
		{"board=LL_/_RR", "L _\n_ R", "board=L_/_R"},
		{"board=LL_/_RR", "1 to 4, 2 to 3", "board=LL_/_RR&moves=1-4,2-3"},
	} {
		open(t, "#/frogs?"+c[0]).do("start", c[1]).at("#/frogs?" + c[2])
	}
	for typed, want := range map[string]string{
		"": "nothing", "LLx/L_R/RR": "Line 3 of the board", "LL_RR goal=RR_LR": "same pieces", "*WWBB\nWWBB*": "goal=",
		"LL_/_Rx": "Give a goal", "LLLLL/LLLL_/_RRRR/RRRRR": "500,000", "LL_RR reach=0": "reach", "LL_RR back=2": "back",
		"LLLLLLLLLL_RRRRRRRRRR reach=2": "500,000",
	} {
		open(t, "#/frogs?back=1").do("start", typed).at("#/frogs?row=LLL_RRR&back=1").says("start-error", want)
	}
}

func TestLinksToChosenRulesAreCanonical(t *testing.T) {
	for query, want := range map[string]string{
		"left=2&right=2&reach=2&moves=1,4-1":          "row=LL_RR&reach=2&moves=1-3,4-1",
		"board=ll_rr":                                 "row=LL_RR&reach=1",
		"back=true&goal=RRR_LLL":                      "row=LLL_RRR&back=1",
		"board=LLx%2FL_R%2FxRR&goal=RRxR_LxLL&back=0": "board=LLx/L_R/xRR",
	} {
		open(t, "#/frogs?"+query).at("#/frogs?" + want)
	}
	open(t, "#/frogs?row=L_R&board=L_/_R").says("alert", "both a row and a board")
}

func TestAListOfMovesUnderChosenRulesIsReadBack(t *testing.T) {
	for _, game := range []string{
		"board=LLx/L_R/xRR&back=1&moves=2-4,6-2,2-6", "row=_LLRR&reach=2&back=1&goal=LLRR_&jump=other&moves=2-1", "board=LL_/_RR", "row=L_R&reach=1",
	} {
		for _, field := range []string{"list-text", "list-markdown", "list-sheet"} {
			for _, language := range []string{"en", "ko"} {
				copied := open(t, "#/frogs?"+game+"&lang="+language).do("unfold", "list").do("copy", field).region(field).Attr("value")
				open(t, "#/frogs").do("start", copied).at("#/frogs?" + game)
			}
		}
	}
}

func TestHowToPlayActsOutEveryMixOfRules(t *testing.T) {
	for _, stones := range []string{"row=LL_RR", "board=LL_/_RR"} {
		for _, rules := range []string{"reach=1", "reach=3", "back=1", "jump=other&reach=2&back=1"} {
			setup := puzzles.All()[0].MustOpen(stones + "&" + rules)
			for _, step := range setup.Mode.HowToPlay(setup) {
				if tab := open(t, "#/frogs?"+step.Query); tab.text("alert") != "" || tab.disabled("redo") {
					t.Errorf("%s: %s", step.Query, tab.text("alert"))
				}
			}
		}
	}
}

func TestTheLessonWorksBackFromTheGoal(t *testing.T) {
	tab := open(t, "#/frogs?reach=2&answers=0&learn=long").hop("1-3", "4-1", "2-4", "5-2", "3-5").rest().says("learn-reply", "any rules")
	if tab.do("learn", "last").is("playing LR_RL 0"); strings.Contains(tab.text("learn-figure"), "List 1") {
		t.Error("the figure shows the list that is asked for")
	}
	tab.do("answer", "3").says("learn-reply", "Which frogs").do("answer", "4").says("learn-figure", "List 1")
	tab.do("learn", "least").do("answer", "2").says("learn-reply", "leave nothing out")
	tab.do("learn", "follow").hop("2-3", "5-2", "3-5").rest().says("learn-reply", "three is the best")
	tab.do("learn", "proof").says("learn-text", "list 3")

	if unsolved := open(t, "#/frogs?board=LL_/_RR&answers=0&learn=proof"); strings.Contains(unsolved.text("learn-text")+unsolved.text("learn-figure"), "7") {
		t.Error("the proof tells the best without answers")
	}
	open(t, "#/frogs?reach=2&learn=least").is("playing LR_RL 0")
}

func TestDealsKeepTheChosenRules(t *testing.T) {
	for _, tab := range []*tab{open(t, "#/frogs?reach=2&back=1&deal=medium"), open(t, "#/frogs?reach=2&back=1").do("deal", "beyond medium")} {
		if tab.rest().says("heading", "Medium"); !strings.Contains(tab.page.Fragment, "&reach=2&back=1") {
			t.Errorf("dealt %s", tab.page.Fragment)
		}
	}
	large := open(t, foreAndAft+"&deal=easy").rest().says("heading", "Easy")
	if large.studying() || !strings.Contains(large.page.Fragment, "goal=RRRxx/RRRxx/RR_LL/xxLLL/xxLLL") {
		t.Errorf("dealt %s", large.page.Fragment)
	}
}
