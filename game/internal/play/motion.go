package play

import (
	"math"

	"hopdropflip/game/internal/stage"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Lengths of the animations that all puzzles share, in seconds.
const (
	usualMoveSeconds = 0.8
	shortCutSeconds  = 0.6
	shakeSeconds     = 0.4
	cheerSeconds     = 2.2
)

const (
	// Going backwards is quicker than going forwards by this factor.
	undoPace = 1.8
	// A refused piece swings to and fro this many times.
	shakeSwings = 2.5
)

// motion is what the scene is in the middle of. Each clock counts down the
// part of its animation that is left, from 1 to 0.
type motion struct {
	before, after Step
	move          string
	backwards     bool
	seconds       float64
	cues          []Cue // those still to come
	dropped       stage.Grip
	shaken        int

	left, shakeLeft, cheerLeft float64
}

func (m *motion) shake(piece int) {
	m.shaken = piece
	m.shakeLeft = 1
}

func (g *Game) secondsOf(before solver.Position, move string) float64 {
	if seconds := g.Setup.Mode.Seconds; seconds != nil {
		return seconds(before, move)
	}
	return usualMoveSeconds
}

// Seconds is how long the rest of the timeline takes to play at the usual pace.
func (g *Game) Seconds() (seconds float64) {
	for i := g.At(); i < g.Len(); i++ {
		seconds += g.secondsOf(g.Step(i).Position, g.Step(i+1).Move)
	}
	return seconds
}

// animate shows the way from a step to the current one, which lies that many
// moves further along the timeline. It cuts short whatever was showing.
func (g *Game) animate(from Step, moves int) {
	m := motion{before: from, after: g.Now(), seconds: shortCutSeconds, left: 1}
	switch moves {
	case 1:
		m.move = m.after.Move
		m.seconds = g.secondsOf(from.Position, m.move)
		if cues := g.Setup.Mode.Cues; cues != nil {
			m.cues = cues(from.Position, m.move)
		}
		if g.Solved() {
			m.cheerLeft = 1
		}
	case -1:
		m = motion{before: g.Now(), after: from, move: from.Move, backwards: true, left: 1}
		m.seconds = g.secondsOf(m.before.Position, m.move) / undoPace
	}
	g.motion = m
	g.selected = 0
}

// Drop is Do for a piece that was dragged and let go.
func (g *Game) Drop(intent Intent, grip stage.Grip) {
	stood := g.At()
	g.Do(intent, grip.Piece)
	if g.At() == stood+1 {
		g.motion.dropped = grip
	}
}

// Settle ends auto-play and every animation, and reports nothing.
func (g *Game) Settle() {
	g.auto = autoPlay{}
	g.awaited = nil
	g.motion = motion{}
	g.scripted = false
	g.selected = 0
}

// Moving reports whether the scene has yet to catch up with the position.
func (g *Game) Moving() bool { return g.motion.left > 0 }

// Busy reports whether Tick has anything to do.
func (g *Game) Busy() bool {
	m := &g.motion
	return m.shakeLeft > 0 || g.AutoPlaying() || m.left > 0 || m.cheerLeft > 0
}

// Tick lets time pass, with moves at speed times their normal pace.
func (g *Game) Tick(seconds, speed float64) {
	m := &g.motion
	m.shakeLeft = max(0, m.shakeLeft-seconds/shakeSeconds)
	if !g.Moving() {
		m.cheerLeft = max(0, m.cheerLeft-seconds/cheerSeconds)
	}
	// A slow frame may cover several moves, so that the pace is the clock's.
	budget := seconds * speed * max(1, g.auto.pace)
	for {
		if g.Moving() {
			budget = g.advance(budget)
		}
		if g.Moving() || !g.AutoPlaying() {
			return
		}
		g.autoStep()
	}
}

// Land ends the move that is showing, as if its time had passed.
func (g *Game) Land() {
	if g.Moving() {
		g.advance(g.motion.seconds)
	}
}

// advance spends seconds on the move that is showing, and returns those left over.
func (g *Game) advance(seconds float64) float64 {
	m := &g.motion
	needed := m.left * m.seconds
	m.left = max(0, (needed-seconds)/m.seconds)
	for len(m.cues) > 0 && m.cues[0].At <= 1-m.left {
		g.events = append(g.events, Event{Kind: Sounded, Sound: m.cues[0].Sound})
		m.cues = m.cues[1:]
	}
	if !g.Moving() && g.Over(g.At()) && g.auto.direction != rewinding {
		g.emit(Ended, words.Phrase{})
	}
	return max(0, seconds-needed)
}

// Frame is the instant to draw. With still, it is the current position at
// rest, for people who asked for less motion.
func (g *Game) Frame(still bool) Frame {
	m := &g.motion
	frame := Frame{Before: g.Now(), After: g.Now(), T: 1}
	frame.Selected = g.selected
	if still {
		return frame
	}
	if m.shakeLeft > 0 {
		frame.Shaken = m.shaken
		frame.Shake = math.Sin(m.shakeLeft*shakeSwings*2*math.Pi) * m.shakeLeft
	}
	if g.Moving() {
		frame.Before, frame.After = m.before, m.after
		frame.Move, frame.Dropped = m.move, m.dropped
		frame.T = 1 - m.left
		if m.backwards {
			frame.T = m.left
		}
	} else if m.cheerLeft > 0 {
		frame.Cheer = 1 - m.cheerLeft
	}
	return frame
}
