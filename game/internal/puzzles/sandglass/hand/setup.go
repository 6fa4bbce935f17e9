package hand

import (
	"errors"
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

const fewestGlasses = 2

func open(q play.Query) (play.Setup, error) {
	start, pasted, err := read(q["order"], q["sand"])
	if err == nil {
		err = q.Agrees("glasses", len(start.Sizes()))
	}
	if err != nil {
		return play.Setup{}, err
	}
	return play.Setup{
		Query:  QueryOf(start),
		Start:  start,
		Aim:    words.Say("hand.aim"),
		Rules:  []words.Phrase{words.Say("hand.rule.1"), words.Say("hand.rule.2"), words.Say("hand.rule.3"), words.Say("hand.rule.4")},
		Pasted: pasted,
		Fields: []play.Field{play.SizeField("glasses", len(start.Sizes()), fewestGlasses, scene.MostGlasses)},
	}, nil
}

// QueryOf is the link's parameters that start from a table.
func QueryOf(t hand.Table) string {
	return "order=" + words.List(t.Sizes(), ",") + "&sand=" + words.List(t.Sand(), ",")
}

// readTable keeps to the page's limits, which are narrower than the solver's.
func readTable(sizes, sand string) (hand.Table, error) {
	table, err := hand.Read(sizes, sand)
	refusal, _ := errors.AsType[*solver.Error](err)
	switch {
	case err == nil:
		glasses := table.Sizes()
		if len(glasses) >= fewestGlasses && len(glasses) <= scene.MostGlasses && slices.Max(glasses) <= scene.LargestSize {
			return table, nil
		}
	case !slices.Contains([]solver.Reason{solver.GlassesRange, hand.SizeRange, hand.TooManyPositions}, refusal.Reason):
		return table, err
	}
	return table, words.Say("hand.limits", fewestGlasses, scene.MostGlasses, scene.LargestSize)
}
