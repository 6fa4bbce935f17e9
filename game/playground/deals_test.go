package playground

import (
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/solver"
)

// setup is the one in the address.
func (t *tab) setup() play.Setup {
	link := play.ReadLink(t.page.Fragment)
	setup, _ := link.Read(play.Named(puzzles.All(), link.Puzzle))
	return setup
}

func (t *tab) bestMoves() []string {
	moves, _, _ := solver.Solve(t.setup().Start)
	return moves
}

// win plays a best game by hand, from the start of a mode in which a move is one press.
func (t *tab) win() *tab {
	t.Helper()
	for _, move := range t.bestMoves() {
		t.do("piece", move)
	}
	if !t.rest().solved() {
		t.Fatalf("%s is not won", t.page.Fragment)
	}
	return t
}

func (t *tab) stars() int { return len(t.values("result-title", "data-won")) }

func (t *tab) earns(stars int) *tab {
	t.Helper()
	if t.stars() != stars {
		t.Errorf("%s earns %d stars, want %d", t.page.Fragment, t.stars(), stars)
	}
	return t
}

func (t *tab) hasNoFault() *tab {
	t.Helper()
	if alert := t.text("alert"); alert != "" {
		t.Errorf("the alert says %q", alert)
	}
	return t
}

func TestALinkDealsUnderItsRulesAndBecomesTheSetup(t *testing.T) {
	for link, want := range map[string]string{
		"#/frogs?deal=easy&jump=other": "&jump=other", "#?deal=EASY": "#/frogs?row=", "#/ring?deal=easy&answers=0&lang=en": "&answers=0&lang=en",
		"#/sandglass?deal=easy": "&sand=", "#/sandglass?order=3,2,3&deal=easy": "?order=3,2,3&sand=",
	} {
		tab := open(t, link).hasNoFault().says("heading", "Easy puzzle")
		if address := tab.page.Fragment; !strings.Contains(address, want) || strings.Contains(address, "deal") || len(tab.entries) != 1 {
			t.Errorf("%s becomes %s, in %d entries", link, address, len(tab.entries))
		}
		tab.reload().is(tab.hooks()).says("heading", "Easy puzzle").reopen().is(tab.hooks()).says("heading", "Easy puzzle")
	}
}

func TestADealSaysWhatItCouldNotDo(t *testing.T) {
	open(t, "#/ring?people=3&deal=hard").hasNoFault().says("status", "No hard puzzle of that size").says("heading", "Hard puzzle")
	open(t, "#/ring?people=3").do("deal-sized", "medium").says("status", "No medium puzzle of that size")
	for link, want := range map[string]string{
		"#/ring?deal=tricky": "It takes: easy, medium, hard, today", "#/ring?deal=easy&people=99": "from 3 to 24",
		"#/ring?deal=easy&moves=1": "“moves” does not go with", "#/sandglass?deal=easy&goal=slow": "“goal” does not go with",
		"#/frogs?deal=today&jump=other": "“jump” does not go with", "#/ring?day=2027-02-30": "must be a date",
		"#/ring?people=5&day=2027-03-10": "not the puzzle of 2027-03-10", "#/ring?deal=easy&colour=red": "“colour”",
	} {
		open(t, link).says("alert", want)
	}
	withHanoi(t, newStorage(), "#/hanoi?deal=today").says("alert", "no such deal").do("deal", "hanoi easy").do("deal-sized", "easy").do("day", "2027-03-10").at("")
}

