package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"strconv"
	"strings"

	"hopdropflip/solver"
)

const (
	maxSolutions = 100_000
	maxDrawn     = 100 // pieces; a longer position would not fit a line
)

// routed is a position of a puzzle whose moves are the numbers of its pieces.
type routed interface {
	solver.Position
	Route() iter.Seq[int]
	Routes() iter.Seq[[]int]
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
		return c.printJSON(q, verdict, ways)
	}
	c.printNotes()
	c.out.printf("%s\n", q.headline(verdict))
	if ways != nil {
		c.out.printf("Optimal solutions: %v\n", ways)
	}
	switch {
	case verdict.Move == "":
		return nil
	case c.has("all"):
		c.out.printf("\n")
		c.out.routes(q.position.Routes(), q.pieces, layout{between: ",", after: "\n"})
		return nil
	case q.pieces > maxDrawn:
		c.out.printf("\nThe moves (positions are shown for up to %d %s):\n", maxDrawn, q.noun)
		c.out.route(q.position.Route(), q.pieces, "\n")
		c.out.printf("\n")
		return nil
	}
	return c.printSteps(q)
}

// ways counts the solutions if a flag needs that, and checks the limits of --all.
func (c *call) ways(q question) (*big.Int, error) {
	switch {
	case !c.has("count") && !c.has("all"):
		return nil, nil
	case !c.has("all"):
		return q.count()
	case q.pieces > q.mostListed:
		return nil, fmt.Errorf("--all takes at most %d %s, not %d", q.mostListed, q.noun, q.pieces)
	}
	ways, err := q.count()
	if err == nil && ways.Cmp(big.NewInt(maxSolutions)) > 0 {
		return nil, tooManySolutions()
	}
	return ways, err
}

func tooManySolutions() error {
	return fmt.Errorf("--all lists at most %d solutions, and there are more: --count says how many", maxSolutions)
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
		p = next
		number++
		c.out.printf("%4d  %s\n", number, q.line(p, move, cost))
	}
	return nil
}

// printJSON leaves the object open after the verdict and streams the rest, which
// can run to gigabytes.
func (c *call) printJSON(q question, verdict solver.Verdict, ways *big.Int) error {
	object, err := json.Marshal(verdictAsJSON(verdict))
	if err != nil {
		return err
	}
	c.out.printf(`%s,"moves":[`, strings.TrimSuffix(string(object), "}"))
	if verdict.Move != "" {
		c.out.printf(`"`)
		c.out.route(q.position.Route(), q.pieces, `","`)
		c.out.printf(`"`)
	}
	c.out.printf("]")
	if c.has("count") {
		c.out.printf(`,"ways":"%v"`, ways)
	}
	if c.has("all") {
		arrays := layout{before: `["`, between: `","`, after: `"]`, betweenRoutes: ","}
		if q.position.Solved() {
			arrays = layout{before: "[", after: "]"} // the one solution has no move to quote
		}
		c.out.printf(`,"solutions":[`)
		c.out.routes(q.position.Routes(), q.pieces, arrays)
		c.out.printf("]")
	}
	if c.read != nil {
		read, err := json.Marshal(c.read)
		if err != nil {
			return err
		}
		c.out.printf(`,"read":%s`, read)
	}
	c.out.printf("}\n")
	return nil
}

type verdictJSON struct {
	Solvable bool `json:"solvable"`
	Cost     *int `json:"cost"` // nil if it cannot be solved
}

func verdictAsJSON(v solver.Verdict) verdictJSON {
	if !v.Solvable {
		return verdictJSON{}
	}
	return verdictJSON{Solvable: true, Cost: &v.Cost}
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
	if refusal, ok := errors.AsType[*solver.Error](err); ok && refusal.Reason == reason {
		return fmt.Errorf("%w; %s", err, hint)
	}
	return err
}
