package paste

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/sandglass"
)

// A reading takes one of a text's lists for the start.
type reading struct {
	notation
	lists []list
	index int
	game  anyGame
	rank  rank
	// size counts the pieces.
	size int
	// spell writes a list as String would, or "" if its pieces are others. Of all its items, known are pieces.
	spell func(list) (shown string, known, all int)
	// needsBoth says that the free stone is known only once both families have changed places with it.
	needsBoth bool
	// fault is the start's own, refusal is that or a nearby list's, and rival names another reading.
	fault, refusal, rival error
}

func (r reading) first() list   { return r.lists[r.index] }
func (r reading) holds() bool   { return r.rank > none && r.refusal == nil }
func (r reading) isSound() bool { return r.rank > doubtful && r.fault == nil }

// account reads the game in so many lists on each side of the start, and refuses it for any pieces that are left over.
func (r reading) account(reach int) (game anyGame, err error) {
	below := r.lists[r.index+1 : min(r.index+reach+1, len(r.lists))]
	if game = r.game; r.fault == nil {
		game, err = r.follow(max(r.index-reach, 0), r.index+len(below))
	}
	hasMoved := func(other string) bool {
		return strings.ReplaceAll(game.Start.String(), other, "_") != strings.ReplaceAll(game.End.String(), other, "_")
	}
	isUnknown := r.fault == errUnknownWay || r.needsBoth && !(hasMoved("L") && hasMoved("R"))
	isLater := func(l list) bool { return l.role() == unannounced && r.shownIn(l) != nil }
	switch {
	case isUnknown && game.Moves == nil && slices.ContainsFunc(below, isLater):
		return game, r.first().refuse(solver.NoStart)
	case r.fault != nil, isUnknown && err == nil:
		return game, r.first().blame(cmp.Or(r.fault, errUnknownWay))
	}
	return game, err
}

// follow finds the move to each position, and passes over only what docs/input.md lists.
func (r reading) follow(from, to int) (game anyGame, leftOver error) {
	game, last := r.game, r.first()
	for i := from; i <= to; i++ {
		l, isAbove, hasMoved := r.lists[i], i < r.index, len(game.Moves) > len(r.game.Moves)
		shown := r.shownIn(l)
		isGoal := !hasMoved && (!isAbove || l.role() == asGoal) && r.isGoal(l, last, shown)
		isTitle := isAbove && shown == nil && (l.role() == asGoal || r.first().isOwn && l.label() != "" && l.role() != asStart)
		switch next, follows := advanced(game, shown); {
		case follows && i > r.index && !l.keepsStep && !(isGoal && l.role() == asGoal):
			game, last, leftOver = next, l, nil
		case i == r.index, slices.Contains(shown, game.End.String()), isGoal, isTitle:
		case shown == nil && !r.isSlip(l, last):
			if r.isScrap(l, isAbove || hasMoved) || !isAbove && !isOver(game.End) && slices.ContainsFunc(l.items(), r.isRecast) { // unless it is the move to a later position
				leftOver = l.refuse(solver.StrayPieces, r.first().number)
			}
		case isAbove && l.refusal != nil:
			return game, l.refusal
		case isAbove, !hasMoved && shown == nil && kindsIn(l.text) == 1:
			return game, l.refuse(solver.StrayPieces, last.number)
		case hasMoved && isOver(game.End) && (shown != nil || slices.ContainsFunc(r.open(r.notation, l), reading.isSound)):
			game.More = l.number
			return game, nil
		case l.line == last.line:
			return game, l.refuse(solver.NoMoveInLine)
		default:
			return game, l.refuse(solver.NoMoveToLine, last.number)
		}
	}
	return game, leftOver
}

// shownIn gives the positions with the start's pieces that a list may be.
func (r reading) shownIn(l list) (all []string) {
	for _, form := range l.forms() {
		if shown, _, _ := r.spell(form); shown != "" {
			all = append(all, shown)
		}
	}
	return all
}

// isSlip reports whether a list is a position with a slip in it: it is mostly pieces,
// and has about the start's size, the nearest position's label, or no words round it.
func (r reading) isSlip(l, nearest list) bool {
	isHeading, isAlike := l.size() == r.size && l.counts(), l.label() == nearest.label()
	return !isHeading && slices.ContainsFunc(l.forms(), func(form list) bool {
		_, known, all := r.spell(form)
		isNear := all >= r.size-1 && all <= r.size+1 || known == r.size && form.size() == 1
		if all >= min(kinds, r.size) {
			return l.isOwn || 2*known >= all && (isNear || isAlike || l.label() == "" && !l.beforeWord())
		}
		endsLine := l.line != nearest.line && (l.to == len(l.words) || l.markBefore(l.size()) == parenthesis)
		return all == 2 && known > 0 && isAlike && endsLine && (isNear || known == all && !hasDigit(l.item(0)))
	})
}

// isScrap reports whether a line is one or two pieces. A number is the size,
// an exercise's or the answer, unless it could be more of the list.
func (r reading) isScrap(l list, isApart bool) bool {
	_, known, all := r.spell(l)
	n, isNumber := text.Number(l.item(0))
	isFigure := isNumber && (l.isNumbered || n == r.size || all == 1 && (isApart || n != r.size+1))
	return l.isLine() && known == all && all < kinds && !isFigure
}

// isRecast reports whether a token may be a position in other symbols, or with its numbers run together.
func (r reading) isRecast(token string) bool {
	return len([]rune(token)) == r.size && isRow(token) && !isWord(token) && (!hasDigit(token) || only(token, digits[:min(r.size+1, len(digits))]))
}

// isGoal reports whether a list shows the goal, with a label or an arrow that says so.
func (r reading) isGoal(l, last list, shown []string) bool {
	isHeaded := l.from > 0 && l.markBefore(0) == colon && isWord(l.item(-1)) && l.label() != last.label()
	return (l.role() == asGoal || l.line == last.line || isHeaded) && slices.ContainsFunc(shown, func(shown string) bool {
		p, err := r.plain(shown)
		return err == nil && p.Solved()
	})
}

func isOver(p solver.Position) bool {
	table, isTable := p.(sandglass.Table)
	return p.Solved() || isTable && table.Finished()
}

// advanced makes the legal move that leads to one of the positions shown. Its name
// is one or both of the places that change, or it is a sandglass's minute.
func advanced(game anyGame, shown []string) (_ anyGame, ok bool) {
	for _, shown := range shown {
		places := append(changed(game.End.String(), shown), "", "") // fewer than two may change
		for _, move := range [...]string{places[0] + "-" + places[1], places[1] + "-" + places[0], places[0], places[1], "t"} {
			next, _, err := game.End.Play(move)
			if err == nil && (move != "t" && next.String() == shown || move == "t" && text.Join(next.(sandglass.Table).Sand()) == shown) {
				game.End, game.Moves = next, append(game.Moves, move)
				return game, true
			}
		}
	}
	return game, false
}

// changed numbers the places at which two positions differ.
func changed(before, after string) (places []string) {
	pieces := func(s string) []string {
		if hasDigit(s) {
			return strings.Split(s, ",")
		}
		return those(strings.Split(s, ""), func(cell string) bool { return only(cell, "L_R") })
	}
	was, is := pieces(before), pieces(after)
	for i := range min(len(was), len(is)) {
		if was[i] != is[i] {
			places = append(places, strconv.Itoa(i+1))
		}
	}
	return places
}
