package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/plain"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

// verdicts measures what a page asks: the first verdict of a game, and then one
// for each legal move of each position along the way.
func verdicts() {
	section("Verdicts", "cold", "first", "later", "slowest move", "allocated")
	for _, size := range [][2]int{{12, 1}, {6, 2}, {6, 3}} {
		verdictsOf(fmt.Sprintf("frogs, %d a side, gaps: %d", size[0], size[1]), func() solver.Position {
			return must(frogs.New(size[0], size[0], size[1]))
		})
	}
	for _, people := range []int{24, 64} {
		verdictsOf(fmt.Sprintf("ring, %d people, after the first drop", people), func() solver.Position {
			return after(must(ring.New(people)), "1")
		})
	}
	for _, goal := range []string{"slow", "longest", "17", "any"} {
		verdictsOf("sandglass, 10 glasses, goal "+goal, func() solver.Position {
			return must(sandglass.New(10, must(sandglass.ReadGoal(goal))))
		})
	}
	fmt.Println("cold: the first verdict, taken once; later: the mean for one legal move's position;")
	fmt.Println("slowest move: all legal moves of the dearest position; allocated: by the first verdict")
}

func after(p solver.Position, move string) solver.Position {
	next, _, err := p.Play(move)
	return must(next, err)
}

func verdictsOf(name string, start func() solver.Position) {
	first := func() { must(start().Verdict()) }
	cold := timed(first)
	p := start()
	must(p.Verdict())
	random := rand.New(rand.NewPCG(1, 2))
	var total, slowest time.Duration
	asked := 0
	for turn := 0; turn < 8 && len(p.Moves()) > 0; turn++ {
		moves := p.Moves()
		took := typical(func() {
			for _, move := range moves {
				must(after(p, move).Verdict())
			}
		})
		total += took
		slowest = max(slowest, took)
		asked += len(moves)
		move := must(p.Verdict()).Move
		if move == "" || turn%3 == 2 {
			move = moves[random.IntN(len(moves))]
		}
		p = after(p, move)
	}
	row(name, cold, typical(first), total/time.Duration(asked), slowest, megabytes(allocated(first)))
}

func slicesOfCensus() {
	section("Census in slices", "set-up", "slices", "median", "slowest", "in all")
	var counter *sandglass.Counter
	setUp := timed(func() { counter = must(sandglass.NewCounter(12)) })
	var steps []time.Duration
	total := timed(func() {
		for done := false; !done; {
			before := time.Now()
			done = counter.Step()
			steps = append(steps, time.Since(before))
		}
	})
	row("12 glasses (slices in elapsed time)", setUp, len(steps), median(steps), slices.Max(steps), total)
}

// streamFrogs draws every move of the usual start, and adds up the stones so that
// the compiler cannot skip any. A solution is its own mirror image backwards,
// which puts their mean on the middle stone.
func streamFrogs(side int) {
	var moves, sum int64
	for stone := range must(frogs.New(side, side, 1)).Route() {
		moves++
		sum += int64(stone)
	}
	same("moves", moves, int64(side*(side+2)))
	same("the sum of the stones", sum, moves*int64(side+1))
}

func largeSizes() {
	section("Large sizes", "time", "allocated")
	measure := func(name string, work func()) { row(name, typical(work), megabytes(allocated(work))) }
	measure("frogs, stream 4,000 a side", func() { streamFrogs(4000) })
	measure("frogs, verdict of 10,000 a side", func() { must(must(frogs.New(10_000, 10_000, 1)).Verdict()) })
	measure("frogs, count 6 a side with 3 gaps", func() { must(frogs.New(6, 6, 3)).Count() })
	measure("ring, stream 1,000,000 people", func() {
		drops := 0
		for range must(ring.New(1_000_000)).Route() {
			drops++
		}
		same("drops", drops, 3*499_999)
	})
	measure("ring, count 10,000 people", func() { must(must(ring.New(10_000)).Count(context.Background())) })
	measure("ring, count 1,000 people after one drop", func() {
		must(after(must(ring.New(1000)), "1").(ring.Ring).Count(context.Background()))
	})
	measure("sandglass, fate of 1..64", func() { must(sandglass.New(64, sandglass.Goal{})).Fate() })
}

func againstPlainSearch() {
	section("Against plain exhaustive search", "plain (once)", "solver", "ratio")
	race := func(name string, slow, fast func() int) {
		var want int
		baseline := timed(func() { want = slow() })
		ours := typical(func() { same(name, fast(), want) })
		row(name, baseline, ours, ratio(baseline, ours))
	}
	for _, size := range [][2]int{{12, 1}, {6, 3}} {
		start := func() frogs.Row { return must(frogs.New(size[0], size[0], size[1])) }
		race(fmt.Sprintf("frogs, %d a side, gaps: %d", size[0], size[1]),
			func() int { return plain.Frogs{}.Value(start().String()).Cost },
			func() int { return must(start().Verdict()).Cost })
	}
	foreAndAft := func() board.Board { return must(board.Read("LLLxx/LLLxx/LL_RR/xxRRR/xxRRR", "", board.Rules{})) }
	race("Fore and Aft, cost and count",
		func() int {
			return int(plain.BoardRules{Reach: 1}.Value(foreAndAft().String(), foreAndAft().Goal().String()).Ways)
		},
		func() int { return int(foreAndAft().Count().Int64()) })
	race("ring, 7 people, after the first drop",
		func() int { return plain.Ring(7)[plain.Seating{Seats: [10]uint8{0, 2, 3, 4, 5, 6, 7}, Runner: 1}].Cost },
		func() int { return must(after(must(ring.New(7)), "1").Verdict()).Cost })
	race("census, 9 glasses",
		func() (finishing int) {
			for order := range plain.Orders(9) {
				finish, _, _ := plain.Run(order)
				if finish > 0 {
					finishing++
				}
			}
			return finishing
		},
		func() int {
			return int(must(sandglass.Count(context.Background(), 9, sandglass.Options{Workers: 1})).Finishing)
		})
}
