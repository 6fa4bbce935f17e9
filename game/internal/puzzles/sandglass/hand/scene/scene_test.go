package scene

import (
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

func row(sizes ...int) (glasses []Glass) {
	for i, size := range sizes {
		glass := Glass{Size: size}
		for step := range min(size, len(sizes)) {
			glass.Reach = append(glass.Reach, (i+step)%len(sizes)+1)
		}
		glasses = append(glasses, glass)
	}
	return glasses
}

func TestEveryRowFitsEveryStage(t *testing.T) {
	for _, size := range []paint.Point{{X: 312, Y: 240}, {X: 352, Y: 342}, {X: 382, Y: 456}, {X: 457, Y: 200}, {X: 874, Y: 537}, {X: 1800, Y: 900}} {
		for glasses := 2; glasses <= MostGlasses; glasses++ {
			for balls := 1; balls <= LargestSize; balls++ {
				l := arrange(row(slices.Repeat([]int{balls}, glasses)...), size)
				top, bottom := l.tops()-(l.bubbleSize().Y+bubbleTail)*l.unit, l.laneOf(glasses-1)+l.lane/2
				if top < 0 || bottom > size.Y || max(2*l.largest.halfWidth(), l.bubbleSize().X)*l.unit > l.column {
					t.Errorf("%d of %d on %v: from %.0f to %.0f", glasses, balls, size, top, bottom)
				}
				for _, spot := range l.Spots() {
					if spot.X < 0 || spot.X+spot.W > size.X || min(spot.W, spot.H) < stage.SmallestTarget {
						t.Errorf("%d of %d on %v: spot %v", glasses, balls, size, spot)
					}
				}
			}
		}
	}
}

func TestBallsOnAPhoneCanBeCounted(t *testing.T) {
	for pixels, glasses := range map[float64][]Glass{16: row(2, 3, 3, 4), 14: row(2, 3, 4, 2, 3), 9.5: row(1, 2, 3, 4, 5, 6)} {
		if got := 2 * ballRadius * arrange(glasses, paint.Pt(352, 342)).unit; got < pixels {
			t.Errorf("%v: a ball is %.1f pixels wide", glasses, got)
		}
	}
}

func TestBallsLieApartAndInsideTheirBulbs(t *testing.T) {
	for size := 1; size <= LargestSize; size++ {
		for top := 0; top <= size; top++ {
			balls, shape := ballsOf(size, pose{top: top}), shapeOf(size)
			for i, b := range balls {
				inside := math.Abs(b.at.Y)+ballRadius <= shape.height && math.Abs(b.at.X)+ballRadius <= shape.width
				touches := slices.ContainsFunc(balls[:i], func(other ball) bool { return other.at.Distance(b.at) < 2*ballRadius-0.1 })
				lone := i < top && top == 1 || i >= top && size-top == 1
				if len(balls) != size || !inside || touches || (b.at.Y < 0) != (i < top) || (b.lone == 1) != lone {
					t.Errorf("%d of %d on top: ball %d is %+v", top, size, i, b)
				}
			}
		}
	}
}

// balls lists where the picture has balls, from left to right and then downwards.
func (s *Scene) balls(now Instant) (places []paint.Point) {
	picture := paint.NewPicture()
	s.Draw(picture, now)
	for _, stamp := range picture.Stamps {
		if stamp.Sprite == s.ball || stamp.Sprite == s.lastBall && stamp.Tint == paint.White {
			places = append(places, paint.Pt(math.Round(stamp.Place.X), math.Round(stamp.Place.Y)))
		}
	}
	slices.SortFunc(places, func(a, b paint.Point) int { return int(1000*(a.X-b.X) + a.Y - b.Y) })
	return places
}

func TestATapRestsBetweenItsTwoBeats(t *testing.T) {
	s := New(row(2, 2, 3, 3), paint.Pt(352, 342), false)
	for _, c := range []struct {
		sand []int
		tap  Tap
	}{
		{[]int{0, 1, 2, 0}, Tap{Place: 4, Turned: []int{2, 1, 2, 3}, Dropped: []int{1, 0, 1, 2}}},
		{[]int{1, 1, 1, 2}, Tap{Place: 4, Turned: []int{1, 1, 1, 1}, Dropped: []int{0, 0, 0, 0}, Wins: true}},
	} {
		timing := TimingOf(c.tap.Wins)
		for seconds, sand := range map[float64][]int{0: c.sand, timing.Turned + 0.01: c.tap.Turned, timing.Falls: c.tap.Turned, timing.End: c.tap.Dropped} {
			got, want := s.balls(Instant{Sand: c.sand, Tap: c.tap, T: seconds / timing.End}), s.balls(Instant{Sand: sand})
			if len(got) != 10 || !slices.Equal(got, want) {
				t.Errorf("%v after %v s: balls at %v, want %v", c.tap, seconds, got, want)
			}
		}
	}
}

func TestOnlyAWinningTapAsksForItsRaysAhead(t *testing.T) {
	s, picture := New(row(2, 2), paint.Pt(352, 342), false), paint.NewPicture()
	for _, wins := range []bool{true, false} {
		picture.Clear()
		s.Draw(picture, Instant{Sand: []int{1, 1}, Tap: Tap{Place: 1, Turned: []int{1, 1}, Dropped: []int{0, 0}, Wins: wins}})
		if asks := picture.Soon == s.sunburst; asks != wins {
			t.Errorf("wins is %v, and the rays are asked for: %v", wins, asks)
		}
	}
}
