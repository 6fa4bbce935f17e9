package playground

import (
	"slices"
	"strings"
	"testing"
)

func TestHintGivesAMoveAReasonAndWhatIsLeft(t *testing.T) {
	for _, c := range []struct {
		fragment, want string
		pieces         []int
	}{
		{"#/ring?moves=1,2,3", "Drop behind seat 5: child 3 can stay there to the end. After this drop, 60 to go.", []int{5}},
		{"#/ring?moves=1,2,3&lang=ko", "3번이 끝까지 앉아 있을 자리예요. 놓고 나면 60칸 남아요.", []int{5}},
		{"#/ring?moves=1", "child 1 waits there for now, so child 2 can move to a new seat. After this drop, 79 to go.", []int{2}},
		{"#/frogs?moves=3", "Jump the frog on stone 5: every other move ends in a jam. After that, 13 to go.", []int{5}},
		{"#/sandglass?goal=any", "that order finishes at minute 2", []int{1, 8}},
		{"#/sandglass?order=2,3,1&moves=t", "finishes at minute 9, which meets the goal", nil},
	} {
		equal(t, c.fragment, open(t, c.fragment).do("hint").says("status", c.want).marked("data-hint"), c.pieces)
	}
}

func TestFollowingHintsAfterADetourCostsTheLeast(t *testing.T) {
	for fragment, total := range map[string]string{
		"#/ring?moves=1,2,1,2": "121", "#/ring?moves=1,5,2,8,3": "136", "#/frogs?gaps=2&lang=ko": "18", "#/sandglass?goal=longest": "6",
	} {
		tab := open(t, fragment)
		for range 200 {
			if tab.do("hint"); tab.control("run").Attr("data-hint") != "" {
				tab.do("clock")
			} else {
				tab.press(tab.marked("data-hint")...)
			}
		}
		if !tab.solved() || tab.text("cost") != total {
			t.Errorf("%s ends at %s, having spent %s of %s", fragment, tab.page.Fragment, tab.text("cost"), total)
		}
	}
}

func badges(t *tab) (signs []string) {
	for _, piece := range t.region("pieces").Children {
		signs = append(signs, piece.Children[0].Text)
	}
	return signs
}

func TestTheCoachLabelsEveryLegalMove(t *testing.T) {
	equal(t, "frogs", badges(open(t, "#/frogs").do("coach")), []string{"", "×", "best", "", "best", "×", ""})
	equal(t, "ring", badges(open(t, "#/ring?people=4&moves=1").do("coach")), []string{"", "+12", "best", "+12"})

	glasses := open(t, "#/sandglass?order=2,1,3&goal=2").do("coach")
	equal(t, "before a pick", append(badges(glasses), glasses.control("clock").Children[1].Text), []string{"", "", "", ""})
	equal(t, "after a pick", badges(glasses.press(1)), []string{"", "+1", "best"})
}

func TestWithoutTheCoachALostPositionLooksLikeAnyOther(t *testing.T) {
	tab := open(t, "#/frogs").press(3, 2)
	if tab.text("status") != "A green frog stepped from stone 2 to 3. No frog can jump over two at once." || tab.region("rescue").Attr("hidden") == "" ||
		tab.marked("data-blamed") != nil || tab.region("review").Attr("hidden") == "" || strings.Join(badges(tab), "") != "" {
		t.Errorf("the page gives the loss away: %s", tab.text("status"))
	}
	tab.press(1).rest().says("status", "No move is left")
	if !slices.Contains(tab.marked("data-blamed"), 4) || tab.region("rescue").Attr("hidden") != "" {
		t.Errorf("blamed %v, and offers no way back", tab.marked("data-blamed"))
	}
	tab.says("review-body", "Move 2 (stone 2) lost the game").do("rescue").is("playing LL_LRRR 1")
}

