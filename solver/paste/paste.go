// Package paste reads a position, a game or a list of moves as homework,
// programs and blogs write them. docs/input.md states the rules.
//
// Whatever a puzzle's own Read accepts on one line means the same here.
package paste

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// Game is what a text was read as.
type Game[P solver.Position] struct {
	Start P
	// Moves lead from Start to End, the last position of the text.
	Moves []string
	End   P
	// Inferred says that the text was not in the puzzle's own notation, so its
	// writer should be shown how it was read.
	Inferred bool
}

const (
	// The start, and the position after it, are each looked for in so many lines.
	linesSearched = 50
	startsTried   = 30
	// Fewer pieces than this are as likely to be a step's number and its cost.
	fewestPieces = 3
)

// A notation is what one puzzle adds to the reader.
type notation[P solver.Position] struct {
	// plain is the puzzle's own Read.
	plain func(typed string) (P, error)
	// wraps says that no game is plain text, however its lines are broken.
	wraps bool
	// tidy, if set, rewrites a line before it is taken apart.
	tidy func(line string) string
	// open reads a part of a line as the first position.
	open func(part string) opening[P]
	// move gives the legal move from p to the position shown, or "".
	move func(p P, shown string) string
}

// An opening is a part of a line, read as a first position.
type opening[P solver.Position] struct {
	// size counts the pieces. It is 0 for a part that looks like no position.
	size int
	err  error
	game Game[P]
	// spell writes a later part as the puzzle's String would.
	spell func(part string) (shown string, fit fit)

	entry int
	loose bool
}

// fit is how like the first position a later part is.
type fit int

const (
	unlike fit = iota
	// flawed is meant as a position, but has other pieces.
	flawed
	samePieces
)

func (o opening[P]) valid() bool { return o.size > 0 && o.err == nil }

// fitOf judges a part that does not have the first position's pieces.
func fitOf(known, all, size int) fit {
	if known >= fewestPieces && 2*known > size && 3*known > 2*all {
		return flawed
	}
	return unlike
}

func at[P solver.Position](start P) Game[P] { return Game[P]{Start: start, End: start} }

func (n notation[P]) read(typed string) (Game[P], error) {
	start, plainErr := n.plain(typed)
	lines, ok := splitLines(typed)
	if !ok || len(lines) == 0 || plainErr == nil && (n.wraps || len(lines) == 1) {
		return at(start), plainErr
	}
	r := reader[P]{n, n.entries(lines)}
	first, isGame := r.first()
	game, err := first.game, first.err
	if first.valid() {
		game, err = r.replay(first)
	}
	switch {
	case isGame, first.valid() && err != nil:
	case plainErr == nil:
		game, err = at(start), nil
	default:
		game, err = r.joined(first, plainErr)
	}
	game.Inferred = true
	return game, err
}

// entries parts a line where arrows or brackets stand between whole positions.
func (n notation[P]) entries(lines []entry) (entries []entry) {
	for _, line := range lines {
		if n.tidy != nil {
			line.text = n.tidy(line.text)
		}
		line.text = replaced(oneArrow(line.text), "],[", "]→[", "], [", "]→[")
		var links []entry
		if strings.ContainsRune(line.text, arrow) {
			for link := range strings.SplitSeq(line.text, string(arrow)) {
				if largest(n.openings(link)).size >= fewestPieces {
					links = append(links, entry{line.line, link})
				}
			}
		}
		if len(links) < 2 {
			links = []entry{line}
		}
		entries = append(entries, links...)
	}
	return entries
}

// openings lists the parts of a text that look like a position, largest first.
func (n notation[P]) openings(text string) (found []opening[P]) {
	for _, part := range parts(text) {
		var best opening[P]
		for _, form := range forms(part.text) {
			if o := n.open(form); best.size == 0 || o.valid() && !best.valid() {
				best = o
			}
		}
		best.loose = part.loose
		if best.size > 0 {
			found = append(found, best)
		}
	}
	slices.SortStableFunc(found, func(a, b opening[P]) int { return b.size - a.size })
	return found
}

// largest gives the first of the largest openings that can stand on their own,
// and among those a valid one.
func largest[P solver.Position](openings []opening[P]) (best opening[P]) {
	for _, o := range openings {
		if !o.loose && (o.size > best.size || o.size == best.size && o.valid() && !best.valid()) {
			best = o
		}
	}
	return best
}

// A reader goes through one text.
type reader[P solver.Position] struct {
	notation[P]
	entries []entry
}

// first finds the start: the first position whose pieces come again in a later
// entry, which makes the text a game, or else the largest.
func (r reader[P]) first() (first opening[P], isGame bool) {
	var all []opening[P]
	tried := 0
	for i, e := range r.entries[:min(len(r.entries), linesSearched)] {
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

func (o opening[P]) fitIn(e entry) (best fit) {
	for _, part := range parts(e.text) {
		for _, form := range forms(part.text) {
			_, fit := o.spell(form)
			best = max(best, fit)
		}
	}
	return best
}

// joined reads all lines as one, for a position that has a piece to a line.
func (r reader[P]) joined(first opening[P], plainErr error) (Game[P], error) {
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
		return Game[P]{}, err
	}
	return Game[P]{}, plainErr
}

// replay finds the move to each position after the first.
func (r reader[P]) replay(first opening[P]) (Game[P], error) {
	game, last := first.game, r.entries[first.entry]
	for _, e := range r.entries[:first.entry] {
		if first.fitIn(e) == unlike {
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
			game.End = next.(P)
			game.Moves = append(game.Moves, move)
			last = e
		case stray == "":
		case len(game.Moves) == 0 && (e.line == last.line || isHeaded(e.text)) && r.isGoal(stray):
		default:
			return game, doesNotFollow(e, last, stray)
		}
	}
	return game, nil
}

// step gives the move to the position in an entry or, if there is none, that
// position. Both are "" where the entry shows no position, or p again.
func (r reader[P]) step(first opening[P], p P, e entry) (move, stray string) {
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

func (r reader[P]) isGoal(shown string) bool {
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

// MayBeMoves reports whether a text that was refused as a position with this
// error is worth trying as a list of moves.
func MayBeMoves(err error) bool {
	refusal, ok := errors.AsType[*solver.Error](err)
	return !ok || !slices.Contains([]solver.Reason{solver.NoMoveToLine, solver.NoMoveInLine, solver.RunnerUnknown}, refusal.Reason)
}
