package play

import "slices"

// Own is the player's part of a game: what is worth storing. It leaves out
// what auto-play or a link has added since the player's last move.
type Own struct {
	Moves  []string
	At     int
	Helped bool
	// Restarted says that the player has since gone back to the start.
	Restarted bool
}

// ownAttempt is the latest attempt with moves of the player's, or else the
// current one. Back counts the attempts between the two.
func (h *History) ownAttempt() (own *attempt, back int) {
	if !h.current.hasOwnMoves() {
		for i := range slices.Backward(h.earlier) {
			if h.earlier[i].hasOwnMoves() {
				return &h.earlier[i], len(h.earlier) - i
			}
		}
	}
	return &h.current, 0
}

// HasOwnMoves reports whether the player has moved in this attempt or an earlier one.
func (h *History) HasOwnMoves() bool {
	own, _ := h.ownAttempt()
	return own.hasOwnMoves()
}

// Own returns the player's latest moves, and whether they stand at a win.
func (h *History) Own() (own Own, won bool) {
	a, back := h.ownAttempt()
	length := a.lastBy(ByPlayer)
	own = Own{Moves: a.moves(length), At: min(a.at, length), Helped: a.helped, Restarted: back > 0 && a.restarted}
	return own, own.At > 0 && a.steps[own.At].Position.Solved()
}

// Restore makes a game from what Own gave. The moves must have been checked.
func Restore(puzzle Puzzle, setup Setup, own Own) *Game {
	g := NewGame(puzzle, setup)
	g.mustReplace(0, own.Moves, ByPlayer)
	g.current.at = own.At
	g.current.helped = own.Helped
	if own.Restarted {
		g.restart()
	}
	return g
}

// Reopen readies the game for a player who chooses its setup: at their
// unfinished moves if they have any, and otherwise at a fresh start.
func (g *Game) Reopen() {
	g.Settle()
	if own, back := g.ownAttempt(); !own.restarted {
		for range back {
			g.toEarlierAttempt()
		}
	}
	last := g.current.lastBy(ByPlayer)
	if last > 0 && !g.Step(min(last, g.At())).Position.Solved() {
		g.current.at = min(last, g.At())
	} else if g.Len() > 0 {
		g.restart()
	}
}
