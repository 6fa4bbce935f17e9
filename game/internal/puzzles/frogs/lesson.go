package frogs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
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

func even(frogs int) size { return size{frogs, frogs, 1} }

func uneven() size { return size{3, 5, 1} }

func twoGaps() size { return size{gapped, gapped, 2} }

type lesson struct{ art paint.Sheet }

func Lesson(*learn.Notes) learn.Lesson { return lesson{paint.ReadSheet(assets.Art("frogs"))} }

// exploringSteps names those that solve 1, 2 and 3 a side.
func exploringSteps() []string { return []string{"one", "two", "three"} }

// Steps implements learn.Lesson.
func (l lesson) Steps() []learn.Step {
	var steps []learn.Step
	for i, name := range exploringSteps() {
		steps = append(steps, learn.Step{Name: name, Query: even(i + 1).parameters(), Ask: askToExplore, Show: showExplored})
	}
	small, large := even(explored).parameters(), even(derived).parameters()
	halfway := small + "&moves=" + strings.Join(toAlternate(even(explored).start()), ",")
	// The chart shows a best solution of any size.
	charted := slices.Concat(exploringSteps(), []string{"predict", "test", "jumps", "steps", "formula", "alternate", "run"})
	proved := slices.Concat(charted, []string{"pass", "own", "distance", "uneven", "gap", "shortcut"})
	return append(steps, []learn.Step{
		{Name: "predict", Query: even(predicted).parameters(), Ask: askPrediction, Show: showPrediction},
		{Name: "test", Query: even(predicted).parameters(), Needs: []string{"predict"}, Ask: askToTest, Show: showTested},
		{Name: "pass", Query: small, Ask: askPass, Show: l.showPass},
		{Name: "jumps", Query: large, Needs: []string{"pass"}, Ask: askJumps, Show: l.showPairs},
		{Name: "own", Query: small, Ask: askOwnJump, Show: l.showOwnJump},
		{Name: "distance", Query: large, Needs: []string{"own"}, Ask: askDistance, Show: l.showDistance},
		{Name: "steps", Query: large, Needs: []string{"jumps", "distance"}, Ask: askSteps, Show: showSteps},
		{Name: "formula", Query: even(applied).parameters(), Needs: []string{"predict", "jumps", "distance", "steps"}, Ask: askFormula, Show: showFormula},
		{Name: "alternate", Query: small, Helps: always, Needs: []string{"three"}, Ask: askToAlternate, Show: l.showAlternating},
		{Name: "run", Query: halfway, Helps: always, Needs: []string{"alternate"}, Ask: askRun, Show: l.showRun},
		{Name: "phases", Query: even(predicted).parameters(), Live: true, Helps: always, Needs: charted, Ask: tellPhases, Show: l.showPhases},
		{Name: "uneven", Query: uneven().parameters(), Needs: []string{"formula"}, Ask: askUneven, Show: l.showUneven},
		{Name: "gap", Query: twoGaps().parameters(), Needs: []string{"two", "steps"}, Ask: askGap, Show: showGap},
		{Name: "shortcut", Query: twoGaps().parameters(), Needs: []string{"gap"}, Ask: askShortcut, Show: showShortcut},
		{Name: "proof", Proof: true, Helps: always, Needs: proved, Ask: tellProof, Show: l.showProof},
	}...)
}

func (s size) parameters() string {
	return fmt.Sprintf("left=%d&right=%d&gaps=%d", s.left, s.right, s.gaps)
}

// start is the usual one, under the usual rule.
func (s size) start() frogs.Row {
	row, _ := frogs.New(s.left, s.right, s.gaps) // the lesson's sizes are small
	return row
}

func jumpsOnlyRivals(p solver.Position) bool { return p.(frogs.Row).Jump() == frogs.JumpOther }

// tally is what a solution is made of.
type tally struct{ steps, jumps int }

// bestTally takes a position that can be won. A step covers one stone and a
// jump two, so the distance and the cost settle how many there are of each.
func bestTally(p solver.Position) tally {
	moves := play.Judge(p).Cost
	jumps := distanceLeft(p.String()) - moves
	return tally{moves - jumps, jumps}
}

func (t tally) moves() int { return t.steps + t.jumps }

func (t tally) distance() int { return t.steps + 2*t.jumps }

func numberCell(number int, secret bool) learn.Cell {
	return learn.Cell{Text: strconv.Itoa(number), Secret: secret}
}

// tallyRow is a table's row of steps, jumps and moves.
func tallyRow(heading string, t tally, secret bool) []learn.Cell {
	return []learn.Cell{{Text: heading}, numberCell(t.steps, secret), numberCell(t.jumps, secret), numberCell(t.moves(), secret)}
}

// marked makes a row's numbers stand out.
func marked(row []learn.Cell) []learn.Cell {
	for i := 1; i < len(row); i++ {
		row[i].Marked = true
	}
	return row
}
