package scene

import (
	"image"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

func TestNothingIsCropped(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		positions := restingPositions(s.people)
		var frames []Frame
		for _, r := range positions {
			frames = append(frames, atRest(r))
		}
		for step := range 40 {
			time := float64(step) / 40
			cheer := atRest(positions[1])
			cheer.Cheer = time
			frames = append(frames, cheer, during(positions[0], 1, time), during(positions[2], s.people, time))
			frames = append(frames, Frame{Before: positions[4], After: positions[0], T: time})
		}
		for _, frame := range frames {
			for _, stamp := range stampsOf(s, frame) {
				if box := stamp.Bounds(); stamp.Sprite != nil && !s.onStage(box) {
					t.Fatalf("%v, drop %v at %v: a stamp is at %.1f", frame.Before, frame.Drop, frame.T, box)
				}
			}
		}
	})
}

// ink looks into sprites, to tell where a stamp really draws.
type ink map[*paint.Sprite]spritePixels

type spritePixels struct {
	*image.RGBA
	origin paint.Point
}

// covers reports whether a stamp draws on any of a grid of points over a box.
func (k ink) covers(stamp paint.Stamp, box paint.Rect) bool {
	if stamp.Sprite == nil {
		return covered(box, []paint.Rect{inked(stamp)}) > 0
	}
	if covered(box, []paint.Rect{stamp.Bounds()}) == 0 {
		return false
	}
	if k[stamp.Sprite].RGBA == nil {
		pixels, origin := stamp.Sprite.Pixels(1)
		k[stamp.Sprite] = spritePixels{pixels, origin}
	}
	const grid = 4
	pixels, m := k[stamp.Sprite], stamp.Place
	det := m.A*m.D - m.B*m.C
	for i := range grid * grid {
		x := box.X + box.W*(float64(i%grid)+0.5)/grid - m.X
		y := box.Y + box.H*(float64(i/grid)+0.5)/grid - m.Y
		at := pixels.origin.Add((m.D*x-m.C*y)/det, (m.A*y-m.B*x)/det)
		if pixels.RGBAAt(int(math.Floor(at.X)), int(math.Floor(at.Y))).A > 128 {
			return true
		}
	}
	return false
}

func TestAtRestNoNumberIsHiddenAndNobodyStandsOnAHead(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		k := ink{}
		for _, r := range restingPositions(s.people) {
			stamps := stampsOf(s, atRest(r))
			for i, label := range stamps {
				if label.Sprite != nil {
					continue
				}
				if slices.ContainsFunc(stamps[i+1:], func(over paint.Stamp) bool { return k.covers(over, inked(label)) }) {
					t.Fatalf("%v, runner at %d: %q at %.0f is hidden", r, r.RunnerSeat+1, label.Text, placeOf(label))
				}
			}
			hips, _ := find(t, s, stamps, r.Runner)
			underFeet := s.box(hips, paint.Rect{X: -0.25, Y: legLength - 0.05, W: 0.5, H: 0.2})
			for _, stamp := range stamps {
				sits := slices.ContainsFunc(s.children, func(c child) bool { return c.sitting == stamp.Sprite })
				if sits && k.covers(stamp, underFeet) {
					t.Fatalf("%v: the runner at %d stands on someone", r, r.RunnerSeat+1)
				}
			}
		}
	})
}

func TestBadgesHideNoNumberAndNoFace(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		var badges []paint.Rect
		// "+24" as the page draws it on a phone, and on a desktop.
		width, height := 30.0, 18.0
		if min(s.size.X, s.size.Y) > 500 {
			width, height = 42, 25
		}
		for _, at := range s.Badges() {
			badges = append(badges, centred(at, width, height))
		}
		for _, r := range restingPositions(s.people) {
			stamps := stampsOf(s, atRest(r))
			var precious []paint.Rect
			for _, stamp := range stamps {
				if stamp.Sprite == nil {
					precious = append(precious, inked(stamp))
				}
			}
			for person := range s.children {
				at, _ := find(t, s, stamps, person)
				// The eyes and the mouth, as the art has them.
				precious = append(precious, s.box(at, paint.Rect{X: -0.22, Y: -0.82, W: 0.44, H: 0.2}))
			}
			for _, choice := range r.Choices {
				i := choice.Seat
				// The smallest stages cannot hold more than 16 badges side by side.
				overlaps := covered(badges[i], badges[:i]) > 0 && (s.people <= 16 || s.size.Y >= 300)
				if !s.onStage(badges[i]) || covered(badges[i], precious) > 0 || overlaps {
					t.Fatalf("%v: the badge of seat %d, at %.0f, hides something", r, i+1, badges[i])
				}
			}
		}
	})
}

func TestSpotsAreLargeApartAndOnTheirChildren(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		least := float64(stage.SmallestTarget)
		if s.people <= fingertipPeople {
			least = 44
		}
		spots := s.Spots()
		for seat, spot := range spots {
			if min(spot.W, spot.H) < least || !s.onStage(spot) || covered(spot, spots[:seat]) > 0 || !spot.Holds(s.middle(seat)) {
				t.Errorf("seat %d has the spot %.1f", seat+1, spot)
			}
		}
	})
}

func TestATapOnTheRunnerGoesToTheSeatInFront(t *testing.T) {
	eachScene(t, func(t *testing.T, s *Scene) {
		spots := s.Spots()
		for _, r := range restingPositions(s.people) {
			hips, _ := find(t, s, stampsOf(s, atRest(r)), r.Runner)
			for _, tap := range []paint.Point{s.face(hips).Centre(), s.chest(hips).Centre()} {
				got := slices.IndexFunc(spots, func(spot paint.Rect) bool { return spot.Holds(tap) }) + 1
				// In a crowded ring there is no upright box for every runner.
				excused := got == 0 && s.people > fingertipPeople && r.RunnerSeat+1 > 1
				if got != r.RunnerSeat+1 && !excused {
					t.Errorf("a tap on the runner at seat %d goes to %d", r.RunnerSeat+1, got)
				}
			}
		}
	})
}

func TestTheLayoutFollowsTheStageSmoothly(t *testing.T) {
	for _, people := range []int{3, 8, 24} {
		last := arrange(people, paint.Pt(270, 350))
		for width := 280.0; width < 700; width += 10 {
			l := arrange(people, paint.Pt(width, 350))
			if growth := l.cell / last.cell; growth < 0.98 || growth > 1.05 {
				t.Errorf("%d people: at a width of %v the children grow by %.2f", people, width, growth)
			}
			last = l
		}
	}
}
