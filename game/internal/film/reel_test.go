package film

import (
	"bytes"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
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

func TestNeitherAPictureNorAnAnimationInvitesATap(t *testing.T) {
	script, err := Read("#/ring?people=3", puzzles.All())
	if err != nil {
		t.Fatal(err)
	}
	reel, onScreen := script.Reel(), paint.NewPicture()
	reel.Paint()
	reel.scene.Draw(onScreen, reel.game.Frame(false))
	const handAndHalo = 2
	if left := len(onScreen.Stamps) - len(reel.picture.Stamps); left != handAndHalo {
		t.Errorf("the first frame leaves out %d of the screen's stamps", left)
	}
	first := reel.picture.Compose(paint.Pt(Width, Height), boardScale, reel.scene.Backdrop)
	step := Board(play.NewGame(script.Setup), false)
	board := step()
	for board == nil {
		board = step()
	}
	if !bytes.Equal(board.Pix, first.Pix) {
		t.Error("the picture is not that frame")
	}
}
