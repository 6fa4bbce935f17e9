package lesson

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// The lesson's second part: count the jumps and the distance, which leaves the steps.

func askPass(c learn.Context) learn.Idea {
	s := rows.SizeOf(c.Start.String())
	wrong := func(got int) words.Phrase {
		switch {
		case got == 0:
			return words.Say("frogs.pass.never")
		case got >= s.Right:
			return words.Say("frogs.pass.all")
		}
		return words.Say("frogs.pass.again")
	}
	return learn.Idea{
		Text:     words.Say("frogs.pass.text"),
		Question: learn.AskNumber(bestMakeup(c.Start).jumps/(s.Left*s.Right), wrong),
		Answer:   words.Say("frogs.pass.answer"),
	}
}

func (l lesson) showPass(c learn.Context) []markup.Node {
	s := rows.SizeOf(c.Start.String())
	frontGreen, frontRed := s.Left, s.Left+s.Gaps+1
	return []markup.Node{l.journeyFigure(c.Tr, s, []int{frontGreen, frontRed}, "")}
}

func askJumps(c learn.Context) learn.Idea {
	s, jumps := rows.SizeOf(c.Start.String()), bestMakeup(c.Start).jumps
	wrong := func(got int) words.Phrase {
		switch got {
		case s.Left:
			return words.Say("frogs.jumps.one-frog")
		case s.Left + s.Right:
			return words.Say("frogs.jumps.added")
		case 2 * jumps:
			return words.Say("frogs.jumps.twice")
		}
		return words.Say("frogs.jumps.grid")
	}
	text := words.Say("frogs.jumps.text", s.Left)
	if !c.MayTell("pass") {
		text = words.Say("frogs.jumps.text-alone", s.Left)
		wrong = func(int) words.Phrase { return words.Say("frogs.jumps.one-pair") }
	}
	return learn.Idea{
		Text:     text,
		Question: learn.AskNumber(jumps, wrong),
		Answer:   words.Say("frogs.jumps.answer", s.Left, jumps),
	}
}

func (l lesson) showPairs(c learn.Context) []markup.Node {
	return []markup.Node{l.pairsFigure(c.Tr, c.Game.Now().Position.String(), c.Earned)}
}

// What comes of a jump over a frog's own family, as the options are numbered.
const (
	ownJumpWins = iota + 1
	ownJumpJams
	ownJumpIsRefused
)

// ownJump is that of the second green frog over the first, from the usual start.
func ownJump(start solver.Position) (h rows.Hop, next solver.Position, outcome int) {
	front := rows.SizeOf(start.String()).Left
	h = rows.Hop{From: front - 1, To: front + 1, Family: rows.Green}
	next, _, err := start.Play(strconv.Itoa(h.From))
	switch {
	case err != nil:
		return h, nil, ownJumpIsRefused
	case play.Judge(next).Solvable:
		return h, next, ownJumpWins
	}
	return h, next, ownJumpJams
}

func askOwnJump(c learn.Context) learn.Idea {
	h, _, outcome := ownJump(c.Start)
	options := []words.Phrase{words.Say("frogs.own.wins"), words.Say("frogs.own.jams"), words.Say("frogs.own.refused")}
	wrong := func(got int) words.Phrase {
		if got == ownJumpWins && outcome == ownJumpJams {
			return words.Say("frogs.own.play-on")
		}
		return words.Say("frogs.own.try", h.From)
	}
	answer := words.Say("frogs.own.answer-jams")
	if outcome == ownJumpIsRefused {
		answer = words.Say("frogs.own.answer-refused")
	}
	return learn.Idea{
		Text:     words.Say("frogs.own.text", h.From),
		Question: learn.AskChoice(options, outcome, wrong),
		Answer:   answer.Then(words.Say("frogs.own.only")),
	}
}

func (l lesson) showOwnJump(c learn.Context) []markup.Node {
	h, next, outcome := ownJump(c.Start)
	if c.Earned && outcome == ownJumpJams {
		jam, _ := next.(frogs.Row).Jam()
		return []markup.Node{l.rowFigure(c.Tr, "frogs-jam", next.String(), nil, jam)}
	}
	return []markup.Node{l.rowFigure(c.Tr, "frogs-own", c.Start.String(), []rows.Hop{h}, nil)}
}

// eachTravels is how far a frog goes between two equal families.
func eachTravels(s rows.Size) int { return rows.DistanceLeft(s.UsualRow()) / (s.Left + s.Right) }

func askDistance(c learn.Context) learn.Idea {
	row := c.Start.String()
	s, distance := rows.SizeOf(row), rows.DistanceLeft(row)
	each := eachTravels(s)
	wrong := func(got int) words.Phrase {
		switch got {
		case each - 1:
			return words.Say("frogs.distance.no-gap")
		case each + 1:
			return words.Say("frogs.distance.own-stone")
		case len(row), len(row) - 1:
			return words.Say("frogs.distance.whole-row", s.Left)
		}
		return words.Say("frogs.distance.count", s.Left, len(row))
	}
	return learn.Idea{
		Text:     words.Say("frogs.distance.text", s.Left, len(row)),
		Question: learn.AskNumber(each, wrong),
		Answer:   words.Say("frogs.distance.answer", each, s.Left+s.Right, distance),
	}
}

func (l lesson) showDistance(c learn.Context) []markup.Node {
	s := rows.SizeOf(c.Start.String())
	if !c.Earned {
		return []markup.Node{l.journeyFigure(c.Tr, s, []int{s.Left}, "?")}
	}
	var greens []int
	for stone := 1; stone <= s.Left; stone++ {
		greens = append(greens, stone)
	}
	return []markup.Node{l.journeyFigure(c.Tr, s, greens, strconv.Itoa(eachTravels(s)))}
}

func askSteps(c learn.Context) learn.Idea {
	best := bestMakeup(c.Start)
	if !mayTellAll(c, "jumps", "distance") {
		return learn.Idea{
			Text:     words.Say("frogs.steps.text-alone", derived),
			Question: learn.AskNumber(best.steps, func(int) words.Phrase { return words.Say("frogs.steps.method") }),
			Answer:   words.Say("frogs.steps.answer-alone", best.steps),
		}
	}
	wrong := func(got int) words.Phrase {
		switch got {
		case best.distance() - best.jumps:
			return words.Say("frogs.steps.short-jumps")
		case 2 * best.jumps:
			return words.Say("frogs.steps.covered")
		case best.steps / 2:
			return words.Say("frogs.steps.halved")
		}
		return words.Say("frogs.steps.subtract", best.distance())
	}
	return learn.Idea{
		Text:     words.Say("frogs.steps.text", best.distance(), best.jumps),
		Question: learn.AskNumber(best.steps, wrong),
		Answer:   words.Say("frogs.steps.answer", best.distance(), best.jumps, best.steps, best.moves()),
	}
}

func (l lesson) showSteps(c learn.Context) []markup.Node {
	if !mayTellAll(c, "jumps", "distance") {
		return []markup.Node{l.journeyFigure(c.Tr, even(derived), []int{derived}, "?")}
	}
	return []markup.Node{tilesFigure(c.Tr, bestMakeup(c.Start), c.Earned)}
}
