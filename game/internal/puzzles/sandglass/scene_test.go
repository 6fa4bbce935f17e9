package sandglass

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver/sandglass"
)

func stages() []paint.Point {
	return []paint.Point{
		{X: 352, Y: 250}, {X: 382, Y: 390}, {X: 312, Y: 270}, {X: 360, Y: 300},
		{X: 560, Y: 330}, {X: 880, Y: 560}, {X: 1400, Y: 760}, {X: 270, Y: 280},
	}
}

func sceneOf(start sandglass.Table, size paint.Point) *scene {
	return newScene(start, size, false)
}

func atRest(t sandglass.Table) play.Frame {
	return play.Frame{Before: play.Step{Position: t}, After: play.Step{Position: t}, T: 1}
}

func inMove(t sandglass.Table, move string, time float64) play.Frame {
	return play.Frame{Before: play.Step{Position: t}, After: play.Step{Position: played(t, move)}, Move: move, T: time}
}

func (s *scene) stamps(frame play.Frame) []paint.Stamp {
	picture := paint.NewPicture()
	s.Draw(picture, frame)
	return picture.Stamps
}

func origin(stamp paint.Stamp) paint.Point { return paint.Pt(stamp.Place.X, stamp.Place.Y) }

func (s *scene) glassIn(frame play.Frame, capacity int) paint.Stamp {
	stamps := s.stamps(frame)
	return stamps[slices.IndexFunc(stamps, func(stamp paint.Stamp) bool { return stamp.Sprite == s.looks[capacity-1].glass })]
}

// placeAt is the place whose spot holds a point, or 0.
func (s *scene) placeAt(at paint.Point) int {
	return slices.IndexFunc(s.Spots(), func(spot paint.Rect) bool { return spot.Holds(at) }) + 1
}

func TestASwapCarriesTwoGlassesAndLeavesTheRest(t *testing.T) {
	start := tableOf(open(t, "order=3,1,4,2").Start)
	s := sceneOf(start, stages()[0])
	for time, want := range map[float64][]int{0: {2, 4, 1, 3}, swapLanding / 2: {0, 4, 0, 3}, 1: {1, 4, 2, 3}} {
		for i, place := range want {
			if got := s.placeAt(origin(s.glassIn(inMove(start, "1-2", time), i+1))); got != place {
				t.Errorf("at %.1f glass %d is on place %d, want %d", time, i+1, got, place)
			}
		}
	}
}

func TestADraggedGlassFollowsThePointerAndLandsFromThere(t *testing.T) {
	start := tableOf(open(t, "order=3,1,4,2").Start)
	s := sceneOf(start, stages()[0])
	grip := stage.Grip{Piece: 1, At: s.Spots()[2].Centre().Add(-10, -10)}
	held, dropped := atRest(start), inMove(start, "1-3", 0)
	held.Held = grip
	dropped.Dropped = grip
	for _, frame := range []play.Frame{held, dropped} {
		if at := origin(s.glassIn(frame, 3)); at.Distance(grip.At) > s.cell/4 {
			t.Errorf("the glass is at %v, and the pointer at %v", at, grip.At)
		}
	}
	if lit := s.litPlaces(held); !slices.Equal(lit, []int{1, 3}) {
		t.Errorf("the places %v are lit", lit)
	}
}

func (s *scene) litPlaces(frame play.Frame) (places []int) {
	for _, stamp := range s.stamps(frame) {
		if stamp.Sprite == s.mat {
			places = append(places, s.placeAt(origin(stamp)))
		}
	}
	return places
}

