package hand

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// Letters names the glasses at one or more places as a sentence would: "A, B and D".
func Letters(places []int) any {
	var letters []string
	for _, place := range places {
		letters = append(letters, scene.Letter(place))
	}
	last := len(letters) - 1
	if last == 0 {
		return letters[0]
	}
	return words.Say("join.series", strings.Join(letters[:last], ", "), letters[last])
}

// Amounts writes the sand so that no line ends inside it.
func Amounts(sand []int) string { return words.List(sand, ",\u00a0") }

func pieces(p solver.Position) (pieces []play.Piece) {
	table := tableOf(p)
	for i, size := range table.Sizes() {
		top, letter := table.Sand()[i], scene.Letter(i+1)
		pieces = append(pieces, play.Piece{
			Name: words.Say("hand.piece", letter, top, size-top, Letters(table.Reach(i+1))),
			Face: letter + " " + words.List([]int{top, size}, "/"),
		})
	}
	return pieces
}

func narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	table, place := tableOf(before), play.MustNumber(move)
	turned := words.Say("hand.turned", Letters(table.Reach(place)))
	if after.Solved() {
		return turned.Then(words.Say("hand.won"))
	}
	sand := tableOf(after).Sand()
	onTop := words.Say("hand.on-top", Amounts(sand))
	// One ball on top of each looks like the goal.
	if slices.Min(sand) == 1 && slices.Max(sand) == 1 {
		onTop = onTop.Then(words.Say("hand.not-yet"))
	}
	if places := runningOut(table, place); len(places) > 0 {
		return turned.Then(words.Say("hand.ran-out", Letters(places))).Then(onTop)
	}
	return turned.Then(onTop)
}

// runningOut lists the glasses that drop their last ball in a tap.
func runningOut(t hand.Table, place int) (places []int) {
	for i, top := range t.Turned(place) {
		if top == 1 {
			places = append(places, i+1)
		}
	}
	return places
}

// preview counts the last balls too, since empty tops alone are no win.
func preview(p solver.Position, _, place int) words.Phrase {
	if p.Solved() {
		return words.Phrase{}
	}
	table := tableOf(p)
	effect := words.Say("hand.preview", scene.Letter(place), Letters(table.Reach(place)), Amounts(Tapped(table, place).Sand()))
	return effect.Then(words.Say("hand.preview.last", len(runningOut(table, place)), len(table.Sizes())))
}

func nameMove(_ solver.Position, move string) words.Phrase {
	return words.Say("hand.move", scene.Letter(play.MustNumber(move)))
}
