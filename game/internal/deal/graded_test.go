package deal_test

import (
	"flag"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/solver/luck"
)

var long = flag.Bool("long", false, "count each grade's starts, and deal ten years of days")

func finish(search deal.Search) (deal.Deal, error) {
	for !search.Step() {
	}
	return search.Result()
}

func allNew(play.Setup) int { return 0 }

func wishOf(link string, grade play.Grade) deal.Wish {
	read := play.ReadLink(link)
	puzzle := play.Named(puzzles.All(), read.Puzzle)
	return deal.Wish{Puzzle: puzzle, Mode: puzzle.Dealer(puzzle.ModeOf(read.Query)), Grade: grade, Query: read.Query}
}

// wishes has every grade of every mode that deals, by name.
func wishes() iter.Seq2[string, deal.Wish] {
	return func(yield func(string, deal.Wish) bool) {
		for _, grade := range play.Grades() {
			for _, puzzle := range puzzles.All() {
				for _, mode := range puzzle.Modes {
					if mode.Deals != nil && !yield(mode.Name+"/"+string(grade), deal.Wish{Puzzle: puzzle, Mode: mode, Grade: grade, Query: play.Query{}}) {
						return
					}
				}
			}
			if !yield("jump=other/"+string(grade), wishOf("#/frogs?jump=other", grade)) {
				return
			}
		}
	}
}

// oddsOf checks what holds of every deal, and gives 1 over its luck.
func oddsOf(t *testing.T, setup play.Setup) *big.Rat {
	t.Helper()
	chance, err := luck.Of(setup.Start)
	if err != nil || chance.Sign() == 0 || setup.Start.Solved() || setup.Puzzle.LevelOf(setup.Query) >= 0 {
		t.Fatalf("%s is lost, solved or a level: luck %v, %v", setup.Query, chance, err)
	}
	odds := chance.Inv(chance)
	cost, wins := setup.Mode.Deals.PlainPlan(setup.Start)
	if best := play.Judge(setup.Start).Cost; wins && (cost < best || cost == best && odds.Cmp(big.NewRat(200, 1)) > 0) {
		t.Errorf("%s has odds of %v and a best of %d, and the plain plan costs %d", setup.Query, odds, best, cost)
	}
	return odds
}

func checkGrade(t *testing.T, setup play.Setup, grade play.Grade) {
	t.Helper()
	odds := oddsOf(t, setup)
	above := func(border int64) bool { return odds.Cmp(big.NewRat(border, 1)) > 0 }
	fits := map[play.Grade]bool{
		play.Easy: odds.Cmp(big.NewRat(3, 1)) >= 0 && !above(20), play.Medium: above(20) && !above(200), play.Hard: above(200),
	}
	if !fits[grade] {
		t.Errorf("%s is dealt as %s, with odds of %v", setup.Query, grade, odds)
	}
}

func TestDealsHaveTheirGradeAndDiffer(t *testing.T) {
	for name, wish := range wishes() {
		t.Run(name, func(t *testing.T) {
			count := 6
			if *long {
				count = 200
			}
			if *long && name == "ring/easy" {
				count = 31 // TestTheRingHasFewEasyStarts
			}
			met := map[string]int{}
			for seed := range uint64(count) {
				dealt, err := finish(deal.Graded(wish, seed, func(setup play.Setup) int { return met[setup.Query] }))
				if err != nil || dealt.Repeat || dealt.Resized || dealt.Setup.Mode != wish.Mode {
					t.Fatalf("deal %d is %s: %v", seed, dealt.Setup.Query, err)
				}
				if jump := wish.Query["jump"]; !strings.Contains(dealt.Setup.Query, jump) {
					t.Errorf("%s has lost the rule", dealt.Setup.Query)
				}
				checkGrade(t, dealt.Setup, wish.Grade)
				met[dealt.Setup.Query]++
			}
		})
	}
}

// Pupils who each ask for a hard deal should not all get the same one.
func TestNewPlayersGetDifferentHardDeals(t *testing.T) {
	const players, mostAlike = 60, 8
	for name, wish := range wishes() {
		if wish.Grade != play.Hard {
			continue
		}
		times := map[string]int{}
		for seed := range uint64(players) {
			dealt, _ := finish(deal.Graded(wish, seed, allNew))
			times[dealt.Setup.Query]++
		}
		if alike := slices.Max(slices.Collect(maps.Values(times))); alike > mostAlike {
			t.Errorf("%s: %d of %d players get the same", name, alike, players)
		}
	}
}

// A game has at least two chosen drops, so only four or five people can be easy:
// 12 and 20 seatings, of which one is a level.
func TestTheRingHasFewEasyStarts(t *testing.T) {
	met, wish := map[string]int{}, wishOf("#/ring", play.Easy)
	for seed := range uint64(32) {
		dealt, _ := finish(deal.Graded(wish, seed, func(setup play.Setup) int { return met[setup.Query] }))
		if dealt.Repeat != (seed == 31) {
			t.Errorf("deal %d, %s, is a repeat: %v", seed+1, dealt.Setup.Query, dealt.Repeat)
		}
		met[dealt.Setup.Query]++
	}
}

