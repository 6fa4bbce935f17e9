package play

import "math"

// Lengths of the animations that all puzzles share, in seconds.
const (
	shortCutSeconds = 0.6
	shakeSeconds    = 0.4
	cheerSeconds    = 2.2
	// Going backwards is quicker than going forwards by this factor.
	undoPace = 1.8
)

// motion is what the scene is in the middle of. Each clock counts down the
// part of its animation that is left, from 1 to 0.
type motion struct {
	before, after Step
	move          string
	backwards     bool
	seconds       float64
	shaken        int

	left, shakeLeft, cheerLeft float64
}

// animate shows the way from a step to the current one, which lies that many
// moves further along the timeline. It cuts short whatever was showing.
func (g *Game) animate(from Step, moves int) {
	m := motion{before: from, after: g.Now(), seconds: shortCutSeconds, left: 1}
	if moves == -1 {
		m.before, m.after, m.backwards = m.after, m.before, true
	}
	if moves == 1 || moves == -1 {
		m.move = m.after.Move
		m.seconds = g.Puzzle.Seconds(m.before.Position, m.move)
	}
	if m.backwards {
		m.seconds /= undoPace
	}
	if moves == 1 && g.Solved() {
		m.cheerLeft = 1
	}
	g.motion, g.Picked = m, 0
}

// Shake shows that a piece was refused.
func (g *Game) Shake(piece int) { g.motion.shaken, g.motion.shakeLeft = piece, 1 }

// Settle ends auto-play and every animation.
func (g *Game) Settle() { g.mode, g.motion = manual, motion{} }

// Busy reports whether Tick has anything to do.
func (g *Game) Busy() bool {
	return g.mode != manual || g.motion.left > 0 || g.motion.shakeLeft > 0 || g.motion.cheerLeft > 0
}

// Tick lets time pass, with moves at speed times their normal pace. It
// reports whether auto-play changed the game or ended.
func (g *Game) Tick(seconds, speed float64) (changed bool) {
	m := &g.motion
	m.shakeLeft = max(0, m.shakeLeft-seconds/shakeSeconds)
	if m.left == 0 {
		m.cheerLeft = max(0, m.cheerLeft-seconds/cheerSeconds)
	}
	// A slow frame may cover several moves, so that the pace is the clock's.
	for budget := seconds * speed; ; changed = true {
		needed := m.left * m.seconds
		if needed > budget {
			m.left = max(0, m.left-budget/m.seconds)
			return changed
		}
		budget, m.left = budget-needed, 0
		if g.mode == manual {
			return changed
		}
		g.autoStep()
	}
}

// Frame is the instant to draw. With still, it is the current position at
// rest, for people who asked for less motion.
func (g *Game) Frame(still bool) Frame {
	m := g.motion
	frame := Frame{Before: g.Now(), After: g.Now(), T: 1, Picked: g.Picked}
	if still {
		return frame
	}
	if m.shakeLeft > 0 {
		frame.Shaken, frame.Shake = m.shaken, math.Sin(m.shakeLeft*5*math.Pi)*m.shakeLeft
	}
	if m.left > 0 {
		frame.Before, frame.After, frame.Move, frame.T = m.before, m.after, m.move, 1-m.left
		if m.backwards {
			frame.T = m.left
		}
	} else if m.cheerLeft > 0 {
		frame.Cheer = 1 - m.cheerLeft
	}
	return frame
}
