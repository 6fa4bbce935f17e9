package play

import (
	"encoding"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Table holds the verdicts of a setup whose search is too long for the main thread.
// A worker opens the same setup, fills its table and sends that back as text.
type Table interface {
	// Full reports whether a verdict now takes no search.
	Full() bool
	// Step does a few milliseconds of the search. Its progress is 1 once the table is full.
	Step() (progress float64)
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// Known reports whether the game's verdicts are at hand. Until they are, nothing
// waits for them: every position is presumed to be winnable, at a cost that no
// game has, so that none is lost or best, and no move has a value.
func (g *Game) Known() bool { return g.Setup.Table == nil || g.Setup.Table.Full() }

func presumedVerdict() solver.Verdict { return solver.Verdict{Solvable: true, Cost: -1} }

// Await puts off something that needs the verdicts, in place of anything else that
// was put off, and says so. Whatever would stop auto-play drops it.
func (g *Game) Await(do func()) {
	g.Pause()
	g.awaited = do
	g.emit(Awaiting, words.Say("study.waits"))
}

// Proceed does what was put off. The verdicts must be known.
func (g *Game) Proceed() {
	if do := g.awaited; do != nil {
		g.awaited = nil
		do()
	}
}
