package frogs

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// This file plays the puzzle on plain strings, with none of the product's
// code, so that the product's sentences can be checked against it.

// smallRows lists every row of up to that many stones with both families and 1 to 3 gaps.
func smallRows(stones int) (all []string) {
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

// on gives what a stone holds, or '#' beyond the ends.
func on(row string, stone int) byte {
	if stone < 1 || stone > len(row) {
		return '#'
	}
	return row[stone-1]
}

// way is 0 where there is no frog.
func way(row string, stone int) int {
	switch on(row, stone) {
	case 'L':
		return 1
	case 'R':
		return -1
	}
	return 0
}

// reach is 1 for a frog that can step, 2 for one that can jump, and else 0.
func reach(row string, stone int) int {
	for length := 1; length <= 2 && way(row, stone) != 0; length++ {
		if on(row, stone+length*way(row, stone)) == '_' {
			return length
		}
	}
	return 0
}

func landing(row string, stone int) int { return stone + reach(row, stone)*way(row, stone) }

func movers(row string) (stones []int) {
	for stone := 1; stone <= len(row); stone++ {
		if reach(row, stone) > 0 {
			stones = append(stones, stone)
		}
	}
	return stones
}

func moved(row string, stone int) string {
	next := []byte(row)
	next[landing(row, stone)-1] = row[stone-1]
	next[stone-1] = '_'
	return string(next)
}

func goalOf(row string) string {
	var goal string
	for _, held := range []string{"R", "_", "L"} {
		goal += strings.Repeat(held, strings.Count(row, held))
	}
	return goal
}

// outlook is the fewest moves, the most jumps and the most moves over all winning lines.
type outlook struct {
	wins         bool
	moves, jumps int
	longest      int
}

// model plays under one rule. A jump over a frog's own family ends where two
// steps would, so which frogs can ever move is the same under both.
type model struct {
	jump     frogs.Jump
	outlooks map[string]outlook
}

func bothRules() []model {
	return []model{{frogs.JumpAny, map[string]outlook{}}, {frogs.JumpOther, map[string]outlook{}}}
}

// forbids reports whether only the rule keeps a frog from jumping.
func (known model) forbids(row string, stone int) bool {
	return known.jump == frogs.JumpOther && reach(row, stone) == 2 && on(row, stone+way(row, stone)) == on(row, stone)
}

func (known model) reach(row string, stone int) int {
	if known.forbids(row, stone) {
		return 0
	}
	return reach(row, stone)
}

func (known model) movers(row string) []int {
	return slices.DeleteFunc(movers(row), func(stone int) bool { return known.forbids(row, stone) })
}

func (known model) position(t *testing.T, row string) solver.Position {
	return position(t, row).(frogs.Row).WithJump(known.jump)
}

func (known model) of(row string) outlook {
	o, seen := known.outlooks[row]
	if seen {
		return o
	}
	o.wins = row == goalOf(row)
	for _, stone := range known.movers(row) {
		next := known.of(moved(row, stone))
		if !next.wins {
			continue
		}
		if !o.wins || next.moves+1 < o.moves {
			o.moves = next.moves + 1
		}
		o.wins = true
		o.longest = max(o.longest, next.longest+1)
		o.jumps = max(o.jumps, next.jumps+reach(row, stone)-1)
	}
	known.outlooks[row] = o
	return o
}

func (known model) isBest(row string, stone int) bool {
	if known.reach(row, stone) == 0 {
		return false
	}
	next := known.of(moved(row, stone))
	return next.wins && next.moves == known.of(row).moves-1
}

// canMoveAgain reports whether any line of play moves one of these frogs.
func canMoveAgain(row string, stones []int, seen map[string]bool) bool {
	if seen[row] {
		return false
	}
	seen[row] = true
	return slices.ContainsFunc(movers(row), func(stone int) bool {
		return slices.Contains(stones, stone) || canMoveAgain(moved(row, stone), stones, seen)
	})
}

// blockEachOther reports whether each frog has another of them in front, and
// none will ever move.
func blockEachOther(row string, stones []int) bool {
	for _, stone := range stones {
		if way(row, stone) == 0 || !slices.Contains(stones, stone+way(row, stone)) {
			return false
		}
	}
	return len(stones) > 0 && !canMoveAgain(row, stones, map[string]bool{})
}

// canComeToBlock reports whether some line of play brings these frogs to that.
func canComeToBlock(row string, stones []int) bool {
	return blockEachOther(row, stones) || slices.ContainsFunc(movers(row), func(stone int) bool {
		followed := slices.Clone(stones)
		if i := slices.Index(stones, stone); i >= 0 {
			followed[i] = landing(row, stone)
		}
		return canComeToBlock(moved(row, stone), followed)
	})
}

func position(t *testing.T, row string) solver.Position {
	t.Helper()
	p, err := frogs.Read(row)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func translator(t *testing.T, language string) words.Translator {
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
