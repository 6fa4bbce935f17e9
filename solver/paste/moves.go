package paste

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/ring"
)

// Moves is [solver.SplitMoves] for a list that is to be played from p. It also
// takes arrows, labels and remarks. A ring's route that begins with 0 counts its
// seats from 0: the items are then raised by one, and fromZero says so.
func Moves(typed string, p solver.Position) (items iter.Seq[string], fromZero bool) {
	typed = bareMoves(typed)
	items = solver.SplitMoves(typed)
	circle, isRing := p.(ring.Ring)
	if _, isRow := p.(frogs.Row); (isRing || isRow) && len(typed) <= maxLineBytes {
		items = slices.Values(withoutUnit(slices.Collect(items)))
		// Two numbers with a dash are a swap, and so a move of the wrong puzzle.
		if list := chained(typed); len(list) > 2 {
			items = slices.Values(list)
		}
	}
	if !isRing || circle.Started() {
		return items, false
	}
	if route := strings.Trim(typed, ` "'[]`); runsTogether(route) && len(circle.Seats()) <= len(digits) {
		items = slices.Values(strings.Split(route, ""))
	}
	for first := range items {
		fromZero = first == "0"
		break
	}
	if fromZero {
		return raised(items), true
	}
	return items, false
}

// runsTogether tells a route without separators from one number, such as 001,
// and from a seating, which repeats no digit.
func runsTogether(route string) bool {
	if !text.AllDigits(route) || len(route) > maxLineBytes || strings.TrimLeft(route, "0") == "1" {
		return false
	}
	return route[0] == '0' || strings.ContainsFunc(digits, func(digit rune) bool { return strings.Count(route, string(digit)) > 1 })
}

func raised(items iter.Seq[string]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for item := range items {
			if seat, ok := text.Number(item); ok {
				item = strconv.Itoa(seat + 1)
			}
			if !yield(item) {
				return
			}
		}
	}
}

// bareMoves takes from each line what stands round its moves.
func bareMoves(typed string) string {
	lines, ok := splitLines(typed)
	if !ok {
		return typed
	}
	var bare []string
	for _, e := range lines {
		line, _, _ := strings.Cut(oneArrow(e.text), "#")
		line = withoutRemarks(line)
		line = line[strings.LastIndexAny(line, ":=")+1:]
		if number, rest, found := strings.Cut(line, ". "); found && text.AllDigits(number) {
			line = rest
		}
		line = strings.TrimSuffix(strings.TrimSpace(line), ".")
		bare = append(bare, replaced(line, string(arrow), " "))
	}
	return strings.Join(bare, " ")
}

// withoutRemarks drops each parenthesis that has a word in it.
func withoutRemarks(line string) string {
	stretches := strings.Split(line, "(")
	for i, stretch := range stretches[1:] {
		if inside, after, closed := strings.Cut(stretch, ")"); closed && slices.ContainsFunc(words(inside), isProse) {
			stretches[i+1] = after
		}
	}
	return strings.Join(stretches, " ")
}
