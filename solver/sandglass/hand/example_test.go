package hand_test

import (
	"fmt"
	"log"

	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

func Example() {
	table, err := hand.Read("2,2,3,3", "0,1,2,0")
	if err != nil {
		log.Fatal(err)
	}
	moves, verdict, err := solver.Solve(table)
	fmt.Println(verdict.Cost, moves, table.Count(), err)
	// Output: 4 [3 3 4 4] 1 <nil>
}

func ExampleTable_Backwards() {
	table, err := hand.New([]int{2, 2, 3}, []int{2, 2, 3})
	if err != nil {
		log.Fatal(err)
	}
	for oneMoveAway := range table.Backwards() {
		fmt.Println(oneMoveAway)
		break
	}
	// Output: [2,2,3 sand 1,1,1 2,2,3 sand 1,1,2]
}
