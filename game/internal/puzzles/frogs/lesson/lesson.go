// Package lesson teaches the classic row: from small cases to the formula, and why it holds.
package lesson

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/sketch"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// How many frogs a side the lesson's games have. Each question is about a size
// whose answer the learner has not yet seen.
const (
	explored  = 3
	predicted = 4
	derived   = 5
	applied   = 10
	gapped    = 2
)

func even(frogs int) rows.Size { return rows.Size{Left: frogs, Right: frogs, Gaps: 1} }

func uneven() rows.Size { return rows.Size{Left: 3, Right: 5, Gaps: 1} }

func twoGaps() rows.Size { return rows.Size{Left: gapped, Right: gapped, Gaps: 2} }

type lesson struct{ art sketch.Art }

// New needs no notes: every figure follows from the game and the answers.
func New(*learn.Notes) learn.Lesson { return lesson{sketch.New()} }

// Steps implements learn.Lesson.
func (l lesson) Steps() []learn.Step {
	var steps []learn.Step
	for i, name := range solvingSteps()[:explored] {
		steps = append(steps, learn.Step{Name: name, Query: even(i + 1).Query(), Ask: askToExplore, Show: showExplored})
	}
	small, large := even(explored).Query(), even(derived).Query()
	// Phase 2 starts from a row of its own: the moves that lead there would be a best route.
	alternating := "row=" + alternatingRow(startOf(even(explored)))
	return append(steps, []learn.Step{
		{Name: "predict", Query: even(predicted).Query(), Ask: askPrediction, Show: showPrediction},
		{Name: "test", Query: even(predicted).Query(), Tests: "predict", Ask: askToTest, Show: showTested},
		{Name: "pass", Query: small, Ask: askPass, Show: l.showPass},
		{Name: "jumps", Query: large, Needs: []string{"pass"}, Ask: askJumps, Show: l.showPairs},
		{Name: "own", Query: small, Ask: askOwnJump, Show: l.showOwnJump},
		{Name: "distance", Query: large, Needs: []string{"own"}, Ask: askDistance, Show: l.showDistance},
		{Name: "steps", Query: large, Needs: []string{"jumps", "distance"}, Ask: askSteps, Show: l.showSteps},
		{Name: "formula", Query: even(applied).Query(), Tests: "predict", Needs: []string{"jumps", "distance", "steps"}, Ask: askFormula, Show: showFormula},
		{Name: "alternate", Query: small, Helps: showsTurnsToCome, Needs: []string{"three"}, Ask: askToAlternate, Show: l.showAlternating},
		{Name: "run", Query: alternating, Helps: showsJumpers, Needs: []string{"alternate"}, Ask: askRun, Show: l.showRun},
		{
			Name: "phases", Query: even(predicted).Query(), Live: true, Method: words.Say("frogs.phases.method"),
			Helps: showsChart, Ask: tellPhases, Show: l.showPhases,
		},
		{Name: "uneven", Query: uneven().Query(), Needs: []string{"formula"}, Ask: askUneven, Show: l.showUneven},
		{Name: "gap", Query: twoGaps().Query(), Needs: []string{"two", "steps"}, Ask: askGap, Show: showGap},
		{Name: "shortcut", Query: twoGaps().Query(), Tests: "gap", Ask: askShortcut, Show: showShortcut},
		{Name: "proof", Proof: true, Method: words.Say("frogs.proof.method"), Helps: showsChart, Ask: tellProof, Show: l.showProof},
	}...)
}

// startOf is the usual row, under the usual rule.
func startOf(s rows.Size) frogs.Row {
	row, _ := frogs.New(s.Left, s.Right, s.Gaps) // the lesson's sizes are small
	return row
}

// makeup is what a solution is made of.
type makeup struct{ steps, jumps int }

// bestMakeup takes a position that can be won. A step covers one stone and a
// jump two, so the distance and the cost settle how many there are of each.
func bestMakeup(p solver.Position) makeup {
	moves := play.Judge(p).Cost
	jumps := rows.DistanceLeft(p.String()) - moves
	return makeup{moves - jumps, jumps}
}

func (m makeup) moves() int { return m.steps + m.jumps }

func (m makeup) distance() int { return m.steps + 2*m.jumps }

func numberCell(number int, secret bool) learn.Cell {
	return learn.Cell{Text: strconv.Itoa(number), Secret: secret}
}

// makeupRow is a table's row of steps, jumps and moves.
func makeupRow(heading string, m makeup, secret bool) []learn.Cell {
	return []learn.Cell{{Text: heading}, numberCell(m.steps, secret), numberCell(m.jumps, secret), numberCell(m.moves(), secret)}
}

// marked makes a row's numbers stand out.
func marked(row []learn.Cell) []learn.Cell {
	for i := 1; i < len(row); i++ {
		row[i].Marked = true
	}
	return row
}
