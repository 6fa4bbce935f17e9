package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/words"
)

// branch is one visit of a search, with all that is told about it.
type branch struct {
	backtrack.Visit
	moves []string
	// parent is the index of the branch that it grows from, or -1.
	parent int
	// limit is the one that it was measured against.
	limit int
}

// tree is a small search, made once and then shown a visit at a time.
type tree struct {
	notes    *learn.Notes
	people   int
	branches []branch
	result   *backtrack.Search

	running bool
	waited  float64
	// game is the one on the stage, which follows the branch in hand.
	game *play.Game
}

// A whole run takes about runSeconds, but no visit longer than slowestVisit.
const runSeconds, slowestVisit = 16.0, 0.9

func (t *tree) step(name string, needs []string, ask func(learn.Context) learn.Idea) learn.Step {
	return learn.Step{Name: name, Query: queryOf(t.people), Needs: needs, Helps: t.showsBestRoute, InFigure: true,
		Ask: ask, Show: t.show, Do: t.do, Tick: t.tick,
		Busy:    func() bool { return t.running },
		Observe: func(c learn.Context) { t.game = c.Game },
	}
}

// all makes the search if that has not been done.
func (t *tree) all() []branch {
	if t.result != nil {
		return t.branches
	}
	t.result, _ = backtrack.New(t.people, false) // the lesson's sizes are within its limits
	var way []int
	for {
		limit := t.result.Limit
		visit, more := t.result.Next()
		if !more {
			return t.branches
		}
		b := branch{Visit: visit, moves: []string{visit.Move}, parent: -1, limit: limit}
		way = way[:visit.Drops-1]
		if len(way) > 0 {
			b.parent = way[len(way)-1]
			b.moves = slices.Concat(t.branches[b.parent].moves, b.moves)
		}
		way = append(way, len(t.branches))
		t.branches = append(t.branches, b)
	}
}

func (t *tree) note() string { return "tree-" + strconv.Itoa(t.people) }

// shown counts the branches that have grown. One more than all is the end.
func (t *tree) shown() int { return t.notes.Number(t.note(), 0, 0, len(t.all())+1) }

func (t *tree) grown() []branch { return t.all()[:min(t.shown(), len(t.all()))] }

func (t *tree) showsBestRoute(learn.Context) bool {
	return slices.ContainsFunc(t.grown(), func(b branch) bool {
		return b.Outcome == backtrack.Solved && b.Distance == t.result.Limit
	})
}

func (t *tree) finished() bool { return t.shown() > len(t.all()) }

// inHand is the index of the branch that is being looked at, or -1.
func (t *tree) inHand() int {
	if t.finished() {
		return -1
	}
	return t.shown() - 1
}

func (t *tree) do(host learn.Host, action, _ string) {
	t.game = host.Game()
	switch action {
	case "step":
		t.running = false
		t.growTo(t.shown() + 1)
	case "run":
		t.running = !t.running
		t.waited = 0
		if t.finished() {
			t.growTo(0)
		}
	case "again":
		t.running = false
		t.growTo(0)
	}
}

func (t *tree) tick(seconds float64) bool {
	t.waited += seconds
	if t.waited < min(slowestVisit, runSeconds/float64(len(t.all()))) {
		return false
	}
	t.waited = 0
	t.growTo(t.shown() + 1)
	t.running = !t.finished()
	return true
}

// growTo shows that many branches, and the last of them on the stage.
func (t *tree) growTo(shown int) {
	t.notes.SetNumber(t.note(), min(shown, len(t.all())+1))
	if t.finished() {
		return
	}
	var moves []string
	if shown > 0 {
		moves = t.all()[t.inHand()].moves
	}
	t.game.Show(play.Line{Moves: moves, At: len(moves)})
}

// report says what the search has just done.
func (t *tree) report() words.Phrase {
	all := t.all()
	switch {
	case t.shown() == 0:
		return words.Say("ring.tree.ready", all[0].limit)
	case t.finished():
		return words.Say("ring.tree.finished", len(all), t.result.Routes, t.result.Limit)
	}
	b := all[t.inHand()]
	return words.Say("ring.tree.at", b.name(), b.Distance).Then(b.verdict())
}

func (b branch) name() []int {
	var seats []int
	for _, move := range b.moves {
		seats = append(seats, play.MustNumber(move))
	}
	return seats
}

func (b branch) verdict() words.Phrase {
	switch {
	case b.Outcome == backtrack.Cut:
		return words.Say("ring.tree.cut", b.limit)
	case b.Outcome == backtrack.Deeper:
		return words.Say("ring.tree.deeper", b.limit)
	case b.Distance < b.limit:
		return words.Say("ring.tree.better", b.Distance)
	}
	return words.Say("ring.tree.equal")
}

func (t *tree) show(c learn.Context) []markup.Node {
	tr, run := c.Tr, "ring.tree.run"
	if t.running {
		run = "ring.tree.pause"
	}
	report := tr.Speak(t.report())
	// A run is too quick to be read aloud.
	live := "polite"
	if t.running {
		live = "off"
	}
	return []markup.Node{
		markup.El("div", "class", "row").With(
			markup.Button("lesson-step", "").And("aria-disabled", markup.If(t.finished(), "true")).Says(tr.Say("ring.tree.step")),
			markup.Button("lesson-run", "").Says(tr.Say(run)),
			markup.Button("lesson-again", "").And("aria-disabled", markup.If(t.shown() == 0, "true")).Says(tr.Say("ring.tree.again"))),
		markup.El("p", "class", "running-note", "aria-live", live).Says(report),
		t.draw(tr, report),
	}
}

func (t *tree) askToFinish(learn.Context) learn.Idea {
	all := t.all()
	return learn.Idea{Text: words.Say("ring.search.ask"), Question: learn.Question{Kind: learn.Task, Done: t.finished()},
		Answer: words.Say("ring.search.answer", len(all), t.result.Limit)}
}

func (t *tree) askWhyCut(learn.Context) learn.Idea {
	const stuck, onlyGrows, seenBefore = 1, 2, 3
	var options []words.Phrase
	for option := stuck; option <= seenBefore; option++ {
		options = append(options, words.Say("ring.cut.option-"+strconv.Itoa(option)))
	}
	wrong := func(got int) words.Phrase {
		if got == stuck {
			return words.Say("ring.cut.stuck")
		}
		return words.Say("ring.cut.seen")
	}
	cuts := 0
	for _, b := range t.all() {
		if b.Outcome == backtrack.Cut {
			cuts++
		}
	}
	return learn.Idea{Text: words.Say("ring.cut.ask", t.people), Question: learn.AskChoice(options, onlyGrows, wrong),
		Answer: words.Say("ring.cut.answer", cuts, len(t.all()))}
}
