package play

import "hopdropflip/game/internal/words"

// Game is one setup being played. Every change takes effect at once and the
// animation follows, so input is never queued and never lost. What happens is
// reported through TakeEvents.
type Game struct {
	Puzzle Puzzle
	Setup  Setup
	History

	selected int
	motion   motion
	auto     autoPlay
	events   []Event
}

// NewGame stands at the start of a setup.
func NewGame(puzzle Puzzle, setup Setup) *Game {
	start := attempt{steps: []Step{{Position: setup.Start}}}
	return &Game{Puzzle: puzzle, Setup: setup, History: History{current: start}}
}

// Classic is a puzzle's setup at its default size.
func Classic(puzzle Puzzle) Setup {
	setup, err := puzzle.Open(nil)
	if err != nil {
		panic("play: " + puzzle.About().Name + " refuses its own defaults")
	}
	return setup
}

// Name is the puzzle's.
func (g *Game) Name() string { return g.Puzzle.About().Name }

// Selected is the piece that waits for a second press, or 0.
func (g *Game) Selected() int { return g.selected }

// Solved reports whether the player stands at the goal.
func (g *Game) Solved() bool { return g.Now().Position.Solved() }

// Over reports whether play has visibly ended after i moves, won or not.
func (g *Game) Over(i int) bool {
	position := g.Step(i).Position
	loser, canLose := g.Puzzle.(Loser)
	return position.Solved() || canLose && loser.Stuck(position)
}

// Do carries out what a press on a piece, or with 0 on a control, asks for. It
// takes over from auto-play.
func (g *Game) Do(intent Intent, piece int) {
	g.Pause()
	switch {
	case g.Solved():
		g.Refuse(words.Say("refuse.solved"), piece)
	case intent.refusal != nil:
		g.Refuse(intent.refusal, piece)
	case len(intent.moves) > 0:
		g.play(intent.moves, piece)
	case intent.back > 0:
		g.goTo(g.At() - intent.back)
		g.emit(Travelled, ByPlayer, intent.news)
	default:
		g.selected = intent.selected
		g.emit(Selected, ByPlayer, intent.news)
	}
}

func (g *Game) play(moves []string, piece int) {
	if err := g.replace(g.At(), moves, ByPlayer); err != nil {
		g.Refuse(err, piece)
		return
	}
	if len(moves) > 1 {
		g.emit(Played, ByPlayer, words.Phrase{})
		g.startSequence()
		return
	}
	g.emit(Played, ByPlayer, g.narrate(g.Len()))
	g.goTo(g.Len())
}

// Refuse says why something cannot be done, and shakes the piece to blame, or 0.
func (g *Game) Refuse(why error, piece int) {
	g.motion.shake(piece)
	g.emit(Refused, ByPlayer, words.Explain(why))
}

// Undo takes back a move or, at the start, returns to the attempt before.
func (g *Game) Undo() {
	if !g.CanUndo() {
		g.Refuse(words.Say("refuse.undo"), 0)
		return
	}
	g.Pause()
	news := words.Say("news.undone")
	if g.At() > 0 {
		g.goTo(g.At() - 1)
	} else {
		g.changeAttempt(g.toEarlierAttempt)
		news = words.Say("news.earlier")
	}
	g.emit(Travelled, ByPlayer, news.Then(g.Whereabouts()))
}

// Redo makes again what Undo took back.
func (g *Game) Redo() {
	if !g.CanRedo() {
		g.Refuse(words.Say("refuse.redo"), 0)
		return
	}
	g.Pause()
	if g.attemptIsNext() {
		g.changeAttempt(g.toLaterAttempt)
	} else {
		g.goTo(g.At() + 1)
	}
	g.emit(Travelled, ByPlayer, words.Say("news.redone").Then(g.Whereabouts()))
}

// CanRestart reports whether this attempt differs from a new one.
func (g *Game) CanRestart() bool { return g.Len() > 0 || g.Helped() || g.selected != 0 }

// Restart begins a new attempt. Undo brings the old one back.
func (g *Game) Restart() {
	if !g.CanRestart() {
		g.Refuse(words.Say("refuse.restart"), 0)
		return
	}
	g.Pause()
	news := words.Say("news.restarted")
	if g.Len() == 0 {
		news = words.Say("news.afresh")
	}
	g.changeAttempt(g.restart)
	g.emit(Travelled, ByPlayer, news)
}

// Seek goes to the position after i of the timeline's moves, or the nearest.
func (g *Game) Seek(i int) {
	g.Pause()
	g.goTo(max(0, min(i, g.Len())))
	g.emit(Travelled, ByPlayer, g.Whereabouts())
}

// goTo moves along the timeline.
func (g *Game) goTo(i int) {
	from, distance := g.Now(), i-g.At()
	if distance == 0 {
		return
	}
	g.current.at = i
	g.animate(from, distance)
	if g.Solved() {
		g.emit(Solved, g.Now().By, words.Phrase{})
	}
}

func (g *Game) changeAttempt(change func()) {
	from := g.Now()
	change()
	g.animate(from, 0)
}

// narrate reports the timeline's move with that number.
func (g *Game) narrate(number int) words.Phrase {
	step := g.Step(number)
	return g.Puzzle.Narrate(g.Step(number-1).Position, step.Move, step.Position)
}

// FreeMove reports the last move if it cost nothing. Such a move is not
// counted to the player, and tells its own place in the game.
func (g *Game) FreeMove() (report words.Phrase, ok bool) {
	if g.At() == 0 || g.Now().Spent != g.Step(g.At()-1).Spent {
		return words.Phrase{}, false
	}
	return g.narrate(g.At()), true
}

// Whereabouts gives the position in words, after a change that is not one move.
func (g *Game) Whereabouts() words.Phrase {
	if g.At() == 0 {
		return words.Say("news.at-start")
	}
	if report, ok := g.FreeMove(); ok {
		return report
	}
	return words.Say("news.at-move", g.At(), g.narrate(g.At()))
}