func TestALostRunIsExplained(t *testing.T) {
	tab := open(t, "#/sandglass").do("coach").do("clock").says("status", "lost", "never finishes", "never run out together")
	if len(tab.marked("data-blamed")) < 2 {
		t.Errorf("blamed %v", tab.marked("data-blamed"))
	}
	tab.do("rescue").at("#/sandglass?glasses=8&goal=slow&moves=t&at=0")
	open(t, "#/sandglass?moves=1-8,t,t").says("status", "Too quick! This order finishes at minute 2")
	open(t, "#/sandglass?goal=3").says("status", "No order of 8 glasses finishes at minute 3")
}

func TestTheReviewListsWhatCostExtra(t *testing.T) {
	tab := open(t, "#/ring?people=4&moves=1,2&watch=1")
	tab.settle()
	tab.says("cost", "28").says("review-body", "1 move could have been better", "Move 2 (seat 2) cost 12 extra")
	tab.do("slip", "2").is("playing 0,2,3,4 4").says("status", "better move. Drop behind seat 3").says("review-body", "Move 2")
}

func TestTheWhyPanelsComputeTheKnownAnswers(t *testing.T) {
	why := func(fragment string) *tab { return open(t, fragment).do("unfold", "why") }
	why("#/frogs").says("why-body", "3 × 3 = 9 jumps", "9 + 6 = 15", "1 + 2 + 3 + 3 + 3 + 2 + 1 = 15", "3 × 5 = 15").
		press(5).says("why-body", "at move 1 of 15")
	why("#/frogs?left=2&right=5").says("why-body", "2 × 5 = 10 jumps", "10 + 7 = 17")
	if text := why("#/frogs?left=1&right=12").says("why-body", "12 + 13 = 25").text("why-body"); strings.Contains(text, "hase") {
		t.Errorf("a lone frog has no phases: %s", text)
	}
	why("#/frogs?gaps=2").says("why-body", "the best is 18")
	why("#/sandglass?order=7,8,3,5,6,2,4,1").says("why-body", "finishes at minute 43")
	why("#/sandglass").says("why-body", "never finishes", "Loop: minutes", "3 swaps")

	ring := why("#/ring").says("why-body", "3 × 32 = 96", "costs 98", "36 best routes", "1, 2, 3, 5, 3, 6, 2, 7, 1")
	ring.do("why-obvious").app.Tick(1)
	ring.do("watch").do("watch").settle()
	ring.says("cost", "98").do("why-page", "1").do("why-page", "2").do("why-page", "3").says("why-body", "25 to 36")
	ring.do("why-route", "35").settle()
	ring.says("cost", "96")
	why("#/ring?seats=3,1,4,2,5").says("why-body", "none costs less than 35", "4 best routes")
	why("#/ring?people=24").says("why-body", "26,559,922,791,424 best routes")
}

func TestTheCensusExplorer(t *testing.T) {
	tab := open(t, "#/sandglass").do("unfold", "why").do("why-count").says("why-body", "Cancel")
	tab.finishWork().says("why-body", "6055 of the 40,320", "the 5040 that start with 8", "the 720 that start with 7", "other 295")
	tab.do("why-load", "17").says("best", "0").says("why-body", "finishes at minute 17", "6055")
	tab.do("why-longest", "43").settle()
	tab.is("solved 7,8,3,5,6,2,4,1 0")

	tab.do("why-size", "3").do("why-count").finishWork().says("why-body", "5 of the 6", "The 2 that start with 3 do so")

	request := tab.do("why-size", "9").do("why-count").request
	tab.do("why-cancel").says("why-body", "cancelled").app.Worked(request, 1, "late")
	if tab.request != "" {
		t.Error("the cancelled count is still running")
	}

	tab.do("why-size", "11").do("why-count").finishWork().do("why-load", "2").press(4).says("status", "not rearranged")
	open(t, tab.page.Fragment).do("coach").press(1, 2).rest().says("status", "nobody can do better")
}

func TestACensusIsDroppedWithItsPuzzle(t *testing.T) {
	tab := open(t, "#/sandglass").do("unfold", "why").do("why-count")
	if tab.press(1, 2).do("field-glasses", "5"); tab.request == "" {
		t.Error("playing on stopped the count")
	}
	if tab.do("puzzle", "ring"); tab.request != "" {
		t.Errorf("%q is still running", tab.request)
	}
}
