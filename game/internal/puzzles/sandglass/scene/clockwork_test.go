package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

func stages() []paint.Point {
	return []paint.Point{
		{X: 352, Y: 250}, {X: 382, Y: 390}, {X: 312, Y: 270}, {X: 360, Y: 300},
		{X: 560, Y: 330}, {X: 880, Y: 560}, {X: 1400, Y: 760}, {X: 270, Y: 280},
	}
}

func (s *Clockwork) stamps(frame Frame) []paint.Stamp {
	picture := paint.NewPicture()
	s.Draw(picture, frame)
	return picture.Stamps
}

func origin(stamp paint.Stamp) paint.Point { return paint.Pt(stamp.Place.X, stamp.Place.Y) }

func (s *Clockwork) glassIn(frame Frame, id int) paint.Stamp {
	stamps := s.stamps(frame)
	return stamps[slices.IndexFunc(stamps, func(stamp paint.Stamp) bool { return stamp.Sprite == s.looks[id].glass })]
}

// placeAt is the place whose spot holds a point, or 0.
func (s *Clockwork) placeAt(at paint.Point) int {
	return slices.IndexFunc(s.Spots(), func(spot paint.Rect) bool { return spot.Holds(at) }) + 1
}

func TestASwapCarriesTwoGlassesAndLeavesTheRest(t *testing.T) {
	start := startOf(3, 1, 4, 2)
	s := sceneOf(start, stages()[0])
	for time, want := range map[float64][]int{0: {2, 4, 1, 3}, SwapLanding / 2: {0, 4, 0, 3}, 1: {1, 4, 2, 3}} {
		for i, place := range want {
			if got := s.placeAt(origin(s.glassIn(swapping(start, 1, 2, time), i))); got != place {
				t.Errorf("at %.1f glass %d is on place %d, want %d", time, i+1, got, place)
			}
		}
	}
}

func TestADraggedGlassFollowsThePointerAndLandsFromThere(t *testing.T) {
	start := startOf(3, 1, 4, 2)
	s := sceneOf(start, stages()[0])
	grip := stage.Grip{Piece: 1, At: s.Spots()[2].Centre().Add(-10, -10)}
	held, dropped := atRest(start), swapping(start, 1, 3, 0)
	held.Held = grip
	dropped.Dropped = grip
	for _, frame := range []Frame{held, dropped} {
		if at := origin(s.glassIn(frame, 2)); at.Distance(grip.At) > s.cell/4 {
			t.Errorf("the glass is at %v, and the pointer at %v", at, grip.At)
		}
	}
	if lit := s.litPlaces(held); !slices.Equal(lit, []int{1, 3}) {
		t.Errorf("the places %v are lit", lit)
	}
}

func (s *Clockwork) litPlaces(frame Frame) (places []int) {
	for _, stamp := range s.stamps(frame) {
		if stamp.Sprite == s.mat {
			places = append(places, s.placeAt(origin(stamp)))
		}
	}
	return places
}

func TestPointingLightsOnlyWhatAPressWouldActOn(t *testing.T) {
	start := startOf(1, 2, 3, 4, 5)
	s := sceneOf(start, stages()[0])
	for _, c := range []struct {
		selected, pointed int
		acts              bool
		want              []int
	}{{0, 0, true, nil}, {0, 4, true, []int{4}}, {2, 4, true, []int{2, 4}}, {0, 4, false, nil}} {
		frame := atRest(start)
		frame.Signs = stage.Signs{Selected: c.selected, Pointed: c.pointed}
		frame.PointedActs = c.acts
		if lit := s.litPlaces(frame); !slices.Equal(lit, c.want) {
			t.Errorf("%+v lights %v", c, lit)
		}
	}
}

func TestWithoutAForecastNoTurnsAreCountedOff(t *testing.T) {
	start := startOf(2, 1, 3, 4)
	s, frame := sceneOf(start, stages()[0]), atRest(start)
	frame.NoForecast = true
	if reading := s.reading(frame); strings.Contains(reading, "turns") {
		t.Errorf("the scene reads %s", reading)
	}
}

func TestOnlyTheCountedGlassesTurn(t *testing.T) {
	start := minuteAfter(startOf(1, 3, 5, 2, 4))
	s := sceneOf(start, stages()[0])
	for i, id := range start.Glasses {
		for _, time := range []float64{0, 0.62, 1} {
			stamp := s.glassIn(passing(start, time), id)
			want := i >= 1 && i <= 3 && time > 0 && time < 1
			if turning := math.Abs(stamp.Place.B) > 0.1; turning != want || s.placeAt(origin(stamp)) != i+1 {
				t.Errorf("at %.2f the glass of place %d is at %+v", time, i+1, stamp.Place)
			}
		}
	}
}

