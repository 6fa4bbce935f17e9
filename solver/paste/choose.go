package paste

import (
	"cmp"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// A notation is what one puzzle adds to the reader.
type notation struct {
	// plain is the puzzle's own Read.
	plain func(typed string) (solver.Position, error)
	// cut gives the lists in a cell, and open the ways to read one as the start.
	cut  func(list) []list
	open func(notation, list) []reading
	// wraps says that one line of a position may be a position too.
	wraps bool
}

// A rank is how surely a list is meant as the start.
type rank int

const (
	none     rank = iota
	doubtful      // may as well be something else, like 102
	likely        // counts unless another line is sure, like A-B
	sure
	own
	played // the next position follows from it
)

// Starts of so many pieces in all are tried, each against so many lists on either side, which keeps
// the time linear. A text of more bytes than maxJoined is not tried as one position in other notations.
const maxSought, nearby, maxJoined = 5000, 20, 100_000

func (n notation) read(typed string) (anyGame, error) {
	start, notOwn := n.plain(typed)
	if notOwn == nil && start.String() == typed {
		return at(start), nil
	}
	lines, _ := splitLines(typed)
	if len(lines) == 0 || len(typed) > maxJoined && notOwn == nil {
		return at(start), notOwn
	}
	lists := n.lists(lines)
	best := n.choose(reading{}, lists)
	if best.rank < played && len(typed) <= maxJoined && (n.wraps || best.rank < sure || best.fault != nil) {
		best = n.choose(best, n.lists(joined(lines)))
	}
	if best.rank < played {
		best = n.choose(best, n.lists(withoutSteps(lines)))
	}
	if best.rank == none {
		return anyGame{}, n.culprit(lists)
	}
	game, err := best.account(len(best.lists))
	first := best.first()
	game.Inferred = notOwn != nil || !first.isOwn || !first.isOnly || first.isNumbered || first.isJoined && !n.wraps
	return game, cmp.Or(err, best.rival)
}

// choose tries each list as the start, up to one that begins a game.
func (n notation) choose(best reading, lists []list) reading {
	sought := 0
	for i, l := range lists {
		if best.rank == played || sought > maxSought || l.keepsStep {
			continue
		}
		for _, form := range l.forms() {
			for _, r := range n.open(n, form) {
				r.notation, r.lists, r.index = n, lists, i
				game, err := r.account(nearby)
				r.refusal = err
				r.rank = form.rankOf(r.rank, len(game.Moves) > len(r.game.Moves))
				lists[i].refusal = cmp.Or(lists[i].refusal, err)
				best = best.or(r)
				sought += r.size
			}
		}
	}
	return best
}

// rankOf sets the rank of a list's pieces against what stands round them.
func (l list) rankOf(pieces rank, hasMoved bool) rank {
	switch {
	case l.role() == asGoal && (l.from > 0 || !hasMoved): // a heading such as "Final answer:" may be a game's
		return min(pieces, doubtful)
	case hasMoved && (pieces >= likely || l.isOwn):
		return played
	case (l.lacksStep || l.lacksColumn) && !hasMoved:
		return none
	case hasMoved, pieces == doubtful && l.role() == asStart && !l.afterWord():
		return sure
	case pieces == sure && l.isOwn:
		return own
	case pieces == doubtful && !l.isOwn && !l.isText():
		return none
	}
	return pieces
}

// or gives the surer of two readings, and notes whether the other is its rival.
func (r reading) or(other reading) reading {
	if other.beats(r) {
		r, other = other, r
	}
	if r.rival == nil && r.holds() && other.rivals(r) {
		both := []string{text.Line(r.game.Start.String()), text.Line(other.game.Start.String())}
		r.rival = other.first().blame(&solver.Error{Reason: solver.TwoReadings, Args: both})
	}
	return r
}

// beats prefers, within a rank, a reading that holds, and then one whose start is sound.
func (r reading) beats(other reading) bool {
	if r.rank != other.rank {
		return r.rank > other.rank
	}
	return r.holds() && !other.holds() || r.fault == nil && !r.needsBoth && other.fault != nil
}

// rivals reports whether a reading has another sound start, which is neither a title nor a part of the best one's game.
func (r reading) rivals(best reading) bool {
	isPeer := r.rank == best.rank || r.rank == sure && best.rank == own && r.first().label() == ""
	if !isPeer || r.fault != nil || r.game.Start.String() == best.game.Start.String() {
		return false
	}
	return r.holds() || best.shownIn(r.first()) == nil
}

// culprit says why no list is a position.
func (n notation) culprit(lists []list) error {
	for _, l := range lists {
		items := strings.Join(l.items(), " ")
		isMeant := kindsIn(items) >= kinds && !isWord(l.item(0)) && (l.size() >= kinds || strings.Contains(items, "_"))
		if _, err := n.plain(items); err != nil && (isMeant || l.isText() && !strings.HasSuffix(l.text, ":") && !slices.ContainsFunc(l.items()[1:], isWord)) {
			return l.blame(err)
		}
	}
	return input.Refuse(solver.NoPosition)
}
