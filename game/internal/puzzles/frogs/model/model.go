// Package model plays the puzzle on plain strings, with none of the product's code,
// so that the product's sentences can be checked against it. Only tests import it.
package model

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// SmallRows lists every row of up to that many stones with both families and 1 to 3 gaps.
func SmallRows(stones int) (all []string) {
	rows := []string{""}
	for range stones {
		var longer []string
		for _, row := range rows {
			longer = append(longer, row+"L", row+"R", row+"_")
		}
		rows = longer
		for _, row := range rows {
			if gaps := strings.Count(row, "_"); gaps >= 1 && gaps <= 3 && strings.Contains(row, "L") && strings.Contains(row, "R") {
				all = append(all, row)
			}
		}
	}
	return all
}

// On gives what a stone holds, or '#' beyond the ends.
func On(row string, stone int) byte {
	if stone < 1 || stone > len(row) {
		return '#'
	}
	return row[stone-1]
}

// Way is 0 where there is no frog.
func Way(row string, stone int) int {
	switch On(row, stone) {
	case 'L':
		return 1
	case 'R':
		return -1
	}
	return 0
}

// Reach is 1 for a frog that can step, 2 for one that can jump, and else 0.
func Reach(row string, stone int) int {
	for length := 1; length <= 2 && Way(row, stone) != 0; length++ {
		if On(row, stone+length*Way(row, stone)) == '_' {
			return length
		}
	}
	return 0
}

// Landing is where a frog would go under the usual rule.
func Landing(row string, stone int) int { return stone + Reach(row, stone)*Way(row, stone) }

// Movers lists the frogs that can move under the usual rule.
func Movers(row string) (stones []int) {
	for stone := 1; stone <= len(row); stone++ {
		if Reach(row, stone) > 0 {
			stones = append(stones, stone)
		}
	}
	return stones
}

// Moved is the row after a frog has gone to its Landing.
func Moved(row string, stone int) string {
	next := []byte(row)
	next[Landing(row, stone)-1] = row[stone-1]
	next[stone-1] = '_'
	return string(next)
}

// GoalOf is the row that wins.
func GoalOf(row string) string {
	var goal string
	for _, held := range []string{"R", "_", "L"} {
		goal += strings.Repeat(held, strings.Count(row, held))
	}
	return goal
}

// Outlook is the fewest moves, the most jumps and the most moves over all winning lines.
type Outlook struct {
	Wins         bool
	Moves, Jumps int
	Longest      int
}

// Player plays under one rule. A jump over a frog's own family ends where two
// steps would, so which frogs can ever move is the same under both.
type Player struct {
	Jump     frogs.Jump
	outlooks map[string]Outlook
}

// BothRules has a player for each, the usual one first.
func BothRules() []Player {
	return []Player{{frogs.JumpAny, map[string]Outlook{}}, {frogs.JumpOther, map[string]Outlook{}}}
}

// Forbids reports whether only the rule keeps a frog from jumping.
func (known Player) Forbids(row string, stone int) bool {
	return known.Jump == frogs.JumpOther && Reach(row, stone) == 2 && On(row, stone+Way(row, stone)) == On(row, stone)
}

// Reach is 0 where the rule forbids the jump.
func (known Player) Reach(row string, stone int) int {
	if known.Forbids(row, stone) {
		return 0
	}
	return Reach(row, stone)
}

// Movers leaves out those that the rule forbids.
func (known Player) Movers(row string) []int {
	return slices.DeleteFunc(Movers(row), func(stone int) bool { return known.Forbids(row, stone) })
}

// Position is the solver's, under the player's rule.
func (known Player) Position(t *testing.T, row string) solver.Position {
	return Position(t, row).(frogs.Row).WithJump(known.Jump)
}

// Of searches every line from a row.
func (known Player) Of(row string) Outlook {
	o, seen := known.outlooks[row]
	if seen {
		return o
	}
	o.Wins = row == GoalOf(row)
	for _, stone := range known.Movers(row) {
		next := known.Of(Moved(row, stone))
		if !next.Wins {
			continue
		}
		if !o.Wins || next.Moves+1 < o.Moves {
			o.Moves = next.Moves + 1
		}
		o.Wins = true
		o.Longest = max(o.Longest, next.Longest+1)
		o.Jumps = max(o.Jumps, next.Jumps+Reach(row, stone)-1)
	}
	known.outlooks[row] = o
	return o
}

// IsBest reports whether a move begins a shortest win.
func (known Player) IsBest(row string, stone int) bool {
	if known.Reach(row, stone) == 0 {
		return false
	}
	next := known.Of(Moved(row, stone))
	return next.Wins && next.Moves == known.Of(row).Moves-1
}

// CanMoveAgain reports whether any line of play moves one of these frogs.
func CanMoveAgain(row string, stones []int, seen map[string]bool) bool {
	if seen[row] {
		return false
	}
	seen[row] = true
	return slices.ContainsFunc(Movers(row), func(stone int) bool {
		return slices.Contains(stones, stone) || CanMoveAgain(Moved(row, stone), stones, seen)
	})
}

// BlockEachOther reports whether each frog has another of them in front, and
// none will ever move.
func BlockEachOther(row string, stones []int) bool {
	for _, stone := range stones {
		if Way(row, stone) == 0 || !slices.Contains(stones, stone+Way(row, stone)) {
			return false
		}
	}
	return len(stones) > 0 && !CanMoveAgain(row, stones, map[string]bool{})
}

// CanComeToBlock reports whether some line of play brings these frogs to that.
func CanComeToBlock(row string, stones []int) bool {
	return BlockEachOther(row, stones) || slices.ContainsFunc(Movers(row), func(stone int) bool {
		followed := slices.Clone(stones)
		if i := slices.Index(stones, stone); i >= 0 {
			followed[i] = Landing(row, stone)
		}
		return CanComeToBlock(Moved(row, stone), followed)
	})
}

// Position is the solver's, under the usual rule.
func Position(t *testing.T, row string) solver.Position {
	t.Helper()
	p, err := frogs.Read(row)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Translator fails the test at a missing message.
func Translator(t *testing.T, language string) words.Translator {
	t.Helper()
	templates, err := messages.Catalogue(language)
	if err != nil {
		t.Fatal(err)
	}
	return func(key string) string {
		if templates[key] == "" {
			t.Fatalf("no message for %s", key)
		}
		return templates[key]
	}
}
