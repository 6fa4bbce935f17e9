package classic

import (
	"reflect"
	"slices"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/solver"
)

func frameBetween(before, after solver.Position, move string) play.Frame {
	return play.Frame{Before: play.Step{Position: before}, After: play.Step{Position: after}, Move: move}
}

func TestTheSceneIsGivenEveryMinuteAsTheRulesHaveIt(t *testing.T) {
	for _, order := range slices.Concat(glasstest.Orders(3), glasstest.Orders(5)) {
		story, now, n := glasstest.StoryOf(order), runs.Start(order, "any"), len(order)
		for minute := range story.End() {
			next := runs.Played(now, runs.Tick)
			frame := frameOf(frameBetween(now, next, runs.Tick))
			want := scene.State{Sand: glasstest.SandAfter(order, minute), Minute: minute}
			var fallen []int
			for i, capacity := range order {
				want.Glasses = append(want.Glasses, capacity-1)
				fallen = append(fallen, max(0, want.Sand[i]-1))
			}
			for counted := range order[minute%n] {
				want.Turning = append(want.Turning, (minute+counted)%n+1)
			}
			finished := len(frame.After.Turning) == 0
			if !reflect.DeepEqual(frame.Before, want) || !slices.Equal(frame.Fallen, fallen) || finished != (minute+1 == story.Finish) {
				t.Fatalf("%v at minute %d gives %+v", order, minute, frame)
			}
			now = next
		}
	}
}

func TestOnlyAPressThatSwapsOrTicksIsLit(t *testing.T) {
	for query, want := range map[string][]int{
		"glasses=3": {1, 2, 3}, "glasses=5&moves=t": {2}, "order=3,1,2&moves=t,t": nil, twelve: {1},
	} {
		now := gameAt(t, query).Now().Position
		var lit []int
		for i := range piecesOf(now) {
			frame := frameBetween(now, now, "")
			frame.Pointed = i + 1
			if frameOf(frame).PointedActs {
				lit = append(lit, i+1)
			}
		}
		if !slices.Equal(lit, want) {
			t.Errorf("%s lights %v", query, lit)
		}
	}
}
