package main

import (
	"cmp"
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

// worded is a position of a puzzle whose moves are not numbers.
type worded interface {
	Solutions() iter.Seq[[]string]
}

// A question is what each puzzle adds to their common answer.
type question struct {
	position      solver.Position // routed or worded
	pieces        int
	noun          string // for the pieces, in the plural
	mostListed    int    // pieces, for --all
	mostSolutions int    // for --all, if that is not maxSolutions
	count         func() (*big.Int, error)
	headline      func(solver.Verdict) string
	heading       string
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
		c.printAll(q, layout{between: ",", after: "\n"})
		return nil
	case q.pieces > maxDrawn:
		c.out.printf("\nThe moves (positions are shown for up to %d %s):\n", maxDrawn, q.noun)
		c.printFirst(q, "\n")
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
	if most := cmp.Or(q.mostSolutions, maxSolutions); err == nil && ways.Cmp(big.NewInt(int64(most))) > 0 {
		return nil, tooManySolutions(most)
	}
	return ways, err
}

func tooManySolutions(most int) error {
	return fmt.Errorf("--all lists at most %d solutions, and there are more: --count says how many", most)
}

// printFirst prints the moves of the first solution with a separator between them.
func (c *call) printFirst(q question, separator string) {
	if p, ok := q.position.(routed); ok {
		c.out.route(p.Route(), q.pieces, separator)
		return
	}
	for moves := range q.position.(worded).Solutions() {
		c.out.WriteString(strings.Join(moves, separator))
		return
	}
}

// printAll prints every solution.
func (c *call) printAll(q question, l layout) {
	if p, ok := q.position.(routed); ok {
		c.out.routes(p.Routes(), q.pieces, l)
		return
	}
	lead := l.before
	for moves := range q.position.(worded).Solutions() {
		if _, err := c.out.WriteString(lead + strings.Join(moves, l.between) + l.after); err != nil {
			return
		}
		lead = l.betweenRoutes + l.before
	}
}

func (c *call) printSteps(q question) error {
	p := q.position
	moves, _, err := solver.Solve(p)
	if err != nil {
		return err
	}
	c.out.printf("\n%4s  %s\n%4s  %s\n", "move", q.heading, "", q.line(p, "", 0))
	for i, move := range moves {
		next, cost, err := p.Play(move)
		if err != nil {
			return err
		}
		p = next
		c.out.printf("%4d  %s\n", i+1, q.line(p, move, cost))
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
		c.printFirst(q, `","`)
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
		c.printAll(q, arrays)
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
