package paste

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// A reader goes through the lists of one text.
type reader struct {
	notation
	lines []*line
	all   []list
	// starts counts the lists that may be the start, and tried the bytes that they were tried against.
	starts, tried int
}

// account reads the game from a start, and refuses it for any pieces that are left over.
func (r *reader) account(o opening) (anyGame, error) {
	if o.rank == none {
		return anyGame{}, r.culprit()
	}
	o, err := r.earliest(o)
	if err != nil {
		return anyGame{}, err
	}
	first := r.all[o.index]
	if input.HasReason(o.err, solver.UnknownWay) && slices.ContainsFunc(r.all[o.index+1:], func(l list) bool { return l.role == unannounced && o.shownIn(l) != nil }) {
		return anyGame{}, first.Refuse(solver.NoStart)
	}
	if o.err != nil {
		return anyGame{}, first.Blame(o.err)
	}
	game, last, err := r.follow(o)
	game.Inferred = !first.isOwn || !first.IsOnly || first.isNumbered
	if err == nil && o.check != nil && o.check(game.End) != nil {
		err = first.Blame(o.check(game.End))
	}
	if err == nil && len(game.Moves) == len(o.game.Moves) {
		err = r.rival(o)
	}
	return game, cmp.Or(err, r.leftOver(o, last, game.More))
}

// earliest gives the real start: an earlier position, if one is refused or lacks a piece.
func (r *reader) earliest(o opening) (opening, error) {
	chosen := r.all[o.index]
	for i, l := range r.all[:o.index] {
		shown := o.shownIn(l)
		isTitle := shown == nil && o.rank == own && l.label != "" && l.role != asStart
		isGoal := l.role == asGoal && (shown == nil || r.isGoal(l, l, shown))
		if isTitle || isGoal || !o.resembles(l, chosen) {
			continue
		}
		earlier := r.openAt(i)
		if earlier.err != nil || earlier.valid() && earlier.resembles(chosen, l) {
			return earlier, nil
		}
		if l.label == "" || earlier.spell == nil || earlier.valid() {
			return o, l.Refuse(solver.StrayPieces, chosen.Number)
		}
	}
	return o, nil
}

// culprit says why no list is a position.
func (r *reader) culprit() error {
	for _, l := range r.all[:r.starts] {
		items := strings.Join(l.items(), " ")
		isMeant := kindsIn(items) >= kinds && !isWord(l.item(0)) && (l.size() >= kinds || strings.Contains(items, "_"))
		if _, err := r.plain(items); err != nil && (isMeant || l.isText()) {
			return l.Blame(err)
		}
	}
	return input.Refuse(solver.NoPosition)
}

// follow finds the move to each position after the start, up to the last.
func (r *reader) follow(o opening) (game anyGame, last list, err error) {
	game, last = o.game, r.all[o.index]
	for i := o.index + 1; i < len(r.all); i++ {
		l := r.all[i]
		shown := o.shownIn(l)
		move, hasMoved := r.moveTo(game.End, shown), len(game.Moves) > len(o.game.Moves)
		switch {
		case move != "" && (hasMoved || l.role != asGoal || !r.isGoal(l, last, shown)):
			game.End, _, _ = game.End.Play(move) // moveTo has tried it
			game.Moves = append(game.Moves, move)
			last = l
		case slices.Contains(shown, game.End.String()), !hasMoved && r.isGoal(l, last, shown), !o.resembles(l, last):
			continue
		case hasMoved && isOver(game.End) && (slices.Contains(shown, game.Start.String()) || r.openAt(i).valid()):
			game.More = l.Number
			return game, last, nil
		case l.line == last.line:
			return game, last, l.Refuse(solver.NoMoveInLine)
		case !hasMoved && shown == nil && kindsIn(l.text) == 1:
			return game, last, l.Refuse(solver.StrayPieces, last.Number)
		default:
			return game, last, l.Refuse(solver.NoMoveToLine, last.Number)
		}
	}
	return game, last, nil
}

