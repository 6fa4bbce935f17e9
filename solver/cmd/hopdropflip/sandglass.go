package main

import (
	"cmp"
	"fmt"
	"slices"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/sandglass"
)

type sandglassJSON struct {
	*solutionJSON           // nil without a goal
	Finish        *int      `json:"finish"` // nil for never
	Read          *readJSON `json:"read,omitempty"`
}

type solutionJSON struct {
	verdictJSON
	Moves []string `json:"moves"` // empty rather than nil, which would print as null
}

func (c *call) sandglass() error {
	const followOnly = "--goal none follows the run without a search"
	start, err := c.startingTable()
	if err != nil {
		return hinted(hinted(err, solver.LoneNumber, "for a size, write --glasses"), solver.TooLargeToSolve, followOnly)
	}
	table, err := replay(c, start)
	if err != nil {
		return err
	}
	moves, verdict, err := solver.Solve(table)
	if err != nil {
		return hinted(err, solver.TooLargeToSolve, followOnly)
	}
	fate := table.Fate()
	hasGoal := table.Goal().Kind() != sandglass.NoFinish
	if c.has("json") {
		answer := sandglassJSON{Read: c.read}
		if hasGoal {
			answer.solutionJSON = &solutionJSON{verdictAsJSON(verdict), append([]string{}, moves...)}
		}
		if fate.Finish > 0 {
			answer.Finish = &fate.Finish
		}
		return c.out.json(answer)
	}
	c.printNotes()
	if fate.Finish > 0 {
		c.out.printf("%v finishes at minute %d.\n", table, fate.Finish)
	} else {
		c.out.printf("%v never finishes: from minute %d it repeats every %s.\n", table, fate.RepeatsFrom, counted(fate.Period, "minute"))
	}
	if hasGoal {
		c.out.printf("%s\n", goalLine(table, verdict, moves))
	} else {
		lastMinute := cmp.Or(fate.Finish, fate.RepeatsFrom+fate.Period)
		moves = slices.Repeat([]string{"t"}, max(0, lastMinute-table.Minute()))
	}
	return c.printRun(table, moves)
}

func (c *call) startingTable() (sandglass.Table, error) {
	var goal sandglass.Goal
	var err error
	if c.has("goal") {
		goal, err = sandglass.ReadGoal(c.flags["goal"])
		if err != nil {
			return sandglass.Table{}, err
		}
	}
	if len(c.words) == 0 {
		glasses, err := c.number("glasses", 8)
		if err != nil {
			return sandglass.Table{}, err
		}
		start, err := sandglass.New(glasses, goal)
		if err != nil {
			return start, err
		}
		return from(c, start, "swap")
	}
	game, err := paste.Sandglass(c.position, goal)
	if err != nil {
		return sandglass.Table{}, err
	}
	if err := cmp.Or(c.agrees("glasses", len(game.Start.Order())), c.keeps("goal", goal, game.Start.Goal())); err != nil {
		return sandglass.Table{}, err
	}
	return begin(c, game, "swap")
}

func goalLine(table sandglass.Table, v solver.Verdict, moves []string) string {
	goal := fmt.Sprintf("The goal %q", table.Goal())
	switch {
	case table.Solved():
		return goal + " is already met."
	case !v.Solvable && table.Minute() > 0:
		return goal + " cannot be solved any more: the clock has started."
	case !v.Solvable:
		return goal + " cannot be solved: no order of this size meets it."
	case v.Cost == 0:
		return goal + " needs no swap."
	}
	return fmt.Sprintf("%s takes %s at best, for a finish at minute %d.", goal, counted(v.Cost, "swap"), len(moves)-v.Cost)
}

// printRun shows the order after each swap and the sand after each minute.
func (c *call) printRun(table sandglass.Table, moves []string) error {
	glasses := len(table.Order())
	sand := func() string { return columns(table.Sand(), glasses) }
	for i, move := range moves {
		switch {
		case move == "t" && (i == 0 || table.Minute() == 0):
			c.out.printf("\nminute  turned  sand on top\n%6d  %6s  %s\n", table.Minute(), "", sand())
		case i == 0:
			c.out.printf("\n  swap  order\n%6s  %s\n", "", sand())
		}
		turning := table.Turning()
		next, _, err := table.Play(move)
		if err != nil {
			return err
		}
		table = next.(sandglass.Table)
		switch {
		case move != "t":
			c.out.printf("%6s  %s\n", move, sand())
		case table.Finished():
			c.out.printf("%6d  %6s  %s\n", table.Minute(), "none", sand())
		default:
			c.out.printf("%6d  %6s  %s\n", table.Minute(), span(turning), sand())
		}
	}
	return nil
}

// span writes places that follow each other clockwise as "7..2".
func span(places []int) string {
	if len(places) == 1 {
		return text.Join(places)
	}
	return fmt.Sprintf("%d..%d", places[0], places[len(places)-1])
}
