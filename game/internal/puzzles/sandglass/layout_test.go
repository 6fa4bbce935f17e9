package sandglass

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// eachScene visits every size on every stage. In each start the largest glass
// comes second, so that all turn in the second minute.
func eachScene(t *testing.T, visit func(name string, s *scene, start sandglass.Table)) {
	for glasses := fewestGlasses; glasses <= mostInCensus; glasses++ {
		order := []int{1}
		for capacity := glasses; capacity > 1; capacity-- {
			order = append(order, capacity)
		}
		start, err := sandglass.Read(words.List(order, ","), sandglass.Goal{})
		if err != nil {
			t.Fatal(err)
		}
		for _, size := range stages() {
			visit(fmt.Sprint(glasses, " glasses on ", size), sceneOf(start, size), start)
		}
	}
}

// standingFrames has the frames in which no glass leaves its place.
func standingFrames(start sandglass.Table) (frames []play.Frame) {
	second := played(start, tick)
	for time := 0.0; time <= 1; time += 0.04 {
		cheering := atRest(second)
		cheering.Cheer = time
		frames = append(frames, inMove(second, tick, time), cheering)
	}
	for i := range start.Order() {
		picked, shaken := atRest(start), atRest(second)
		picked.Selected = i + 1
		shaken.Shaken = i + 1
		shaken.Shake = 1
		frames = append(frames, picked, shaken)
	}
	return frames
}

// largestMarkedOn moves the largest glass to a place, and runs the clock until
// the marker is there or the run is about to finish.
func largestMarkedOn(place int, start sandglass.Table) sandglass.Table {
	now := start
	if place != 2 {
		now = played(start, swapOf(2, place))
	}
	for now.Marker() != place && !played(now, tick).Finished() {
		now = played(now, tick)
	}
	return now
}

func TestNothingIsCropped(t *testing.T) {
	eachScene(t, func(name string, s *scene, start sandglass.Table) {
		frames := standingFrames(start)
		for place := 1; place <= s.glasses; place++ {
			frames = append(frames, inMove(start, swapOf(place, place%s.glasses+1), swapLanding/2))
		}
		for _, corner := range []paint.Point{{X: -50, Y: -50}, s.size} {
			frame := atRest(start)
			frame.Held = stage.Grip{Piece: 2, At: corner}
			frames = append(frames, frame)
		}
		for place := 1; place <= s.glasses; place++ {
			now := largestMarkedOn(place, start)
			for _, time := range []float64{0.48, 0.52, 0.58, 0.62, 0.83} {
				frames = append(frames, inMove(now, tick, time))
			}
		}
		for _, frame := range frames {
			for _, stamp := range s.stamps(frame) {
				if box := stamp.Bounds(); box.X < 0 || box.Y < 0 || box.X+box.W > s.size.X || box.Y+box.H > s.size.Y {
					t.Fatalf("%s: at %.2f of %q something is at %.1f", name, frame.T, frame.Move, box)
				}
			}
		}
	})
}

func TestTheClothLiesWithinTheStage(t *testing.T) {
	start := tableOf(open(t, "glasses=4").Start)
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
	eachScene(t, func(name string, s *scene, start sandglass.Table) {
		for _, frame := range standingFrames(start) {
			stamps := s.stamps(frame)
			for i, label := range stamps {
				if label.Sprite == nil && slices.ContainsFunc(stamps[i+1:], func(over paint.Stamp) bool { return overlap(ink(label), ink(over)) }) {
					t.Fatalf("%s: at %.2f of %q the number %s is covered", name, frame.T, frame.Move, label.Text)
				}
			}
		}
	})
}

func TestBadgesHideNoNumber(t *testing.T) {
	eachScene(t, func(name string, s *scene, start sandglass.Table) {
		for i, at := range s.Badges() {
			badge := paint.Rect{X: at.X - 15, Y: at.Y - 9, W: 30, H: 18}
			if s.Spots()[i].W < 40 {
				badge = paint.Rect{X: at.X - 9, Y: at.Y - 9, W: 18, H: 18}
			}
			if badge.Y < 0 || s.placeAt(at) != i+1 {
				t.Errorf("%s: badge %d is at %.1f", name, i+1, at)
			}
			for _, label := range s.stamps(atRest(played(start, tick))) {
				if label.Sprite == nil && overlap(badge, ink(label)) {
					t.Errorf("%s: badge %d covers the number %s", name, i+1, label.Text)
				}
			}
		}
	})
}

func TestSpotsAreApartAndLargeEnough(t *testing.T) {
	eachScene(t, func(name string, s *scene, _ sandglass.Table) {
		smallest, spots := float64(stage.SmallestTarget), s.Spots()
		if s.glasses <= classicGlasses {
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
	for _, glasses := range []int{3, 4, 5, classicGlasses} {
		for height := 200.0; height < 440; height += 10 {
			a, b := arrange(glasses, paint.Pt(352, height)), arrange(glasses, paint.Pt(352, height+10))
			if math.Abs(b.cell/a.cell-1) > 0.08 {
				t.Errorf("%d glasses jump from %.0f to %.0f at a height of %.0f", glasses, a.cell, b.cell, height)
			}
		}
	}
}
