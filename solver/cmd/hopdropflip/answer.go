package main

import (
	"fmt"
	"iter"
	"math/big"
	"strconv"
	"strings"

	"hopdropflip/solver"
)

const (
	maxSolutions = 100_000
	maxDrawn     = 100         // pieces; a longer position would not fit a line
	maxReplay    = 200_000_000 // moves times pieces, since each move copies the position
)

// replay plays --moves from a start with the given number of pieces.
func (c *call) replay(p solver.Position, pieces int) (solver.Position, error) {
	list, err := c.resolve(c.flags["moves"])
	if err != nil {
		return nil, err
	}
	moves, unread := solver.ReadMoves(list)
	if most := maxReplay / pieces; len(moves) > most {
		return nil, fmt.Errorf("--moves: %d moves are too many at this size: the limit is %d", len(moves), most)
	}
	for i, move := range moves {
		if p, _, err = p.Play(move); err != nil {
			return nil, fmt.Errorf("--moves: move %d (%s) is illegal: %w", i+1, move, err)
		}
	}
	if unread != nil {
		return nil, fmt.Errorf("--moves: move %d: %w", len(moves)+1, unread)
	}
	return p, nil
}

// routed is a position of a puzzle whose moves are the numbers of its pieces.
type routed interface {
	solver.Position
	Route() iter.Seq[int]
}

// A question is what the frogs and the ring each add to their common answer.
type question struct {
	position   routed
	pieces     int
	noun       string // for the pieces, in the plural
	mostListed int    // pieces, for --all
	count      func() (*big.Int, error)
	headline   func(solver.Verdict) string
	heading    string
	// line shows the position after a move; the first line has no move.
	line func(p solver.Position, move string, cost int) string
}

func (c *call) answer(q question) error {
	ways, err := c.ways(q)
	if err != nil {
		return err
	}
	verdict, err := q.position.Verdict()
	if err != nil {
		return err
	}
	if c.has("json") {
		c.printJSON(q, verdict, ways)
		return nil
	}
	c.out.printf("%s\n", q.headline(verdict))
	if ways != nil {
		c.out.printf("Optimal solutions: %v\n", ways)
	}
	switch {
	case verdict.Move == "":
		return nil
	case c.has("all"):
		c.out.printf("\n")
		c.eachSolution(q, func(_ int, moves []string) { c.out.printf("%s\n", strings.Join(moves, ",")) })
		return nil
	case q.pieces > maxDrawn:
		c.out.printf("\nThe moves (positions are shown for up to %d %s):\n", maxDrawn, q.noun)
		c.out.numbers(q.position.Route(), q.pieces, "\n")
		c.out.printf("\n")
		return nil
	}
	return c.printSteps(q)
}

// ways counts the solutions if a flag needs that, and checks the limits of --all.
func (c *call) ways(q question) (*big.Int, error) {
	if !c.has("count") && !c.has("all") {
		return nil, nil
	}
	ways, err := q.count()
	switch {
	case err != nil || !c.has("all"):
		return ways, err
	case ways.Cmp(big.NewInt(maxSolutions)) > 0:
		return nil, fmt.Errorf("--all lists at most %d solutions, and there are more: --count says how many", maxSolutions)
	case q.pieces > q.mostListed:
		return nil, fmt.Errorf("--all takes at most %d %s, not %d", q.mostListed, q.noun, q.pieces)
	}
	return ways, nil
}

func (c *call) eachSolution(q question, print func(index int, moves []string)) {
	index := 0
	for moves := range solver.Solutions(q.position) {
		if print(index, moves); c.out.err != nil {
			return
		}
		index++
	}
}

func (c *call) printSteps(q question) error {
	var p solver.Position = q.position
	c.out.printf("\n%4s  %s\n%4s  %s\n", "move", q.heading, "", q.line(p, "", 0))
	number := 0
	for piece := range q.position.Route() {
		move := strconv.Itoa(piece)
		next, cost, err := p.Play(move)
		if err != nil {
			return err
		}
		p, number = next, number+1
		c.out.printf("%4d  %s\n", number, q.line(p, move, cost))
	}
	return nil
}

func (c *call) printJSON(q question, verdict solver.Verdict, ways *big.Int) {
	c.out.printf(`{%s,"moves":[`, jsonVerdict(verdict))
	if verdict.Move != "" {
		c.out.printf(`"`)
		c.out.numbers(q.position.Route(), q.pieces, `","`)
		c.out.printf(`"`)
	}
	c.out.printf("]")
	if c.has("count") {
		c.out.printf(`,"ways":"%v"`, ways)
	}
	if c.has("all") {
		c.out.printf(`,"solutions":[`)
		c.eachSolution(q, func(index int, moves []string) { c.out.printf("%s%s", ","[:min(index, 1)], jsonArray(moves)) })
		c.out.printf("]")
	}
	c.out.printf("}\n")
}

func jsonVerdict(v solver.Verdict) string {
	if !v.Solvable {
		return `"solvable":false,"cost":null`
	}
	return `"solvable":true,"cost":` + strconv.Itoa(v.Cost)
}

// columns writes numbers from 0 to most so that they line up from row to row.
func columns(numbers []int, most int) string {
	cells := make([]string, len(numbers))
	for i, n := range numbers {
		cells[i] = fmt.Sprintf("%*d", len(strconv.Itoa(most)), n)
	}
	return strings.Join(cells, " ")
}

// hinted adds what to do about one kind of refusal.
func hinted(err error, reason solver.Reason, hint string) error {
	if refusal, ok := err.(*solver.Error); ok && refusal.Reason == reason {
		return fmt.Errorf("%w; %s", err, hint)
	}
	return err
}
