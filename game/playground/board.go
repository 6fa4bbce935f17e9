package playground

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// board is the buttons that lie over the scene, and the clock's.
func (a *App) board(tr words.Translator) []Node {
	game, position := a.game, a.game.Now().Position
	pieces := game.Puzzle.Pieces(position)
	spots := a.layOut(len(pieces)).Spots()
	a.focused = max(1, min(a.focused, len(pieces)))
	valueOf := a.coachValues()

	buttons := make([]Node, len(pieces))
	var note words.Phrase
	for i, piece := range pieces {
		note = note.Then(piece.Note)
		number := i + 1
		move, _, _ := game.Puzzle.Click(position, game.Picked, number)
		badge, value := a.badge(tr, valueOf, move)
		name, hinted, blamed := piece.Name.Then(value), slices.Contains(a.hinted, number), slices.Contains(a.blamed, number)
		if hinted {
			name = name.Then(words.Say("piece.hinted"))
		}
		if blamed {
			name = name.Then(words.Say("piece.blamed"))
		}
		buttons[i] = markup.Button("piece", strconv.Itoa(number)).And(
			"data-piece", strconv.Itoa(number), "aria-label", tr.Speak(name), "style", placement(spots[i]),
			"tabindex", markup.If(number != a.focused, "-1"), "aria-pressed", markup.If(number == game.Picked, "true"),
			"data-face", piece.Face, "data-leftward", markup.If(leftward(spots, i), "1"), "data-active", markup.If(piece.Active, "1"),
			"data-hint", markup.If(hinted, "1"), "data-blamed", markup.If(blamed, "1"),
		).With(badge)
	}

	// Before any pick, the clock's value alone would tell whether the order works.
	clock := game.Setup.Clock
	if game.Picked == 0 && !a.ticked() {
		clock = ""
	}
	badge, value := a.badge(tr, valueOf, clock)
	return []Node{
		region("pieces", "aria-label", tr.Say(a.puzzleName()+".board"), "data-note", tr.Speak(note)).With(buttons...),
		region("clock", "hidden", hiddenUnless(game.Setup.Clock != ""), "data-hint", markup.If(a.hintsClock, "1"),
			"title", tr.Speak(value), "aria-disabled", markup.If(game.Solved(), "true")),
		region("clock-value").With(badge),
	}
}

// coachValues gives no values while the coach is off, or nobody is choosing.
func (a *App) coachValues() func(string) (play.Value, bool) {
	if !a.coach || a.game.Watching() || a.game.Solved() {
		return func(string) (play.Value, bool) { return play.Value{}, false }
	}
	return a.game.Values()
}

// badge gives a move's value as a sign and in words, or nothing.
func (a *App) badge(tr words.Translator, valueOf func(string) (play.Value, bool), move string) (Node, words.Phrase) {
	badge := markup.El("span", "class", "badge", "aria-hidden", "true")
	if move == "" {
		return badge, words.Phrase{}
	}
	value, legal := valueOf(move)
	kind := "best"
	switch {
	case !legal:
		return badge, words.Phrase{}
	case value.Loses:
		kind = "loses"
	case value.Extra > 0:
		kind = "extra"
	}
	return badge.And("data-value", kind).Says(tr.Say("sign."+kind, value.Extra)), words.Say("value."+kind, value.Extra)
}

// leftward reports whether the pieces run from right to left at that index, as
// a row does where it bends back.
func leftward(spots []paint.Rect, i int) bool {
	return spots[min(i+1, len(spots)-1)].X < spots[max(i-1, 0)].X
}

func placement(spot paint.Rect) string {
	width, height := max(spot.W, play.SmallestTarget), max(spot.H, play.SmallestTarget)
	px := func(v float64) string { return strconv.FormatFloat(v, 'f', 2, 64) + "px" }
	return "left:" + px(spot.X+(spot.W-width)/2) + ";top:" + px(spot.Y+(spot.H-height)/2) + ";width:" + px(width) + ";height:" + px(height)
}
