package sandglass

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// glassAt is the capacity on a place. The scene does not number the places, so
// sentences call a glass by its capacity.
func glassAt(t sandglass.Table, place int) int { return t.Order()[place-1] }

func (mode) Pieces(p solver.Position) []play.Piece {
	t := tableOf(p)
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

func (mode) NameMove(_ solver.Position, move string) words.Phrase {
	if move == tick {
		return words.Say("sandglass.move.tick")
	}
	return words.Say("sandglass.move")
}

func (mode) Narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	was, now := tableOf(before), tableOf(after)
	switch {
	case move != tick:
		a, b := placesOf(move)
		return words.Say("sandglass.swapped", glassAt(was, a), glassAt(was, b))
	case now.Finished():
		return words.Say("sandglass.finished", now.Minute())
	}
	ranOut := minuteBetween(was, now).runOuts()
	return words.Say("sandglass.ticked", now.Minute(), ranOut, len(now.Order()), len(was.Turning()))
}

func (mode) Prompt(p solver.Position) words.Phrase {
	t := tableOf(p)
	switch {
	case arranging(t) && winsAsItIs(t):
		// The lanes show this to every player, so it gives nothing away.
		return words.Say("sandglass.prompt.lined-up", t.Fate().Finish).Then(words.Say("sandglass.prompt.run"))
	case arranging(t) && t.Fate().Finish > 0:
		return words.Say("sandglass.prompt.wrong-minute", t.Fate().Finish)
	case arranging(t):
		return words.Say("sandglass.prompt.arrange", glassAt(t, t.Marker()))
	case t.Minute() == 0:
		return tooLargeToRearrange().Then(words.Say("sandglass.prompt.run"))
	case runIsOver(t):
		return words.Phrase{}
	}
	return words.Say("sandglass.prompt.turn", glassAt(t, t.Marker()))
}

func (mode) Preview(p solver.Position, selected, piece int) words.Phrase {
	t := tableOf(p)
	switch {
	case arranging(t) && selected != 0 && selected != piece:
		return words.Say("sandglass.preview.swap", glassAt(t, selected), glassAt(t, piece))
	case !arranging(t) && !runIsOver(t) && piece == t.Marker():
		return words.Say("sandglass.preview.tick", t.Minute()+1)
	}
	return words.Phrase{}
}

// bestOrder is the position after the fewest swaps that meet its goal.
func bestOrder(t sandglass.Table) sandglass.Table {
	for verdict := play.Judge(t); verdict.Cost > 0; verdict = play.Judge(t) {
		t = played(t, verdict.Move)
	}
	return t
}

func (mode) Advise(p solver.Position, move string, remaining int) play.Remark {
	t := tableOf(p)
	if move == tick {
		return play.Remark{Text: words.Say("sandglass.hint.run", t.Fate().Finish), Control: runControl}
	}
	a, b := placesOf(move)
	finish := bestOrder(played(t, move)).Fate().Finish
	text := words.Say("sandglass.hint.last", glassAt(t, a), glassAt(t, b), finish)
	if remaining > 0 {
		text = words.Say("sandglass.hint.nearer", glassAt(t, a), glassAt(t, b), finish, remaining)
	}
	return play.Remark{Text: text, Pieces: []int{a, b}}
}

func (mode) Stuck(p solver.Position) bool { return missed(tableOf(p)) }

func (mode) ExplainLoss(p solver.Position) play.Remark {
	t := tableOf(p)
	finish, wanted := t.Fate().Finish, goalMinute(t)
	switch {
	case t.Minute() == 0:
		return play.Remark{Text: words.Say("sandglass.no-order", len(t.Order()), wanted)}
	case finish == 0:
		return explainRepeat(t)
	case t.Goal().Kind() == sandglass.SlowFinish:
		return play.Remark{Text: words.Say("sandglass.not-slow", finish, firstSlowMinute)}
	case finish < wanted:
		return play.Remark{Text: words.Say("sandglass.too-quick", finish, wanted)}
	}
	return play.Remark{Text: words.Say("sandglass.too-slow", finish, wanted)}
}

func explainRepeat(t sandglass.Table) play.Remark {
	r := runOf(t)
	places := r.latecomers()
	var glasses []int
	for _, place := range places {
		glasses = append(glasses, glassAt(t, place))
	}
	slices.Sort(glasses)
	blame := words.Say("sandglass.apart.many", words.Series(glasses))
	if len(glasses) == 2 {
		blame = words.Say("sandglass.apart.pair", glasses[0], glasses[1])
	}
	repeat := words.Say("sandglass.never", lastMinute(r.fate), r.fate.RepeatsFrom)
	return play.Remark{Text: repeat.Then(blame), Pieces: places}
}
