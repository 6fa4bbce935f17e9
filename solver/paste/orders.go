package paste

import (
	"slices"
	"strings"
	"unicode"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

// Ring reads a seating or a game.
func Ring(typed string) (Game[ring.Ring], error) {
	plain := func(typed string) (solver.Position, error) { return ring.Read(typed) }
	return as[ring.Ring](notation{plain: plain, cut: cutOrders, open: openSeating, wraps: true}.read(typed))
}

// Sandglass reads an order or a game, in which a minute shows as the sand that
// it leaves. It has the given goal, unless the text has one such as "goal=17".
func Sandglass(typed string, goal sandglass.Goal) (Game[sandglass.Table], error) {
	goal, err := setting(typed, goalTerm, goal, sandglass.ReadGoal)
	if err != nil {
		return Game[sandglass.Table]{}, err
	}
	plain := func(typed string) (solver.Position, error) { return sandglass.Read(typed, goal) }
	return as[sandglass.Table](notation{plain: plain, cut: cutOrders, open: openOrder, wraps: true}.read(typed))
}

// cutOrders keeps a lone word that follows a comma, since the list has not ended there.
func cutOrders(l list) []list {
	found := l.betweenWords(func(token string) bool { return len(token) > 1 && strings.IndexFunc(token, unicode.IsLetter) == 0 })
	for i, p := range found {
		if p.to < l.to && p.markBefore(p.size()) == comma && !p.part(0, p.size()+1).beforeWord() {
			found[i].to++
		}
	}
	return found
}

// numbers gives the items of a list, and those that are numbers.
func numbers(l list) (items []string, known []int) {
	items = unchained(slices.DeleteFunc(l.items(), func(item string) bool { return item == blank }))
	for _, item := range items {
		if n, ok := text.Number(item); ok {
			known = append(known, n)
		}
	}
	return items, known
}

func openOrder(n notation, l list) []reading {
	items, known := numbers(l)
	size := len(items)
	if 2*len(known) <= size || size == 1 && !l.isOwn {
		return nil
	}
	start, err := n.plain(strings.Join(items, ","))
	o := reading{game: at(start), fault: err, rank: sure, size: size}
	if size < kinds {
		o.rank = doubtful
	}
	o.spell = func(l list) (string, int, int) {
		items, known := numbers(l)
		if len(items) == size && len(known) == size && slices.Max(known) <= size {
			return text.Join(known), size, size
		}
		return "", len(slices.DeleteFunc(known, func(n int) bool { return n > size && l.label() != "" })), len(items)
	}
	if err == nil && l.from == 1 && l.afterWord() && l.role() == unannounced && !l.has(comma) && l.size() > kinds { // Exercise 4 2 3 1
		return append([]reading{o}, openOrder(n, l.part(1, l.size()))...)
	}
	return []reading{o}
}

// openSeating also takes an ordered ring after its first drop. Any other seating
// with person 0 in it could have come about in several ways.
func openSeating(n notation, l list) []reading {
	found := openOrder(n, l)
	_, seats := numbers(l)
	sorted := slices.Compact(slices.Sorted(slices.Values(seats)))
	if found == nil || len(sorted) < found[0].size || sorted[0] != 0 || slices.Max(seats) > len(seats) {
		return found
	}
	found[0].fault = input.Refuse(solver.RunnerUnknown)
	if slices.Equal(seats[1:], input.Ordered(len(seats))[1:]) {
		start, _ := ring.New(len(seats)) // a text is too short for too many
		dropped, _, _ := start.Play("1")
		found[0].game, found[0].fault = anyGame{Start: start, Moves: []string{"1"}, End: dropped}, nil
	}
	return found
}
