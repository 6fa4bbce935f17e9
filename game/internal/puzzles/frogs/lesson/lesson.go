// Package lesson teaches the classic row: from small cases to the formula, and why it holds.
package lesson

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/puzzles/frogs/sketch"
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

func always(learn.Context) bool { return true }

// exploringSteps names those that solve 1, 2 and 3 a side.
func exploringSteps() []string { return []string{"one", "two", "three"} }

// Steps implements learn.Lesson.
func (l lesson) Steps() []learn.Step {
	var steps []learn.Step
	for i, name := range exploringSteps() {
		steps = append(steps, learn.Step{Name: name, Query: even(i + 1).Query(), Ask: askToExplore, Show: showExplored})
	}
	small, large := even(explored).Query(), even(derived).Query()
	halfway := small + "&moves=" + strings.Join(toAlternate(startOf(even(explored))), ",")
	// The chart shows a best solution of any size.
	charted := slices.Concat(exploringSteps(), []string{"predict", "test", "jumps", "steps", "formula", "alternate", "run"})
	proved := slices.Concat(charted, []string{"pass", "own", "distance", "uneven", "gap", "shortcut"})
	return append(steps, []learn.Step{
		{Name: "predict", Query: even(predicted).Query(), Ask: askPrediction, Show: showPrediction},
		{Name: "test", Query: even(predicted).Query(), Needs: []string{"predict"}, Ask: askToTest, Show: showTested},
		{Name: "pass", Query: small, Ask: askPass, Show: l.showPass},
		{Name: "jumps", Query: large, Needs: []string{"pass"}, Ask: askJumps, Show: l.showPairs},
		{Name: "own", Query: small, Ask: askOwnJump, Show: l.showOwnJump},
		{Name: "distance", Query: large, Needs: []string{"own"}, Ask: askDistance, Show: l.showDistance},
		{Name: "steps", Query: large, Needs: []string{"jumps", "distance"}, Ask: askSteps, Show: showSteps},
		{Name: "formula", Query: even(applied).Query(), Needs: []string{"predict", "jumps", "distance", "steps"}, Ask: askFormula, Show: showFormula},
		{Name: "alternate", Query: small, Helps: always, Needs: []string{"three"}, Ask: askToAlternate, Show: l.showAlternating},
		{Name: "run", Query: halfway, Helps: always, Needs: []string{"alternate"}, Ask: askRun, Show: l.showRun},
		{Name: "phases", Query: even(predicted).Query(), Live: true, Helps: always, Needs: charted, Ask: tellPhases, Show: l.showPhases},
		{Name: "uneven", Query: uneven().Query(), Needs: []string{"formula"}, Ask: askUneven, Show: l.showUneven},
		{Name: "gap", Query: twoGaps().Query(), Needs: []string{"two", "steps"}, Ask: askGap, Show: showGap},
		{Name: "shortcut", Query: twoGaps().Query(), Needs: []string{"gap"}, Ask: askShortcut, Show: showShortcut},
		{Name: "proof", Proof: true, Helps: always, Needs: proved, Ask: tellProof, Show: l.showProof},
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
