package play

import "hopdropflip/game/internal/words"

// Game is one setup being played. Every change takes effect at once and the
// animation follows, so input is never queued and never lost. What happens is
// reported through TakeEvents.
type Game struct {
	Setup Setup
	History
	// HelpLasts says that the caller carries help over to every new attempt.
	HelpLasts bool

	selected int
	motion   motion
	auto     autoPlay
	// scripted marks a demonstration, which Watch resumes instead of replanning.
	scripted bool
	// awaited is what will be done once the verdicts are known, or nil.
	awaited func()
	events  []Event
}

// NewGame stands at the start of a setup.
func NewGame(setup Setup) *Game { return &Game{Setup: setup, History: newHistory(setup.Start)} }

// Selected is the piece that waits for a second press, or 0.
func (g *Game) Selected() int { return g.selected }

// Over reports whether play has visibly ended after i moves, won or not.
func (g *Game) Over(i int) bool {
	position, stuck := g.Step(i).Position, g.Setup.Mode.Stuck
	return position.Solved() || stuck != nil && stuck(position)
}

// Controls lists the mode's own, where the player stands.
func (g *Game) Controls() []Control {
	if controls := g.Setup.Mode.Controls; controls != nil {
		return controls(g.Now().Position, g.selected)
	}
	return nil
}

// Use presses one of those.
func (g *Game) Use(control string) { g.Do(g.Setup.Mode.Use(g.Now().Position, control), 0) }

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
		g.emit(Travelled, intent.news)
	default:
		g.selected = intent.selected
		g.emit(Selected, intent.news)
	}
}

func (g *Game) play(moves []string, piece int) {
	if err := g.addOwn(moves); err != nil {
		g.Refuse(err, piece)
		return
	}
	g.scripted = false
	if len(moves) > 1 {
		g.emit(Played, words.Phrase{})
		g.startSequence()
		return
	}
	g.emit(Played, g.narrate(g.Len()))
	g.goTo(g.Len())
}

// Refuse says why something cannot be done, and shakes the piece to blame, or 0.
func (g *Game) Refuse(why error, piece int) {
	g.motion.shake(piece)
	g.emit(Refused, words.Explain(why))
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
	g.emit(Travelled, news.Then(g.Whereabouts()))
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
	g.emit(Travelled, words.Say("news.redone").Then(g.Whereabouts()))
}

// CanRestart reports whether this attempt differs from a new one.
func (g *Game) CanRestart() bool { return g.Len() > 0 || g.Helped() && !g.HelpLasts || g.selected != 0 }

// Restart begins a new attempt. Undo brings the old one back.
func (g *Game) Restart() {
	if !g.CanRestart() {
		g.Refuse(words.Say("refuse.restart"), 0)
		return
	}
	g.Pause()
	news := words.Say("news.restarted")
	if len(g.Attempt().withoutWatched().Moves) == 0 {
		news = words.Say("news.afresh")
	}
	if g.HelpLasts && (g.Helped() || g.Attempt().Advised) {
		news = news.Then(words.Say("day.help-stays"))
	}
	g.changeAttempt(g.restart)
	g.emit(Travelled, news)
}

// RestartAfter begins a new attempt after some checked moves of someone else's.
func (g *Game) RestartAfter(moves []string) {
	if len(moves) == 0 {
		g.Restart()
		return
	}
	g.Pause()
	g.changeAttempt(func() {
		g.setAside()
		g.begin(Line{moves, len(moves)}.replay())
	})
	g.emit(Travelled, g.Whereabouts())
}

// Seek goes to the position after i of the timeline's moves, or the nearest.
func (g *Game) Seek(i int) {
	g.Pause()
	g.goTo(max(0, min(i, g.Len())))
	g.emit(Travelled, g.Whereabouts())
}

// goTo moves along the timeline.
func (g *Game) goTo(i int) {
	from, distance := g.Now(), i-g.At()
	if distance == 0 {
		return
	}
	g.at = i
	g.animate(from, distance)
	if g.Solved() {
		g.emit(Solved, words.Phrase{})
	}
}

func (g *Game) changeAttempt(change func()) {
	from := g.Now()
	change()
	g.scripted = false
	g.animate(from, 0)
}

// narrate reports the timeline's move with that number.
func (g *Game) narrate(number int) words.Phrase {
	step := g.Step(number)
	return g.Setup.Mode.Narrate(g.Step(number-1).Position, step.Move, step.Position)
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
