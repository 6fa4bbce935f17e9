package scene

import "hopdropflip/game/internal/paint"

// The times in a minute's animation, from 0 to 1. Sand falls, the glasses turn
// one after another, and the arrow moves on and counts off the next ones.
const (
	FallEnd = 0.32
	// The first glass starts to turn at one time, and the last at the other.
	FirstTurn, lastTurn = 0.4, 0.54
	turnLength          = 0.3
	arrowFrom, arrowTo  = 0.76, 0.9
	// The minute that finishes a run has no turns, so its sand takes longer.
	FinalFallEnd  = 0.7
	sparkleLength = 0.08
)

// SwapLanding is when the glasses of a swap land. The count-off follows.
const SwapLanding = 0.8

// turnStart is when glass i, from 0, of that many starts to turn.
func turnStart(i, turning int) float64 {
	return paint.Lerp(FirstTurn, lastTurn, float64(i)/float64(max(1, turning-1)))
}

// TurnsEnd is when the last of that many glasses has turned.
func TurnsEnd(turning int) float64 { return turnStart(turning-1, turning) + turnLength }
