package paste

import (
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// An opening is a list, read as the first position or refused as one.
type opening struct {
	game anyGame
	err  error
	rank rank
	// size counts the pieces.
	size int
	// spell writes a later list as String would, or "" if its pieces are others. Of all its items, known are pieces.
	spell func(list) (shown string, known, all int)
	// check, if set, must accept the game as evidence for this reading.
	check func(end solver.Position) error
	// index is its list's, and columns is how many columnsOf found, as every later position must have.
	index, columns int
}

// A rank is how surely a list is meant as the start.
type rank int

const (
	none rank = iota
	// doubtful may as well be something else, like 102.
	doubtful
	// likely counts unless another line is sure, like A-B.
	likely
	sure
	own
	// played is a sure list from which the next position follows.
	played
)

func (o opening) valid() bool { return o.rank > none && o.err == nil }

func (o opening) beats(other opening) bool {
	return other.spell == nil || o.rank > other.rank || o.rank == other.rank && o.valid() && !other.valid()
}

func (o opening) differs(other opening) bool {
	return o.valid() && other.valid() && o.game.Start.String() != other.game.Start.String()
}

// The start is looked for in so many bytes, and tried against as many, which keeps the time linear.
const maxSearched = 100_000

// first gives the first of the surest openings.
func (r *reader) first() (first opening) {
	for i := 0; i < r.starts && first.rank < played; i++ {
		if o := r.openAt(i); o.beats(first) {
			first = o
		}
	}
	return first
}

// openAt reads a list as the start, in the surest of its forms.
func (r *reader) openAt(i int) (best opening) {
	l := r.all[i]
	isTitled := l.from == 1 && l.afterWord() && l.role == unannounced // as "Exercise 4 2 3 1" is
	// Steps are counted from 0, or from 1 if that is no piece of our own notation.
	mayCount := l.item(0) == "0" || !l.isOwn && !strings.ContainsAny(l.item(0)[:1], "23456789")
	for _, f := range l.forms() {
		for _, o := range r.open(r.notation, f) {
			o.index, o.columns, o.rank = i, f.columnsOf(l), l.rankOf(o.rank)
			switch {
			case o.err == nil && l.role != asGoal && (!f.needsGame || mayCount) && r.plays(o):
				if o.rank >= likely || l.isOwn {
					o.rank = played
				}
				o.rank = max(o.rank, sure)
			case f.needsGame && !(isTitled && f.size() == l.size()-1 && best.valid()):
				continue
			case o.check != nil:
				o.err = o.check(o.game.End)
			}
			if o.beats(best) {
				best = o
			} else if o.rank == best.rank && (o.rank < played || !f.needsGame) && o.differs(best) {
				best.err = input.Either(best.game.Start, o.game.Start)
				return best
			}
		}
	}
	return best
}

// rankOf sets the rank of a list's pieces against what stands round them.
func (l list) rankOf(pieces rank) rank {
	switch {
	case pieces != none && l.role == asGoal:
		return doubtful
	case pieces == sure && l.isOwn:
		return own
	case pieces == doubtful && l.role == asStart && !l.afterWord():
		return sure
	case pieces == doubtful && !l.isOwn && !l.isText():
		return none
	}
	return pieces
}

// plays reports whether the next position after an opening follows from it.
func (r *reader) plays(o opening) bool {
	for _, l := range r.all[o.index+1:] {
		if r.tried += len(strings.Join(l.items(), " ")); r.tried > maxSearched {
			break
		}
		if shown := o.shownIn(l); shown != nil && !slices.Contains(shown, o.game.End.String()) && !r.isGoal(l, r.all[o.index], shown) {
			return r.moveTo(o.game.End, shown) != ""
		}
	}
	return false
}
