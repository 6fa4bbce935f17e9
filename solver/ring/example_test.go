package ring_test

import (
	"context"
	"fmt"
	"log"

	"hopdropflip/solver/ring"
)

func Example() {
	r, err := ring.New(8)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Count(context.Background()))
	fmt.Println(r.Explain())
	// Output:
	// 36 <nil>
	// {[7 6 5 4 3 2 1 8] [{[1 7] 3 8} {[2 6] 3 8} {[3 5] 3 8}] 0} <nil>
}
