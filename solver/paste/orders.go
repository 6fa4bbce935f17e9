package paste

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

// Ring reads a seating or a game.
func Ring(typed string) (Game[ring.Ring], error) {
	return as[ring.Ring](notation{
		plain: plainSeating,
		wraps: true,
		open:  openSeating,
		move:  func(r solver.Position, shown string) string { return leading(r, shown, changedPlaces(r, shown)...) },
	}.read(typed))
}

func plainSeating(typed string) (solver.Position, error) { return ring.Read(typed) }

// openSeating also takes an ordered ring after its first drop. Any other seating
// with person 0 in it could have come about in several ways.
func openSeating(part string) opening {
	o, seats := openOrder(part, plainSeating), numbers(part)
	sorted := slices.Compact(slices.Sorted(slices.Values(seats)))
	if o.size == 0 || len(sorted) < len(seats) || sorted[0] != 0 || slices.Max(seats) > len(seats) {
		return o
	}
	if !slices.Equal(seats[1:], input.Ordered(len(seats))[1:]) {
		o.err = input.Refuse(solver.RunnerUnknown)
		return o
	}
	start, _ := ring.New(len(seats)) // a line is too short for too many
	dropped, _, _ := start.Play("1")
	o.game = anyGame{Start: start, Moves: []string{"1"}, End: dropped}
	o.err = nil
	return o
}

// Sandglass reads an order or a game, in which a minute shows as the sand that
// it leaves. It has the given goal, unless the text has one such as "goal=17".
func Sandglass(typed string, goal sandglass.Goal) (Game[sandglass.Table], error) {
	if name, found := setting(typed, "goal"); found {
		var err error
		if goal, err = sandglass.ReadGoal(name); err != nil {
			return Game[sandglass.Table]{}, err
		}
	}
	plain := func(typed string) (solver.Position, error) { return sandglass.Read(typed, goal) }
	return as[sandglass.Table](notation{
		plain: plain,
		wraps: true,
		open:  func(part string) opening { return openOrder(part, plain) },
		move:  swapOrMinute,
	}.read(typed))
}

func swapOrMinute(table solver.Position, shown string) string {
	if next, _, err := table.Play("t"); err == nil && text.Join(next.(sandglass.Table).Sand()) == shown {
		return "t"
	}
	return leading(table, shown, strings.Join(changedPlaces(table, shown), "-"))
}

func changedPlaces(p solver.Position, shown string) []string {
	return changed(strings.Split(p.String(), ","), strings.Split(shown, ","))
}

func items(part string) []string {
	if items := chained(part); items != nil {
		return items
	}
	all := words(part)
	if at := len(all) - 2; at > 0 && all[at] == "and" {
		return slices.Delete(all, at, at+1)
	}
	return all
}

// numbers gives the items of a part that holds only numbers, or else nil.
func numbers(part string) (found []int) {
	for _, item := range withoutUnit(items(part)) {
		n, ok := text.Number(item)
		if !ok {
			return nil
		}
		found = append(found, n)
	}
	return found
}

func openOrder(part string, plain func(string) (solver.Position, error)) opening {
	order := numbers(part)
	if len(order) < 2 {
		return opening{}
	}
	start, err := plain(text.Join(order))
	spell := func(part string) (string, fit) { return spellOrder(part, len(order)) }
	return opening{size: len(order), err: err, game: at(start), spell: spell}
}

func spellOrder(part string, size int) (string, fit) {
	if order := numbers(part); len(order) == size && slices.Max(order) <= size {
		return text.Join(order), samePieces
	}
	all, known := items(part), 0
	for _, item := range all {
		if _, err := strconv.Atoi(item); err == nil {
			known++
		}
	}
	return "", fitOf(known, len(all), size)
}
