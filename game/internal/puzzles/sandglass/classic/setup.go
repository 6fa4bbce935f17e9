package classic

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/sandglass"
)

// The page's limits. Orders of the census's larger sizes can be run, but not
// rearranged: searching for swaps among them would take seconds.
const (
	FewestGlasses = 3
	UsualGlasses  = 8
	mostGlasses   = 10
	MostInCensus  = 12
)

// FirstSlowMinute is the earliest finish that the slow goal accepts.
const FirstSlowMinute = 3

func open(q play.Query) (play.Setup, error) {
	read, err := readGame(q)
	if err != nil {
		return play.Setup{}, withPageLimits(err)
	}
	start := read.Start
	order := start.Order()
	setup := play.Setup{Query: "order=" + start.String(), Start: start, Pasted: play.PastedFrom(read)}
	if slices.IsSorted(order) {
		setup.Query = "glasses=" + strconv.Itoa(len(order))
	}
	setup.Terms = "goal=" + start.Goal().String()
	setup.Query += "&" + setup.Terms

	glasses := play.SizeField("glasses", len(order), FewestGlasses, mostGlasses)
	switch {
	case CanRearrange(len(order)):
		setup.Fields = append([]play.Field{glasses}, goalFields(start.Goal())...)
	case isFromCensus(start):
		glasses.Options = append(glasses.Options, play.Option{Value: glasses.Value})
		setup.Fields = []play.Field{glasses}
		setup.Start = runOnly{start}
	default:
		return play.Setup{}, words.Say("reason.glasses-range", len(order), FewestGlasses, mostGlasses)
	}
	setup.Aim = aimOf(start)
	return setup, nil
}

// CanRearrange reports whether the page allows swaps among that many glasses.
func CanRearrange(glasses int) bool { return glasses >= FewestGlasses && glasses <= mostGlasses }

// isFromCensus reports whether a large start needs no search: its goal is the
// minute at which it finishes.
func isFromCensus(start sandglass.Table) bool {
	glasses := len(start.Order())
	return glasses > mostGlasses && glasses <= MostInCensus &&
		start.Goal().Kind() == sandglass.ExactFinish && winsAsItIs(start)
}

func winsAsItIs(t sandglass.Table) bool { return t.Meets(t.Fate().Finish) }

// withPageLimits restates the solver's refusal of a size, whose limits are wider.
func withPageLimits(err error) error {
	var refusal *solver.Error
	if errors.As(err, &refusal) && (refusal.Reason == solver.GlassesRange || refusal.Reason == solver.TooLargeToSolve) {
		return words.Say("reason.glasses-range", refusal.Args[0], FewestGlasses, mostGlasses)
	}
	return err
}

func readStart(q play.Query) (sandglass.Table, error) {
	read, err := readGame(q)
	return read.Start, err
}

func readGame(q play.Query) (read paste.Game[sandglass.Table], err error) {
	var goal sandglass.Goal
	if text, given := q["goal"]; given {
		goal, err = sandglass.ReadGoal(text)
		if err != nil || goal.Kind() == sandglass.NoFinish {
			return read, words.Say("reason.bad-goal", words.Quote(text))
		}
	}
	if text, given := q["order"]; given {
		read, err = paste.Sandglass(text, goal)
		if goal = read.Start.Goal(); goal.Kind() == sandglass.NoFinish {
			return read, words.Say("reason.bad-goal", goal.String())
		}
		return read, cmp.Or(err, q.Agrees("glasses", len(read.Start.Order())))
	}
	glasses, err := q.Number("glasses", UsualGlasses, FewestGlasses, mostGlasses)
	if err != nil {
		return read, err
	}
	read.Start, err = sandglass.New(glasses, goal)
	return read, err
}

func aimOf(start sandglass.Table) words.Phrase {
	switch start.Goal().Kind() {
	case sandglass.AnyFinish:
		return words.Say("sandglass.aim.any")
	case sandglass.SlowFinish:
		return words.Say("sandglass.aim.slow", FirstSlowMinute)
	}
	return words.Say("sandglass.aim.minute", runs.GoalMinute(start))
}

func howToPlay(play.Setup) []play.GuideStep {
	return []play.GuideStep{
		{Text: words.Say("sandglass.guide.sand"), Query: "order=2,1,4,3&goal=any&moves=t&at=0"},
		{Text: words.Say("sandglass.guide.turn"), Query: "order=3,2,1,4&goal=any&moves=t,t&at=0", Pieces: []int{1}},
		{Text: words.Say("sandglass.guide.swap"), Query: "order=2,1,4,3&goal=any&moves=1-3&at=0", Pieces: []int{1, 3}},
		{Text: words.Say("sandglass.guide.run"), Query: "order=4,1,2,3&goal=any&moves=t,t&at=0"},
	}
}

// runOnly is a start too large for the page's search, so it offers no swaps.
type runOnly struct{ sandglass.Table }

func (r runOnly) Moves() []string { return []string{runs.Tick} }

func (r runOnly) Play(move string) (solver.Position, int, error) {
	if move != runs.Tick {
		return nil, 0, tooLargeToRearrange()
	}
	return r.Table.Play(move)
}

func tooLargeToRearrange() words.Phrase { return words.Say("sandglass.run-only", mostGlasses) }

// TableOf unwraps a position of this mode.
func TableOf(p solver.Position) sandglass.Table {
	if r, ok := p.(runOnly); ok {
		return r.Table
	}
	return p.(sandglass.Table)
}
