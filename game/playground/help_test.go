package playground

import (
	"strings"
	"testing"
)

const secondFrogs = "#/frogs?left=2&right=2&gaps=1"

func winFirstFrogs(t *tab) *tab { return t.press(1, 3, 2).rest() }

func TestHelpIsBeingShownAMoveInThatAttempt(t *testing.T) {
	first := func() *tab { return open(t, firstFrogs) }
	jammed := func() *tab { return open(t, secondFrogs).press(2, 1).rest() }
	winSecond := func(t *tab) *tab { return t.press(4, 5, 3, 1, 2, 4, 3).rest() }
	for name, c := range map[string]struct {
		won  *tab
		want string
	}{
		"a hint":                       {winFirstFrogs(first().do("hint")), "helped"},
		"a hint, then a reload":        {winFirstFrogs(first().do("hint").reload()), "helped"},
		"a hint, then a lost context":  {winFirstFrogs(first().do("hint").recover()), "helped"},
		"a hint, then another level":   {winFirstFrogs(first().do("hint").do("level", "pairs").do("level", "first")), "helped"},
		"a hint in an unfinished game": {first().press(1).do("hint").visit("").press(3, 2).rest(), "helped"},
		"the coach":                    {winFirstFrogs(first().do("coach")), "helped"},
		"the coach on and off":         {winFirstFrogs(first().do("coach").do("coach")), "helped"},
		"Watch":                        {first().do("watch").wait(0.1).do("watch").do("undo").press(1, 3, 2).rest(), "helped"},
		"the review":                   {winSecond(jammed().do("slip", "2")), "helped"},
		"the proof":                    {winFirstFrogs(first().do("proof").do("leave-lesson")), "helped"},
		"the proof in mid-game":        {first().press(1).do("proof").do("leave-lesson").press(3, 2).rest(), "helped"},
		"a GIF of the best":            {winFirstFrogs(first().do("share-best").do("share-recorded", "9")), "helped"},

		"own moves and a reload":           {first().press(1).reload().press(3, 2).rest(), "par"},
		"a restart after a hint":           {winFirstFrogs(first().do("hint").do("restart").reload()), "par"},
		"a hint in the attempt before":     {winFirstFrogs(first().press(3).do("hint").visit(firstFrogs)), "par"},
		"the way back from a loss":         {winSecond(jammed().do("rescue")), "par"},
		"a hint that has no move to show":  {winSecond(jammed().do("hint").do("undo")), "par"},
		"a GIF that failed":                {winFirstFrogs(first().do("share-best").do("share-failed")), "par"},
		"a GIF that was cancelled":         {winFirstFrogs(first().do("share-best").do("closed").do("share-recorded", "9")), "par"},
		"Watch on an earlier visit":        {winFirstFrogs(first().do("watch").rest().visit("").do("level", "first")), "par"},
		"the coach on an earlier visit":    {winFirstFrogs(first().do("coach").do("coach").visit(firstFrogs)), "par"},
		"a link that goes on from my own":  {first().press(1).visit(firstFrogs+"&moves=1,3").visit("").press(3, 2).rest(), "par"},
		"the same, and back to my game":    {first().press(1).do("address", firstFrogs+"&moves=1,3").do("unhide").press(3, 2).rest(), "par"},
		"a link to my own first moves":     {first().press(1, 3).visit(firstFrogs+"&moves=1").press(3, 2).rest(), "par"},
		"own moves from a replay's start":  {winFirstFrogs(open(t, firstFrogs+"&moves=3,1&at=0")), "par"},
		"advice after the win, and a redo": {winFirstFrogs(first()).do("undo").do("hint").do("redo").rest(), "par"},
	} {
		equal(t, name, marks(c.won), []string{c.want})
		helped := c.want == "helped"
		if (c.won.text("standing") == "With help") != helped || (c.won.text("result-title") == "Solved with help") != helped {
			t.Errorf("after %s the page says %q and %q", name, c.won.text("standing"), c.won.text("result-title"))
		}
	}
}

func TestAGameFromALinkOrAPasteIsAReplay(t *testing.T) {
	for name, tab := range map[string]*tab{
		"a link":           open(t, "#/ring?people=4&moves=1,2,1,3,4,3"),
		"a paste":          open(t, "#/ring?people=4").do("start", "1,2,1,3,4,3"),
		"finished by hand": open(t, "#/ring?people=4&moves=1,2,1,3").press(4, 3),
		"and reloaded":     open(t, "#/ring?people=4&moves=1,2,1,3").press(4).reload().press(3),
		"redone":           open(t, "#/ring?people=4&moves=1,2,1,3,4,3&at=4").do("redo").do("redo"),
		"watched":          open(t, "#/ring?people=4&moves=1,2,1,3&watch=1"),
	} {
		tab.rest().says("result-title", "Replay").says("result-body", "Best 16", "Review", "Try it yourself").says("standing", "Replay no stars")
		if marks(tab) != nil || tab.values("result-title", "data-won") != nil || tab.items["hopdropflip/results/ring"] != "" {
			t.Errorf("%s earns something", name)
		}
	}
}

func TestAButtonSaysWhatItCostsUntilHelpIsUsed(t *testing.T) {
	priced := func(t *tab) (ids []string) {
		for _, region := range t.page.Regions {
			if region.Attr("data-price") != "" && strings.Contains(region.Attr("title"), "one star at most") && region.Attr("hidden") == "" {
				ids = append(ids, region.ID)
			}
		}
		return ids
	}
	all := []string{"hint", "watch", "coach", "why", "share-best"}
	tab := open(t, firstFrogs)
	equal(t, "at the start", priced(tab), all)
	equal(t, "with help", priced(tab.do("hint")), nil)
	equal(t, "after Restart", priced(tab.do("restart")), all)
	equal(t, "after a win", priced(winFirstFrogs(tab)), nil)
	equal(t, "in a replay", priced(open(t, firstFrogs+"&moves=1")), nil)
	equal(t, "without answers", priced(open(t, firstFrogs+"&answers=0")), nil)
}

func TestAHintAfterAMissedRunShowsASwap(t *testing.T) {
	tab := open(t, "#/sandglass?order=2,1,3&goal=2").do("control", "run").rest().do("hint").says("status", "Press Rearrange first", "Swap")
	if tab.region("rescue").Attr("data-hint") == "" || tab.text("standing") != "With help" {
		t.Error("the hint does not point at Rearrange, or is no help")
	}
	swap := tab.marked("data-hint")
	tab.do("control", "arrange").press(swap...).do("control", "run").rest().says("status", "nobody can do better")
}

func TestALinkWithoutAnswersHoldsNoneOfTheSolversMoves(t *testing.T) {
	const own = "#/ring?people=8&moves=1,2&answers=0"
	watching := func() *tab { return open(t, "#/ring?people=8").press(1, 2).do("watch").wait(5) }
	for name, tab := range map[string]*tab{
		"during Watch":    watching(),
		"after it":        watching().rest(),
		"after a reload":  watching().rest().reload(),
		"taken over":      watching().rest().do("undo").press(1),
		"a link's route":  open(t, "#/ring?people=8&moves=1,2,3,5,3,6,2,7,1&at=2&watch=1").rest(),
		"moves to redo":   open(t, "#/ring?people=8").press(1, 2, 3, 5).do("seek", "2"),
		"after a restart": watching().rest().do("restart").do("undo"),
	} {
		if got := tab.do("share").do("share-answers").link(); got != own || strings.Contains(tab.region("share-snippet").Attr("value"), "1,2,") {
			t.Errorf("%s the link is %s", name, got)
		}
	}
}
