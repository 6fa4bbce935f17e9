package classic

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
)

func TestTheClosestCallIsAMinuteThatWouldCount(t *testing.T) {
	tr := glasstest.English(t)
	for c := range glasstest.Trials() {
		want, most := fmt.Sprintf("Too quick: ends at minute %d", c.Finish), -1
		for minute := 1; minute <= glasstest.StoryMinutes && (c.Finish == 0 || minute <= c.Finish); minute++ {
			if glasses := len(c.RanOut[minute]); c.Counts(minute) && glasses > most {
				most = glasses
				want = fmt.Sprintf("%d of %d at minute %d", glasses, len(c.Order), minute)
			}
		}
		gauge := gaugeOf(c.Start, tr)
		if got := tr.Speak(gauge.Caption); got != want {
			t.Fatalf("%v: got %q, want %q", c, got, want)
		}
		if cheers := len(withClass(gauge.Picture, "fill-leaf")) > 0; cheers != c.Counts(c.Finish) {
			t.Fatalf("%v finishes at %d, and the green frame is %v", c, c.Finish, cheers)
		}
	}
}

func withClass(picture markup.Node, class string) []markup.Node {
	return slices.DeleteFunc(slices.Clone(picture.Children), func(n markup.Node) bool { return n.Attr("class") != class })
}

// minutesOf reads off the picture's own axis where each line of a path starts.
func minutesOf(picture, path markup.Node) (minutes []int) {
	for _, line := range strings.Split(path.Attr("d"), "M")[1:] {
		x, _, _ := strings.Cut(line, " ")
		for _, label := range withClass(picture, "fill-ink") {
			if minute, err := strconv.Atoi(label.Text); err == nil && label.Attr("x") == x {
				minutes = append(minutes, minute)
			}
		}
	}
	return minutes
}

func TestTheLanesShowEachRunOutAndThePresentMinute(t *testing.T) {
	for _, query := range []string{"order=2,1,3", "order=2,1,3&moves=1-2", "order=2,3,1,4&moves=t,t,t", "order=3,1,2"} {
		now := TableOf(gameAt(t, query).Now().Position)
		picture, s := gaugeOf(now, glasstest.English(t)).Picture, glasstest.StoryOf(now.Order())
		for _, capacity := range s.Order {
			var got, want []int
			for minute := 1; minute <= shortestSpan; minute++ {
				if slices.Contains(s.RanOut[minute], capacity) {
					want = append(want, minute)
				}
			}
			for _, part := range picture.Children {
				if part.Attr("stroke") == sketch.Coloured(nil, scene.Colour(capacity, len(s.Order)), 1).Attr("stroke") {
					got = append(got, minutesOf(picture, part)...)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: glass %d has dots at %v, want %v", query, capacity, got, want)
			}
		}
		present := 0
		for _, cursor := range withClass(picture, "stroke-cursor") {
			present = minutesOf(picture, cursor)[0]
		}
		if present != now.Minute() {
			t.Errorf("%s: the cursor is at minute %d", query, present)
		}
	}
}

func TestTheGaugeStaysSmall(t *testing.T) {
	const mostNodes = 60
	for _, query := range []string{twelve, "glasses=10", "glasses=7&goal=150", "glasses=4&goal=999999999", "order=2,1,3&moves=t" + strings.Repeat(",t", 99)} {
		if nodes := len(gaugeOf(gameAt(t, query).Now().Position, glasstest.English(t)).Picture.Children); nodes > mostNodes {
			t.Errorf("%s has %d nodes", query, nodes)
		}
	}
}

func BenchmarkGauge(b *testing.B) {
	setup, _ := open(nil)
	b.ReportAllocs()
	for b.Loop() {
		gaugeOf(setup.Start, nil)
	}
}

func TestAStripOfManyGlassesCountsAndNamesThem(t *testing.T) {
	now := TableOf(gameAt(t, "glasses=8&goal=slow").Now().Position)
	gauge, story := gaugeOf(now, glasstest.English(t)), glasstest.StoryOf(now.Order())
	var lit []int
	for capacity := 1; capacity <= UsualGlasses; capacity++ {
		colour := sketch.Coloured(nil, scene.Colour(capacity, UsualGlasses), 1).Attr("stroke")
		if slices.ContainsFunc(gauge.Picture.Children, func(n markup.Node) bool { return n.Attr("stroke") == colour }) {
			lit = append(lit, capacity)
		}
	}
	if want := slices.Sorted(slices.Values(story.RanOut[12])); !slices.Equal(lit, want) {
		t.Errorf("the strip names %v, want %v", lit, want)
	}
	for i, bar := range strings.Split(withClass(gauge.Picture, "fill-berry")[0].Attr("d"), "M")[1:] {
		var x, bottom, top float64
		fmt.Sscanf(bar, "%f %fL%f %f", &x, &bottom, &x, &top)
		if got := math.Round((bottom - top) / barsHeight * UsualGlasses); int(got) != len(story.RanOut[i+1]) {
			t.Errorf("minute %d has a bar of %v, and %v run out", i+1, got, story.RanOut[i+1])
		}
	}
}
