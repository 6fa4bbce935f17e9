package classic

import (
	"strings"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/puzzles/frogs/sounds"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver"
)

func newScene(start solver.Position, size paint.Point, dark bool) *play.Scene {
	pond := scene.New(len(start.String()), size, dark)
	// Each frame reuses the lists of the last, so that drawing allocates nothing.
	var shown scene.Frame
	return &play.Scene{
		Spots: pond.Spots(), Backdrop: pond.Backdrop, Badges: pond.Badges, Neighbour: pond.Neighbour,
		Draw: func(picture *paint.Picture, frame play.Frame) {
			describe(&shown, frame)
			pond.Draw(picture, shown)
		},
	}
}

func seconds(before solver.Position, move string) float64 {
	const stepSeconds, jumpSeconds = 0.75, 0.95
	if rows.HopOf(before, move).Jumps() {
		return jumpSeconds
	}
	return stepSeconds
}

func cues(before solver.Position, move string) []play.Cue {
	h, cleared := rows.HopOf(before, move), 0
	if h.Jumps() {
		cleared = 1
	}
	return sounds.Hop(rows.FamilyOf(h.Family), cleared, isStuck(rows.After(before, move)))
}

// describe fills in the scene's values. A frog's ID is the stone that it starts the frame on.
func describe(shown *scene.Frame, frame play.Frame) {
	frame = withHand(frame)
	*shown = scene.Frame{
		Frogs: shown.Frogs[:0], Hops: shown.Hops[:0], Offers: shown.Offers[:0],
		T: frame.T, ShortCut: frame.Move == "", Signs: frame.Signs,
	}
	before, after := frame.Before.Position.String(), frame.After.Position.String()
	offer, offered := rows.HopFrom(frame.After.Position, frame.Pointed)
	landed := frame.T >= scene.TouchDown
	stuck := landed && isStuck(frame.After.Position)
	won := landed && frame.After.Position.Solved()
	ends := landingsOf(frame)
	for i := range len(before) {
		if before[i] == rows.Free {
			continue
		}
		frog := scene.Frog{ID: i + 1, Family: rows.FamilyOf(before[i]), Stone: i + 1, Heading: rows.Forward(before[i])}
		way := rows.Hop{From: frog.Stone, To: ends.next(frog.Stone, before[i])}
		switch {
		case won:
			frog.Mood = scene.Glad
		case stuck && !isHome(after, way.To):
			frog.Mood = scene.Glum
		}
		shown.Frogs = append(shown.Frogs, frog)
		if way.To != way.From {
			shown.Hops = append(shown.Hops, sceneHop(frog, way))
		}
		if offered && offer.From == way.To {
			shown.Offers = append(shown.Offers, sceneHop(frog, offer))
		}
	}
}

func sceneHop(frog scene.Frog, h rows.Hop) scene.Hop {
	return scene.Hop{Frog: frog.ID, From: h.From, To: h.To, Over: h.Over()}
}

// withHand lets only a frog that can move be held. Taking it in hand cuts a move short.
func withHand(frame play.Frame) play.Frame {
	if _, canMove := rows.HopFrom(frame.After.Position, frame.Held.Piece); canMove {
		return play.Frame{Before: frame.After, After: frame.After, T: 1, Signs: stage.Signs{Held: frame.Held, Pointed: frame.Held.Piece}}
	}
	frame.Held = stage.Grip{}
	return frame
}

// landings tells the frogs, from left to right, where each ends the frame.
// Without a move, those of a family keep their order.
type landings struct {
	move  rows.Hop
	after string
	// taken is the last stone that each family has been given.
	taken [2]int
}

func landingsOf(frame play.Frame) landings {
	if frame.Move == "" {
		return landings{after: frame.After.Position.String()}
	}
	return landings{move: rows.HopOf(frame.Before.Position, frame.Move)}
}

func (l *landings) next(stone int, family byte) int {
	switch l.move.From {
	case 0:
		taken := &l.taken[rows.FamilyOf(family)]
		*taken += strings.IndexByte(l.after[*taken:], family) + 1
		return *taken
	case stone:
		return l.move.To
	}
	return stone
}
