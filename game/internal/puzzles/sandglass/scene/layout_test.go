package scene

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

const usualGlasses = 8

// eachScene visits every size on every stage. In each start the largest glass
// comes second, so that all turn in the second minute.
func eachScene(visit func(name string, s *Clockwork, start State)) {
	for glasses := 3; glasses <= 12; glasses++ {
		order := []int{1}
		for capacity := glasses; capacity > 1; capacity-- {
			order = append(order, capacity)
		}
		start := startOf(order...)
		for _, size := range stages() {
			visit(fmt.Sprint(glasses, " glasses on ", size), sceneOf(start, size), start)
		}
	}
}

// largestLeadingFrom moves the largest glass to a place, and runs the clock until
// the arrow is there or the run is about to finish.
func largestLeadingFrom(place int, start State) State {
	now := swapping(start, 2, place, 1).After
	for now.Turning[0] != place && !minuteAfter(now).finished() {
		now = minuteAfter(now)
	}
	return now
}

// standingFrames has the frames in which no glass leaves its place.
func standingFrames(start State) (frames []Frame) {
	second := minuteAfter(start)
	for time := 0.0; time <= 1; time += 0.04 {
		cheering := atRest(second)
		cheering.Cheer = time
		frames = append(frames, passing(second, time), cheering)
	}
	for i := range start.Glasses {
		picked, shaken := atRest(start), atRest(second)
		picked.Selected = i + 1
		shaken.Shaken = i + 1
		shaken.Shake = 1
		frames = append(frames, picked, shaken)
	}
	return frames
}

func TestNothingIsCropped(t *testing.T) {
	eachScene(func(name string, s *Clockwork, start State) {
		frames := standingFrames(start)
		for place := 1; place <= s.glasses; place++ {
			frames = append(frames, swapping(start, place, place%s.glasses+1, SwapLanding/2))
		}
		for _, corner := range []paint.Point{{X: -50, Y: -50}, s.size} {
			frame := atRest(start)
			frame.Held = stage.Grip{Piece: 2, At: corner}
			frames = append(frames, frame)
		}
		for place := 1; place <= s.glasses; place++ {
			now := largestLeadingFrom(place, start)
			for _, time := range []float64{0.48, 0.52, 0.58, 0.62, 0.83} {
				frames = append(frames, passing(now, time))
			}
		}
		for _, frame := range frames {
			for _, stamp := range s.stamps(frame) {
				if box := stamp.Bounds(); box.X < 0 || box.Y < 0 || box.X+box.W > s.size.X || box.Y+box.H > s.size.Y {
					t.Fatalf("%s: at %.2f of the way to %v something is at %.1f", name, frame.T, frame.After, box)
				}
			}
		}
	})
}

func TestTheClothLiesWithinTheStage(t *testing.T) {
	start := startOf(1, 2, 3, 4)
	for _, size := range stages()[:3] {
		s, width, height := sceneOf(start, size), int(size.X), int(size.Y)
		whole, wood := paint.Render(width, height, 1, s.Backdrop), paint.Render(width, height, 1, s.paintPlanks)
		for y := range height {
			for x := range width {
				if onEdge := x == 0 || y == 0 || x == width-1 || y == height-1; onEdge && whole.RGBAAt(x, y) != wood.RGBAAt(x, y) {
					t.Fatalf("on %v something touches the edge at %d, %d", size, x, y)
				}
			}
		}
	}
}

func overlap(a, b paint.Rect) bool {
	const touching = 0.01
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > touching && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > touching
}

// ink is the box of a stamp, without the spare width that Bounds gives numerals.
func ink(stamp paint.Stamp) paint.Rect {
	if stamp.Sprite != nil {
		return stamp.Bounds()
	}
	width := 0.76 * stamp.Size * float64(len(stamp.Text))
	return paint.Rect{X: stamp.Place.X - width/2, Y: stamp.Place.Y - stamp.Size/2, W: width, H: stamp.Size}
}

func TestNoNumberIsHidden(t *testing.T) {
	eachScene(func(name string, s *Clockwork, start State) {
		for _, frame := range standingFrames(start) {
			stamps := s.stamps(frame)
			for i, label := range stamps {
				if label.Sprite == nil && slices.ContainsFunc(stamps[i+1:], func(over paint.Stamp) bool { return overlap(ink(label), ink(over)) }) {
					t.Fatalf("%s: at %.2f of the way to %v the number %s is covered", name, frame.T, frame.After, label.Text)
				}
			}
		}
	})
}

func TestBadgesHideNoNumber(t *testing.T) {
	eachScene(func(name string, s *Clockwork, start State) {
		for i, at := range s.Badges() {
			badge := paint.Rect{X: at.X - 15, Y: at.Y - 9, W: 30, H: 18}
			if s.Spots()[i].W < 40 {
				badge = paint.Rect{X: at.X - 9, Y: at.Y - 9, W: 18, H: 18}
			}
			if badge.Y < 0 || s.placeAt(at) != i+1 {
				t.Errorf("%s: badge %d is at %.1f", name, i+1, at)
			}
			for _, label := range s.stamps(atRest(minuteAfter(start))) {
				if label.Sprite == nil && overlap(badge, ink(label)) {
					t.Errorf("%s: badge %d covers the number %s", name, i+1, label.Text)
				}
			}
		}
	})
}

func TestSpotsAreApartAndLargeEnough(t *testing.T) {
	eachScene(func(name string, s *Clockwork, _ State) {
		smallest, spots := float64(stage.SmallestTarget), s.Spots()
		if s.glasses <= usualGlasses {
			smallest = 44
		}
		for i, spot := range spots {
			if min(spot.W, spot.H) < smallest || slices.ContainsFunc(spots[:i], func(other paint.Rect) bool { return overlap(spot, other) }) {
				t.Errorf("%s: spot %d is %.1f", name, i+1, spot)
			}
		}
	})
}

func TestTheLayoutGrowsSmoothlyWithTheStage(t *testing.T) {
	for _, glasses := range []int{3, 4, 5, usualGlasses} {
		for height := 200.0; height < 440; height += 10 {
			a, b := arrange(glasses, paint.Pt(352, height)), arrange(glasses, paint.Pt(352, height+10))
			if math.Abs(b.cell/a.cell-1) > 0.08 {
				t.Errorf("%d glasses jump from %.0f to %.0f at a height of %.0f", glasses, a.cell, b.cell, height)
			}
		}
	}
}
