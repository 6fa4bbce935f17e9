package classic

import (
	"slices"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// ending is where a best route leaves the children.
type ending struct {
	start, final []int
	moves        []string
}

// inEveryBestRoute makes a test of a start from a test of an ending.
func inEveryBestRoute(holds func(ending) bool) func(ring.Ring) bool {
	return func(start ring.Ring) bool {
		for moves := range solver.Solutions(start) {
			var now solver.Position = start
			for _, move := range moves {
				now, _, _ = now.Play(move)
			}
			if !holds(ending{start.Seats(), now.(ring.Ring).Seats(), moves}) {
				return false
			}
		}
		return true
	}
}

// groups counts the cycles of seats whose length passes a test.
func (e ending) groups(passes func(length int) bool) (count int) {
	seen := map[int]bool{}
	for seat := range e.start {
		length := 0
		for ; !seen[seat]; seat = slices.Index(e.final, e.start[seat]) {
			seen[seat] = true
			length++
		}
		if length > 0 && passes(length) {
			count++
		}
	}
	return count
}

func (e ending) staying() int { return e.groups(func(length int) bool { return length == 1 }) }
func (e ending) pairs() int   { return e.groups(func(length int) bool { return length == 2 }) }
func (e ending) chains() int  { return e.groups(func(length int) bool { return length > 2 }) }

// anotherEnding reports whether the same circle, turned, passes a test.
func (e ending) anotherEnding(passes func(ending) bool) bool {
	for turn := range e.final {
		if passes(ending{start: e.start, final: slices.Concat(e.final[turn:], e.final[:turn])}) {
			return true
		}
	}
	return false
}

func (e ending) lapsWalked() int {
	people, walk := len(e.start), 0
	for seat, child := range e.start {
		walk += (slices.Index(e.final, child) - seat + people) % people
	}
	return walk / people
}

func pairByPairIsLonger(start ring.Ring) bool {
	moves, _ := ring.PairByPair(len(start.Seats()))
	var now solver.Position = start
	distance := 0
	for _, move := range moves {
		next, cost, _ := now.Play(move)
		now, distance = next, distance+cost
	}
	return now.Solved() && distance > play.Judge(start).Cost
}

func TestEachLevelBringsSomethingNew(t *testing.T) {
	brings := map[string]func(ring.Ring) bool{
		"first": inEveryBestRoute(func(e ending) bool { return len(e.moves) == 3 }),
		"four":  inEveryBestRoute(func(e ending) bool { return e.staying() == 2 }),
		"chain": inEveryBestRoute(func(e ending) bool { return e.chains() == 1 && len(e.start)-e.staying() == 3 }),
		"five": func(r ring.Ring) bool {
			return pairByPairIsLonger(r) && inEveryBestRoute(func(e ending) bool { return e.pairs() == 2 })(r)
		},
		"back": inEveryBestRoute(func(e ending) bool { return e.final[0] == e.start[0] }),
		"six": inEveryBestRoute(func(e ending) bool {
			return e.pairs() == 2 && e.anotherEnding(func(other ending) bool { return other.pairs() == 3 })
		}),
		"shuffled": inEveryBestRoute(func(e ending) bool { return e.chains() == 1 && e.pairs() == 0 && e.lapsWalked() == 2 }),
		"classic":  inEveryBestRoute(func(e ending) bool { return e.pairs() == 3 }),
		"nearly": inEveryBestRoute(func(e ending) bool {
			return e.anotherEnding(func(other ending) bool {
				return other.staying() > e.staying() && other.pairs() == 1 && other.chains() == 0
			})
		}),
		"scramble": inEveryBestRoute(func(e ending) bool { return e.pairs() == 0 && len(e.start)-e.staying() >= 7 }),
		"class":    func(r ring.Ring) bool { return len(r.Seats()) > 9 && pairByPairIsLonger(r) },
	}
	puzzle := &play.Puzzle{Name: Name, Modes: []*play.Mode{Mode()}}
	var starts []ring.Ring
	for i, level := range Levels() {
		starts = append(starts, puzzle.MustOpen(level.Query).Start.(ring.Ring))
		if first := slices.IndexFunc(starts, brings[level.Name]); first != i {
			t.Errorf("what level %d, %s, brings is first met at level %d", i+1, level.Name, first+1)
		}
	}
}
