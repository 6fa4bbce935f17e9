package luck_test

import (
	"fmt"
	"log"

	"hopdropflip/solver/luck"
	"hopdropflip/solver/sandglass/hand"
)

func ExampleOf() {
	start, err := hand.Read("2,2,3,3", "0,1,2,0")
	if err != nil {
		log.Fatal(err)
	}
	// Of the ways to choose among four glasses four times, one wins.
	fmt.Println(luck.Of(start))
	// Output: 1/256 <nil>
}
