// Package paste reads a position, a game or a list of moves as homework,
// programs and blogs write them. docs/input.md states the rules.
//
// Whatever a puzzle's own Read accepts on one line means the same here.
package paste

import (
	"errors"
	"slices"
	"sort"
	"strings"

	"hopdropflip/solver"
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

// anyGame spares the download a copy of the reader for each puzzle.
type anyGame = Game[solver.Position]

// as gives a game its puzzle's own type.
func as[P solver.Position](game anyGame, err error) (Game[P], error) {
	if err != nil {
		return Game[P]{}, err
	}
	return Game[P]{game.Start.(P), game.Moves, game.End.(P), game.Inferred}, nil
}

const (
	// The start, and the position after it, are each looked for in so many lines.
	linesSearched = 50
	startsTried   = 30
	// Fewer pieces than this are as likely to be a step's number and its cost.
	fewestPieces = 3
)

// A notation is what one puzzle adds to the reader.
type notation struct {
	// plain is the puzzle's own Read.
	plain func(typed string) (solver.Position, error)
	// wraps says that no game is plain text, however its lines are broken.
	wraps bool
	// tidy, if set, rewrites a line before it is taken apart.
	tidy func(line string) string
	// open reads a part of a line as the first position.
	open func(part string) opening
	// move gives the legal move from p to the position shown, or "".
	move func(p solver.Position, shown string) string
}

// An opening is a part of a line, read as a first position.
type opening struct {
	// size counts the pieces. It is 0 for a part that looks like no position.
	size int
	err  error
	game anyGame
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

func (o opening) valid() bool { return o.size > 0 && o.err == nil }

// fitOf judges a part that does not have the first position's pieces.
func fitOf(known, all, size int) fit {
	if known >= fewestPieces && 2*known > size && 3*known > 2*all {
		return flawed
	}
	return unlike
}

func at(start solver.Position) anyGame { return anyGame{Start: start, End: start} }

func (n notation) read(typed string) (anyGame, error) {
	start, plainErr := n.plain(typed)
	lines, ok := splitLines(typed)
	if !ok || len(lines) == 0 || plainErr == nil && (n.wraps || len(lines) == 1) {
		return at(start), plainErr
	}
	r := reader{n, n.entries(lines)}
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
func (n notation) entries(lines []entry) (entries []entry) {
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
func (n notation) openings(text string) (found []opening) {
	for _, part := range parts(text) {
		var best opening
		for _, form := range forms(part.text) {
			if o := n.open(form); best.size == 0 || o.valid() && !best.valid() {
				best = o
			}
		}
		best.loose = part.loose
		if best.size > 0 {
			place := sort.Search(len(found), func(i int) bool { return found[i].size < best.size })
			found = slices.Insert(found, place, best)
		}
	}
	return found
}

// largest gives the first of the largest openings that can stand on their own,
// and among those a valid one.
func largest(openings []opening) (best opening) {
	for _, o := range openings {
		if !o.loose && (o.size > best.size || o.size == best.size && o.valid() && !best.valid()) {
			best = o
		}
	}
	return best
}

// MayBeMoves reports whether a text that was refused as a position with this
// error is worth trying as a list of moves.
func MayBeMoves(err error) bool {
	refusal, ok := errors.AsType[*solver.Error](err)
	return !ok || !slices.Contains([]solver.Reason{solver.NoMoveToLine, solver.NoMoveInLine, solver.RunnerUnknown}, refusal.Reason)
}
