package main

import (
	"context"
	"fmt"
	"math/big"

	"hopdropflip/solver"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/ring"
)

const maxListedPeople = 64

func (c *call) ring() error {
	start, err := c.startingRing()
	if err != nil {
		err = hinted(err, solver.RepeatedNumber, "for a route, write --moves")
		return hinted(err, solver.LoneNumber, "for a size, write --people")
	}
	people := len(start.Seats())
	r, err := replay(c, start)
	if err != nil {
		return err
	}
	total := 0
	err = c.answer(question{
		position:   r,
		pieces:     people,
		noun:       "people",
		mostListed: maxListedPeople,
		count:      func() (*big.Int, error) { return r.Count(context.Background()) },
		headline:   func(v solver.Verdict) string { return ringHeadline(r, v) },
		heading:    "seat  distance  total  runner  seats",
		line: func(p solver.Position, move string, cost int) string {
			now := p.(ring.Ring)
			total += cost
			return fmt.Sprintf("%4s  %8.0d  %5d  %6d  %s", move, cost, total, now.Runner(), columns(now.Seats(), people))
		},
	})
	return hinted(err, solver.TooLargeToSolve, "only people in order, before any move, can be more")
}

func (c *call) startingRing() (ring.Ring, error) {
	if len(c.words) == 0 {
		people, err := c.number("people", 8)
		if err != nil {
			return ring.Ring{}, err
		}
		start, err := ring.New(people)
		if err != nil {
			return start, err
		}
		return from(c, start, "unit")
	}
	game, err := paste.Ring(c.position)
	if err != nil {
		return ring.Ring{}, err
	}
	if err := c.agrees("people", len(game.Start.Seats())); err != nil {
		return ring.Ring{}, err
	}
	return begin(c, game, "unit")
}

func ringHeadline(r ring.Ring, v solver.Verdict) string {
	switch {
	case r.Solved():
		return "The ring is already solved."
	case !v.Solvable:
		return "The ring cannot be solved: the runner has nowhere to drop."
	case r.Started():
		return fmt.Sprintf("The least distance left is %d, with runner %d behind seat %d.", v.Cost, r.Runner(), r.At())
	}
	return fmt.Sprintf("The least distance is %d.", v.Cost)
}
