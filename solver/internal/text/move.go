package text

import (
	"strconv"
	"strings"
)

// Pair reads two numbers joined by a dash, in the order written.
func Pair(item string) (first, second int, ok bool) {
	before, after, _ := strings.Cut(item, "-")
	first, firstOK := Number(before)
	second, secondOK := Number(after)
	return first, second, firstOK && secondOK
}

// JoinPair writes two numbers as Pair reads them.
func JoinPair(first, second int) string {
	return strconv.Itoa(first) + "-" + strconv.Itoa(second)
}

// Respell gives an item as solver.ReadMoves spells it: "3", "2-7" or "t". No
// puzzle reads its moves with it. It only decides whether an item that a puzzle
// could not read is refused as a move of the wrong kind or as no move at all.
func Respell(item string) (move string, ok bool) {
	if item == "t" || item == "T" {
		return "t", true
	}
	if n, ok := Number(item); ok {
		return strconv.Itoa(n), true
	}
	if a, b, ok := Pair(item); ok {
		return JoinPair(min(a, b), max(a, b)), true
	}
	return "", false
}