func TestAWonDealEarnsStarsAndOffersAnotherLikeIt(t *testing.T) {
	tab := open(t, "#/frogs?jump=other").do("deal", "frogs medium")
	first := tab.setup()
	tab.win().earns(3).says("result-body", "Another").do("restart").win().do("deal-another").says("heading", "Medium puzzle")
	if second := tab.setup(); second.Query == first.Query || second.CarriedRules() != "jump=other" {
		t.Errorf("%s is followed by %s", first.Query, second.Query)
	}
	tab.do("hint").win().earns(1).reopen().says("levels-body", "Easy 0 solved Medium 2 solved 4 Hard 0 solved")
	if hidden := tab.visit("#/frogs?answers=0").says("levels-body", "Medium 2 solved Hard"); hidden.values("levels-body", "data-won") != nil {
		t.Error("the map has stars without answers")
	}

	tab = open(t, "#/ring?people=9").do("deal-sized", "hard").reload().win().do("deal-another")
	if people := len(tab.region("pieces").Children); people != 9 {
		t.Errorf("a deal for 9 is followed by one for %d", people)
	}
	if people := len(tab.do("deal", "ring hard").region("pieces").Children); people == 9 {
		t.Error("the map's deal keeps a size that was chosen in Set up")
	}
}

func TestASlowSearchLeavesThePageAlive(t *testing.T) {
	slow := func() *tab {
		tab := open(t, "#/ring?people=3")
		tab.lag = 0.015
		return tab
	}
	tab := slow().do("deal-sized", "hard").says("status", "Looking for a puzzle").is("playing 1,2,3 0")
	tab.rest().says("heading", "Hard puzzle").goBack().at("#/ring?people=3")
	slow().do("deal-sized", "hard").press(1).rest().at("#/ring?people=3&moves=1")
	slow().do("deal-sized", "hard").do("puzzle", "frogs").rest().says("heading", "Level")

	tab = slow().do("address", "#/frogs?day=2027-03-14&answers=0").at("")
	if !strings.HasPrefix(tab.hooks(), "loading") {
		t.Errorf("before the link's game has come, the page is at %s", tab.hooks())
	}
	tab.recover().rest().at(open(t, "#/frogs?day=2027-03-14&answers=0").page.Fragment)
}

func TestTheCopiedResultTellsHowAndNeverWhat(t *testing.T) {
	copied := func(tab *tab) string { return strings.Join(tab.rest().values("result-body", "value"), "") }
	want := func(tab *tab, lines ...string) {
		t.Helper()
		equal(t, "the result", strings.Split(copied(tab), "\n"), lines)
	}
	want(open(t, "#/ring?people=3").press(1, 2, 1),
		"Hop, Drop, Flip · Handkerchief · Level 1 · "+catalogues()["en"]["level.ring.first"], "★★★ Distance 12 · Best 12", "✓✓✓", site+"#/ring?people=3")
	want(open(t, "#/frogs?row=RRLL_&lang=ko&embed=1").do("language", "en").press(4, 3),
		"Hop, Drop, Flip · Frogs · "+catalogues()["en"]["frogs.title"], "★★☆ Moves 2 · Best 1", "+✓", site+"#/frogs?row=RRLL_")
	want(open(t, "#/frogs?row=RRLL_&answers=0").press(4, 3),
		"Hop, Drop, Flip · Frogs · "+catalogues()["en"]["frogs.title"], "Moves 2", site+"#/frogs?row=RRLL_&answers=0")

	day := open(t, "#/frogs?deal=today")
	link := site + day.page.Fragment
	if text := copied(day.do("hint").win()); !strings.HasPrefix(text, "Hop, Drop, Flip · Frogs · Puzzle of 2027-03-10\n★☆☆ ") ||
		!strings.Contains(text, "With help\n✓✓✓✓✓ ✓✓") || !strings.HasSuffix(text, "\n"+link) {
		t.Errorf("the day's result is %q", text)
	}
	if text := copied(open(t, "#/sandglass?order=2,1,3&goal=any").press(1, 3).do("control", "clock").do("control", "clock")); !strings.Contains(text, "\n✓\n") {
		t.Errorf("free minutes have marks in %q", text)
	}
	if text := copied(open(t, "#/ring?people=3&moves=1,2,1")); text != "" {
		t.Errorf("someone else's game has the result %q", text)
	}
}
