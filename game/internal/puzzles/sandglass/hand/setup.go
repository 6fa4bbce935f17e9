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

// read takes a link's two lists. Without sizes, the sand may be a whole typed text.
func read(sizes, sand string) (start hand.Table, pasted play.Pasted, err error) {
	if sizes == "" && hand.IsIn(sand) {
		start, pasted.Moves, err = hand.ReadGame(sand)
	} else {
		start, err = hand.Read(sizes, sand)
	}
	if len(pasted.Moves) > 0 {
		pasted.News = words.Say("input.game", start.String(), len(pasted.Moves))
	}
	if isPastLimits(start, err) {
		err = words.Say("hand.limits", fewestGlasses, scene.MostGlasses, scene.LargestSize)
	}
	return start, pasted, err
}

// isPastLimits knows the page's, which are narrower than the solver's.
func isPastLimits(t hand.Table, err error) bool {
	if refusal, refused := errors.AsType[*solver.Error](err); refused {
		return slices.Contains([]solver.Reason{solver.GlassesRange, hand.SizeRange, hand.TooManyPositions}, refusal.Reason)
	}
	sizes := t.Sizes()
	return len(sizes) < fewestGlasses || len(sizes) > scene.MostGlasses || slices.Max(sizes) > scene.LargestSize
}
