package play

import "errors"

// Suspended is a whole game as plain values, for a program that has to start
// again within one page. It is never stored, so its form may change.
type Suspended struct {
	Puzzle, Query string
	// Attempts runs from the earliest to the one that Redo reaches last.
	Attempts []SuspendedAttempt
	Current  int
}

// SuspendedAttempt is one timeline of a Suspended game.
type SuspendedAttempt struct {
	Moves                                []string
	By                                   []Actor
	At, LeftAt                           int
	Helped, Advised, Scripted, Restarted bool
}

// Suspend writes the game down, without its animation.
func (g *Game) Suspend() Suspended {
	s := Suspended{Puzzle: g.Name(), Query: g.Setup.Query, Current: len(g.earlier)}
	add := func(a attempt) {
		written := SuspendedAttempt{
			Moves: a.moves(len(a.steps) - 1), At: a.at, LeftAt: a.leftAt,
			Helped: a.helped, Advised: a.advised, Scripted: a.scripted, Restarted: a.restarted,
		}
		for _, step := range a.steps[1:] {
			written.By = append(written.By, step.By)
		}
		s.Attempts = append(s.Attempts, written)
	}
	for _, a := range g.earlier {
		add(a)
	}
	add(g.current)
	for i := len(g.later) - 1; i >= 0; i-- {
		add(g.later[i])
	}
	return s
}

// Resume makes the game again.
func (s Suspended) Resume(puzzle Puzzle) (*Game, error) {
	setup, err := puzzle.Open(ReadQuery(s.Query))
	if err != nil {
		return nil, err
	}
	if s.Current < 0 || s.Current >= len(s.Attempts) {
		return nil, errors.New("play: the suspended game has no current attempt")
	}
	g := NewGame(puzzle, setup)
	for i, written := range s.Attempts {
		a, err := written.resume(g.Step(0))
		switch {
		case err != nil:
			return nil, err
		case i < s.Current:
			g.earlier = append(g.earlier, a)
		case i == s.Current:
			g.current = a
		default:
			g.later = append([]attempt{a}, g.later...)
		}
	}
	return g, nil
}

func (s SuspendedAttempt) resume(start Step) (attempt, error) {
	if len(s.By) != len(s.Moves) || s.At < 0 || s.At > len(s.Moves) {
		return attempt{}, errors.New("play: the suspended attempt does not fit its moves")
	}
	a := attempt{
		steps: []Step{start}, at: s.At, leftAt: s.LeftAt,
		helped: s.Helped, advised: s.Advised, scripted: s.Scripted, restarted: s.Restarted,
	}
	for i, move := range s.Moves {
		step, err := a.steps[i].then(move, s.By[i])
		if err != nil {
			return attempt{}, err
		}
		a.steps = append(a.steps, step)
	}
	return a, nil
}
