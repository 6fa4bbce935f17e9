package playground

import (
	"slices"
	"strconv"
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
		{"#/sandglass?goal=any", "That order finishes at minute 2", []int{1, 8}},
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
		for hints := 0; hints < 200 && !tab.solved(); hints++ {
			if tab.do("hint"); tab.control("run").Attr("data-hint") != "" {
				tab.do("control", "clock")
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
	tab := open(t, "#/sandglass").do("coach").do("control", "clock").says("status", "lost", "never finishes", "never run out together")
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

func TestASwapRefusedInMidRunOffersRearrange(t *testing.T) {
	for _, answers := range []string{"1", "0"} {
		tab := open(t, "#/sandglass?glasses=5&answers="+answers).press(2, 3).do("control", "clock").do("control", "clock").rest()
		if tab.shows("rescue") || len(tab.region("controls").Children) != 2 {
			t.Error("Rearrange shows before anything was refused")
		}
		offer := tab.press(1).says("status", "no more swaps").says("rescue", "Rearrange").region("rescue")
		if !tab.shows("rescue") {
			t.Error("Rearrange is hidden")
		}
		tab.do(offer.Attr("data-do"), offer.Attr("data-arg")).rest().says("status", "Back at minute 0")
		if tab.press(1, 2).is("playing 3,1,2,4,5 2").shows("rescue") {
			t.Error("Rearrange stays")
		}
	}
}

func TestAllBadgesOfASceneAreOfOneKind(t *testing.T) {
	narrow := 0
	for people := 3; people <= 24; people++ {
		tab := open(t, "#/ring?people="+strconv.Itoa(people))
		tab.app.Adapt(Surroundings{Width: 352, Height: 342})
		marked := len(tab.wait(0).marked("data-narrow"))
		if marked != 0 && marked != people {
			t.Errorf("%d of %d badges do without words", marked, people)
		}
		narrow += marked
	}
	if narrow == 0 {
		t.Error("no ring is crowded")
	}
}
