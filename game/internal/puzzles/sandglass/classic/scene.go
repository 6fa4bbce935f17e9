package classic

import (
	"slices"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/scene"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

func newScene(start solver.Position, size paint.Point, dark bool) *play.Scene {
	s := scene.NewClockwork(slices.Sorted(slices.Values(TableOf(start).Order())), size, dark)
	return &play.Scene{
		Spots: s.Spots(), Backdrop: s.Backdrop, Badges: s.Badges,
		Draw: func(picture *paint.Picture, frame play.Frame) { s.Draw(picture, frameOf(frame)) },
	}
}

func frameOf(frame play.Frame) scene.Frame {
	before, after := TableOf(frame.Before.Position), TableOf(frame.After.Position)
	plain := scene.Frame{Before: stateOf(before), After: stateOf(after), T: frame.T, Signs: frame.Signs}
	if frame.Move == runs.Tick {
		plain.Fallen = runs.MinuteBetween(before, after).Fallen
	}
	plain.PointedActs = arranging(after) || frame.Pointed == after.Marker() && !runs.IsOver(after)
	return plain
}

// stateOf numbers the glasses from the smallest. An order has one of each capacity.
func stateOf(t sandglass.Table) scene.State {
	ids := t.Order()
	for i, capacity := range ids {
		ids[i] = capacity - 1
	}
	return scene.State{Glasses: ids, Sand: t.Sand(), Minute: t.Minute(), Turning: t.Turning()}
}
