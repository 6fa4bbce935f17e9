package scene

import (
	"slices"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// State is the table between two moves.
type State struct {
	// Glasses has the id on each place, and Sand the balls on top there.
	Glasses, Sand []int
	Minute        int
	// Turning lists the places that turn next, from the arrow's. After a finish it is empty.
	Turning []int
}

func (s State) finished() bool { return len(s.Turning) == 0 }

func (s State) countOff() countOff {
	if s.finished() {
		return countOff{}
	}
	first := s.Turning[0] - 1
	return countOff{id: s.Glasses[first], first: first, turns: len(s.Turning), shown: 1}
}

// Frame is the time T, from 0 to 1, of the way from one state to another.
type Frame struct {
	Before, After State
	// Fallen is set when a minute passes: the balls on top by place, after the fall
	// and before the turns. Without it, the glasses are carried to their new places.
	Fallen []int
	T      float64
	stage.Signs
	// PointedActs says that pressing the Pointed place would do something.
	PointedActs bool
}

// Clockwork is the scene in which a clock's arrow chooses the glasses that turn.
type Clockwork struct {
	tabletop
	arrowhead *paint.Sprite
}

// NewClockwork lays out glasses of those capacities on a stage of that size.
func NewClockwork(capacities []int, size paint.Point, dark bool) *Clockwork {
	top := newTabletop(capacities, size, dark)
	return &Clockwork{tabletop: top, arrowhead: top.art.Sprite(top.arrowUnit(), nil, "arrowhead")}
}

// instant is all that moves, at one time.
type instant struct {
	glasses []glass
	countOff
	clockFace
}

// Draw adds all that can move.
func (s *Clockwork) Draw(picture *paint.Picture, frame Frame) {
	var now instant
	if frame.Fallen != nil {
		now = s.inMinute(frame)
	} else {
		now = s.inRearranging(frame)
	}
	if frame.NoForecast {
		now.countOff = countOff{}
	}
	s.drawRibbon(picture, now.countOff)
	s.drawMats(picture, frame.Signs, frame.PointedActs)
	s.drawClock(picture, now.clockFace)
	s.drawRing(picture, now.glasses, now.countOff)
}

// inRearranging is a swap, a short cut between any two states, or rest.
func (s *Clockwork) inRearranging(frame Frame) instant {
	before, after := frame.Before, frame.After
	now := instant{glasses: make([]glass, s.glasses), countOff: after.countOff(), clockFace: clockFaceOf(after)}
	if was := before.countOff(); was != now.countOff {
		now.countOff = was.givingWayTo(now.countOff, frame.T)
	}
	travel := paint.Ease(paint.Phase(frame.T, 0, SwapLanding))
	for from, id := range before.Glasses {
		to := slices.Index(after.Glasses, id)
		g := glass{
			id:      id,
			at:      s.onTheWay(from, to, travel, frame.Dropped),
			sand:    paint.Lerp(float64(before.Sand[from]), float64(after.Sand[to]), travel),
			lift:    frame.Bounce(to, s.glasses) * cheerLift,
			carried: from != to && travel < 1,
		}
		g.at.X += frame.Wobble(to+1) * shakeReach * s.cell
		if frame.Held.Piece == to+1 {
			g.at = s.onStage(frame.Held.At)
			g.carried = true
		}
		if frame.Held.Piece == to+1 || frame.Selected == to+1 {
			g.lift = pickedLift
			g.tilt = pickedTilt
			g.picked = to + 1
		}
		g.leads = now.isLedBy(id) && !g.carried
		if after.finished() {
			g.sparkle = travel
		}
		now.glasses[from] = g
	}
	return now
}

// inMinute is a minute passing.
func (s *Clockwork) inMinute(frame Frame) instant {
	before, after := frame.Before, frame.After
	emptied, turning := FallEnd, before.Turning
	if after.finished() {
		emptied = FinalFallEnd
		turning = nil
	}
	fall := paint.Phase(frame.T, 0, emptied)
	now := instant{
		glasses:   make([]glass, s.glasses),
		countOff:  before.countOff().givingWayTo(after.countOff(), paint.Phase(frame.T, arrowFrom, 1)),
		clockFace: clockFaceOf(before).passing(fall, paint.Ease(paint.Phase(frame.T, arrowFrom, arrowTo)), after),
	}
	for i, id := range before.Glasses {
		hadSand := before.Sand[i] > 0
		g := glass{
			id:      id,
			at:      s.places[i].Add(frame.Wobble(i+1)*shakeReach*s.cell, 0),
			sand:    paint.Lerp(float64(before.Sand[i]), float64(frame.Fallen[i]), fall),
			streams: hadSand && fall > 0 && fall < 1,
			leads:   now.isLedBy(id),
		}
		if counted := slices.Index(turning, i+1); counted >= 0 {
			start := turnStart(counted, len(turning))
			g.turn = paint.Ease(paint.Phase(frame.T, start, start+turnLength))
		}
		if hadSand && frame.Fallen[i] == 0 {
			g.sparkle = paint.Phase(frame.T, emptied-sparkleLength, emptied)
		}
		if !after.finished() {
			g.sparkle *= 1 - paint.Phase(frame.T, lastTurn, lastTurn+sparkleLength)
		}
		now.glasses[i] = g
	}
	return now
}
