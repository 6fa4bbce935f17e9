package paste

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// A reader goes through one text.
type reader struct {
	notation
	entries []entry
}

// first finds the start: the first position whose pieces come again in a later
// entry, which makes the text a game, or else the largest.
func (r reader) first() (first opening, isGame bool) {
	var all []opening
	tried := 0
	for i, e := range r.entries[:min(len(r.entries), linesSearched)] {
		if announcesGoal(e.text) {
			continue
		}
		later := r.entries[i+1 : min(len(r.entries), i+1+linesSearched)]
		for _, o := range r.openings(e.text) {
			o.entry = i
			all = append(all, o)
			if !o.valid() || o.size < fewestPieces || tried == startsTried {
				continue
			}
			tried++
			if slices.ContainsFunc(later, func(e entry) bool { return o.fitIn(e) == samePieces }) {
				return o, true
			}
		}
	}
	return largest(all), false
}

func (o opening) fitIn(e entry) (best fit) {
	for _, part := range parts(e.text) {
		for _, form := range forms(part.text) {
			_, fit := o.spell(form)
			best = max(best, fit)
		}
	}
	return best
}

// joined reads all lines as one, for a position that has a piece to a line.
func (r reader) joined(first opening, plainErr error) (anyGame, error) {
	var texts []string
	for _, e := range r.entries {
		texts = append(texts, e.text)
	}
	text := strings.Join(texts, " ")
	if len(text) <= maxLineBytes {
		whole := largest(r.openings(text))
		if whole.size > first.size && (whole.valid() || first.size < fewestPieces) {
			first = whole
		}
	}
	if first.size >= fewestPieces || first.size > 0 && len(parts(text)) == 1 {
		return first.game, first.err
	}
	// The plain reader names the culprit best when it sees no label or remark.
	if _, err := r.plain(widestCell(text)); err != nil {
		return anyGame{}, err
	}
	return anyGame{}, plainErr
}

// replay finds the move to each position after the first.
func (r reader) replay(first opening) (anyGame, error) {
	game, last := first.game, r.entries[first.entry]
	for _, e := range r.entries[:first.entry] {
		if first.fitIn(e) == unlike || announcesGoal(e.text) {
			continue
		}
		if o := largest(r.openings(e.text)); o.err != nil {
			return game, o.err
		}
		return game, doesNotFollow(last, e, first.game.End.String())
	}
	for _, e := range r.entries[first.entry+1:] {
		move, stray := r.step(first, game.End, e)
		switch {
		case move != "":
			next, _, _ := game.End.Play(move) // step has tried it
			game.End = next
			game.Moves = append(game.Moves, move)
			last = e
		case stray == "":
		case len(game.Moves) == 0 && (e.line == last.line || isHeaded(e.text) || announcesGoal(e.text)) && r.isGoal(stray):
		default:
			return game, doesNotFollow(e, last, stray)
		}
	}
	return game, nil
}

// step gives the move to the position in an entry or, if there is none, that
// position. Both are "" where the entry shows no position, or p again.
func (r reader) step(first opening, p solver.Position, e entry) (move, stray string) {
	var repeats bool
	var flaw string
	for _, part := range parts(e.text) {
		for _, form := range forms(part.text) {
			switch shown, fit := first.spell(form); {
			case fit == unlike:
			case fit == flawed:
				flaw = form
			case r.move(p, shown) != "":
				return r.move(p, shown), ""
			case shown == p.String():
				repeats = true
			case stray == "" && !(part.loose && repeats):
				stray = shown
			}
		}
	}
	if stray == "" && !repeats {
		stray = flaw
	}
	return "", stray
}

func (r reader) isGoal(shown string) bool {
	p, err := r.plain(shown)
	return err == nil && p.Solved()
}

func doesNotFollow(e, last entry, shown string) error {
	if e.line == last.line {
		return input.RefuseText(solver.NoMoveInLine, strconv.Itoa(e.line), shown)
	}
	return input.RefuseText(solver.NoMoveToLine, strconv.Itoa(e.line), strconv.Itoa(last.line), shown)
}

// changed lists the places, from 1, at which two lists of one length differ.
func changed(before, after []string) (places []string) {
	for i := range before {
		if before[i] != after[i] {
			places = append(places, strconv.Itoa(i+1))
		}
	}
	return places
}

// leading gives the first of the moves that leads from p to the position shown, or "".
func leading(p solver.Position, shown string, moves ...string) string {
	const mostChanged = 2 // by a move of any puzzle
	for _, move := range moves[:min(len(moves), mostChanged)] {
		if next, _, err := p.Play(move); err == nil && next.String() == shown {
			return move
		}
	}
	return ""
}
