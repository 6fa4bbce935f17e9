package play

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// direction is the way that auto-play is going, if at all.
type direction int

const (
	manual direction = iota
	rewinding
	playing
)

// autoPlay is the game moving by itself.
type autoPlay struct {
	direction direction
	// pace multiplies the speed of the moves.
	pace float64
}

// The least and the most that the pace of the moves may be multiplied by.
const SlowestSpeed, QuickestSpeed = 0.25, 16.0

const (
	// A rewind shows this many moves one by one, and takes a short cut to those.
	rewindShown = 4
	// A Sequence aims to be over in sequenceSeconds, within these paces.
	sequenceSeconds           = 6
	slowestPace, quickestPace = 2.5, 8
)

// AutoPlaying reports whether the game is moving by itself. It is until its
// last move has landed.
func (g *Game) AutoPlaying() bool { return g.auto.direction != manual }

// Pause stops auto-play. The move that is showing lands, so that the player can
// take over.
func (g *Game) Pause() {
	g.awaited = nil
	if g.AutoPlaying() {
		g.auto = autoPlay{}
		news := words.Say("watch.paused").Then(g.Whereabouts())
		if g.Over(g.At()) {
			news = words.Say("watch.last") // the ending is told when it has landed
		}
		g.emit(Stopped, news)
	}
}

func (g *Game) start(direction direction, news words.Phrase) {
	g.auto = autoPlay{direction: direction, pace: 1}
	g.selected = 0
	g.emit(Started, news)
}

// startSequence plays the rest of the timeline as the player's own moves.
func (g *Game) startSequence() {
	g.start(playing, words.Say("watch.own"))
	g.auto.pace = paint.Clamp(g.Seconds()/sequenceSeconds, slowestPace, quickestPace)
	g.autoStep()
}

// Watch auto-plays the best moves: from the last position that can be won if
// this one is lost, and from the start if it is solved.
func (g *Game) Watch() {
	switch back := g.At() - g.LastWinnable(); {
	case g.scripted && g.At() < g.Len():
		g.start(playing, words.Say("watch.resumed"))
	case !g.Known():
		g.Await(g.Watch)
	case !g.Best().Solvable:
		g.Refuse(words.Say("watch.impossible"), 0)
	case g.Solved() && g.At() > 0:
		g.watchAgain()
	case back > 0:
		g.start(rewinding, words.Say("watch.lost", back))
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
		g.watchRest()
		g.start(playing, news)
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
	g.scripted = g.AutoPlaying()
}

// Act auto-plays the rest of the timeline as it is.
func (g *Game) Act() { g.start(playing, words.Phrase{}) }

func (g *Game) playFrom(keep int, moves []string, news words.Phrase) {
	from, stood := g.Now(), g.At()
	setAside, err := g.addWatched(keep, moves)
	if err != nil {
		g.Pause()
		g.Refuse(err, 0)
		return
	}
	g.scripted = false
	if keep != stood {
		g.animate(from, 0)
	}
	if setAside {
		news = news.Then(words.Say("watch.set-aside"))
	}
	g.start(playing, news)
}

// autoStep starts auto-play's next animation, or ends auto-play.
func (g *Game) autoStep() {
	switch back := g.At() - g.LastWinnable(); {
	case g.auto.direction == rewinding && back > 0:
		g.goTo(g.At() - max(1, back-rewindShown))
		g.emit(Advanced, words.Phrase{})
	case g.auto.direction == rewinding:
		g.auto = autoPlay{}
		g.watchFromHere()
	case g.At() < g.Len():
		g.goTo(g.At() + 1)
		g.emit(Advanced, words.Phrase{})
	default:
		g.auto = autoPlay{}
		g.emit(Stopped, g.Whereabouts())
	}
}
