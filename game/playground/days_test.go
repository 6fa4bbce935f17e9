package playground

import (
	"maps"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
)

// on changes the browser's date under the open page.
func (t *tab) on(date string) *tab {
	t.today = date
	return t.render()
}

func (t *tab) streakIs(want string) *tab {
	t.Helper()
	_, got, _ := strings.Cut(t.text("today"), " · ")
	if strings.TrimSuffix(got, " days in a row") != want {
		t.Errorf("on %s the map says %q, want a streak of %q", t.today, t.text("today"), want)
	}
	return t
}

// winOn is a visit on that date, to solve its puzzle.
func (t *tab) winOn(date string) *tab { return t.on(date).visit("#/ring?deal=today").win() }

func TestEveryoneHasTheSamePuzzleOnADate(t *testing.T) {
	address := open(t, "#/ring?deal=today").hasNoFault().says("heading", "Today’s puzzle").page.Fragment
	if !strings.HasPrefix(address, "#/ring?seats=") || !strings.HasSuffix(address, "&day=2027-03-10") {
		t.Fatalf("the address is %s", address)
	}
	// Neither chance, nor what has been played, nor the visitor's own date enters it.
	other := open(t, "#/ring?deal=medium").win().on("2031-08-01")
	other.do("address", "#/ring?day=2027-3-10").at(address).says("heading", "Wed 10 Mar 2027")
	open(t, address).hasNoFault().at(address)
	if tab := open(t, "#/ring"); tab.do("day", tab.values("today", "data-arg")[0]).at(address).link() != address {
		t.Errorf("Share offers %s", tab.link())
	}
}

func TestAGameAcrossMidnightStaysWithItsDay(t *testing.T) {
	tab := open(t, "").winOn("2027-03-09").on("2027-03-10").visit("#/ring?deal=today")
	address := tab.page.Fragment
	tab = tab.on("2027-03-11").at(address).reload().at(address).says("heading", "Wed 10 Mar").win().streakIs("2")
	equal(t, "today's mark", tab.values("today", "data-mark"), nil)
	equal(t, "the earlier marks", tab.values("earlier-days", "data-mark"), []string{"par", "par"})
}

func TestTheStreakFollowsFromTheStoredDays(t *testing.T) {
	// The clocks go forward on 14 March in America and on 28 March in Europe.
	tab := open(t, "").winOn("2027-03-13").streakIs("").winOn("2027-03-14").streakIs("2").winOn("2027-03-15").streakIs("3")
	tab.on("2027-03-16").streakIs("3").on("2027-03-14").streakIs("3") // not yet solved, and a flight west
	tab.on("2027-03-17").streakIs("").do("day", "2027-03-16").win().earns(3).streakIs("")
	tab.winOn("2027-03-17").streakIs("").do("day", "2027-03-18").win().streakIs("2") // a friend's link from further east
	tab.do("day", "2027-03-19").win().on("2027-03-19").streakIs("2").do("restart").win().streakIs("3")
	tab.do("puzzle", "frogs").streakIs("")

	open(t, "").winOn("2027-12-31").winOn("2028-01-01").streakIs("2").winOn("2028-02-28").winOn("2028-02-29").winOn("2028-03-01").streakIs("3")
	open(t, "#/ring?deal=today").on("2027-03-12").win().winOn("2027-03-11").streakIs("") // left open for two days
}

func TestHelpInTheDaysPuzzleOutlastsEverything(t *testing.T) {
	bare := func(tab *tab) string { return tab.setup().Fragment(play.Line{}) }
	helps := map[string]func(*tab) *tab{
		"a hint":    func(tab *tab) *tab { return tab.do("hint") },
		"the coach": func(tab *tab) *tab { return tab.do("coach").do("coach") },
		"Watch":     func(tab *tab) *tab { return tab.do("watch").wait(0.1).do("watch") },
		"another tab": func(tab *tab) *tab {
			tab.visit(bare(tab) + "&embed=1").do("hint")
			return tab
		},
		"a replay": func(tab *tab) *tab { return tab.do("address", bare(tab)+"&moves="+strings.Join(tab.bestMoves(), ",")) },
	}
	escapes := map[string]func(*tab) *tab{
		"Restart":     func(tab *tab) *tab { return tab },
		"a reload":    (*tab).reload,
		"a link":      func(tab *tab) *tab { return tab.visit(bare(tab)) },
		"a new visit": func(tab *tab) *tab { return tab.reopen() },
		"a level":     func(tab *tab) *tab { return tab.do("level", "first").do("day", "2027-03-10") },
	}
	for help, take := range helps {
		for escape, try := range escapes {
			tab := try(take(open(t, "#/ring?deal=today")).do("restart"))
			if tab.says("heading", "Today’s").win().stars() != 1 {
				t.Errorf("%s takes away %s", escape, help)
			}
		}
	}
	tab := open(t, "#/ring?deal=today").press(1).do("hint").do("restart").says("status", "help still counts").says("standing", "With help")
	if !tab.disabled("restart") {
		t.Error("Restart offers a fresh start")
	}
	tab.do("day", "2027-03-09").press(1, 2).do("restart").win().earns(3).do("level", "four").do("hint").do("restart").win().earns(3)
}

func TestNoHelpComesUnaskedOrSpoilsAWin(t *testing.T) {
	open(t, "#/ring").do("coach").do("day", "2027-03-10").says("status", "The coach is off").win().earns(3)
	open(t, "#/ring").do("coach").do("address", "#/ring?deal=today").win().earns(3)
	open(t, "#/ring").do("proof").do("day", "2027-03-10").win().earns(3)
	tab := open(t, "#/ring?deal=today").win().do("watch").rest()
	equal(t, "the mark", tab.values("today", "data-mark"), []string{"par"})
}

func TestTodaysLinkGoesBackToTheGameInHand(t *testing.T) {
	tab := open(t, "#/ring?deal=today").press(1, 2)
	tab.visit("#/ring?deal=today").at(tab.page.Fragment).reopen().at(tab.page.Fragment)
}

func TestTheMapPagesThroughEarlierDays(t *testing.T) {
	tab := open(t, "#/ring").says("earlier-days", "Tue 9 Mar", "Thu 4 Mar")
	tab.do("days-page", "12").says("earlier-days", "Sun 27 Dec 2026").do("closed").says("earlier-days", "Tue 9 Mar")
	tab.do("days-page", "99999999").says("earlier-days", "Jan 1970").do("language", "ko").says("today", "3월 10일(수)")
	if tab.on("1969-12-31").shows("days") {
		t.Error("a clock from before the calendar has a day's puzzle")
	}
	tab.do("language", "en").do("address", "#/ring?deal=today").says("alert", "no such deal")
}

func TestResetClearsDealsAndDaysAndCanBeTakenBack(t *testing.T) {
	tab := open(t, "").winOn("2027-03-09").winOn("2027-03-10").do("deal", "ring easy").win().do("day", "2027-03-08").do("hint")
	before, address := maps.Clone(tab.items), tab.page.Fragment
	tab.do("reset").streakIs("").says("levels-body", "Easy 0 solved")
	if tab.do("undo-reset").at(address).streakIs("2").says("standing", "With help"); !maps.Equal(tab.items, before) {
		t.Errorf("%q came back as %q", before, tab.items)
	}
	tab.do("reset").do("day", "2027-03-08").win().earns(3)
}
