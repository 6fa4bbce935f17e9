package deal_test

import (
	_ "embed"
	"math/big"
	"strings"
	"testing"

	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
)

// pinned has a line for each day of 2027: the date, and each tab's puzzle. People
// compare their results by date, so a release must not change it. build.sh also runs
// its test in WebAssembly.
//
//go:embed testdata/2027.txt
var pinned string

func TestAYearOfDaysIsPinned(t *testing.T) {
	all := puzzles.All()
	first, _ := calendar.Read("2027-01-01")
	lines := strings.Split(strings.TrimSpace(pinned), "\n")
	if len(lines) != 365 {
		t.Fatalf("%d days are pinned", len(lines))
	}
	searches := make([][calendar.DaysInWeek]deal.Search, len(all))
	for i, line := range lines {
		day := first + calendar.Day(i)
		got := day.String()
		for tab, puzzle := range all {
			// The last week is searched afresh, as the page does.
			search := &searches[tab][day.Weekday()]
			if *long || i >= 358 || !deal.Continue(*search, day) {
				*search = deal.OfDay(puzzle, day)
			}
			dealt, _ := finish(*search)
			got += " " + dealt.Setup.Query
		}
		if got != line {
			t.Fatalf("got  %s\nwant %s", got, line)
		}
	}
}

func puzzleOn(t *testing.T, puzzle *play.Puzzle, day calendar.Day) play.Setup {
	t.Helper()
	dealt, err := finish(deal.OfDay(puzzle, day))
	if err != nil {
		t.Fatalf("%s has no puzzle on %s: %v", puzzle.Name, day, err)
	}
	return dealt.Setup
}

// With -long it goes on for ten years, which also shows that every pile is large enough.
func TestDaysGetHarderThroughTheWeekAndNoneRepeatsWithinAYear(t *testing.T) {
	lines, days := strings.Split(strings.TrimSpace(pinned), "\n"), 365
	if *long {
		days = 3653
	}
	first, _ := calendar.Read("2027-01-01")
	for column, puzzle := range puzzles.All() {
		last, yesterday := map[string]calendar.Day{}, new(big.Rat)
		for i := range days {
			day, setup := first+calendar.Day(i), play.Setup{}
			if i < len(lines) {
				setup = puzzle.MustOpen(strings.Fields(lines[i])[1+column])
			} else {
				setup = puzzleOn(t, puzzle, day)
			}
			odds := oddsOf(t, setup)
			if day.Weekday() > 0 && odds.Cmp(yesterday) <= 0 {
				t.Errorf("%s on %s has odds of %v, after %v", setup.Query, day, odds, yesterday)
			}
			if before, met := last[setup.Query]; met && day-before <= 366 {
				t.Errorf("%s comes on %s and on %s", setup.Query, before, day)
			}
			last[setup.Query], yesterday = day, odds
		}
	}
}

func BenchmarkDay(b *testing.B) {
	first, _ := calendar.Read("2027-01-01")
	for _, puzzle := range puzzles.All() {
		b.Run(puzzle.Name, func(b *testing.B) {
			measure(b, func(number int) deal.Search { return deal.OfDay(puzzle, first+calendar.Day(number)) })
		})
	}
}
