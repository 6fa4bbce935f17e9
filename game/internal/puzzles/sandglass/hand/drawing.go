package hand

import (
	"math"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// GlassesOf describes a table's glasses to the scene.
func GlassesOf(t hand.Table) (glasses []scene.Glass) {
	for i, size := range t.Sizes() {
		glasses = append(glasses, scene.Glass{Size: size, Reach: t.Reach(i + 1)})
	}
	return glasses
}

func newScene(start solver.Position, size paint.Point, dark bool) *play.Scene {
	s := scene.New(GlassesOf(tableOf(start)), size, dark)
	return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Badges: s.Badges, Draw: func(picture *paint.Picture, frame play.Frame) {
		s.Draw(picture, instantOf(frame))
	}}
}

func instantOf(frame play.Frame) scene.Instant {
	before, after := tableOf(frame.Before.Position), tableOf(frame.After.Position)
	if frame.Move != "" && frame.T < 1 {
		return scene.Instant{Sand: before.Sand(), Tap: tapOf(before, play.MustNumber(frame.Move)), T: frame.T, Signs: frame.Signs}
	}
	shown := after
	if frame.T < 0.5 {
		shown = before
	}
	now := scene.Instant{Sand: shown.Sand(), Won: shown.Solved(), Vanished: 1 - math.Abs(2*frame.T-1), Signs: frame.Signs}
	if frame.T == 1 && frame.Pointed != 0 && !frame.NoForecast && !after.Solved() {
		now.Preview = tapOf(after, frame.Pointed)
	}
	return now
}

func tapOf(t hand.Table, place int) scene.Tap {
	next := Tapped(t, place)
	return scene.Tap{Place: place, Turned: t.Turned(place), Dropped: next.Sand(), Wins: next.Solved()}
}

// drawGoal gives the same picture for every setup.
func drawGoal() markup.Node {
	const width, height = 96, 52
	return chart.Small(width, height, scene.NewArt().Goal(paint.Pt(width, height))...)
}
