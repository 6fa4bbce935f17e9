package classic

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/scene"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func newScene(art scene.Art, start solver.Position, size paint.Point, dark bool) *play.Scene {
	s := scene.New(art, len(start.(ring.Ring).Seats()), size, dark)
	var before, after lastSeating
	draw := func(picture *paint.Picture, frame play.Frame) {
		plain := scene.Frame{Before: before.of(frame.Before), After: after.of(frame.After), T: frame.T, Signs: frame.Signs}
		if frame.Move != "" {
			plain.Drop = before.dropFrom(frame.Before, frame.Move)
		}
		s.Draw(picture, plain)
	}
	return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Draw: draw, Badges: s.Badges}
}

// lastSeating spares each frame of an animation asking the solver for every price.
type lastSeating struct {
	seating scene.Seating
	started bool
	// drop is the last move that was made from it.
	move string
	drop scene.Drop
}

func (l *lastSeating) of(step play.Step) scene.Seating {
	r := step.Position.(ring.Ring)
	same := l.started == r.Started() && l.seating.RunnerSeat == r.At()-1 && slices.Equal(l.seating.Children, r.Seats())
	if !same {
		*l = lastSeating{seating: seatingOf(r), started: r.Started()}
	}
	return l.seating
}

// dropFrom takes the step that was last given to of.
func (l *lastSeating) dropFrom(step play.Step, move string) *scene.Drop {
	if move != l.move {
		l.move = move
		l.drop = dropOf(step.Position, move)
	}
	return &l.drop
}

func seatingOf(r ring.Ring) scene.Seating {
	seats := r.Seats()
	seating := scene.Seating{Children: seats, Runner: r.Runner(), RunnerSeat: r.At() - 1, Invites: !r.Started() && !r.Solved()}
	for i := range seats {
		seating.Joined = append(seating.Joined, joined(seats, i))
		// The choices run clockwise from the runner.
		if piece := (seating.RunnerSeat+i)%len(seats) + 1; canDrop(r, piece) {
			seating.Choices = append(seating.Choices, dropOf(r, strconv.Itoa(piece)))
		}
	}
	return seating
}

// dropOf takes a legal move.
func dropOf(before solver.Position, move string) scene.Drop {
	r := before.(ring.Ring)
	people := len(r.Seats())
	_, cost, _ := r.Play(move)
	return scene.Drop{People: people, Start: r.At() - 1, Seat: play.MustNumber(move) - 1, Walk: cost - people}
}

func goalPicture(art scene.Art, setup play.Setup) markup.Node {
	children := slices.Sorted(slices.Values(setup.Start.(ring.Ring).Seats()))
	slices.Reverse(children)
	return scene.GoalPicture(art, children)
}
