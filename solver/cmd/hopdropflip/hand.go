package main

import (
	"fmt"
	"math/big"
	"slices"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/sandglass/hand"
)

// byHand answers for the sandglasses that are turned by hand.
func (c *call) byHand() error {
	start, err := c.startingHand()
	if err != nil {
		return err
	}
	sizes := start.Sizes()
	table, err := replay(c, start)
	if err != nil {
		return err
	}
	return c.answer(question{
		position:   table,
		pieces:     len(sizes),
		noun:       "glasses",
		mostListed: len(sizes),
		count:      func() (*big.Int, error) { return table.Count(), nil },
		headline:   func(v solver.Verdict) string { return handHeadline(table, v) },
		heading:    "place  turned  sand on top",
		line: func(p solver.Position, move string, _ int) string {
			turned := ""
			if place, ok := text.Number(move); ok {
				turned = span(table.Reach(place))
			}
			return fmt.Sprintf("%5s  %6s  %s", move, turned, columns(p.(hand.Table).Sand(), slices.Max(sizes)))
		},
	})
}

func (c *call) startingHand() (table hand.Table, err error) {
	var game paste.Game[hand.Table]
	if c.has("sand") {
		game.Start, err = hand.Read(c.position, c.flags["sand"])
	} else {
		game.Start, game.Moves, err = hand.ReadGame(c.position)
	}
	if err != nil {
		return table, hinted(err, solver.Empty, "--sand takes the balls on top of each glass, as in 0,1,2,0")
	}
	if err := c.agrees("glasses", len(game.Start.Sizes())); err != nil {
		return table, err
	}
	game.Inferred = len(game.Moves) > 0
	if game.End, err = play(game.Start, paste.List{Items: slices.Values(game.Moves)}, func(string) {}); err != nil {
		return table, err
	}
	return begin(c, game, "move")
}

func handHeadline(table hand.Table, v solver.Verdict) string {
	switch {
	case table.Solved():
		return "The glasses have run out together."
	case v.Solvable:
		return fmt.Sprintf("%v takes %s at best.", table, counted(v.Cost, "move"))
	}
	apart := table.Apart()
	if len(apart) == 1 {
		return fmt.Sprintf("%v cannot be solved: the glass at place %d never drops a last ball.", table, apart[0])
	}
	return fmt.Sprintf("%v cannot be solved: the glasses at places %s never run out together.", table, text.Join(apart))
}
