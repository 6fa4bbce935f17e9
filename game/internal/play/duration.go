package play

// The least and the most that the pace of the moves may be multiplied by.
const SlowestSpeed, QuickestSpeed = 0.25, 16.0

// Seconds is how long the rest of the timeline takes to play at the usual pace.
func (g *Game) Seconds() (seconds float64) {
	for i := g.At(); i < g.Len(); i++ {
		seconds += g.secondsOf(g.Step(i).Position, g.Step(i+1).Move)
	}
	return seconds
}
