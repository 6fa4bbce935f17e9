package sandglass_test

import (
	"context"
	"fmt"
	"log"

	"hopdropflip/solver/sandglass"
)

func ExampleTable_Fate() {
	table, err := sandglass.Read("{ 7, 8, 3, 5, 6, 2, 4, 1 }", sandglass.Goal{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(table.Fate().Finish)
	// Output: 43
}

func ExampleCount() {
	census, err := sandglass.Count(context.Background(), 8, sandglass.Options{})
	fmt.Println(census.Finishing, census.LongestOrder, err)
	// Output: 6055 [7 8 3 5 6 2 4 1] <nil>
}

func ExampleCounter() {
	counter, err := sandglass.NewCounter(10)
	if err != nil {
		log.Fatal(err)
	}
	for !counter.Step() {
		// Show counter.Progress() here, or give up.
	}
	fmt.Println(counter.Result().Finishing)
	// Output: 408535
}
