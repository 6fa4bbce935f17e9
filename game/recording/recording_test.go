package recording

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"strings"
	"testing"
	"time"

	"hopdropflip/game/internal/film"
	"hopdropflip/game/internal/puzzles"
)

func record(t testing.TB, requests ...string) []byte {
	t.Helper()
	recording, err := Start(requests...)
	if err != nil {
		t.Fatal(err)
	}
	for last := 0.0; ; {
		progress, file := recording.Run(10 * time.Millisecond)
		if progress < last || (progress == 1) != (file != nil) {
			t.Fatalf("the progress went from %v to %v, with %d bytes", last, progress, len(file))
		}
		if file != nil {
			return file
		}
		last = progress
	}
}

func decode(t *testing.T, file []byte) *gif.GIF {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return animation
}

// shownAt is what a viewer shows after that many hundredths of a second.
func shownAt(animation *gif.GIF, hundredths int) *image.RGBA {
	shown := image.NewRGBA(animation.Image[0].Rect)
	for i := 0; i < len(animation.Image) && hundredths >= 0; i++ {
		frame := animation.Image[i]
		draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
		hundredths -= animation.Delay[i]
	}
	return shown
}

// paintedAt paints a request's instant whole, with nothing left of earlier ones.
func paintedAt(t *testing.T, request string, frames int) *image.RGBA {
	t.Helper()
	script, err := film.Read(request, puzzles.All())
	if err != nil {
		t.Fatal(err)
	}
	reel := script.Reel()
	for i := 0; i < frames && !reel.Over(); i++ {
		reel.Advance(frameTime / 100.0)
	}
	picture, _ := reel.Paint()
	return picture
}

// alike allows for the palette, but not for a piece or a trace in the wrong place.
func alike(t *testing.T, what string, got, want *image.RGBA) {
	t.Helper()
	const farApart, mostFarApart, mostOnAverage = 64, 10, 1.5
	total, far := 0, 0
	for i := range want.Pix {
		apart := int(max(got.Pix[i], want.Pix[i]) - min(got.Pix[i], want.Pix[i]))
		total += apart
		if apart > farApart {
			far++
		}
	}
	if average := float64(total) / float64(len(want.Pix)); far > mostFarApart || average > mostOnAverage {
		t.Errorf("%s: %d values are far off, and the average by %.2f", what, far, average)
	}
}

func TestAGIFShowsWhatThePainterPaints(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		request := "#/" + puzzle.Name + "?speed=16"
		animation := decode(t, record(t, request))
		for _, frames := range []int{1, 7, 12, 40, 1000} {
			alike(t, request, shownAt(animation, openingTime+(frames-1)*frameTime), paintedAt(t, request, frames))
		}
	}
}

func TestEachGameOfAGIFHasItsOwnColours(t *testing.T) {
	const first, second = "#/frogs?moves=3&speed=8", "#/ring?moves=1&speed=8&dark=1"
	animation := decode(t, record(t, first, second))
	alike(t, "the start", shownAt(animation, 0), paintedAt(t, first, 0))
	alike(t, "the end", shownAt(animation, math.MaxInt), paintedAt(t, second, math.MaxInt))
}

func TestTheClassicFrogsAreUnderTwoMegabytes(t *testing.T) {
	file := record(t, "#/frogs")
	animation, hundredths := decode(t, file), 0
	for _, delay := range animation.Delay {
		hundredths += delay
	}
	// Six steps and nine jumps take 13 seconds, and the celebration and two pauses 4.
	if len(file) >= 2_000_000 || animation.Config.Width != 640 || animation.LoopCount != 0 || hundredths/100 != 17 {
		t.Errorf("%d bytes, %d wide, loop count %d, %d hundredths", len(file), animation.Config.Width, animation.LoopCount, hundredths)
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	for _, request := range []string{
		"", "#/chess", "#/frogs?moves=1", "#/frogs?speed=0", "#/frogs?speed=NaN", "#/frogs?row=LLRR_",
		"#/ring?moves=1" + strings.Repeat(",2,1", 100),
	} {
		if _, err := Start(request); err == nil {
			t.Errorf("%.40s is accepted", request)
		}
	}
}

func BenchmarkClassics(b *testing.B) {
	for _, puzzle := range puzzles.All() {
		b.Run(puzzle.Name, func(b *testing.B) {
			for b.Loop() {
				record(b, "#/"+puzzle.Name)
			}
		})
	}
}
