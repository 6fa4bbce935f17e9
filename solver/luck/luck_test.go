package luck_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/luck"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
	"hopdropflip/solver/sandglass/hand"
)

// enumerated plays out every game that costs no more than the budget, and adds
// up the chances of those that win. It asks for no verdict and remembers nothing.
func enumerated(p solver.Position, budget int) *big.Rat {
	if p.Solved() {
		return big.NewRat(1, 1)
	}
	sum, moves := new(big.Rat), p.Moves()
	if table, ok := p.(sandglass.Table); ok && table.Minute() > 30 {
		return sum // the clock is free, and four glasses finish by minute 11 or never
	}
	for _, move := range moves {
		if next, cost, _ := p.Play(move); cost <= budget {
			share := enumerated(next, budget-cost)
			sum.Add(sum, share.Quo(share, big.NewRat(int64(len(moves)), 1)))
		}
	}
	return sum
}

func inSteps(p solver.Position, positions int) (chance *big.Rat, steps int) {
	for counter := luck.NewCounter(p); chance == nil; steps++ {
		chance = check.Must(counter.Step(positions))
	}
	return chance, steps
}

func TestSmallerStepsAreMore(t *testing.T) {
	start := check.Must(ring.New(8))
	_, small := inSteps(start, 10)
	_, large := inSteps(start, 40)
	if large < 2 || small < 2*large {
		t.Errorf("it takes %d steps of 10 positions, and %d of 40", small, large)
	}
}

func TestLuckAgreesWithPlayingEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 20))
	order := func(n int) string { return check.Shuffled(random, n) }
	starts := map[string]func() solver.Position{
		"frogs": func() solver.Position {
			stones := []byte("LLLRR__"[:6+random.IntN(2)])
			random.Shuffle(len(stones), func(i, j int) { stones[i], stones[j] = stones[j], stones[i] })
			return check.Must(frogs.Read(string(stones))).WithJump(frogs.Jump(random.IntN(2)))
		},
		"ring": func() solver.Position { return check.Must(ring.Read(order(2 + random.IntN(4)))) },
		"swaps": func() solver.Position {
			return check.Must(sandglass.Read(order(3+random.IntN(2)), check.Must(sandglass.ReadGoal("slow"))))
		},
		"hand": func() solver.Position {
			sizes := []int{1 + random.IntN(3), 2 + random.IntN(2), 2 + random.IntN(2)}
			return check.Must(hand.New(sizes, []int{random.IntN(2), random.IntN(3), random.IntN(3)}))
		},
	}
	for _, name := range []string{"frogs", "ring", "swaps", "hand"} {
		values := map[string]bool{}
		for range 60 {
			start := starts[name]()
			got, want := check.Must(luck.Of(start)), enumerated(start, check.Must(start.Verdict()).Cost)
			if got.Cmp(want) != 0 {
				t.Errorf("%s %s: got %v, want %v", name, start, got, want)
			}
			values[got.String()] = true
			if stepped, _ := inSteps(start, 2); stepped.Cmp(want) != 0 {
				t.Errorf("%s %s: got %v in steps, want %v", name, start, stepped, want)
			}
		}
		if len(values) < 4 {
			t.Errorf("%s: only %v were compared", name, values)
		}
	}
}

func TestLuckOfLargerStarts(t *testing.T) {
	// After the forced first drop, each of the 36 best routes picks among 7 seats 8 times.
	if got := check.Must(luck.Of(check.Must(ring.New(8)))); got.Cmp(big.NewRat(36, 7*7*7*7*7*7*7*7)) != 0 {
		t.Errorf("eight people: got %v", got)
	}
	if got, err := luck.Of(check.Must(ring.New(2000))); err == nil {
		t.Errorf("past the ring's limit: got %v and no error", got)
	}
}
