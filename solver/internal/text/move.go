package text

import (
	"strconv"
	"strings"
)

// Kind tells the three spellings of a move apart.
type Kind int

// The kinds of move.
const (
	NoMove Kind = iota
	Single      // "3": a stone or a seat, in A
	Swap        // "2-7": two places, A <= B
	Tick        // "t": the next minute
)

// Move is a move of any puzzle, legal or not.
type Move struct {
	Kind Kind
	A, B int
}

// ParseMove reads one folded field.
func ParseMove(field string) Move {
	if field == "t" || field == "T" {
		return Move{Kind: Tick}
	}
	first, second, isSwap := strings.Cut(field, "-")
	a, ok := Number(first)
	if !ok {
		return Move{}
	}
	if !isSwap {
		return Move{Kind: Single, A: a}
	}
	b, ok := Number(second)
	if !ok {
		return Move{}
	}
	return Move{Swap, min(a, b), max(a, b)}
}

// String gives the canonical spelling.
func (m Move) String() string {
	switch m.Kind {
	case Single:
		return strconv.Itoa(m.A)
	case Swap:
		return strconv.Itoa(m.A) + "-" + strconv.Itoa(m.B)
	case Tick:
		return "t"
	}
	return ""
}
