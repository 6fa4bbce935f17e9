package playground

import (
	"strings"
	"testing"
)

func TestLinksOpenAndAreWrittenBack(t *testing.T) {
	for link, want := range map[string][2]string{
		"":                                      {"playing LLL_RRR 0", "#/frogs?left=3&right=3&gaps=1"},
		"#/?lang=ko":                            {"playing LLL_RRR 0", "#/frogs?left=3&right=3&gaps=1&lang=ko"},
		"#/frogs?row=LL_LRRR&moves=5":           {"playing LLRL_RR 1", "#/frogs?row=LL_LRRR&moves=5"},
		"#/Ring/?seats=3%2C1,4+2,5&amp;moves=1": {"playing 0,1,4,2,5 5", "#/ring?seats=3,1,4,2,5&moves=1"},
		"#/ring?moves=1,2,3&at=1&embed=1":       {"playing 0,2,3,4,5,6,7,8 8", "#/ring?people=8&moves=1,2,3&at=1&embed=1"},
		"#/sandglass?moves=7-1,t,t&at=3":        {"playing 7,2,3,4,5,6,1,8 1", "#/sandglass?glasses=8&goal=slow&moves=1-7,t,t"},
	} {
		if tab := open(t, link).is(want[0]).at(want[1]); tab.text("alert") != "" {
			t.Errorf("%s: %s", link, tab.text("alert"))
		}
	}
}

func TestAWrongLinkNamesItsFaultAndKeepsWhatWasValid(t *testing.T) {
	for link, want := range map[string][2]string{
		"#/<b>toads":                       {"unknown puzzle, “<b>toads”", "playing LLL_RRR 0"},
		"#/frogs?left=13":                  {"“left” must be a whole number from 1 to 12, not “13”", "playing LLL_RRR 0"},
		"#/frogs?left=7&gaps=2":            {"up to 6 a side with 2 or 3 gaps", "playing LLL_RRR 0"},
		"#/frogs?row=LL_":                  {"2 and 0 frogs", "playing LLL_RRR 0"},
		"#/frogs?row=LX_R":                 {"“X” is neither", "playing LLL_RRR 0"},
		"#/frogs?row=L_R&left=2":           {"“left” is 2, but its position has 1", "playing LLL_RRR 0"},
		"#/frogs?moves=3,5,1,6":            {"Move 3 of the link is not allowed. The frog on stone 1 is blocked", "playing LLRL_RR 2"},
		"#/frogs?moves=3,hop,5":            {"Move 2 of the link is not allowed. “hop” is not a move", "playing LL_LRRR 1"},
		"#/frogs?moves=3&at=2":             {"“at” must be a whole number from 0 to 1", "playing LL_LRRR 1"},
		"#/frogs?moves=3&lang=fr":          {"“lang” cannot be “fr”", "playing LL_LRRR 1"},
		"#/frogs?moves=3&lefts=2":          {"unknown setting, “lefts”", "playing LL_LRRR 1"},
		"#/frogs?moves=3&moves=5":          {"“moves” twice", "playing LL_LRRR 1"},
		"#/ring?people=99999999999999":     {"from 3 to 24", "playing 1,2,3,4,5,6,7,8 0"},
		"#/ring?seats=2,1":                 {"3 to 24 people, not 2", "playing 1,2,3,4,5,6,7,8 0"},
		"#/sandglass?glasses=11":           {"from 3 to 10", "playing 1,2,3,4,5,6,7,8 0"},
		"#/sandglass?goal=none":            {"“none” is not a goal", "playing 1,2,3,4,5,6,7,8 0"},
		"#/sandglass?moves=t,1-2":          {"no more swaps", "playing 1,2,3,4,5,6,7,8 0"},
		"#/sandglass?order=" + elevenInRow: {"3 to 10 glasses, not 11", "playing 1,2,3,4,5,6,7,8 0"},
	} {
		tab := open(t, link).says("alert", want[0]).is(want[1]).at("")
		if tab.do("restart").do("watch").rest(); tab.page.Fragment == "" || !tab.solved() {
			t.Errorf("%s: the page is not usable", link)
		}
	}
}

const elevenInRow = "1,2,3,4,5,6,7,8,9,10,11"

func TestAGameHoldsTenThousandMoves(t *testing.T) {
	full := "#/ring?people=8&moves=1,2" + strings.Repeat(",1,2", 4999)
	open(t, full).at(full).press(5).says("status", "at most 10,000 moves").at(full)
	open(t, full+",1").says("alert", "Move 10001", "at most 10,000 moves").says("timeline-count", "10000 / 10000")
}

func TestEachTabKeepsItsGame(t *testing.T) {
	tab := open(t, "#/frogs").press(3)
	if tab.do("puzzle", "ring"); !tab.page.NewEntry {
		t.Error("Back would skip the frogs")
	}
	if tab.press(1); tab.page.NewEntry {
		t.Error("a move has an entry of its own in the browser's history")
	}
	tab.do("puzzle", "frogs").is("playing LL_LRRR 1")
}

func TestShareOffersALinkAndASnippet(t *testing.T) {
	tab := open(t, "#/ring?people=5&moves=1").do("share")
	equal(t, "link", tab.values("share-link", "value"), []string{"https://example.org/play/#/ring?people=5&moves=1"})
	if snippet := tab.values("share-snippet", "value")[0]; !strings.HasPrefix(snippet, `<iframe src="https://example.org/play/#/ring?people=5&amp;moves=1&amp;lang=en&amp;theme=light&amp;embed=1"`) {
		t.Errorf("the snippet is %s", snippet)
	}
}

// Whatever a link holds, the page opens, and its own address opens the same game.
func FuzzLink(f *testing.F) {
	for _, seed := range []string{
		"#/frogs?left=2&right=4&gaps=2&moves=2,5&at=1", "#/frogs?row=R_L", "#/ring?seats=3,1,2&moves=1,3&watch=1&lang=ko",
		"#/sandglass?order=2,3,1&goal=longest&moves=1-2,t&embed=1", "#/sandglass?order=11,1,2,3,4,5,6,7,8,9,10&goal=2&moves=t", "#/%zz?%=%&&=",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, link string) {
		first := open(t, link).do("proof").do("coach").do("hint")
		fragment := first.link()
		if second := open(t, fragment).at(fragment); second.text("alert") != "" {
			t.Errorf("%q gives %q, which is refused: %s", link, fragment, second.text("alert"))
		}
	})
}
