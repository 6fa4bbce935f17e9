package beyond

import (
	"slices"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/puzzles/frogs/sketch"
	"hopdropflip/game/internal/puzzles/frogs/sounds"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// pond is a scene.Scene or a scene.Grid.
type pond interface {
	ShowGoal([]scene.Frog)
	Spots() []paint.Rect
	Badges() []paint.Point
	Neighbour(piece int, direction paint.Point) int
	Backdrop(paint.Pen)
	Draw(*paint.Picture, scene.Frame)
}

func pondFor(b board.Board, size paint.Point, dark bool) pond {
	if isRow(b) {
		return scene.New(len(b.Stones()), size, dark)
	}
	var places []scene.Place
	for _, place := range b.Places() {
		places = append(places, scene.Place(place))
	}
	return scene.NewGrid(places, size, dark)
}

func newScene(start solver.Position, size paint.Point, dark bool) *play.Scene {
	shown := pondFor(boardOf(start), size, dark)
	shown.ShowGoal(frogsOn(boardOf(start).Goal().Stones()))
	return &play.Scene{
		Spots: shown.Spots(), Backdrop: shown.Backdrop, Badges: shown.Badges, Neighbour: shown.Neighbour,
		Draw: func(picture *paint.Picture, frame play.Frame) { shown.Draw(picture, describe(frame)) },
	}
}

func goalPicture(setup play.Setup) markup.Node {
	const width, height, margin = 96, 52, 2
	box := paint.Rect{X: margin, Y: margin, W: width - 2*margin, H: height - 2*margin}
	return chart.Small(width, height, sketch.New().Board(boardOf(setup.Start).Goal().String(), box)...)
}

// frogsOn gives each frog the number of its stone as its ID.
func frogsOn(stones string) (frogs []scene.Frog) {
	for i, held := range []byte(stones) {
		if held != board.Free {
			frogs = append(frogs, scene.Frog{ID: i + 1, Family: rows.FamilyOf(held), Stone: i + 1, Heading: rows.Forward(held)})
		}
	}
	return frogs
}

// A frog that goes back turns round in the first share of its move, and back again in the last.
const turnShare = 0.17

func seconds(before solver.Position, move string) float64 {
	h := hopOf(before, move)
	hopping := [...]float64{0.75, 0.95, 1.15}[min(len(h.over), 2)]
	if h.goesBack() {
		return hopping / (1 - 2*turnShare)
	}
	return hopping
}

func cues(before solver.Position, move string) []play.Cue {
	h := hopOf(before, move)
	heard := sounds.Hop(rows.FamilyOf(h.family), len(h.over), isStuck(rows.After(before, move)))
	if h.goesBack() {
		for i := range heard {
			heard[i].At = paint.Lerp(turnShare, 1-turnShare, heard[i].At)
		}
	}
	return heard
}

// describe gives the scene's values.
func describe(frame play.Frame) scene.Frame {
	after := boardOf(frame.After.Position)
	if len(after.Landings(frame.Held.Piece)) > 0 { // taking a frog in hand cuts a move short
		frame = play.Frame{Before: frame.After, After: frame.After, T: 1, Signs: stage.Signs{Held: frame.Held, Selected: frame.Held.Piece}}
	} else {
		frame.Held = stage.Grip{}
	}
	before := boardOf(frame.Before.Position)
	shown := scene.Frame{Frogs: frogsOn(before.Stones()), T: frame.T, ShortCut: frame.Move == "", Signs: frame.Signs}
	if frame.Move == "" {
		shown.Hops = shortCuts(before.Stones(), after.Stones())
	} else {
		showMove(&shown, hopOf(before, frame.Move))
	}
	offering := frame.Selected
	if offering == 0 {
		offering = frame.Pointed
	}
	stones, goal, stuck := after.Stones(), after.Goal().Stones(), isStuck(after)
	for i := range shown.Frogs {
		frog := &shown.Frogs[i]
		end := endOf(frog, shown.Hops)
		switch {
		case after.Solved():
			frog.Mood = scene.Glad
		case stuck && stones[end-1] != goal[end-1]:
			frog.Mood = scene.Glum
		case end == offering:
			offer(&shown, frog, after, end)
		}
	}
	return shown
}

func endOf(frog *scene.Frog, hops []scene.Hop) int {
	for _, h := range hops {
		if h.Frog == frog.ID {
			return h.To
		}
	}
	return frog.Stone
}

// offer shows where a frog can go from a stone. In hand, one that can only go back looks that way.
func offer(shown *scene.Frame, frog *scene.Frog, b board.Board, stone int) {
	onlyBack := true
	for _, landing := range b.Landings(stone) {
		h := hopBetween(b, stone, landing)
		shown.Offers = append(shown.Offers, sceneHop(frog.ID, h))
		onlyBack = onlyBack && h.goesBack()
	}
	if shown.Held.Piece == stone && onlyBack {
		frog.Turned = 1
	}
}

func showMove(shown *scene.Frame, h hop) {
	shown.Hops = []scene.Hop{sceneHop(h.from, h)}
	turned, dropped := 0.0, shown.Dropped.Piece != 0
	if t := shown.T; h.goesBack() {
		turned = 1 - paint.Phase(t, 1-turnShare, 1)
		shown.T = paint.Phase(t, 0, 1-turnShare)
		if !dropped { // a frog that is let go in the air has no time to turn first
			turned = min(turned, paint.Phase(t, 0, turnShare))
			shown.T = paint.Phase(t, turnShare, 1-turnShare)
		}
	}
	for i := range shown.Frogs {
		frog := &shown.Frogs[i]
		frog.Ducks = !dropped && slices.Contains(h.over, frog.Stone)
		if frog.Stone == h.from {
			frog.Turned = turned
		}
	}
}

func sceneHop(frog int, h hop) scene.Hop {
	shown := scene.Hop{Frog: frog, From: h.from, To: h.to}
	if len(h.over) > 0 {
		shown.Over = h.over[0]
	}
	if len(h.over) > 1 {
		shown.LastOver = h.over[len(h.over)-1]
	}
	return shown
}

// shortCuts sends each frog that is not where its family will be to a stone that its family lacks.
func shortCuts(before, after string) (hops []scene.Hop) {
	for _, family := range []byte{rows.Green, rows.Red} {
		to := 0
		for from := range len(before) {
			if before[from] != family || after[from] == family {
				continue
			}
			for after[to] != family || before[to] == family {
				to++
			}
			hops = append(hops, scene.Hop{Frog: from + 1, From: from + 1, To: to + 1})
			to++
		}
	}
	return hops
}
