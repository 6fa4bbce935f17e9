package play

import "slices"

// This file is how attempts come into a game, and what of them is to be stored.

func keptOf(attempts []Attempt) (kept []Attempt) {
	for _, a := range attempts {
		if a.isKept() {
			kept = append(kept, a.withoutWatched())
		}
	}
	return kept
}

// all lists the attempts as they stand.
func (h *History) all() []Attempt {
	all := slices.Clone(h.attempts)
	all[h.index].At = h.at
	return all
}

// Kept lists the attempts to store: all that Undo can bring back.
func (h *History) Kept() []Attempt { return keptOf(h.all()) }

// Adopt takes checked attempts from storage, which another tab may have changed,
// in place of the kept ones. The timeline on the stage stays as it is.
func (h *History) Adopt(stored []Attempt) {
	current := *h.current()
	h.attempts = slices.Clone(stored)
	h.index = h.twinOf(current)
	if h.index >= 0 {
		*h.current() = current.over(*h.current())
		return
	}
	// The other tab has gone on from these moves, or cleared them.
	h.attempts = append(h.attempts, current.unkept())
	h.index = len(stored)
}

// twinOf is the latest kept attempt with the same moves as a kept one, or -1.
func (h *History) twinOf(a Attempt) int {
	moves := a.withoutWatched().Moves
	for i, other := range slices.Backward(h.attempts) {
		if a.isKept() && other.isKept() && slices.Equal(other.withoutWatched().Moves, moves) {
			return i
		}
	}
	return -1
}

// over is an attempt in the place of its twin, with the help that either had.
func (a Attempt) over(twin Attempt) Attempt {
	a.Helped = a.Helped || twin.Helped
	a.Advised = a.Advised || twin.Advised
	a.Played = a.Played || twin.Played
	a.Resumes = twin.Resumes
	return a
}

// unkept is a copy that is kept only once the player moves in it.
func (a Attempt) unkept() Attempt {
	a.Played, a.SetAside, a.Resumes = false, false, false
	return a
}

// unfinished is the index of the attempt that resumes, if it is unfinished.
func (h *History) unfinished() (index int, ok bool) {
	index = slices.IndexFunc(h.all(), func(a Attempt) bool { return a.Resumes && a.withoutWatched().Unfinished() })
	return index, index >= 0
}

// HasUnfinished reports whether choosing the setup would go back to a game.
func (h *History) HasUnfinished() bool {
	_, ok := h.unfinished()
	return ok
}

// Finished reports whether the player's last word in the setup was a win.
func (h *History) Finished() bool {
	return !h.HasUnfinished() && slices.ContainsFunc(h.attempts, func(a Attempt) bool { return a.Resumes })
}

// Reopen readies the game for a player who chooses its setup: at their
// unfinished moves if they have any, and otherwise at the start.
func (g *Game) Reopen() {
	g.Settle()
	if index, ok := g.unfinished(); ok {
		a := g.all()[index].withoutWatched()
		a.Example = false
		g.bringBack(index, a)
	} else if g.Len() > 0 || g.current().Example {
		g.begin(Attempt{})
	}
}

// Return goes back to a checked attempt that was on this page's stage before.
func (g *Game) Return(a Attempt) {
	g.Settle()
	if twin := g.twinOf(a); twin >= 0 {
		g.bringBack(twin, a.over(g.attempts[twin]))
	} else {
		g.begin(a.unkept())
	}
}

// Follow puts a link's checked line on the stage. It is a new attempt, unless it
// is one of the player's own and hides none of its moves. Moves that the player
// has not made before make it a replay.
func (g *Game) Follow(line Line) {
	g.Settle()
	holder := g.holder(line.Moves)
	if holder < 0 || len(line.Moves) == 0 {
		g.begin(line.replay())
		return
	}
	own := g.all()[holder].withoutWatched()
	if len(own.Moves) == len(line.Moves) && (line.At == own.At || line.At == len(line.Moves)) {
		own.At = line.At
		g.bringBack(holder, own)
		return
	}
	branch := own.branch(len(line.Moves))
	branch.At = line.At
	branch.Example = false
	g.begin(branch)
}

// Show puts a lesson's or a film's checked line on the stage, as a new attempt.
func (g *Game) Show(line Line) {
	g.Settle()
	example := line.replay()
	example.Example = true
	g.begin(example)
}

func (l Line) replay() Attempt {
	return Attempt{Moves: l.Moves, At: l.At, Unaided: len(l.Moves), Replay: len(l.Moves) > 0}
}

// ForgetWatched takes what Watch has added off every timeline.
func (g *Game) ForgetWatched() {
	g.Settle()
	g.bringBack(g.index, g.Attempt().withoutWatched())
}
