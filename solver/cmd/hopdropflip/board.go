package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/paste"
)

// Fore and Aft alone has more than maxSolutions.
const maxBoardSolutions = 1_000_000

// takeRules lets the terms of a pasted text, such as "reach=2", stand for flags.
func (c *call) takeRules() error {
	terms, rest := paste.FrogRules(c.position)
	for _, name := range slices.Sorted(maps.Keys(terms)) {
		if given := c.flags[name]; c.has(name) && cmp.Or(given, "1") != terms[name] {
			return fmt.Errorf("--%s contradicts the text, which has %s=%s: give only one of them", name, name, text.Excerpt(terms[name]))
		}
		c.flags[name] = terms[name]
	}
	c.position = rest
	if terms != nil && strings.TrimSpace(rest) == "" {
		c.words = nil
	}
	return nil
}

// choosesRules reports whether the frogs are under other rules than the classic.
func (c *call) choosesRules() bool {
	return slices.ContainsFunc([]string{"reach", "back", "goal", "board"}, c.has) || paste.IsBoard(c.position)
}

// chosenRules answers for the frogs under those.
func (c *call) chosenRules() error {
	game, err := c.startingBoard()
	if err != nil {
		return err
	}
	stones := game.Start.Stones()
	agrees := func(flag, stone string) error { return c.agrees(flag, strings.Count(stones, stone)) }
	if err := cmp.Or(agrees("left", "L"), agrees("right", "R"), agrees("gaps", "_")); err != nil {
		return err
	}
	start, err := begin(c, game, "move")
	if err != nil {
		return err
	}
	end, err := replay(c, start)
	if err != nil {
		return err
	}
	return c.answer(question{
		position:      end,
		pieces:        len(stones),
		mostListed:    len(stones),
		mostSolutions: maxBoardSolutions,
		count:         func() (*big.Int, error) { return end.Count(), nil },
		headline:      func(v solver.Verdict) string { return boardHeadline(end, v) },
		heading:       "stones  position",
		line:          func(p solver.Position, move string, _ int) string { return fmt.Sprintf("%6s  %v", move, p) },
	})
}

func (c *call) startingBoard() (game paste.Game[board.Board], err error) {
	rules, err := c.boardRules()
	if err != nil {
		return game, err
	}
	goal, err := c.resolve(c.flags["goal"])
	if err != nil {
		return game, err
	}
	if c.has("goal") && strings.TrimSpace(goal) == "" {
		return game, errors.New("--goal needs a value")
	}
	typed, read := c.position, paste.Board
	switch {
	case c.has("board") && len(c.words) > 0:
		return game, fmt.Errorf("there is a --board, and also %q: give one position, in quotes if it has spaces", text.Excerpt(c.position))
	case c.has("board"):
		typed, err = c.resolve(c.flags["board"])
	case len(c.words) == 0:
		var row frogs.Row
		row, err = c.usualRow()
		typed, read = row.String(), paste.Row
	case !paste.IsBoard(typed):
		read = paste.Row
	}
	if err != nil {
		return game, err
	}
	game, err = read(typed, goal, rules)
	return game, hinted(err, board.SeveralLines, "the flags are --board and --goal")
}

func (c *call) boardRules() (rules board.Rules, err error) {
	if rules.Jump, err = c.jump(); err != nil {
		return rules, err
	}
	if rules.Reach, err = c.number("reach", 1); err != nil {
		return rules, err
	}
	if rules.Reach < 1 {
		return rules, errors.New("--reach is the most frogs that a jump may clear, and must be at least 1")
	}
	// A link gives the flag a value.
	switch back := strings.ToLower(c.flags["back"]); back {
	case "", "1", "true":
		rules.Back = c.has("back")
	case "0", "false":
	default:
		return rules, fmt.Errorf("back must be 1 or 0, not %q", text.Excerpt(back))
	}
	return rules, nil
}

func boardHeadline(b board.Board, v solver.Verdict) string {
	if b.Solved() {
		return b.String() + " is already solved."
	}
	rules := b.Rules()
	terms := fmt.Sprintf("reach %d, forward only", rules.Reach)
	if rules.Back {
		terms = fmt.Sprintf("reach %d, either way", rules.Reach)
	}
	if rules.Jump == frogs.JumpOther {
		terms += ", jumping only the other family"
	}
	if v.Solvable {
		return fmt.Sprintf("%v to %v takes %s at best (%s).", b, b.Goal(), counted(v.Cost, "move"), terms)
	}
	return fmt.Sprintf("%v cannot be solved: no moves lead to %v (%s).", b, b.Goal(), terms)
}
