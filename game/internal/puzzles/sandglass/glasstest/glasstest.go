// Package glasstest is for the tests of the classic mode and its lesson. It has
// the rules as they are written, to check the product against.
package glasstest

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// Story is an order's run by the rules as they are written, with none of the product's code.
type Story struct {
	Order []int
	// RanOut lists the capacities that ran out, by minute from 1.
	RanOut map[int][]int
	Finish int
	// The minute Repeat is the first to look like an earlier one, Repeated.
	Repeat, Repeated int
}

// StoryMinutes is well past the first repeat of any order in these tests.
const StoryMinutes = 60

// StoryOf runs an order.
func StoryOf(order []int) Story {
	s, n := Story{Order: order, RanOut: map[int][]int{}}, len(order)
	sand, seen := slices.Clone(order), map[string]int{}
	for minute := 0; minute < StoryMinutes; minute++ {
		if s.Repeat == 0 {
			look := fmt.Sprint(sand, minute%n)
			if earlier, ok := seen[look]; ok {
				s.Repeat, s.Repeated = minute, earlier
			}
			seen[look] = minute
		}
		for i := range sand {
			if sand[i] == 1 {
				s.RanOut[minute+1] = append(s.RanOut[minute+1], order[i])
			}
			sand[i] = max(0, sand[i]-1)
		}
		if len(s.RanOut[minute+1]) == n {
			s.Finish = minute + 1
			break
		}
		for turn := range order[minute%n] {
			i := (minute + turn) % n
			sand[i] = order[i] - sand[i]
		}
	}
	return s
}

// End is the minute of the finish or of the first repeat.
func (s Story) End() int { return max(s.Finish, s.Repeat) }

// Orders lists all of n glasses.
func Orders(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range Orders(n - 1) {
		for i := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), i, n))
		}
	}
	return all
}

// Trial is a start, and what the rules say of it.
type Trial struct {
	Story
	Goal string
	// Wanted is the one minute that counts, or 0.
	Wanted int
	Start  sandglass.Table
	// All has every order of this size.
	All []Story
}

func (c Trial) String() string { return fmt.Sprint(c.Order, " for ", c.Goal) }

// Counts reports whether a finish at that minute meets the goal.
func (c Trial) Counts(minute int) bool {
	switch c.Goal {
	case "any":
		return minute > 0
	case "slow":
		return minute > 2
	}
	return minute == c.Wanted
}

// Trials yields every order of 3 to 5 glasses with every kind of goal. No
// order finishes at minute 3, and minute 40 lies beyond every first repeat.
func Trials() iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		for n := 3; n <= 5; n++ {
			var all []Story
			longest := 0
			for _, order := range Orders(n) {
				all = append(all, StoryOf(order))
				longest = max(longest, all[len(all)-1].Finish)
			}
			for _, goal := range []string{"any", "slow", "longest", "2", "3", "9", "40"} {
				wanted, _ := strconv.Atoi(goal)
				if goal == "longest" {
					wanted = longest
				}
				for _, s := range all {
					start := runs.Start(s.Order, goal)
					if !yield(Trial{s, goal, wanted, start, all}) {
						return
					}
				}
			}
		}
	}
}

// GameAt is the game that a link's parameters give.
func GameAt(t *testing.T, mode *play.Mode, query string) *play.Game {
	t.Helper()
	link := play.ReadLink("#/sandglass?" + query)
	setup, line := link.Read(&play.Puzzle{Modes: []*play.Mode{mode}})
	if len(link.Problems) > 0 {
		t.Fatalf("%s: %v", query, link.Problems)
	}
	game := play.NewGame(setup)
	game.Follow(line)
	return game
}

// English is Language for English.
func English(t *testing.T) words.Translator { return Language(t, "en") }

// Language fails the test for any message that is missing.
func Language(t *testing.T, code string) words.Translator {
	t.Helper()
	catalogue, err := messages.Catalogue(code)
	if err != nil {
		t.Fatal(err)
	}
	return func(key string) string {
		if catalogue[key] == "" {
			t.Errorf("no message for %s", key)
		}
		return catalogue[key]
	}
}

// NumbersIn lists the numbers in a sentence.
func NumbersIn(text string) (numbers []int) {
	for _, digits := range strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}

// SwapsBetween is the fewest swaps from one order to another.
func SwapsBetween(from, to []int) (swaps int) {
	from = slices.Clone(from)
	for i := range from {
		if j := slices.Index(from, to[i]); j != i {
			from[i], from[j] = from[j], from[i]
			swaps++
		}
	}
	return swaps
}

// SandAfter follows the written rules for some minutes, none of them a finish.
func SandAfter(order []int, minutes int) []int {
	sand, n := slices.Clone(order), len(order)
	for minute := range minutes {
		for i := range sand {
			sand[i] = max(0, sand[i]-1)
		}
		for turn := range order[minute%n] {
			i := (minute + turn) % n
			sand[i] = order[i] - sand[i]
		}
	}
	return sand
}
