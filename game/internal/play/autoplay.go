package play

import (
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

type mode int

const (
	manual mode = iota
	rewinding
	watching
)

// A rewind shows this many moves one by one, and takes a short cut to those.
const rewindShown = 4

// Watching reports whether auto-play is running.
func (g *Game) Watching() bool { return g.mode != manual }

// Pause stops auto-play once the move that is showing has landed.
func (g *Game) Pause() { g.mode = manual }

// Watch starts auto-play: from the last position that can be won if this one
// is lost, and from the start if it is solved. It says which.
func (g *Game) Watch() (words.Phrase, error) {
	if g.line.scripted && g.At() < g.Len() {
		g.mode = watching
		return words.Say("watch.resumed"), nil
	}
	if !g.Par().Solvable {
		return words.Phrase{}, words.Say("watch.impossible")
	}
	news := words.Say("watch.started")
	if g.Solved() && g.At() > 0 {
		g.Restart()
		news = words.Say("watch.again")
	}
	g.Picked, g.line.scripted = 0, false
	if back := g.At() - g.LastWinnable(); back > 0 {
		g.mode = rewinding
		g.Help()
		return words.Say("watch.lost", back), nil
	}
	if err := g.PlanBest(); err != nil {
		return words.Phrase{}, err
	}
	g.mode = watching
	return news, nil
}

// Demonstrate restarts and auto-plays the given moves, optimal or not.
func (g *Game) Demonstrate(moves []string) error {
	g.Restart()
	if err := g.plan(moves); err != nil {
		return err
	}
	g.line.scripted, g.mode = true, watching
	return nil
}

// PlanBest makes the rest of the timeline an optimal continuation. One that
// already is, such as a route from a link, stays.
func (g *Game) PlanBest() error {
	end := g.Step(g.Len())
	if end.Position.Solved() && end.Spent-g.Now().Spent == g.Verdict().Cost {
		g.Help()
		return nil
	}
	moves, _, err := solver.Solve(g.Now().Position)
	if err != nil {
		return err
	}
	return g.plan(moves)
}

// autoStep starts auto-play's next animation, or ends auto-play.
func (g *Game) autoStep() {
	from := g.Now()
	if g.mode == rewinding {
		if back := g.At() - g.LastWinnable(); back > 0 {
			moves := max(1, back-rewindShown)
			g.line.at -= moves
			g.animate(from, -moves)
			return
		}
		if g.PlanBest() != nil {
			g.mode = manual
			return
		}
		g.mode = watching
	}
	if g.At() < g.Len() {
		g.line.at++
		g.animate(from, 1)
	}
	if g.At() == g.Len() {
		g.mode = manual
	}
}
