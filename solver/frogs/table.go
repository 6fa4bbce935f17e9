package frogs

import (
	"math/big"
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
	jump Jump
	// With equal families, a board and its mirror image share an entry.
	symmetric bool

	mu     sync.Mutex
	scores scores
}

func newTable(stones string, jump Jump) *table {
	left, right := strings.Count(stones, "L"), strings.Count(stones, "R")
	all := uint64(1)<<len(stones) - 1
	return &table{
		all:       all,
		goal:      board{l: all &^ (all >> left), r: 1<<right - 1},
		jump:      jump,
		symmetric: left == right,
		scores:    scores{left: left, right: right, gaps: len(stones) - left - right},
	}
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
	for rest := b.movers(t.all, t.jump); rest != 0; rest &= rest - 1 {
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
	if known := t.scores.get(b); known != 0 {
		return known
	}
	value := t.search(b)
	t.scores.put(b, value)
	return value
}

// search scores a board by its moves: the quickest win, or else the latest jam.
// It stops at a win that no move still to be tried could beat.
func (t *table) search(b board) score {
	var win, loss score
	movers, wasteful := b.movers(t.all, t.jump), b.wasteful(t.all)
	for waste, frogs := range [...]uint64{movers &^ wasteful, movers & wasteful} {
		for ; frogs != 0; frogs &= frogs - 1 {
			if win > 0 && t.cannotBeat(win, b, waste) {
				return win
			}
			s := t.score(b.after(lowest(frogs)))
			if s < 0 {
				loss = min(loss, s-1)
			} else if win == 0 || s+1 < win {
				win = s + 1
			}
		}
	}
	if win == 0 {
		return loss
	}
	return win
}

// cannotBeat reports whether a line from b that wastes so many moves is no shorter than win.
func (t *table) cannotBeat(win score, b board, waste int) bool {
	// Over the other family only, all solutions are equally long.
	return t.jump == JumpOther || int(win) <= b.leastMoves(t.goal, t.all)+waste
}

// count carries the number of best lines forward, one move at a time.
func (t *table) count(b board) *big.Int {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.score(b)
	if s < 0 {
		return new(big.Int)
	}
	// Two layers take turns, so that millions of boards allocate next to nothing.
	now, next := &layer{index: map[board]int{}}, &layer{index: map[board]int{}}
	now.add(b, big.NewInt(1))
	for ; s > 0; s-- {
		next.reset()
		for i, b := range now.boards {
			for rest := t.moversTo(b, s-1); rest != 0; rest &= rest - 1 {
				next.add(b.after(lowest(rest)), now.lines[i])
			}
		}
		now, next = next, now
	}
	return now.lines[0]
}

// A layer holds the boards that best lines reach in some number of moves.
type layer struct {
	boards []board
	lines  []*big.Int // how many reach each board; any further ones are spare
	index  map[board]int
}

func (l *layer) reset() {
	l.boards = l.boards[:0]
	clear(l.index)
}

func (l *layer) add(b board, lines *big.Int) {
	if i, met := l.index[b]; met {
		l.lines[i].Add(l.lines[i], lines)
		return
	}
	i := len(l.boards)
	l.index[b] = i
	l.boards = append(l.boards, b)
	if i == len(l.lines) {
		l.lines = append(l.lines, new(big.Int))
	}
	l.lines[i].Set(lines)
}
