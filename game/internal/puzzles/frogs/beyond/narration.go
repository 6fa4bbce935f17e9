package beyond

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
)

// holding is "green", "red" or "free": the end of the keys that tell what is on a stone.
func holding(stone byte) string {
	switch stone {
	case rows.Green:
		return "green"
	case rows.Red:
		return "red"
	}
	return "free"
}

func pieces(p solver.Position) (all []play.Piece) {
	b := boardOf(p)
	places, goal := b.Places(), b.Goal().Stones()
	for i, held := range []byte(b.Stones()) {
		where := words.Say("beyond.stone", i+1)
		if !isRow(b) {
			where = words.Say("beyond.stone-at", i+1, places[i].Line+1, places[i].Column+1)
		}
		wanted := words.Say("beyond.wants." + holding(goal[i]))
		if held == goal[i] {
			wanted = words.Say("beyond.wants.this")
		}
		piece := play.Piece{Name: words.Say("beyond.holds."+holding(held), where).Then(wanted), Face: "·"}
		switch held {
		case rows.Green:
			piece.Face, piece.Shade = "L", play.LightShade
		case rows.Red:
			piece.Face, piece.Shade = "R", play.DarkShade
		}
		landings := b.Landings(i + 1)
		piece.Draggable = len(landings) > 0
		piece.Upright = slices.ContainsFunc(landings, func(to int) bool { return places[to-1].Line != places[i].Line })
		all = append(all, piece)
	}
	return all
}

func narrate(before solver.Position, move string, _ solver.Position) words.Phrase {
	h := hopOf(before, move)
	frog := words.Say("frogs.family.left")
	if h.family == rows.Red {
		frog = words.Say("frogs.family.right")
	}
	if h.goesBack() {
		return words.Say("beyond.went-back."+h.kind(), frog, h.from, h.to, len(h.over))
	}
	return words.Say("beyond.went."+h.kind(), frog, h.from, h.to, len(h.over))
}

func nameMove(before solver.Position, move string) words.Phrase {
	h := hopOf(before, move)
	return words.Say("beyond.move", h.from, h.to)
}

func preview(p solver.Position, selected, piece int) words.Phrase {
	b := boardOf(p)
	switch landings := b.Landings(piece); {
	case slices.Contains(b.Landings(selected), piece):
		return words.Say("beyond.preview.landing", selected)
	case b.Stones()[piece-1] == board.Free:
		return words.Phrase{}
	case len(landings) == 0:
		return words.Say("frogs.preview.blocked")
	case len(landings) > 1:
		return words.Say("beyond.preview.several", words.Series(landings))
	case len(b.Between(piece, landings[0])) > 0:
		return words.Say("frogs.preview.jump", landings[0])
	default:
		return words.Say("frogs.preview.step", landings[0])
	}
}

// aim is the goal and the rule in force, in one line.
func aim(b board.Board) words.Phrase {
	goal := words.Say("beyond.aim.picture")
	if hasUsualGoal(b) {
		goal = words.Say("beyond.aim.usual")
	}
	way := words.Say("beyond.way.forward")
	if b.Rules().Back {
		way = words.Say("beyond.way.either")
	}
	return goal.Then(words.Say("beyond.aim.rule", jumped(b.Rules()), way))
}

// jumped is whom a frog may jump.
func jumped(rules board.Rules) words.Phrase {
	key := "beyond.jumped.one"
	if rules.Reach > 1 {
		key = "beyond.jumped.several"
	}
	if rules.Jump == frogs.JumpOther {
		key += ".other"
	}
	return words.Say(key, rules.Reach)
}

func rulesOf(b board.Board) []words.Phrase {
	return []words.Phrase{
		words.Say("beyond.rule.goal"),
		words.Say("beyond.rule.move", jumped(b.Rules())).Then(ways(b)),
		words.Say("beyond.rule.hands"),
	}
}

// ways says which way the frogs go.
func ways(b board.Board) words.Phrase {
	switch back := b.Rules().Back; {
	case isRow(b) && back:
		return words.Say("beyond.ways.row.either")
	case isRow(b):
		return words.Say("frogs.prompt.forward")
	case back:
		return words.Say("beyond.ways.board.either")
	}
	return words.Say("beyond.ways.board.forward")
}
