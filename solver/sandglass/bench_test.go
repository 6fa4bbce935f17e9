package sandglass

import (
	"strconv"
	"testing"

	"hopdropflip/solver/internal/check"
)

func BenchmarkCensus(b *testing.B) {
	for _, n := range []int{10, 12} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				check.Must(Count(b.Context(), n, Options{Workers: 1}))
			}
		})
	}
}
