package classic

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// leap is a move of a route, with the frog that it clears or 0.
type leap struct {
	rows.Hop
	cleared byte
}

// inEveryBestRoute makes a test of a start from a test of a route.
func inEveryBestRoute(holds func([]leap) bool) func(frogs.Row) bool {
	return func(start frogs.Row) bool {
		for moves := range solver.Solutions(start) {
			var route []leap
			var now solver.Position = start
			for _, move := range moves {
				next := leap{Hop: rows.HopOf(now, move)}
				if next.Jumps() {
					next.cleared = now.String()[next.Over()-1]
				}
				route = append(route, next)
				now, _, _ = now.Play(move)
			}
			if !holds(route) {
				return false
			}
		}
		return true
	}
}

// runsOfJumps writes a route as "sjsjjsjs".
func runsOfJumps(route []leap) (runs string) {
	for _, l := range route {
		runs += map[bool]string{false: "s", true: "j"}[l.Jumps()]
	}
	return runs
}

func canJam(p solver.Position) bool {
	return !play.Judge(p).Solvable || slices.ContainsFunc(p.Moves(), func(move string) bool {
		next, _, _ := p.Play(move)
		return canJam(next)
	})
}

func savedByOwnJumps(start frogs.Row) int {
	return play.Judge(start.WithJump(frogs.JumpOther)).Cost - play.Judge(start).Cost
}

func oneFrogJumpsThrice(route []leap) bool {
	for i := 2; i < len(route); i++ {
		if three := route[i-2 : i+1]; runsOfJumps(three) == "jjj" && three[0].To == three[1].From && three[1].To == three[2].From {
			return true
		}
	}
	return false
}

func bothJumpTheirOwn(route []leap) bool {
	jumpsOwn := func(family byte) bool {
		return slices.ContainsFunc(route, func(l leap) bool { return l.Family == family && l.cleared == family })
	}
	return jumpsOwn('L') && jumpsOwn('R')
}

func TestEachLevelBringsSomethingNew(t *testing.T) {
	hasRuns := func(runs string) func(frogs.Row) bool {
		return inEveryBestRoute(func(route []leap) bool { return strings.Contains(runsOfJumps(route), runs) })
	}
	brings := map[string]func(frogs.Row) bool{
		"first":    hasRuns("sjs"),
		"pairs":    func(r frogs.Row) bool { return canJam(r) },
		"classic":  hasRuns("sjsjjsjjjsjjsjs"),
		"own":      func(r frogs.Row) bool { return savedByOwnJumps(r) > 0 },
		"uneven":   hasRuns("sjjsjjsjjs"),
		"triple":   inEveryBestRoute(oneFrogJumpsThrice),
		"two-gaps": inEveryBestRoute(bothJumpTheirOwn),
		"muddle":   func(r frogs.Row) bool { return strings.Index(r.String(), "R") < strings.LastIndex(r.String(), "L") },
		"three-gaps": func(r frogs.Row) bool {
			size := rows.SizeOf(r.String())
			return size.Left == size.Right && savedByOwnJumps(r) >= size.Left+size.Right
		},
		"crowd": hasRuns("sjjjjsjjjjjsjjjjs"),
	}
	puzzle := &play.Puzzle{Name: Name, Modes: []*play.Mode{Mode()}}
	var starts []frogs.Row
	for i, level := range Levels() {
		starts = append(starts, puzzle.MustOpen(level.Query).Start.(frogs.Row))
		if first := slices.IndexFunc(starts, brings[level.Name]); first != i {
			t.Errorf("what level %d, %s, brings is first met at level %d", i+1, level.Name, first+1)
		}
	}
}
