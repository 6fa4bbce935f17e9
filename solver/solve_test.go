package solver_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

func TestSolutionsAreAllDifferentAndOptimal(t *testing.T) {
	for _, c := range []struct {
		start solver.Position
		want  int
	}{
		{check.Must(frogs.Read("LLL__RRR")), 3088},
		{check.Must(frogs.Read("L_RRRR")), 8},
		{check.Must(frogs.Read("LLLRR_R")), 0},
		{check.Must(frogs.Read("R_L")), 1},
		{check.Must(ring.New(8)), 36},
		{check.Must(ring.New(9)), 1024},
		// The one longest order is a cycle of three away, which three pairs of swaps make.
		{check.Must(sandglass.New(3, check.Must(sandglass.ReadGoal("longest")))), 3},
	} {
		best := check.Must(c.start.Verdict()).Cost
		solutions := slices.Collect(solver.Solutions(c.start))
		different := map[string]bool{}
		for _, moves := range solutions {
			if end, cost := check.Play(t, c.start, moves...); !end.Solved() || cost != best {
				t.Fatalf("%v: %v ends in %v at cost %d", c.start, moves, end, cost)
			}
			different[strings.Join(moves, ",")] = true
		}
		if len(solutions) != c.want || len(different) != c.want {
			t.Errorf("%v: %d solutions, %d different, want %d", c.start, len(solutions), len(different), c.want)
		}
	}
}

func TestPastALimitThereIsAnErrorAndNoSolution(t *testing.T) {
	p, _ := check.Play(t, check.Must(ring.New(1001)), "1")
	_, _, err := solver.Solve(p)
	check.Refused(t, err, "too-large-to-solve 1001 1000")
	if found := slices.Collect(solver.Solutions(p)); found != nil {
		t.Errorf("got %d solutions", len(found))
	}
}

func TestZeroValuesHaveNoMoves(t *testing.T) {
	for _, p := range []solver.Position{frogs.Row{}, ring.Ring{}, sandglass.Table{}} {
		check.Consistent(t, p)
		for _, move := range []string{"1", "1-2", "t"} {
			if _, _, err := p.Play(move); err == nil || p.Moves() != nil || p.String() != "" {
				t.Errorf("%T takes %s", p, move)
			}
		}
	}
}

// Run this with -race to check more than the answers.
func TestGoroutinesCanShareAStart(t *testing.T) {
	for _, start := range []solver.Position{
		check.Must(frogs.New(5, 5, 3)), check.Must(ring.New(12)), check.Must(sandglass.New(9, sandglass.Goal{})),
	} {
		var players sync.WaitGroup
		for seed := range uint64(8) {
			players.Go(func() { check.Wander(t, start, rand.New(rand.NewPCG(seed, 0)), 10, 2) })
		}
		players.Wait()
	}
}
