package board_test

import (
	"fmt"
	"log"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

func Example() {
	foreAndAft, err := board.Read("LLLxx/LLLxx/LL_RR/xxRRR/xxRRR", "", board.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := foreAndAft.Verdict()
	fmt.Println(verdict.Cost, foreAndAft.Count(), err)
	// Output: 46 102516 <nil>
}

func ExampleReadRow() {
	row, err := board.ReadRow("_LLRR", "LLRR_", board.Rules{Reach: 2, Back: true})
	if err != nil {
		log.Fatal(err)
	}
	moves, _, err := solver.Solve(row)
	fmt.Println(moves, err)
	// Output: [3-1 5-3] <nil>
}
