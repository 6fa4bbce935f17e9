package frogs

import (
	"math/big"
	"math/bits"
	"strings"
	"sync"
)

// A score is the value of a board. From 0 up it is the fewest moves that win.
// Below 0 the board is lost, and best play puts off a jam for jam-score moves.
type score int16

const jam score = -1

// A table remembers the scores of the boards that can follow one start. Frogs
// never go back, so no board comes twice in a game and plain recursion will do.
type table struct {
	all  uint64 // the row's stones
	goal board
	// With equal families, a board and its mirror image share an entry.
	symmetric bool

	mu     sync.Mutex
	boards []board // open addressing; no real board is zero
	scores []score
	used   int
}

func newTable(stones string) *table {
	n, left, right := len(stones), strings.Count(stones, "L"), strings.Count(stones, "R")
	all := uint64(1)<<n - 1
	return &table{all: all, goal: board{l: all &^ (all >> left), r: 1<<right - 1}, symmetric: left == right}
}

// best gives the fewest moves and the first best stone, or zeros for a board
// that is solved or lost.
func (t *table) best(b board) (cost, stone int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.score(b)
	if s <= 0 {
		return 0, 0
	}
	return int(s), stoneOf(lowest(t.moversTo(b, s-1)))
}

// moversTo gives the frogs whose move leads to a board of the wanted score.
func (t *table) moversTo(b board, want score) (frogs uint64) {
	for rest := b.movers(t.all); rest != 0; rest &= rest - 1 {
		if t.score(b.after(lowest(rest))) == want {
			frogs |= lowest(rest)
		}
	}
	return frogs
}

func (t *table) score(b board) score {
	if b == t.goal {
		return 0
	}
	if b.jammed(t.all) {
		return jam
	}
	if t.symmetric {
		if image := b.mirrored(t.all); image.l < b.l || image.l == b.l && image.r < b.r {
			b = image
		}
	}
	if t.used > 0 {
		if i := t.slot(b); t.boards[i] == b {
			return t.scores[i]
		}
	}
	var win, loss score
	for rest := b.movers(t.all); rest != 0; rest &= rest - 1 {
		s := t.score(b.after(lowest(rest)))
		if s < 0 {
			loss = min(loss, s-1)
		} else if win == 0 || s+1 < win {
			win = s + 1
		}
	}
	if win == 0 {
		win = loss
	}
	t.store(b, win)
	return win
}

// slot gives the place where b is, or where it would go.
func (t *table) slot(b board) int {
	mask := len(t.boards) - 1
	hash := b.l*0x9e3779b97f4a7c15 + b.r*0xc2b2ae3d27d4eb4f
	i := int(hash >> bits.LeadingZeros64(uint64(mask)))
	for t.boards[i] != b && t.boards[i] != (board{}) {
		i = (i + 1) & mask
	}
	return i
}

func (t *table) store(b board, s score) {
	if 3*t.used >= 2*len(t.boards) {
		boards, scores := t.boards, t.scores
		size := 2 * len(boards)
		if size <= 1<<15 {
			size = max(256, 2*size) // a small table grows faster, to be copied less often
		}
		t.boards, t.scores, t.used = make([]board, size), make([]score, size), 0
		for i, old := range boards {
			if old != (board{}) {
				t.store(old, scores[i])
			}
		}
	}
	i := t.slot(b)
	t.boards[i], t.scores[i] = b, s
	t.used++
}

// count carries the number of best lines forward, one move at a time.
func (t *table) count(b board) *big.Int {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.score(b)
	if s < 0 {
		return new(big.Int)
	}
	lines := map[board]*big.Int{b: big.NewInt(1)}
	for ; s > 0; s-- {
		longer := map[board]*big.Int{}
		for b, ways := range lines {
			for rest := t.moversTo(b, s-1); rest != 0; rest &= rest - 1 {
				next := b.after(lowest(rest))
				if longer[next] == nil {
					longer[next] = new(big.Int)
				}
				longer[next].Add(longer[next], ways)
			}
		}
		lines = longer
	}
	return lines[t.goal]
}