func TestPointingLightsOnlyWhatAPressWouldActOn(t *testing.T) {
	start := tableOf(open(t, "glasses=5").Start)
	s := sceneOf(start, stages()[0])
	for _, c := range []struct {
		now               sandglass.Table
		selected, pointed int
		want              []int
	}{
		{start, 0, 0, nil}, {start, 0, 4, []int{4}}, {start, 2, 4, []int{2, 4}},
		{played(start, tick), 0, 2, []int{2}}, {played(start, tick), 0, 4, nil},
	} {
		frame := atRest(c.now)
		frame.Selected = c.selected
		frame.Pointed = c.pointed
		if lit := s.litPlaces(frame); !slices.Equal(lit, c.want) {
			t.Errorf("%+v lights %v", c, lit)
		}
	}
}

func TestOnlyTheCountedGlassesTurn(t *testing.T) {
	start := played(tableOf(open(t, "order=1,3,5,2,4").Start), tick)
	s := sceneOf(start, stages()[0])
	for i, capacity := range start.Order() {
		for _, time := range []float64{0, 0.62, 1} {
			stamp := s.glassIn(inMove(start, tick, time), capacity)
			want := i >= 1 && i <= 3 && time > 0 && time < 1
			if turning := math.Abs(stamp.Place.B) > 0.1; turning != want || s.placeAt(origin(stamp)) != i+1 {
				t.Errorf("at %.2f the glass of place %d is at %+v", time, i+1, stamp.Place)
			}
		}
	}
}

// reading is what a player can read off a picture: the minute, and by place
// the numbers and marks, the grains on top and below, and whether the tag is framed.
func (s *scene) reading(frame play.Frame) string {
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
		case stamp.Sprite == s.looks[0].grain && stamp.Place.Y < necks[place]:
			above[place-1]++
		case stamp.Sprite == s.looks[0].grain:
			below[place-1]++
		}
	}
	return fmt.Sprint(numbers, above, below, framed)
}

// wantedReading follows the rules from the position's order, sand and minute.
func wantedReading(t sandglass.Table) string {
	order, n := t.Order(), len(t.Order())
	numbers, below := []string{fmt.Sprintf("(%d)", t.Minute())}, make([]int, n)
	marker := t.Minute() % n
	for i, capacity := range order {
		text := fmt.Sprintf("(%d)", capacity)
		if i == marker && !t.Finished() {
			text = "(this many)" + text
		}
		if count := (i-marker+n)%n + 1; count <= order[marker] && !t.Finished() {
			text += "(turns)"
		}
		numbers = append(numbers, text)
		below[i] = capacity - t.Sand()[i]
	}
	if t.Finished() {
		marker = -1
	}
	return fmt.Sprint(numbers, t.Sand(), below, marker+1)
}

func TestTheSceneCanBeReadAtBothEndsOfEveryMinute(t *testing.T) {
	for _, query := range []string{"order=2,3,1", "glasses=5", "order=7,8,3,5,6,2,4,1", twelve} {
		now := tableOf(open(t, query).Start)
		s := sceneOf(now, stages()[0])
		for !runIsOver(now) {
			next := played(now, tick)
			got := []string{s.reading(inMove(now, tick, 0)), s.reading(inMove(now, tick, 1)), s.reading(atRest(next))}
			if want := []string{wantedReading(now), wantedReading(next), wantedReading(next)}; !slices.Equal(got, want) {
				t.Fatalf("%s at minute %d:\n got %v\nwant %v", query, now.Minute(), got, want)
			}
			now = next
		}
	}
}

func TestTheArrowPointsAtTheMarkedGlass(t *testing.T) {
	eachScene(t, func(name string, s *scene, now sandglass.Table) {
		for marker := range s.glasses {
			stamps := s.stamps(atRest(now))
			head := stamps[slices.IndexFunc(stamps, func(stamp paint.Stamp) bool { return stamp.Sprite == s.arrowhead })]
			if place := s.placeAt(head.Place.Apply(paint.Pt(s.cell/5, 0))); place != marker+1 {
				t.Errorf("%s: the arrow points at place %d, want %d", name, place, marker+1)
			}
			if now = played(now, tick); now.Finished() {
				break
			}
		}
	})
}
