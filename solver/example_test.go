package solver_test

import (
	"errors"
	"fmt"
	"log"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/ring"
)

func ExampleSolve() {
	start, err := ring.New(8)
	if err != nil {
		log.Fatal(err)
	}
	moves, verdict, err := solver.Solve(start)
	fmt.Println(moves, verdict.Cost, err)
	// Output: [1 2 3 5 3 6 2 7 1] 96 <nil>
}

func ExampleSolutions() {
	start, err := frogs.Read("ll_rr")
	if err != nil {
		log.Fatal(err)
	}
	for moves := range solver.Solutions(start) {
		fmt.Println(moves)
	}
	// Output:
	// [2 4 5 3 1 2 4 3]
	// [4 2 1 3 5 4 2 3]
}

func ExampleReadMoves() {
	moves, err := solver.ReadMoves("[7 - 2; T, oops]")
	fmt.Println(moves)
	if refusal, ok := errors.AsType[*solver.Error](err); ok {
		fmt.Println(refusal.Reason, refusal.Args)
	}
	// Output:
	// [2-7 t]
	// bad-move [oops]
}
