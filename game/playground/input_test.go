package playground

import (
	"net/url"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestTheFieldSaysHowItReadAText(t *testing.T) {
	for _, c := range []struct{ page, typed, fragment, status string }{
		{"frogs", "EEE_WWW", "frogs?left=3&right=3&gaps=1", "Read as LLL_RRR."},
		{"frogs?jump=other&moves=3", ">>>_<<<", "frogs?left=3&right=3&gaps=1&jump=other", "Read as LLL_RRR."},
		{"frogs?jump=other", "><_><", "frogs?row=LR_LR&jump=other", "Read as LR_LR."},
		{"frogs", "RRR_LLL", "frogs?row=RRR_LLL", "L starts on the left and goes right, so the goal is RRR_LLL. This start is already solved"},
		{"frogs", "_LLL_RRR_", "frogs?row=_LLL_RRR_", "The goal is RRR___LLL"},
		{"frogs", "LLLL.RRRR.", "frogs?row=LLLL_RRRR_", "Read as LLLL_RRRR_. The goal is RRRR__LLLL"},
		{"frogs", "LL_RR\nL_LRR\nLRL_R", "frogs?left=2&right=2&gaps=1&moves=2,4", "Read as LL_RR and 2 moves. Every move was a best move. At best, that leaves 6 moves."},
		{"frogs", "LLL_RRR\nLL_LRRR\nL_LLRRR", "frogs?left=3&right=3&gaps=1&moves=3,2", "Move 2 (stone 2) lost the game."},
		{"frogs", "3,5,6", "frogs?left=3&right=3&gaps=1&moves=3,5,6", "Read as 3 moves from the start."},
		{"frogs", "Name: ______\nLLL_RRR", "frogs?left=3&right=3&gaps=1", "Read as LLL_RRR."},
		{"frogs", "a o b\no a b\nb a o\nb o a\nAgain:\na o b\na b o", "frogs?left=1&right=1&gaps=1&moves=1,3,2", "There are more games, from line 6 on."},
		{"frogs?left=2&right=2", "Title\n1. slide 2 to 3\n2. jump 4 to 2", "frogs?left=2&right=2&gaps=1&moves=2,4", "The moves are 2,4."},
		{"frogs?left=2&right=2", "# answer : 1 3 4 2 0 1 3 2", "frogs?left=2&right=2&gaps=1&moves=2,4,5,3,1,2,4,3", "raised by one."},
		{"sandglass", "4) 2,3,1", "sandglass?order=2,3,1&goal=slow", "Read as 2,3,1."},
		{"ring", "#/ring?seats=3,1,4,2,5&moves=1,2,3", "ring?seats=3,1,4,2,5&moves=1,2,3", "Read as a link."},
		{"frogs", "https://example.org/#/ring?people=4&moves=1,3&at=1&embed=1", "ring?people=4&moves=1,3&at=1", "Read as a link."},
		{"ring?answers=0", "#/frogs?row=LR_LR&answers=1&watch=1", "frogs?row=LR_LR&answers=0", "Read as a link."},
		{"sandglass", "#/ring?people=4&moves=1,1", "ring?people=4&moves=1", "Read as a link."},
		{"ring", "3→1→4→2→5", "ring?seats=3,1,4,2,5", "Read as 3,1,4,2,5."},
		{"ring", "[0, 2, 3, 4, 5, 6, 7, 8]", "ring?people=8&moves=1", "leaves a distance of 88."},
		{"ring", "[1, 2, 3, 4]\n=> [0, 2, 3, 4] // 술래 1\n=> [0, 2, 1, 4]", "ring?people=4&moves=1,3", "leaves a distance of 6."},
		{"ring?people=8", "1, 2, 3, 5, 3, 6, 2, 7, 1", "ring?people=8&moves=1,2,3,5,3,6,2,7,1", "Solved with a distance of 96."},
		{"ring?people=8", "0 1 2 4 2 5 1 6 0", "ring?people=8&moves=1,2,3,5,3,6,2,7,1", "raised by one. Solved with a distance of 96."},
		{"ring?people=8", "012425160", "ring?people=8&moves=1,2,3,5,3,6,2,7,1", "Solved with a distance of 96."},
		{"ring?people=8", "1,2", "ring?people=8&moves=1,2", "leaves a distance of 79."},
		{"sandglass?glasses=8&goal=any", "1-8, t, t", "sandglass?glasses=8&goal=any&moves=1-8,t,t", "Solved with 1 swap."},
		{"sandglass?glasses=8&goal=any", "2-1", "sandglass?glasses=8&goal=any&moves=1-2", "Read as 1 move from the start."},
	} {
		open(t, "#/"+c.page).do("start", c.typed).at("#/"+c.fragment).says("status", c.status).do("language", "ko")
	}
}

func TestARefusedTextChangesNothing(t *testing.T) {
	for _, c := range []struct{ page, typed, fault string }{
		{"frogs", "GBG_B", "Write L and R, or > and <"},
		{"frogs", "WWW BBB", "no free stone"},
		{"frogs", "LL_RR\nL_LRR\nRL_LR", "Line 3 does not follow from line 2"},
		{"frogs", "LL_RR -> RL_LR", "In line 1"},
		{"frogs", "3,5,5", "it fails at move 3. Stone 5 is empty."},
		{"frogs", "3\nGGG BBB", "no free stone"},
		{"frogs", "Exercise 1.2\nGGG BBB", "Mark one with _. Line 2: “GGG BBB”."},
		{"frogs", "Lesson 102", "No row"},
		{"frogs", "GGG\nGG_BB\nBBB", "one row or a board"},
		{"frogs", "G_GBB\nGBG_B", "Add the starting row"},
		{"frogs?row=LL__RR", "2→3", "one move from 2 to 3, or two moves"},
		{"sandglass", "4\n2,3,1", "2,3,1 or 4,2,3,1"},
		{"ring?people=9", "[0, 1, 5, 4, 3, 6, 7, 8]", "Paste the lines before this one too"},
		{"ring?people=8", "1,2,2,4", "2 is repeated, and 3 is missing. As a list of moves, it fails at move 3."},
		{"ring?people=8", "1234", "single number"},
		{"frogs", "3\n5 6 4", "This may be 3,5,6,4 or 5,6,4. Write only the one"},
		{"ring?people=4", "1 2 3 4\n0 2 3 4\n0 2 1 4\n3214", "or the next position"},
		{"ring?people=4", "seat,child\n1,1\n2,4\n3,3\n4,2", "Line 2, “1,1”, begins a table"},
		{"sandglass", "2,3,1 goal=none", "“none”"},
	} {
		tab := open(t, "#/"+c.page)
		before := tab.page.Fragment
		tab.do("start", c.typed).at(before).says("start-error", c.fault).do("language", "ko")
	}
}

func TestARefusalSelectsTheLineAtFault(t *testing.T) {
	for typed, want := range map[string]string{
		"step,stone\n1,3\n2,5\n3,6": "1,3",
		"🐸🐸⬜🐢🐢\n\n🐸⬜🐸🐢🐢\n🐢🐸⬜🐸🐢\nEnd": "🐢🐸⬜🐸🐢",
		"Exercise 1.2\nGGG BBB":         "GGG BBB",
		"Title\n1. 3\n2. 5\n3. 5\n4. 6": "3. 5",
		"Title\n3 to 4\n5 to 2\n6 to 5": "5 to 2",
		"Lesson 102":                    "",
	} {
		span := open(t, "#/frogs").do("start", typed).page.Select
		if got := string(utf16.Decode(utf16.Encode([]rune(typed))[span.From:span.To])); got != want {
			t.Errorf("in %q, %q is selected", typed, got)
		}
	}
}

func TestALinkTakesWhatTheFieldDoes(t *testing.T) {
	open(t, "#/frogs?row=EEE_WWW").says("status", "Read as LLL_RRR.")
	open(t, "#/frogs?row=_LLL_RRR_").says("status", "The goal is RRR___LLL")
	open(t, "#/frogs?moves=5&row="+url.QueryEscape("GG-BB\nG-GBB\nGBG-B")).at("#/frogs?left=2&right=2&gaps=1&moves=2,4,5")
	open(t, "#/ring?people=8&moves=012425160").is("solved 7,6,5,4,3,2,1,8 96").says("status", "raised by one")
}

func TestAPastedGameIsReviewedButEarnsNothingAndLosesNothing(t *testing.T) {
	tab := open(t, "#/ring?people=4").press(1, 2).rest().do("start", "1,4,2")
	tab.says("review-body", "Move 2 (seat 4) cost").do("start", "1 3 1").is("solved 3,2,1,4 16")
	equal(t, "stars", tab.values("levels-body", "data-won"), open(t, "#/ring?people=4&moves=1,3,1").values("levels-body", "data-won"))
	for range 8 {
		if tab.do("undo").rest(); strings.HasSuffix(tab.link(), "moves=1,2") {
			return
		}
	}
	t.Error("Undo does not bring the player's own moves back")
}

func TestWithoutAnswersAPastedGameIsNotJudged(t *testing.T) {
	tab := open(t, "#/ring?people=4&answers=0").do("unfold", "list").do("start", "1,4,2")
	if status := tab.text("status"); strings.Contains(status, "best") || strings.Contains(status, "better") {
		t.Errorf("the status is %q", status)
	}
	equal(t, "values in the list", tab.values("list-body", "role"), nil)
}
