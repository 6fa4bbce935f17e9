package main

import (
	"fmt"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/paste"
)

// A review judges every position, so it is for games whose moves times the
// length of a position are at most this.
const maxReviewed = 2_000_000

func (c *call) note(format string, args ...any) {
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

func (c *call) printNotes() {
	for _, note := range c.notes {
		c.out.printf("%s\n", note)
	}
}

// keeps refuses a flag that the pasted text contradicts.
func (c *call) keeps(flag string, given, read fmt.Stringer) error {
	if c.has(flag) && given.String() != read.String() {
		return fmt.Errorf("--%s %v contradicts the text, which has %s=%v: give only one of them", flag, given, flag, read)
	}
	return nil
}

// readJSON says how the input was read.
type readJSON struct {
	Start string `json:"start"`
	// Moves are those of a pasted game or a link, and List those of --moves if they were inferred.
	Moves []string `json:"moves"`
	List  []string `json:"list,omitempty"`
	More  int      `json:"more,omitempty"`
}

// begin gives the position at which a game, with a link's moves, ends. It notes how
// that was read and what may surprise in its start, and reviews it in the given unit.
func begin[P playable](c *call, game paste.Game[P], unit string, surprises ...string) (end P, err error) {
	if c.link != nil {
		if game, err = withLinkedMoves(c, game); err != nil {
			return end, err
		}
	}
	if game.Inferred || len(game.Moves) > 0 {
		noteReading(c, game)
	}
	c.notes = append(c.notes, surprises...)
	return game.End, review(c, game, unit)
}

func noteReading[P solver.Position](c *call, game paste.Game[P]) {
	if len(game.Moves) > 0 {
		c.note("Read as a game from %v, with %s: %s.", game.Start, counted(len(game.Moves), "move"), strings.Join(game.Moves, ","))
	} else {
		c.note("Read as %v.", game.Start)
	}
	if game.More > 0 {
		c.note("There are more games, from line %d on. Only the first was read.", game.More)
	}
	c.read = &readJSON{Start: game.Start.String(), Moves: append([]string{}, game.Moves...), More: game.More}
}

// from is begin for a start that flags give.
func from[P playable](c *call, start P, unit string) (P, error) {
	return begin(c, paste.Game[P]{Start: start, End: start}, unit)
}

// noteList says how --moves were read, to be played from p.
func (c *call) noteList(p solver.Position, moves []string, fromZero bool) {
	c.note("Read the moves as %s.", strings.Join(moves, ","))
	if fromZero {
		c.note("The list counts from 0, so each number was raised by 1.")
	}
	if c.read == nil {
		c.read = &readJSON{Start: p.String(), Moves: []string{}}
	}
	c.read.List = moves
}

// review notes each move of a pasted game that was not a best one, and how the
// game compares with the best. Costs are in the given unit.
func review[P solver.Position](c *call, game paste.Game[P], unit string) error {
	if len(game.Moves) == 0 || c.has("json") {
		return nil
	}
	if len(game.Moves)*len(game.Start.String()) > maxReviewed {
		c.note("The game is too long to review.")
		return nil
	}
	var p solver.Position = game.Start
	best, err := p.Verdict()
	if err != nil || !best.Solvable {
		return err
	}
	before, spent := best, 0
	for i, move := range game.Moves {
		next, cost, _ := p.Play(move) // the reader has played it
		after, err := next.Verdict()
		if err != nil {
			return err
		}
		if !after.Solvable {
			c.note("Move %d (%s) loses the game.", i+1, move)
			return nil
		}
		if extra := cost + after.Cost - before.Cost; extra > 0 {
			c.note("Move %d (%s) costs %s more than the best move, %s.", i+1, move, counted(extra, unit), bestMove(before))
		}
		p, before = next, after
		spent += cost
	}
	switch {
	case p.Solved() && spent == best.Cost:
		c.note("The game is solved with %s, which is the best.", counted(spent, unit))
	case p.Solved():
		c.note("The game is solved with %s. The best is %d.", counted(spent, unit), best.Cost)
	case spent+before.Cost == best.Cost:
		c.note("Every move so far is a best one.")
	}
	return nil
}

func bestMove(v solver.Verdict) string {
	if v.Move == "" {
		return "which was to stop"
	}
	return v.Move
}
