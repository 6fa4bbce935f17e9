// Package lesson teaches how to work back from the last tap, which is also the
// proof that a win cannot come sooner.
package lesson

import (
	"slices"
	"strings"
	"sync"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	mode "hopdropflip/game/internal/puzzles/sandglass/hand"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// The steps share their glasses, so that each list serves the next step.
const (
	oneTap    = "order=2,3,3,3&sand=1,1,2,2"
	twoTaps   = "order=2,3,3,3&sand=0,0,2,1"
	threeTaps = "order=2,3,3,3&sand=1,1,0,2"
	// askedTap is the last tap whose needs the learner works out.
	askedTap = 4
)

type lesson struct {
	// art is read when a figure first needs it.
	art func() scene.Art
	// lists is for the start that was last on the stage.
	lists *lists
}

// New has no notes to keep.
func New(*learn.Notes) learn.Lesson { return &lesson{art: sync.OnceValue(scene.NewArt)} }

func tableOf(p solver.Position) hand.Table { return p.(hand.Table) }

func (l *lesson) Steps() []learn.Step {
	return []learn.Step{
		{Name: "last", Query: oneTap, HidesForecast: true, Helps: namesTaps, Ask: askLastTap},
		{Name: "needs", Query: twoTaps, HidesForecast: true, Ask: askNeeds},
		{
			Name: "two", Query: twoTaps, Needs: []string{"last", "needs"}, Helps: namesTaps,
			Ask: askToSolve("hand.learn.two.text", "hand.learn.two.answer"), Show: l.showLists(1),
		},
		{
			Name: "three", Query: threeTaps, Needs: []string{"two"}, Helps: namesTaps,
			Ask: askToSolve("hand.learn.three.text", "hand.learn.three.answer"), Show: l.showLists(2),
		},
		{
			Name: "proof", Proof: true, Method: words.Say("hand.learn.method"), Ask: l.tellProof, Show: l.showProof,
			Helps: func(c learn.Context) bool { return c.Game.Best().Solvable },
		},
	}
}

// namesTaps reports whether the answer, which is a best line, is showing.
func namesTaps(c learn.Context) bool { return c.Earned }

func winningTap(t hand.Table) int { return play.MustNumber(play.Judge(t).Move) }

func askLastTap(c learn.Context) learn.Idea {
	table := tableOf(c.Start)
	wrong := func(got []int) words.Phrase {
		turned := table.Turned(got[0])
		amiss := slices.IndexFunc(turned, func(top int) bool { return top != 1 })
		return words.Say("hand.learn.last.wrong", scene.Letter(amiss+1), turned[amiss])
	}
	return learn.Idea{
		Text:     words.Say("hand.learn.last.text"),
		Question: learn.Question{Kind: learn.Piece, Want: []int{winningTap(table)}, Wrong: wrong, NamePiece: scene.Letter},
		Answer:   words.Say("hand.learn.last.answer"),
	}
}

// needs is the sand from which a tap at that place wins.
func needs(t hand.Table, place int) []int {
	sizes := t.Sizes()
	won, _ := hand.New(sizes, slices.Repeat([]int{1}, len(sizes))) // every glass holds one
	return won.Turned(place)
}

func askNeeds(c learn.Context) learn.Idea {
	table := tableOf(c.Start)
	want := needs(table, askedTap)
	wrong := func(got []int) words.Phrase {
		amiss := 0
		for got[amiss] == want[amiss] {
			amiss++
		}
		if slices.Contains(table.Reach(askedTap), amiss+1) {
			return words.Say("hand.learn.needs.turned", scene.Letter(amiss+1))
		}
		return words.Say("hand.learn.needs.left", scene.Letter(amiss+1))
	}
	return learn.Idea{
		Text:     words.Say("hand.learn.needs.text", scene.Letter(askedTap), mode.Letters([]int{1, 2, 3, 4})),
		Question: learn.Question{Kind: learn.Numbers, Want: want, Wrong: wrong},
		Answer:   words.Say("hand.learn.needs.answer", want),
	}
}

func askToSolve(text, answer string) func(learn.Context) learn.Idea {
	return func(c learn.Context) learn.Idea {
		var taps []string
		for place := range tableOf(c.Start).Route() {
			taps = append(taps, scene.Letter(place))
		}
		line := words.Say("hand.learn.line", strings.Join(taps, ", "))
		return learn.Idea{Text: words.Say(text), Question: learn.AskToSolve(c, true), Answer: line.Then(words.Say(answer))}
	}
}

// showLists draws that many lists, which hold no position of the start's own distance and name no tap.
func (l *lesson) showLists(count int) func(learn.Context) []markup.Node {
	return func(c learn.Context) []markup.Node {
		if !c.MayTell("last") || !c.MayTell("needs") {
			return nil
		}
		return l.figures(c, count, nil)
	}
}

func (l *lesson) tellProof(c learn.Context) learn.Idea {
	best, method := c.Game.Best(), words.Say("hand.learn.method")
	switch {
	case !best.Solvable:
		return learn.Idea{Text: method.Then(words.Say("hand.learn.proof.lost"))}
	case best.Cost == 1:
		return learn.Idea{Text: method.Then(words.Say("hand.learn.proof.one"))}
	}
	return learn.Idea{Text: method.Then(words.Say("hand.learn.proof.text", best.Cost))}
}

func (l *lesson) showProof(c learn.Context) []markup.Node {
	now := tableOf(c.Start)
	var line []hand.Table
	for place := range now.Route() {
		line = append(line, now)
		now = mode.Tapped(now, place)
	}
	slices.Reverse(line)
	return l.figures(c, max(fullLists, len(line)), line)
}
