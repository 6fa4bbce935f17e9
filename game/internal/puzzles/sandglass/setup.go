// Package sandglass presents the sandglasses that finish together.
package sandglass

import (
	"cmp"
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// The page's limits. Orders of the census's larger sizes can be run, but not
// rearranged: searching for swaps among them would take seconds.
const (
	fewestGlasses = 3
	mostGlasses   = 10
	mostInCensus  = 12
)

// tick is the move that lets a minute pass.
const tick = "t"

// Puzzle implements play.Puzzle.
type Puzzle struct{}

// About implements play.Puzzle.
func (Puzzle) About() play.About {
	return play.About{
		Name:       "sandglass",
		Icon:       "M5 3h14M5 21h14M7 3c0 6 4 6 4 9s-4 3-4 9M17 3c0 6-4 6-4 9s4 3 4 9M10 19h4",
		Parameters: []string{"glasses", "order", "goal"},
	}
}

// Open implements play.Puzzle.
func (Puzzle) Open(q play.Query) (play.Setup, error) {
	start, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	order, goal := start.Order(), start.Goal().String()
	setup := play.Setup{Query: "order=" + start.String(), Start: start, Aim: aimOf(goal)}
	if slices.IsSorted(order) {
		setup.Query = "glasses=" + strconv.Itoa(len(order))
	}
	setup.Query += "&goal=" + goal

	glasses := play.SizeField("glasses", len(order), fewestGlasses, mostGlasses)
	if len(order) > mostGlasses && len(order) <= mostInCensus && isMinute(goal) && start.Meets(start.Fate().Finish) {
		glasses.Options = append(glasses.Options, play.Option{Value: glasses.Value})
		setup.Start, setup.Fields = runOnly{start}, []play.Field{glasses}
		return setup, nil
	}
	if len(order) < fewestGlasses || len(order) > mostGlasses {
		return play.Setup{}, words.Say("reason.glasses-range", len(order), fewestGlasses, mostGlasses)
	}
	setup.Fields = append([]play.Field{glasses}, goalFields(goal)...)
	return setup, nil
}

func readStart(q play.Query) (sandglass.Table, error) {
	var goal sandglass.Goal
	if text, given := q["goal"]; given {
		var err error
		if goal, err = sandglass.ReadGoal(text); err != nil || goal.String() == "none" {
			return sandglass.Table{}, words.Say("reason.bad-goal", words.Quote(text))
		}
	}
	if text, given := q["order"]; given {
		start, err := sandglass.Read(text, goal)
		return start, cmp.Or(err, q.Agrees("glasses", len(start.Order())))
	}
	glasses, err := q.Number("glasses", 8, fewestGlasses, mostGlasses)
	if err != nil {
		return sandglass.Table{}, err
	}
	return sandglass.New(glasses, goal)
}

func isMinute(goal string) bool {
	_, err := strconv.Atoi(goal)
	return err == nil
}

func aimOf(goal string) words.Phrase {
	if isMinute(goal) {
		return words.Say("sandglass.aim.minute", goal)
	}
	return words.Say("sandglass.aim." + goal)
}

func goalFields(goal string) []play.Field {
	kind := play.Field{Name: "goal", Value: goal}
	for _, name := range [...]string{"any", "slow", "longest", "minute"} {
		kind.Options = append(kind.Options, play.Option{Value: name, Label: words.Say("sandglass.goal." + name)})
	}
	if !isMinute(goal) {
		return []play.Field{kind}
	}
	kind.Value = "minute"
	return []play.Field{kind, {Name: "minute", Value: goal}}
}

// Adjust implements play.Adjuster.
func (Puzzle) Adjust(s play.Setup, field, value string) (play.Query, words.Phrase) {
	start := tableOf(s.Start)
	goal := start.Goal().String()
	switch {
	case field == "glasses":
		return play.Query{"glasses": value, "goal": goal}, words.Phrase{}
	case value == "minute":
		value = suggestedMinute(start)
	}
	return play.Query{"order": start.String(), "goal": value}, words.Phrase{}
}

// Read implements play.Reader.
func (Puzzle) Read(s play.Setup, typed string) play.Query {
	return play.Query{"order": typed, "goal": tableOf(s.Start).Goal().String()}
}

// suggestedMinute is a minute that can be reached: that of the best slow finish.
func suggestedMinute(start sandglass.Table) string {
	slow, _ := sandglass.Read(start.String(), sandglass.Goal{})
	return strconv.Itoa(bestOrder(slow).Fate().Finish)
}

// Deal implements play.Dealer. It keeps the size and the goal, unless no order
// of that size meets the goal.
func (Puzzle) Deal(s play.Setup, random func(int) int) play.Query {
	start := tableOf(s.Start)
	glasses := min(len(start.Order()), mostGlasses)
	q := play.Query{"order": words.List(play.Shuffled(glasses, random), ",")}
	if glasses == len(start.Order()) && play.Judge(start).Solvable {
		q["goal"] = start.Goal().String()
	}
	return q
}

// Levels implements play.Ladder.
func (Puzzle) Levels() []play.Level {
	return []play.Level{
		{Name: "first", Query: "order=2,1,3&goal=any"},
		{Name: "slow", Query: "order=3,1,2&goal=slow"},
		{Name: "five", Query: "glasses=5&goal=slow"},
		{Name: "four", Query: "glasses=4&goal=longest"},
		{Name: "trick", Query: "glasses=8&goal=any"},
		{Name: "classic", Query: "glasses=8&goal=slow"},
		{Name: "exact", Query: "glasses=8&goal=17"},
		{Name: "longest", Query: "glasses=8&goal=longest"},
	}
}

// runOnly is a table too large for the page's search, so it offers no swaps.
type runOnly struct{ sandglass.Table }

func (r runOnly) Moves() []string {
	if r.Finished() {
		return nil
	}
	return []string{tick}
}

func (r runOnly) Play(move string) (solver.Position, int, error) {
	if move != tick {
		return nil, 0, words.Say("sandglass.run-only", mostGlasses)
	}
	return r.Table.Play(move)
}

func tableOf(p solver.Position) sandglass.Table {
	if r, ok := p.(runOnly); ok {
		return r.Table
	}
	return p.(sandglass.Table)
}
