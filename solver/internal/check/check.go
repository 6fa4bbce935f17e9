// Package check holds the assertions that the tests of all puzzles share.
package check

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/plain"
)

// Must unwraps a result that the test knows to be good.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Play plays a list of legal moves and adds up their cost.
func Play(t testing.TB, p solver.Position, moves ...string) (end solver.Position, cost int) {
	t.Helper()
	for _, move := range moves {
		next, spent, err := p.Play(move)
		if err != nil {
			t.Fatalf("%v: move %s: %v", p, move, err)
		}
		p = next
		cost += spent
	}
	return p, cost
}

// Refused asserts that err is a solver.Error written as its reason and its
// Args, parted by spaces.
func Refused(t testing.TB, err error, want string) {
	t.Helper()
	var refusal *solver.Error
	if !errors.As(err, &refusal) {
		t.Errorf("got %v, want the refusal %q", err, want)
		return
	}
	if got := strings.Join(append([]string{string(refusal.Reason)}, refusal.Args...), " "); got != want {
		t.Errorf("refused with %q, want %q", got, want)
	}
	if err.Error() == string(refusal.Reason) {
		t.Errorf("%s has no English text", refusal.Reason)
	}
}

// Agrees asserts that the verdict of p is what exhaustive search found.
func Agrees(t testing.TB, p solver.Position, value plain.Value) {
	want := solver.Verdict{Solvable: value.Ways > 0, Cost: value.Cost}
	if value.Move > 0 {
		want.Move = strconv.Itoa(value.Move)
	}
	if got, err := p.Verdict(); err != nil || got != want {
		t.Helper()
		t.Fatalf("%#v: verdict %+v, %v; want %+v", p, got, err, want)
	}
}

// Consistent asserts what holds in every position: the solution replays legally
// at its stated cost, no move does better than the verdict says, and the
// verdict's move is the first that lowers the cost left by exactly its own.
func Consistent(t testing.TB, p solver.Position) {
	t.Helper()
	moves, v, err := solver.Solve(p)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	if end, cost := Play(t, p, moves...); end.Solved() != v.Solvable || cost != v.Cost {
		t.Fatalf("%v: %v ends in %v at cost %d, but the verdict is %+v", p, moves, end, cost, v)
	}
	if p.Solved() {
		return
	}
	var best solver.Verdict
	for _, move := range p.Moves() {
		next, cost := Play(t, p, move)
		if rest := Must(next.Verdict()); rest.Solvable && (!best.Solvable || cost+rest.Cost < best.Cost) {
			best = solver.Verdict{Solvable: true, Cost: cost + rest.Cost, Move: move}
		}
	}
	if v != best {
		t.Fatalf("%v: verdict %+v, but its moves give %+v", p, v, best)
	}
	for first := range solver.Solutions(p) {
		if !slices.Equal(first, moves) {
			t.Fatalf("%v: Solve gives %v, but the first solution is %v", p, moves, first)
		}
		break
	}
}

// Wander plays up to steps moves from p, of which one in strayEvery is random
// and the rest are best, and asserts that each position is Consistent.
func Wander(t testing.TB, p solver.Position, random *rand.Rand, steps, strayEvery int) {
	t.Helper()
	for range steps {
		Consistent(t, p)
		moves := p.Moves()
		if len(moves) == 0 {
			return
		}
		move := Must(p.Verdict()).Move
		if move == "" || random.IntN(strayEvery) == 0 {
			move = moves[random.IntN(len(moves))]
		}
		p, _ = Play(t, p, move)
	}
}

// Shuffled gives 1..n in a random order, as text.
func Shuffled(random *rand.Rand, n int) string {
	numbers := make([]string, n)
	for i, number := range random.Perm(n) {
		numbers[i] = strconv.Itoa(number + 1)
	}
	return strings.Join(numbers, ",")
}
