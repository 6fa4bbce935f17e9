package sandglass

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"testing"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// story is an order's run by the rules as they are written, with none of the
// product's code, for the tests to check that code against.
type story struct {
	order []int
	// ranOut lists the capacities that ran out, by minute from 1.
	ranOut map[int][]int
	finish int
	// The minute repeat is the first to look like an earlier one, repeated.
	repeat, repeated int
}

// storyMinutes is well past the first repeat of any order in these tests.
const storyMinutes = 60

func storyOf(order []int) story {
	s, n := story{order: order, ranOut: map[int][]int{}}, len(order)
	sand, seen := slices.Clone(order), map[string]int{}
	for minute := 0; minute < storyMinutes; minute++ {
		if s.repeat == 0 {
			look := fmt.Sprint(sand, minute%n)
			if earlier, ok := seen[look]; ok {
				s.repeat, s.repeated = minute, earlier
			}
			seen[look] = minute
		}
		for i := range sand {
			if sand[i] == 1 {
				s.ranOut[minute+1] = append(s.ranOut[minute+1], order[i])
			}
			sand[i] = max(0, sand[i]-1)
		}
		if len(s.ranOut[minute+1]) == n {
			s.finish = minute + 1
			break
		}
		for turn := range order[minute%n] {
			i := (minute + turn) % n
			sand[i] = order[i] - sand[i]
		}
	}
	return s
}

func (s story) end() int { return max(s.finish, s.repeat) }

func orders(n int) [][]int {
	if n == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for _, shorter := range orders(n - 1) {
		for i := range n {
			all = append(all, slices.Insert(slices.Clone(shorter), i, n))
		}
	}
	return all
}

// trial is a start, and what the rules say of it.
type trial struct {
	story
	goal string
	// wanted is the one minute that counts, or 0.
	wanted int
	start  sandglass.Table
	// all has every order of this size.
	all []story
}

func (c trial) String() string { return fmt.Sprint(c.order, " for ", c.goal) }

func (c trial) counts(minute int) bool {
	switch c.goal {
	case "any":
		return minute > 0
	case "slow":
		return minute > 2
	}
	return minute == c.wanted
}

// trials yields every order of 3 to 5 glasses with every kind of goal. No
// order finishes at minute 3, and minute 40 lies beyond every first repeat.
func trials(t *testing.T) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		for n := 3; n <= 5; n++ {
			var all []story
			longest := 0
			for _, order := range orders(n) {
				all = append(all, storyOf(order))
				longest = max(longest, all[len(all)-1].finish)
			}
			for _, goal := range []string{"any", "slow", "longest", "2", "3", "9", "40"} {
				wanted, _ := strconv.Atoi(goal)
				if goal == "longest" {
					wanted = longest
				}
				for _, s := range all {
					start := tableOf(open(t, "order="+words.List(s.order, ",")+"&goal="+goal).Start)
					if !yield(trial{s, goal, wanted, start, all}) {
						return
					}
				}
			}
		}
	}
}

func open(t *testing.T, query string) play.Setup {
	t.Helper()
	setup, err := mode{}.Open(play.ReadQuery(query))
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return setup
}

func gameAt(t *testing.T, query string) *play.Game {
	t.Helper()
	link := play.ReadLink("#/sandglass?" + query)
	setup, line := link.Read(Puzzle())
	if len(link.Problems) > 0 {
		t.Fatalf("%s: %v", query, link.Problems)
	}
	game := play.NewGame(setup)
	game.Follow(line)
	return game
}

func english(t *testing.T) words.Translator {
	t.Helper()
	catalogue, err := messages.Catalogue("en")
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