// rival refuses a position that begins no game, if another could be meant.
func (r *reader) rival(o opening) error {
	for i, l := range r.all[:r.starts] {
		if (l.label == "" || !r.all[o.index].isOwn) && o.shownIn(l) == nil {
			if other := r.openAt(i); other.rank >= sure && other.differs(o) {
				return l.Blame(input.Either(o.game.Start, other.game.Start))
			}
		}
	}
	return nil
}

// leftOver refuses a line of one or two pieces, up to the line of the next game.
func (r *reader) leftOver(o opening, last list, nextGame int) error {
	first := r.all[o.index]
	for _, l := range r.lines {
		if len(l.tokens) == 0 || len(l.tokens) >= kinds || nextGame > 0 && l.Number > last.Number {
			continue
		}
		_, known, all := o.spell(list{line: l, to: len(l.tokens)})
		n, isNumber := text.Number(l.tokens[0].Text)
		isGame := last.line != first.line
		isMove := isGame && l.Number < last.Number && (isNumber || all == 1)
		// A number is the size, an exercise's or the answer, unless it could be more of the list.
		isFigure := isNumber && (l.isNumbered || n == o.size || all == 1 && (isGame || n != o.size+1))
		if known == all && all < min(kinds, o.size) && !isMove && !isFigure {
			return l.Refuse(solver.StrayPieces, first.Number)
		}
	}
	return nil
}

// shownIn gives the positions with the start's pieces that a list may be.
func (o opening) shownIn(l list) (all []string) {
	for _, f := range l.forms() {
		if shown, _, _ := o.spell(f); shown != "" && (f.columnsOf(l) == o.columns || l.afterWord() || f.size() == 1 && o.columns > 0) {
			all = append(all, shown)
		}
	}
	return all
}

// resembles reports whether a list is meant as a position of this game, rightly written or not.
func (o opening) resembles(l, nearest list) bool {
	isHeading := l.size() == o.size && text.Counts(l.items())
	isSlip := func(f list) bool { return !f.needsGame && o.isSlip(f, l, nearest) }
	return o.shownIn(l) != nil || !isHeading && slices.ContainsFunc(l.forms(), isSlip)
}

// isSlip reports whether a form of a list is mostly pieces, and has about the
// start's size, the nearest position's label, or no words round it.
func (o opening) isSlip(form, l, nearest list) bool {
	_, known, all := o.spell(form)
	isNear := all >= o.size-1 && all <= o.size+1
	isAlike := l.label == nearest.label
	switch {
	case 2*known < all && !l.isOwn:
		return false
	case all >= min(kinds, o.size):
		return l.isOwn || isNear || isAlike || l.label == "" && !l.beforeWord()
	}
	endsLine := l.line != nearest.line && (l.to == len(l.tokens) || l.markBefore(l.size()) == text.Parenthesis)
	mayBeMove := !isNear && (known < all || hasDigit(l.item(0)))
	return all == 2 && isAlike && endsLine && !mayBeMove
}

// isGoal reports whether a list shows the goal, with a label or an arrow that says so.
func (r *reader) isGoal(l, last list, shown []string) bool {
	isHeaded := l.from > 0 && l.markBefore(0) == text.Colon && isWord(l.item(-1)) && l.label != last.label
	return (l.role == asGoal || l.line == last.line || isHeaded) && slices.ContainsFunc(shown, func(shown string) bool {
		p, err := r.plain(shown)
		return err == nil && p.Solved()
	})
}

func isOver(p solver.Position) bool {
	run, canFinish := p.(interface{ Finished() bool })
	return p.Solved() || canFinish && run.Finished()
}

func (r *reader) moveTo(p solver.Position, shown []string) (move string) {
	for _, shown := range shown {
		move = cmp.Or(move, r.move(p, shown))
	}
	return move
}

// leading gives the move that leads from p to the position shown, or "". Its name is
// one of the two places that change or, with a dash to join them, both.
func leading(p solver.Position, shown, separator, dash string) string {
	var places []string
	after := strings.Split(shown, separator)
	for i, piece := range strings.Split(p.String(), separator) {
		if piece != after[i] && len(places) < 2 {
			places = append(places, strconv.Itoa(i+1))
		}
	}
	for move := range strings.FieldsSeq(strings.Join(places, dash)) {
		if next, _, err := p.Play(move); err == nil && next.String() == shown {
			return move
		}
	}
	return ""
}
