package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/paste"
)

// BenchmarkLongTexts reads each text at two lengths, the longer near the limits.
// Time is linear if both have the same MB/s.
func BenchmarkLongTexts(b *testing.B) {
	ringOf := func(typed string) { paste.Ring(typed) }
	rowOf := func(typed string) { paste.Frogs(typed, frogs.JumpAny) }
	movesOf := func(typed string) { paste.ReadMoves(typed, check.Must(frogs.New(3, 3, 1))) }
	for _, c := range []struct {
		name, lines string
		read        func(string)
	}{
		{"game", "Step: [0, 2, 3, 4] // a\nStep: [0, 1, 3, 4] // b\nStep: [2, 1, 3, 4]\nStep: [2, 0, 3, 4]\nStep: [1, 0, 3, 4]\nStep: [1, 2, 3, 4]\n", ringOf},
		{"prose", "The frogs of class 3-2 met on 2026-10-12, and 15 of them hopped home (see page 102).\n", rowOf},
		{"rows", strings.Repeat("GG_BB -> ", 1000) + "\n", rowOf},
		{"numbers", strings.Repeat("1  ", 3000) + "\n", ringOf},
		{"cells", strings.Repeat("1 0|2\t", 1500) + "\n", rowOf},
		{"moves", strings.Repeat("slide 3 to 4, ", 600) + "\n", movesOf},
	} {
		most := min(4_000_000/len(c.lines), 49_000/strings.Count(c.lines, "\n"))
		for _, repeats := range []int{most / 10, most} {
			typed := strings.Repeat(c.lines, repeats)
			b.Run(fmt.Sprintf("%s/%dkB", c.name, len(typed)/1000), func(b *testing.B) {
				b.SetBytes(int64(len(typed)))
				for b.Loop() {
					c.read(typed)
				}
			})
		}
	}
}
