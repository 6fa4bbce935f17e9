package film

import (
	"bytes"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles"
)

func TestRepaintingWhatChangedEqualsPaintingAll(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		script, err := Read("#/"+puzzle.Name+"?speed=8", puzzles.All())
		if err != nil {
			t.Fatal(err)
		}
		reel := script.Reel()
		for frame := 0; !reel.Over(); frame++ {
			reel.Advance(0.07)
			repainted, _ := reel.Paint()
			if frame%10 != 0 && !reel.Over() {
				continue
			}
			if whole := reel.picture.Compose(paint.Pt(Width, Height), 1, reel.scene.Backdrop); !bytes.Equal(repainted.Pix, whole.Pix) {
				t.Fatalf("%s differs in frame %d", puzzle.Name, frame)
			}
		}
	}
}