// reading is what a player can read off a picture: the minute, and by place
// the numbers and marks, the balls on top and below, and whether the tag is framed.
func (s *Clockwork) reading(frame Frame) string {
	numbers, above, below := make([]string, s.glasses+1), make([]int, s.glasses), make([]int, s.glasses)
	framed, necks, stamps := 0, map[int]float64{}, s.stamps(frame)
	for _, stamp := range stamps {
		place := s.placeAt(origin(stamp))
		switch {
		case stamp.Sprite == nil:
			numbers[place] += "(" + stamp.Text + ")"
		case slices.ContainsFunc(s.looks, func(l look) bool { return l.turnMark == stamp.Sprite }):
			numbers[place] += "(turns)"
		case slices.ContainsFunc(s.looks, func(l look) bool { return l.tagMark == stamp.Sprite }):
			numbers[place] += "(this many)"
		case stamp.Sprite == s.looks[0].tagFrame:
			framed = place
		case slices.ContainsFunc(s.looks, func(l look) bool { return l.glass == stamp.Sprite }):
			necks[place] = stamp.Place.Y
		case stamp.Sprite == s.looks[0].ball && stamp.Place.Y < necks[place]:
			above[place-1]++
		case stamp.Sprite == s.looks[0].ball:
			below[place-1]++
		}
	}
	return fmt.Sprint(numbers, above, below, framed)
}

// wantedReading is the same from a state's values.
func (s *Clockwork) wantedReading(state State) string {
	numbers, below, framed := []string{fmt.Sprintf("(%d)", state.Minute)}, make([]int, s.glasses), 0
	for i, id := range state.Glasses {
		capacity := s.looks[id].capacity
		text := fmt.Sprintf("(%d)", capacity)
		counted := slices.Index(state.Turning, i+1)
		if counted == 0 {
			text = "(this many)" + text
			framed = i + 1
		}
		if counted >= 0 {
			text += "(turns)"
		}
		numbers = append(numbers, text)
		below[i] = capacity - state.Sand[i]
	}
	return fmt.Sprint(numbers, state.Sand, below, framed)
}

func TestAnyGlassesWithAnySandCanBeRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	cases := [][]int{{1}, {1, 1}, {2, 2}, {2, 2, 2}, {2, 2, 3, 3}, {9, 1}, {13, 40, 99}, slices.Repeat([]int{5}, 12)}
	for range 20 {
		capacities := make([]int, 1+random.IntN(8))
		for i := range capacities {
			capacities[i] = 1 + random.IntN(20)
		}
		cases = append(cases, capacities)
	}
	for _, capacities := range cases {
		state := State{Glasses: random.Perm(len(capacities)), Turning: []int{1}}
		for _, id := range state.Glasses {
			state.Sand = append(state.Sand, random.IntN(capacities[id]+1))
		}
		s := NewClockwork(capacities, stages()[0], false)
		if got, want := s.reading(atRest(state)), s.wantedReading(state); got != want {
			t.Errorf("%v:\n got %s\nwant %s", capacities, got, want)
		}
		picture := paint.NewPicture()
		s.Draw(picture, Frame{Before: state, After: state, Fallen: state.Sand, T: 0.6})
		picture.Compose(s.size, 0.25, s.Backdrop)
	}
}

func TestEqualGlassesAreToldApart(t *testing.T) {
	s := NewClockwork([]int{2, 2, 3}, stages()[0], false)
	start := State{Glasses: []int{0, 1, 2}, Sand: []int{2, 0, 1}, Turning: []int{1, 2}}
	swapped := State{Glasses: []int{1, 0, 2}, Sand: []int{0, 2, 1}, Turning: []int{1, 2}}
	frame := Frame{Before: start, After: swapped, T: 1}
	if place := s.placeAt(origin(s.glassIn(frame, 0))); place != 2 {
		t.Errorf("the first glass is on place %d", place)
	}
}

func TestEveryBallLiesInItsOwnBulb(t *testing.T) {
	for capacity := 1; capacity <= 100; capacity++ {
		for top := range capacity + 1 {
			for i, ball := range Balls(capacity, top) {
				radius := ball.A * ballArtSize / 2
				height := ball.Y
				if i < top {
					height = -height
				}
				if height < radius || height+radius > GlassHeight/2 || math.Abs(ball.X)+radius > GlassWidth/2 {
					t.Fatalf("ball %d of %d, with %d on top, is at %+v", i, capacity, top, ball)
				}
			}
		}
	}
}

func TestTheSceneCanBeReadAtBothEndsOfEveryMinute(t *testing.T) {
	for _, order := range [][]int{{2, 3, 1}, {1, 2, 3, 4, 5}, {7, 8, 3, 5, 6, 2, 4, 1}, {12, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}} {
		now := startOf(order...)
		s := sceneOf(now, stages()[0])
		for !now.finished() && now.Minute < 60 {
			next := minuteAfter(now)
			got := []string{s.reading(passing(now, 0)), s.reading(passing(now, 1)), s.reading(atRest(next))}
			if want := []string{s.wantedReading(now), s.wantedReading(next), s.wantedReading(next)}; !slices.Equal(got, want) {
				t.Fatalf("%v at minute %d:\n got %v\nwant %v", order, now.Minute, got, want)
			}
			now = next
		}
	}
}

func TestTheArrowPointsAtTheMarkedGlass(t *testing.T) {
	eachScene(func(name string, s *Clockwork, now State) {
		for marker := range s.glasses {
			stamps := s.stamps(atRest(now))
			head := stamps[slices.IndexFunc(stamps, func(stamp paint.Stamp) bool { return stamp.Sprite == s.arrowhead })]
			if place := s.placeAt(head.Place.Apply(paint.Pt(s.cell/5, 0))); place != marker+1 {
				t.Errorf("%s: the arrow points at place %d, want %d", name, place, marker+1)
			}
			if now = minuteAfter(now); now.finished() {
				break
			}
		}
	})
}
