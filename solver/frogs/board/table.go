package board

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math/bits"
	"sync"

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

// MarshalText fills the table and writes it out, in under three characters for
// each arrangement. Only the same version of this package is sure to read it.
func (t *Table) MarshalText() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, []uint16(t.filled()))
	return base64.StdEncoding.AppendEncode(nil, data), err
}

// UnmarshalText fills the table from the text of another, which must be for the
// same goal and rules. It checks only the size and the goal's own value.
func (t *Table) UnmarshalText(text []byte) error {
	data, err := base64.StdEncoding.AppendDecode(nil, text)
	distances := make(search.Distances, t.Size())
	if err != nil || len(data) != 2*len(distances) {
		return errors.New("board: the text is no table of this size")
	}
	for i := range distances {
		distances[i] = binary.LittleEndian.Uint16(data[2*i:])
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
