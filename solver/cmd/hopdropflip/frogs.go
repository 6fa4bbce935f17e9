package main

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/paste"
)

const maxListedStones = 401

func (c *call) frogs() error {
	if err := c.takeRules(); err != nil {
		return err
	}
	if c.choosesRules() {
		return c.chosenRules()
	}
	start, err := c.startingRow()
	if err != nil {
		return hinted(err, solver.RowTooLarge, "the limits are left x right <= 100,000,000 with one gap, "+
			"30 frogs with two and 18 with three (--help has them all)")
	}
	stones := len(start.String())
	row, err := replay(c, start)
	if err != nil {
		return err
	}
	return c.answer(question{
		position:   row,
		pieces:     stones,
		noun:       "stones",
		mostListed: maxListedStones,
		count:      func() (*big.Int, error) { return c.countFrogSolutions(row) },
		headline:   func(v solver.Verdict) string { return frogsHeadline(row, v) },
		heading:    "stone  row",
		line:       func(p solver.Position, move string, _ int) string { return fmt.Sprintf("%5s  %v", move, p) },
	})
}

// countFrogSolutions lets --all give up at the first solution past its limit.
// With several gaps, counting the rest would take longer than the search did.
func (c *call) countFrogSolutions(row frogs.Row) (*big.Int, error) {
	if !c.has("all") || strings.Count(row.String(), "_") == 1 {
		return row.Count(), nil
	}
	var found int64
	for range row.Routes() {
		found++
		if found > maxSolutions {
			return nil, tooManySolutions(maxSolutions)
		}
	}
	return big.NewInt(found), nil
}

func (c *call) jump() (frogs.Jump, error) {
	if !c.has("jump") {
		return frogs.JumpAny, nil
	}
	jump, err := frogs.ReadJump(c.flags["jump"])
	if err != nil {
		return jump, fmt.Errorf("--jump: %w", err)
	}
	return jump, nil
}

// usualRow is the start that the flags give.
func (c *call) usualRow() (frogs.Row, error) {
	left, errLeft := c.number("left", 3)
	right, errRight := c.number("right", 3)
	gaps, errGaps := c.number("gaps", 1)
	if err := cmp.Or(errLeft, errRight, errGaps); err != nil {
		return frogs.Row{}, err
	}
	return frogs.New(left, right, gaps)
}

func (c *call) startingRow() (frogs.Row, error) {
	jump, err := c.jump()
	if err != nil {
		return frogs.Row{}, err
	}
	if len(c.words) == 0 {
		row, err := c.usualRow()
		if err != nil {
			return row, err
		}
		return from(c, row.WithJump(jump), "move")
	}
	game, err := paste.Frogs(c.position, jump)
	if err != nil {
		return frogs.Row{}, err
	}
	agrees := func(flag, stone string) error { return c.agrees(flag, strings.Count(game.Start.String(), stone)) }
	if err := cmp.Or(agrees("left", "L"), agrees("right", "R"), agrees("gaps", "_"), c.keeps("jump", jump, game.Start.Jump())); err != nil {
		return frogs.Row{}, err
	}
	return begin(c, game, "move", goalNote(game.Start)...)
}

// goalNote shows the goal where the row's writer may have had another in mind.
func goalNote(row frogs.Row) []string {
	stones := row.String()
	all := func(stone string) string { return strings.Repeat(stone, strings.Count(stones, stone)) }
	switch {
	case len(stones) > maxDrawn:
		return nil
	case row.Solved():
		return []string{"Here L starts on the left and goes right, so the goal is " + stones + "."}
	case strings.Trim(stones, "_") != stones:
		return []string{"The goal is " + all("R") + all("_") + all("L") + ", with the free stones between the families."}
	}
	return nil
}

func frogsHeadline(row frogs.Row, v solver.Verdict) string {
	name := row.String()
	if len(name) > maxDrawn {
		name = "The row"
	}
	if row.Solved() {
		return name + " is already solved."
	}
	if v.Solvable && row.Jump() == frogs.JumpOther {
		return fmt.Sprintf("%s takes %s at best, jumping only the other family (jump=other).", name, counted(v.Cost, "move"))
	}
	if v.Solvable {
		return fmt.Sprintf("%s takes %s at best.", name, counted(v.Cost, "move"))
	}
	switch stones, ahead := row.Jam(); {
	case stones == nil:
		return name + " cannot be solved."
	case ahead == 0:
		return fmt.Sprintf("%s cannot be solved: the frogs on stones %s block each other for good.", name, text.Join(stones))
	default:
		return fmt.Sprintf("%s cannot be solved: it jams within %s, on the longest line at the frogs now on stones %s.",
			name, counted(ahead, "move"), text.Join(stones))
	}
}
