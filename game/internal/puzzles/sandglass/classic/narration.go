package classic

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

func piecesOf(p solver.Position) []play.Piece {
	t := TableOf(p)
	sand := t.Sand()
	var pieces []play.Piece
	for i, capacity := range t.Order() {
		piece := play.Piece{
			Name:      words.Say("sandglass.piece", i+1, capacity, sand[i]),
			Draggable: arranging(t),
			Face:      strconv.Itoa(sand[i]) + "/" + strconv.Itoa(capacity),
		}
		if i+1 == t.Marker() && !t.Finished() {
			piece.Name = words.Say("sandglass.piece.marked", piece.Name)
			piece.Shade = play.ActiveShade
			piece.Note = words.Say("sandglass.minute", t.Minute())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

func nameMove(before solver.Position, move string) words.Phrase {
	if move == runs.Tick {
		return words.Say("sandglass.move.tick")
	}
	a, b := placesOf(move)
	return words.Say("sandglass.move", runs.GlassAt(TableOf(before), a), runs.GlassAt(TableOf(before), b))
}

func narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	was, now := TableOf(before), TableOf(after)
	switch {
	case move != runs.Tick:
		a, b := placesOf(move)
		return words.Say("sandglass.swapped", runs.GlassAt(was, a), runs.GlassAt(was, b))
	case now.Finished():
		return words.Say("sandglass.finished", now.Minute())
	}
	ranOut := runs.MinuteBetween(was, now).RunOuts()
	return words.Say("sandglass.ticked", now.Minute(), ranOut, len(now.Order()), len(was.Turning()))
}

func promptAt(p solver.Position) words.Phrase {
	t := TableOf(p)
	switch {
	case arranging(t) && winsAsItIs(t):
		// The lanes show this to every player, so it gives nothing away.
		return words.Say("sandglass.prompt.lined-up", t.Fate().Finish).Then(words.Say("sandglass.prompt.run"))
	case arranging(t) && t.Fate().Finish > 0:
		return words.Say("sandglass.prompt.wrong-minute", t.Fate().Finish)
	case arranging(t) && len(t.Order()) > mostStripLanes:
		return words.Say("sandglass.prompt.explore", runs.GlassAt(t, t.Marker()))
	case arranging(t):
		return words.Say("sandglass.prompt.arrange", runs.GlassAt(t, t.Marker()))
	case t.Minute() == 0:
		return tooLargeToRearrange().Then(words.Say("sandglass.prompt.run"))
	case runs.IsOver(t):
		return words.Phrase{}
	}
	return words.Say("sandglass.prompt.turn", runs.GlassAt(t, t.Marker()))
}

func previewOf(p solver.Position, selected, piece int) words.Phrase {
	t := TableOf(p)
	switch {
	case arranging(t) && selected != 0 && selected != piece:
		return words.Say("sandglass.preview.swap", runs.GlassAt(t, selected), runs.GlassAt(t, piece))
	case !arranging(t) && !runs.IsOver(t) && piece == t.Marker():
		return words.Say("sandglass.preview.tick", t.Minute()+1)
	}
	return words.Phrase{}
}

func advise(p solver.Position, move string, remaining int) play.Remark {
	t := TableOf(p)
	if move == runs.Tick {
		return play.Remark{Text: words.Say("sandglass.prompt.run"), Left: words.Say("sandglass.hint.run", t.Fate().Finish), Control: RunControl}
	}
	a, b := placesOf(move)
	finish := runs.BestOrder(runs.Played(t, move)).Fate().Finish
	left := words.Say("sandglass.hint.last", finish)
	if remaining > 0 {
		left = words.Say("sandglass.hint.nearer", remaining, finish)
	}
	return play.Remark{Text: words.Say("sandglass.hint.swap", runs.GlassAt(t, a), runs.GlassAt(t, b)), Left: left, Pieces: []int{a, b}}
}

func stuck(p solver.Position) bool { return missed(TableOf(p)) }

func explainLoss(p solver.Position) play.Remark {
	t := TableOf(p)
	finish, wanted := t.Fate().Finish, runs.GoalMinute(t)
	switch {
	case t.Minute() == 0:
		return play.Remark{Text: words.Say("sandglass.no-order", len(t.Order()), wanted)}
	case finish == 0:
		return explainRepeat(t)
	case t.Goal().Kind() == sandglass.SlowFinish:
		return play.Remark{Text: words.Say("sandglass.not-slow", finish, FirstSlowMinute)}
	case finish < wanted:
		return play.Remark{Text: words.Say("sandglass.too-quick", finish, wanted)}
	}
	return play.Remark{Text: words.Say("sandglass.too-slow", finish, wanted)}
}

func explainRepeat(t sandglass.Table) play.Remark {
	r := runs.RunOf(t)
	places := r.NeverTogether()
	var glasses []int
	for _, place := range places {
		glasses = append(glasses, runs.GlassAt(t, place))
	}
	slices.Sort(glasses)
	blame := words.Say("sandglass.apart.many", words.Series(glasses))
	if len(glasses) == 2 {
		blame = words.Say("sandglass.apart.pair", glasses[0], glasses[1])
	}
	last, repeated := runs.LastMinute(r.Fate), r.Fate.RepeatsFrom
	if runs.IsOver(t) {
		return play.Remark{Text: words.Say("sandglass.never", last, repeated).Then(blame), Pieces: places}
	}
	// The lesson asks for a repeat that is still to come.
	return play.Remark{Text: words.Say("sandglass.will-never").Then(blame), Left: words.Say("sandglass.will-repeat", last, repeated), Pieces: places}
}

// annotate tells the sand, as a minute changes that and not the order.
func annotate(p solver.Position) words.Phrase {
	table := TableOf(p)
	if table.Minute() == 0 {
		return words.Phrase{}
	}
	return words.Say("sandglass.annotation", words.List(table.Sand(), ","))
}