func TestANamedSizeIsKeptWhereItHasTheGrade(t *testing.T) {
	for _, c := range []struct {
		link  string
		grade play.Grade
		// sorted is the dealt position's text with its characters in order, or "" for another size.
		sorted string
	}{
		{"#/frogs?left=2&right=4&gaps=2", play.Hard, "LLRRRR__"},
		{"#/frogs?row=LRL_RLR&jump=other", play.Medium, "LLLRRR_"},
		{"#/frogs?left=12&right=11", play.Easy, "LLLLLLLLLLLLRRRRRRRRRRR_"},
		{"#/frogs?left=1&right=1", play.Medium, ""},
		{"#/ring?people=9", play.Hard, ",,,,,,,,123456789"},
		{"#/ring?seats=2,1,3,4", play.Medium, ",,,1234"},
		{"#/ring?people=6", play.Easy, ""},
		{"#/sandglass?glasses=2", play.Hard, ""},
	} {
		dealt, err := finish(deal.Graded(wishOf(c.link, c.grade), 1, allNew))
		if err != nil {
			t.Fatalf("%s: %v", c.link, err)
		}
		checkGrade(t, dealt.Setup, c.grade)
		sorted := string(slices.Sorted(slices.Values([]byte(dealt.Setup.Start.String()))))
		if dealt.Resized != (c.sorted == "") || !dealt.Resized && sorted != c.sorted {
			t.Errorf("%s deals %s as %s, resized: %v", c.link, dealt.Setup.Query, c.grade, dealt.Resized)
		}
	}
	for link, want := range map[string]string{"#/sandglass?order=3,2,2,5": "order=3,2,2,5&", "#/sandglass?order=2,2,3&sand=0,1,1": "order="} {
		dealt, _ := finish(deal.Graded(wishOf(link, play.Medium), 1, allNew))
		if got := dealt.Setup.Query; !strings.HasPrefix(got, want) || len(play.ReadQuery(got)["order"]) != len(play.ReadLink(link).Query["order"]) {
			t.Errorf("%s deals %s", link, got)
		}
	}
}

func TestThePlainPlansAreTheKnownOnes(t *testing.T) {
	const fails = 0
	for link, want := range map[string]int{
		"#/frogs?left=3&right=3": 15, "#/frogs?left=5&right=2": 17, "#/frogs?row=RRLL_": 2, "#/frogs?row=LLLRR_R": fails,
		"#/ring?people=8": 98, "#/ring?people=3": 12,
		"#/sandglass?order=2,2,3&sand=2,2,3": 3, "#/sandglass?order=2,2,3,3&sand=0,1,2,0": fails,
	} {
		wish := wishOf(link, play.Hard)
		setup, _ := wish.Puzzle.Open(wish.Query)
		if cost, wins := wish.Mode.Deals.PlainPlan(setup.Start); wins != (want != fails) || cost != want {
			t.Errorf("%s costs %d, want %d", link, cost, want)
		}
	}
}

func TestADeckWithoutTheGradeSaysSo(t *testing.T) {
	wish := wishOf("#/ring?people=7", play.Hard)
	wish.Mode.Deals.Deck = func(play.Query, play.Grade) (play.Deck, error) {
		return play.Deck{Draw: func(*play.Dice) string { return "seats=1,3,2,4" }, Tries: 5}, nil
	}
	if dealt, err := finish(deal.Graded(wish, 1, allNew)); err == nil || err.Error() != "deal.none.hard" {
		t.Errorf("got %s and %v", dealt.Setup.Query, err)
	}
}

// measure runs searches, and reports in milliseconds their median and worst
// time, and the worst step, which is the longest that the page cannot be drawn.
func measure(b *testing.B, search func(number int) deal.Search) {
	var times []time.Duration
	var worstStep time.Duration
	for b.Loop() {
		runs := [...]deal.Search{search(len(times)), search(len(times)), search(len(times))}
		var sum time.Duration
		for over := false; !over; {
			// The three take the same steps, so the quickest is the one least disturbed.
			step := time.Hour
			for _, run := range runs {
				start := time.Now()
				over = run.Step()
				step = min(step, time.Since(start))
			}
			sum += step
			worstStep = max(worstStep, step)
		}
		times = append(times, sum)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
	b.ReportMetric(worstStep.Seconds()*1000, "worst-step-ms")
}

func BenchmarkDeal(b *testing.B) {
	for name, wish := range wishes() {
		b.Run(name, func(b *testing.B) {
			measure(b, func(seed int) deal.Search { return deal.Graded(wish, uint64(seed), allNew) })
		})
	}
}

// These are the slowest sizes: the largest, and those that must be searched in vain.
func BenchmarkNamedSize(b *testing.B) {
	for _, link := range []string{"frogs?left=3&right=3", "frogs?left=6&right=6&gaps=3&jump=other", "ring?people=24", "sandglass?order=6,5,6,4,6,5"} {
		b.Run(link, func(b *testing.B) {
			measure(b, func(seed int) deal.Search {
				return deal.Graded(wishOf(link, play.Grades()[seed%3]), uint64(seed), allNew)
			})
		})
	}
}
