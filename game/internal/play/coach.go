package play

import (
	"cmp"
	"sort"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Judge is the solver's verdict. Every setup that Open accepts is within the
// solver's limits, so an error is a fault of the program.
func Judge(p solver.Position) solver.Verdict {
	verdict, err := p.Verdict()
	if err != nil {
		panic("play: the page allows a position that the solver refuses: " + err.Error())
	}
	return verdict
}

// Best is the verdict on the start.
func (g *Game) Best() solver.Verdict { return g.verdictAt(0) }

// Verdict is the verdict on the player's position.
func (g *Game) Verdict() solver.Verdict { return g.verdictAt(g.At()) }

// Lost reports whether the goal is out of reach from where the player stands.
func (g *Game) Lost() bool { return !g.Verdict().Solvable }

// LastWinnable counts the moves up to the last position, at or before the
// player's, that can be won. It is -1 if the start cannot be.
func (g *Game) LastWinnable() int {
	// All that follows a lost position is lost, so the line can be bisected.
	return sort.Search(g.At()+1, func(i int) bool { return !g.verdictAt(i).Solvable }) - 1
}

// Value is what a move costs beyond the best one.
type Value struct {
	Extra int
	Loses bool
}

// Kind is "best", "extra" or "loses": the end of its messages' keys.
func (v Value) Kind() string {
	switch {
	case v.Loses:
		return "loses"
	case v.Extra > 0:
		return "extra"
	}
	return "best"
}

func valueOf(before solver.Verdict, cost int, after solver.Verdict) Value {
	if !after.Solvable {
		return Value{Loses: true}
	}
	return Value{Extra: cost + after.Cost - before.Cost}
}

// ValueOf gives the true value of a move from the player's position, or false
// if it is not legal or not known.
func (g *Game) ValueOf(move string) (Value, bool) {
	next, cost, err := g.Now().Position.Play(move)
	if err != nil || !g.Known() {
		return Value{}, false
	}
	return valueOf(g.Verdict(), cost, Judge(next)), true
}

// Slip is a move of the timeline, counted from 1, that was not a best one.
type Slip struct {
	Number int
	Value
}

// Review lists the timeline's slips, up to the one that lost the game.
func (g *Game) Review() []Slip {
	var slips []Slip
	for i, before := 1, g.Best(); i <= g.Len() && before.Solvable && g.Known(); i++ {
		after := g.verdictAt(i)
		if value := valueOf(before, g.Step(i).Spent-g.Step(i-1).Spent, after); value != (Value{}) {
			slips = append(slips, Slip{i, value})
		}
		before = after
	}
	return slips
}

// Help records that the player is being shown a move in this attempt.
func (g *Game) Help() { g.current().noteHelp() }

// Hint points at a best move or, if there is none, explains why.
func (g *Game) Hint() { g.hint(words.Phrase{}) }

func (g *Game) hint(opening words.Phrase) {
	g.Pause()
	if g.Solved() {
		g.Refuse(words.Say("refuse.solved"), 0)
		return
	}
	if !g.Known() {
		g.Await(g.Hint)
		return
	}
	g.selected = 0
	var advice Remark
	if from, wayBack, ok := g.hintFrom(); ok {
		g.Help()
		advice = g.advice(from)
		advice.Text = opening.Then(wayBack.Text).Then(advice.Text)
		advice.Control = cmp.Or(wayBack.Control, advice.Control)
	}
	g.events = append(g.events, Event{Kind: Advised, Remark: advice})
}

// hintFrom counts the moves up to the position that a hint is about: the
// player's or, after a loss, the one to which the mode's own way back leads.
func (g *Game) hintFrom() (moves int, wayBack Remark, ok bool) {
	if !g.Lost() {
		return g.At(), Remark{}, true
	}
	for _, control := range g.Controls() {
		if control.Recovers {
			moves = g.At() - g.Setup.Mode.Use(g.Now().Position, control.Name).back
			wayBack = Remark{Text: words.Say("hint.first", control.Label), Control: control.Name}
			return moves, wayBack, g.verdictAt(moves).Solvable
		}
	}
	return 0, Remark{}, false
}

// advice is about the position after i moves, which can be won.
func (g *Game) advice(i int) Remark {
	verdict, position := g.verdictAt(i), g.Step(i).Position
	_, cost, _ := position.Play(verdict.Move) // a best move is legal
	if advise := g.Setup.Mode.Advise; advise != nil {
		return advise(position, verdict.Move, verdict.Cost-cost)
	}
	return Remark{Text: words.Say("hint.plain", g.nameMove(position, verdict.Move)), Left: words.Say("hint.left", verdict.Cost-cost)}
}

// Rescue goes back to the last position that can be won. It shows no move, so it is not help.
func (g *Game) Rescue() {
	last := g.LastWinnable()
	if last < 0 || last == g.At() {
		return
	}
	back := g.At() - last
	g.Pause()
	g.goTo(last)
	g.emit(Advised, words.Say("news.rescued", back))
}

// ShowSlip goes to just before a move of the review and points at a better one.
func (g *Game) ShowSlip(number int) {
	for _, slip := range g.Review() {
		if slip.Number == number {
			g.Seek(number - 1)
			g.hint(g.DescribeSlip(slip).Then(words.Say("review.better")))
		}
	}
}

// DescribeSlip says what a slip cost.
func (g *Game) DescribeSlip(slip Slip) words.Phrase {
	move := g.nameMove(g.Step(slip.Number-1).Position, g.Step(slip.Number).Move)
	if slip.Loses {
		return words.Say("review.loses", slip.Number, move)
	}
	return words.Say("review.extra", slip.Number, move, slip.Extra)
}

func (g *Game) nameMove(before solver.Position, move string) words.Phrase {
	if name := g.Setup.Mode.NameMove; name != nil {
		return name(before, move)
	}
	return g.Setup.Say("move", move)
}

// verdictAt remembers its answers, as the page asks again after every action.
func (g *Game) verdictAt(i int) solver.Verdict {
	if !g.Known() {
		return presumedVerdict()
	}
	step := &g.steps[i]
	if step.verdict == nil {
		verdict := Judge(step.Position)
		step.verdict = &verdict
	}
	return *step.verdict
}
