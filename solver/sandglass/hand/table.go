// Package hand solves the sandglasses that are turned by hand. Glasses stand in
// a ring, each with a size and some of its balls on top. A move names a place
// ("3", cost 1): that glass and those after it are turned over, as many in all
// as its size, and then one ball falls in each glass that has any on top. The
// game is won when every glass drops its last ball in the same move.
//
// A table may have 15 glasses of sizes up to 15, whose product is at most
// 1,000,000. No question about such a table fails.
package hand

import (
	"slices"
	"strconv"
	"sync"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/search"
	"hopdropflip/solver/internal/text"
)

const (
	maxGlasses = 15
	maxSize    = digitMask
	// No glass is full after a move, so the product of the sizes bounds the
	// positions that a start leads to.
	maxProduct = 1_000_000
)

// The reasons for refusal that only this game has.
const (
	// SizeRange: a glass too small or too large. Args: its size, least, most.
	SizeRange solver.Reason = "size-range"
	// SandCount: the lists differ in length. Args: the glasses, the amounts.
	SandCount solver.Reason = "sand-count"
	// TooMuchSand: more on top than a glass holds. Args: its place, its size,
	// the amount.
	TooMuchSand solver.Reason = "too-much-sand"
	// TooManyPositions: the product of the sizes is past the limit. Args: most.
	TooManyPositions solver.Reason = "too-many-positions"
	// AlreadyWon: a move after the win. No Args.
	AlreadyWon solver.Reason = "already-won"
)

// Table is a position of the game. Get one from New or Read; the zero Table has
// no glasses and is lost.
type Table struct {
	ring  ring
	state state
	graph func() *search.Graph[state] // shared by all tables played from one start
}

// New stands glasses of these sizes clockwise, with that many balls on top.
func New(sizes, sand []int) (Table, error) {
	if err := checkSizes(sizes); err != nil {
		return Table{}, err
	}
	if len(sand) != len(sizes) {
		return Table{}, refuse(SandCount, "the glasses number {0} and the amounts of sand {1}: give one amount for each glass", len(sizes), len(sand))
	}
	var start state
	for i, amount := range sand {
		if amount < 0 || amount > sizes[i] {
			return Table{}, refuse(TooMuchSand, "the glass at place {0} holds {1}, so it cannot have {2} on top", i+1, sizes[i], amount)
		}
		start |= digit(i, amount)
	}
	return newRing(slices.Clone(sizes)).startAt(start), nil
}

func (r ring) startAt(start state) Table {
	return Table{r, start, sync.OnceValue(func() *search.Graph[state] { return search.Explore(r, start) })}
}

func checkSizes(sizes []int) error {
	if err := input.Size(len(sizes), maxGlasses, solver.GlassesRange); err != nil {
		return err
	}
	product := 1
	for _, size := range sizes {
		if size < 1 || size > maxSize {
			return refuse(SizeRange, "the size of a glass must be from {1} to {2}, not {0}", size, 1, maxSize)
		}
		product = min(product*size, maxProduct+1)
	}
	if product > maxProduct {
		return refuse(TooManyPositions, "these glasses have too many positions: the product of their sizes may be at most {0}", maxProduct)
	}
	return nil
}

func refuse(reason solver.Reason, english string, numbers ...int) error {
	var args []string
	for _, n := range numbers {
		args = append(args, strconv.Itoa(n))
	}
	return solver.Refuse(reason, english, args...)
}

// Read is New for two lists as people type and paste them. If sizes is empty,
// they are 1, 2, 3 and so on.
func Read(sizes, sand string) (Table, error) {
	amounts, err := readList(sand)
	if err != nil {
		return Table{}, err
	}
	if len(amounts) == 0 {
		return Table{}, input.Refuse(solver.Empty)
	}
	glasses, err := readList(sizes)
	if err != nil {
		return Table{}, err
	}
	if len(glasses) == 0 {
		glasses = input.Ordered(len(amounts))
	}
	return New(glasses, amounts)
}

func readList(typed string) ([]int, error) {
	var numbers []int
	count, last := 0, ""
	for field := range text.Fields(text.Fold(typed)) {
		count++
		if count > maxGlasses {
			continue // past the limit, only the length matters
		}
		n, err := solver.ReadNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
		last = field
	}
	switch {
	case count > maxGlasses:
		return nil, input.Size(count, maxGlasses, solver.GlassesRange)
	case count == 1 && len(last) > 1: // such as 0120, which is likelier four glasses than one
		return nil, input.RefuseText(solver.LoneNumber, last)
	}
	return numbers, nil
}

// Sizes gives the balls that each glass holds, by place, in a new slice.
func (t Table) Sizes() []int { return slices.Clone(t.ring.sizes) }

// Sand gives the balls on top of each glass, by place, in a new slice.
func (t Table) Sand() []int {
	sand := make([]int, len(t.ring.sizes))
	for i := range sand {
		sand[i] = t.state.top(i)
	}
	return sand
}

// String gives the sizes and the sand, such as "2,2,3,3 sand 0,1,2,0".
func (t Table) String() string { return text.Join(t.ring.sizes) + " sand " + text.Join(t.Sand()) }

// Solved reports whether every glass dropped its last ball in the last move.
// Glasses that are merely all empty have not won.
func (t Table) Solved() bool { return t.state == won }

// Reach gives the places that a move at this place turns, clockwise from it.
// There are none if the table has no such place.
func (t Table) Reach(place int) []int {
	if place < 1 || place > len(t.ring.sizes) {
		return nil
	}
	places := make([]int, min(t.ring.sizes[place-1], len(t.ring.sizes)))
	for i := range places {
		places[i] = (place-1+i)%len(t.ring.sizes) + 1
	}
	return places
}

// Turned gives the balls on top between the two halves of a move at this place:
// after the turn, and before any falls. The move wins if all are 1.
func (t Table) Turned(place int) []int {
	sand := t.Sand()
	for _, turned := range t.Reach(place) {
		sand[turned-1] = t.ring.sizes[turned-1] - sand[turned-1]
	}
	return sand
}

// Moves lists the places from "1" up. After the win there are none.
func (t Table) Moves() []string {
	if t.Solved() {
		return nil
	}
	var moves []string
	for i := range t.ring.sizes {
		moves = append(moves, strconv.Itoa(i+1))
	}
	return moves
}

// ReadMove gives the canonical spelling of an item of [solver.SplitMoves]: a
// place, which may also be written as a letter, A for 1. It leaves it to Play to
// say whether the move is legal.
func (t Table) ReadMove(item string) (string, error) {
	for i := range t.ring.sizes {
		if item == string(rune('A'+i)) || item == string(rune('a'+i)) {
			return strconv.Itoa(i + 1), nil
		}
	}
	if _, isNumber := text.Number(item); !isNumber {
		return "", input.RefuseText(solver.NoSuchPlace, item, strconv.Itoa(len(t.ring.sizes)))
	}
	return input.PieceMove(item, len(t.ring.sizes), solver.NoSuchPlace)
}

// Play turns the glasses that a place reaches, and lets a minute pass. The next
// position is a Table.
func (t Table) Play(move string) (next solver.Position, cost int, err error) {
	place, err := input.Piece(move, len(t.ring.sizes), solver.NoSuchPlace)
	if err != nil {
		return nil, 0, err
	}
	if t.Solved() {
		return nil, 0, refuse(AlreadyWon, "the glasses have already run out together")
	}
	t.state = t.ring.after(t.state, place-1)
	return t, 1, nil
}
