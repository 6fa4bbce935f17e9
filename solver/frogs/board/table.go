package board

import (
	"errors"
	"math/bits"
	"sync"
	"unicode/utf8"

	"hopdropflip/solver/internal/search"
)

// One Step visits this many positions.
const positionsInStep = 2000

// Table holds the value of every arrangement of a board's frogs, for one goal. The
// first question fills it, in one search back from the goal. A program that must
// not wait so long can fill it in steps, or copy it from elsewhere.
type Table struct {
	pond  *pond
	goal  seating
	space func() *space

	mutex sync.Mutex
	// search is the one under way, if any. Distances is nil until it is over.
	search    *search.Search[seating]
	distances search.Distances
}

func newTable(p *pond, goal seating) *Table {
	return &Table{pond: p, goal: goal, space: sync.OnceValue(func() *space { return newSpace(p, goal) })}
}

// Table gives the one that all boards played from this one's start share.
func (b Board) Table() *Table { return b.table }

// Size counts the arrangements.
func (t *Table) Size() int {
	return int(arrangements(len(t.pond.places), bits.OnesCount64(t.goal.rightward), bits.OnesCount64(t.goal.free)))
}

// Full reports whether questions are answered without a search.
func (t *Table) Full() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.distances != nil
}

// Step does a small part of the search, and gives the share of the arrangements
// that are valued. That is 1 exactly when the table is full. It leaps there,
// since the lost arrangements are those left over at the end.
func (t *Table) Step() (progress float64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.distances == nil && !t.underWay().Advance(positionsInStep) {
		return float64(t.search.Visited()) / float64(t.Size()+1)
	}
	t.finish()
	return 1
}

func (t *Table) underWay() *search.Search[seating] {
	if t.search == nil {
		t.search = search.Begin(t.space(), []seating{t.goal})
	}
	return t.search
}

func (t *Table) finish() {
	if t.distances == nil {
		t.distances = t.underWay().Finish()
		t.search = nil
	}
}

func (t *Table) filled() search.Distances {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.finish()
	return t.distances
}

// Layers counts the arrangements that are 0, 1, 2 and more moves from the goal.
func (t *Table) Layers() (counts []int) {
	distances := t.filled()
	for number := range distances {
		if moves, winnable := distances.Of(number); winnable {
			for len(counts) <= moves {
				counts = append(counts, 0)
			}
			counts[moves]++
		}
	}
	return counts
}

// In a table's text, an entry is the character that lies so far after this one.
const firstCharacter = ' '

// MarshalText fills the table and writes it out, as one character for each
// arrangement. Only the same version of this package is sure to read it.
func (t *Table) MarshalText() (text []byte, err error) {
	for _, entry := range t.filled() {
		text = utf8.AppendRune(text, firstCharacter+rune(entry))
	}
	return text, nil
}

// UnmarshalText fills the table from the text of another, which must be for the
// same goal and rules. It checks only the size and the goal's own value.
func (t *Table) UnmarshalText(text []byte) error {
	distances := make(search.Distances, 0, t.Size())
	for _, character := range string(text) {
		distances = append(distances, uint16(character-firstCharacter))
	}
	if len(distances) != t.Size() {
		return errors.New("board: the text is no table of this size")
	}
	if moves, winnable := distances.Of(t.space().Number(t.goal)); moves > 0 || !winnable {
		return errors.New("board: the table is for another goal")
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.distances = distances
	t.search = nil
	return nil
}

// Sharing gives the same position with another's table, if both have the same
// stones, goal and rules. Otherwise it keeps its own.
func (b Board) Sharing(other Board) Board {
	if other.table != nil && other.Rules() == b.Rules() && other.Goal().String() == b.Goal().String() {
		b.table = other.table
	}
	return b
}
