package play

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

type mode int

const (
	manual mode = iota
	rewinding
	playing
)

// autoPlay is the game moving by itself.
type autoPlay struct {
	mode mode
	// by is the solver or, for a Sequence, the player.
	by Actor
	// pace multiplies the speed of the moves.
	pace float64
}

const (
	// A rewind shows this many moves one by one, and takes a short cut to those.
	rewindShown = 4
	// A Sequence aims to be over in sequenceSeconds, within these paces.
	sequenceSeconds           = 6
	slowestPace, quickestPace = 2.5, 8
)

// AutoPlaying reports whether the game is moving by itself. It is until its
// last move has landed.
func (g *Game) AutoPlaying() bool { return g.auto.mode != manual }

// Pause stops auto-play. The move that is showing lands, so that the player can
// take over.
func (g *Game) Pause() {
	g.motion.frozen = false
	if g.AutoPlaying() {
		g.auto = autoPlay{}
		g.emit(Stopped, ByPlayer, words.Say("watch.paused").Then(g.Whereabouts()))
	}
}

// Freeze is Pause, except that the move that ends the game stops where it is:
// were it to land, nothing would have been paused.
func (g *Game) Freeze() {
	ending := g.AutoPlaying() && g.Over(g.At()) && g.Moving()
	g.Pause()
	g.motion.frozen = ending
}

func (g *Game) start(mode mode, by Actor, news words.Phrase) {
	g.auto = autoPlay{mode: mode, by: by, pace: 1}
	g.selected = 0
	g.motion.frozen = false
	g.emit(Started, by, news)
}

// startSequence plays the rest of the timeline as the player's own moves.
func (g *Game) startSequence() {
	g.start(playing, ByPlayer, words.Say("watch.own"))
	g.auto.pace = paint.Clamp(g.Seconds()/sequenceSeconds, slowestPace, quickestPace)
	g.autoStep()
}

// Watch auto-plays the best moves: from the last position that can be won if
// this one is lost, and from the start if it is solved.
func (g *Game) Watch() {
	switch back := g.At() - g.LastWinnable(); {
	case g.motion.frozen && g.Solved():
		g.start(playing, g.Now().By, words.Say("watch.resumed"))
	case g.current.scripted && g.At() < g.Len():
		g.start(playing, BySolver, words.Say("watch.resumed"))
	case !g.Best().Solvable:
		g.Refuse(words.Say("watch.impossible"), 0)
	case g.Solved() && g.At() > 0:
		g.watchAgain()
	case back > 0:
		g.start(rewinding, BySolver, words.Say("watch.lost", back))
	default:
		g.watchFromHere()
	}
}

func (g *Game) watchAgain() {
	moves, _, err := solver.Solve(g.Setup.Start)
	if err != nil {
		g.Refuse(err, 0)
		return
	}
	g.playFrom(0, moves, words.Say("watch.again"))
}

// watchFromHere plays the rest of the timeline if that is a best way to the
// goal, such as a route from a link, and otherwise the solver's.
func (g *Game) watchFromHere() {
	news, end := words.Say("watch.started"), g.Step(g.Len())
	if end.Position.Solved() && end.Spent-g.Now().Spent == g.Verdict().Cost {
		g.start(playing, BySolver, news)
		return
	}
	moves, _, err := solver.Solve(g.Now().Position)
	if err != nil {
		g.Refuse(err, 0)
		return
	}
	g.playFrom(g.At(), moves, news)
}

// Demonstrate auto-plays the given moves from the start, best or not.
func (g *Game) Demonstrate(moves []string, news words.Phrase) {
	g.playFrom(0, moves, news)
	g.current.scripted = g.AutoPlaying()
}

// Act auto-plays the rest of the timeline as it is.
func (g *Game) Act() { g.start(playing, BySolver, words.Phrase{}) }

func (g *Game) playFrom(keep int, moves []string, news words.Phrase) {
	from, stood, attempts := g.Now(), g.At(), len(g.earlier)
	if err := g.replace(keep, moves, BySolver); err != nil {
		g.Pause()
		g.Refuse(err, 0)
		return
	}
	if keep != stood {
		g.animate(from, 0)
	}
	if len(g.earlier) > attempts {
		news = news.Then(words.Say("watch.set-aside"))
	}
	g.start(playing, BySolver, news)
}

// autoStep starts auto-play's next animation, or ends auto-play.
func (g *Game) autoStep() {
	by := g.auto.by
	switch back := g.At() - g.LastWinnable(); {
	case g.auto.mode == rewinding && back > 0:
		g.goTo(g.At() - max(1, back-rewindShown))
		g.emit(Advanced, by, words.Phrase{})
	case g.auto.mode == rewinding:
		g.auto = autoPlay{}
		g.watchFromHere()
	case g.At() < g.Len():
		g.goTo(g.At() + 1)
		g.emit(Advanced, by, words.Phrase{})
	default:
		g.auto = autoPlay{}
		g.emit(Stopped, by, g.Whereabouts())
	}
}
