package play

// Game is one setup being played. Every change takes effect at once and the
// animation follows, so input is never queued and never lost.
type Game struct {
	Puzzle Puzzle
	Setup  Setup
	History
	// Picked is the piece that waits for a second one, or 0.
	Picked int

	motion motion
	mode   mode
}

// NewGame stands at the start of a setup.
func NewGame(puzzle Puzzle, setup Setup) *Game {
	return &Game{Puzzle: puzzle, Setup: setup, History: History{line: line{steps: []Step{{Position: setup.Start}}}}}
}

// Classic is a new game of the puzzle at its default size.
func Classic(puzzle Puzzle) *Game {
	setup, err := puzzle.Open(nil)
	if err != nil {
		panic("play: " + puzzle.Name() + " refuses its own defaults")
	}
	return NewGame(puzzle, setup)
}

// Solved reports whether the player stands at the goal.
func (g *Game) Solved() bool { return g.Now().Position.Solved() }

// Over reports whether play has visibly ended after i moves, won or not.
func (g *Game) Over(i int) bool {
	position := g.Step(i).Position
	return position.Solved() || g.Puzzle.Stuck(position)
}

// Play makes a move by hand, which takes over from auto-play.
func (g *Game) Play(move string) error {
	g.Pause()
	from := g.Now()
	if err := g.line.extend(move); err != nil {
		return err
	}
	g.line.scripted, g.later = false, nil
	g.animate(from, 1)
	return nil
}

// Undo takes back a move or a restart, if there is one.
func (g *Game) Undo() {
	if g.CanUndo() {
		g.travel(-min(g.At(), 1), g.undo)
	}
}

// Redo makes again what Undo took back, if anything.
func (g *Game) Redo() {
	if g.restartIsNext() {
		g.travel(0, g.redo)
	} else if g.CanRedo() {
		g.travel(1, g.redo)
	}
}

// Restart begins a new attempt. Undo brings the old one back.
func (g *Game) Restart() { g.travel(0, g.restart) }

// Seek goes to the position after i of the timeline's moves.
func (g *Game) Seek(i int) {
	if i = max(0, min(i, g.Len())); i == g.At() {
		g.Pause()
		return
	}
	g.travel(i-g.At(), func() { g.line.at = i })
}

func (g *Game) travel(moves int, change func()) {
	g.Pause()
	from := g.Now()
	change()
	g.animate(from, moves)
}
