package frogs_test

import (
	"fmt"
	"log"

	"hopdropflip/solver/frogs"
)

func ExampleRow_Route() {
	row, err := frogs.New(3, 3, 1)
	if err != nil {
		log.Fatal(err)
	}
	for stone := range row.Route() {
		fmt.Print(stone, " ")
	}
	// Output: 3 5 6 4 2 1 3 5 7 6 4 2 3 5 4
}

func ExampleRow_Jam() {
	row, err := frogs.Read("LLLRR_R")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(row.Jam())
	// Output: [2 3 4 5] 0
}
