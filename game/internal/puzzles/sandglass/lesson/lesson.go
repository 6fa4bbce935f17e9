// Package lesson teaches the classic sandglasses: how to count the orders that
// finish, and how a program can know that one never will.
package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// The games that the steps and the worksheet share.
const (
	// The turns of its next minute pass place 1, and take in an empty glass.
	predictedGame = "order=2,1,3,4&goal=any&moves=t,t"
	// Its sand comes back with the arrow elsewhere, and later it finishes.
	falseRepeatGame = "order=2,3,1&goal=any&moves=t,t"
	// Its sand comes back twice, and only the second time with the arrow.
	trueRepeatGame = "order=1,4,3,2&goal=any&moves=t"
)

// positionOf is where one of those games stands.
func positionOf(query string) sandglass.Table {
	link := play.ReadLink("?" + query)
	setup, line := link.Read(&play.Puzzle{Modes: []*play.Mode{classic.Mode()}})
	game := play.NewGame(setup)
	game.Show(line)
	return classic.TableOf(game.Now().Position)
}

// quickMinute is when the two-minute trick finishes.
const quickMinute = classic.FirstSlowMinute - 1

// lesson holds what the steps remember.
type lesson struct {
	three, four deck
	longestRuns longestRuns
	explorer    explorer
	proof       proof
}

// New keeps in the notes the cards that were run, and the finished counts.
func New(notes *learn.Notes) learn.Lesson {
	counted := newCensuses(notes)
	return &lesson{
		three:       deck{glasses: 3, notes: notes},
		four:        deck{glasses: 4, notes: notes},
		longestRuns: longestRuns{counter: counter{counted: counted}},
		explorer:    explorer{counter: counter{counted: counted}, notes: notes},
	}
}

// Steps implements learn.Lesson.
func (l *lesson) Steps() []learn.Step {
	return []learn.Step{
		{Name: "turn", Query: predictedGame, HidesForecast: true, Ask: askTurning, Show: showRules},
		{Name: "sand", Query: predictedGame, HidesForecast: true, Tests: "turn", Ask: askSand, Show: showMinute},

		{
			Name: "three", Query: "glasses=3&goal=any", InFigure: true,
			Ask: l.three.ask, Guesses: l.three.guesses, Show: l.three.show, Do: l.three.do, Observe: l.three.observe,
		},
		{Name: "four", Query: "glasses=4&goal=any", InFigure: true, Ask: l.four.ask, Show: l.four.show, Do: l.four.do, Observe: l.four.observe},
		{Name: "trick", Query: "glasses=4&goal=any", Needs: []string{"four"}, Helps: firstHelps, Ask: l.four.askFirst, Show: l.four.showLater, Do: l.four.do},
		{Name: "last", Query: "order=7,1,2,3,4,5,6,8&goal=2", Needs: []string{"trick"}, Helps: lastHelps, Ask: askLast, Show: l.four.showLater, Do: l.four.do},
		// These two stand one swap short of their orders, which are earlier steps' answers.
		{Name: "count", Query: "glasses=8&goal=2", Needs: []string{"trick"}, Helps: countHelps, Ask: askCount, Show: showFirstSlot},
		{Name: "total", Query: "order=7,1,2,3,4,5,6,8&goal=2", Needs: []string{"last", "count"}, Helps: totalHelps, Ask: askTotal, Show: showEndSlots},

		{Name: "same", Query: falseRepeatGame, HidesForecast: true, InFigure: true, Ask: askFalseRepeat, Show: showFalseRepeat},
		{Name: "never", Query: trueRepeatGame, HidesForecast: true, Needs: []string{"same"}, InFigure: true, Ask: askRepeat, Show: showRepeat},
		{Name: "cap", Query: "glasses=8&goal=any", Ask: askCap, Show: showCaps},
		{
			Name: "longest", Query: "glasses=8&goal=longest", Needs: []string{"cap"}, InFigure: true,
			Ask: l.longestRuns.ask, Guesses: l.longestRuns.guesses, FindAnswer: l.longestRuns.countAll, Show: l.longestRuns.show, Do: l.longestRuns.do,
		},

		{
			Name: "census", Query: "glasses=8&goal=any", Live: true, Needs: []string{"three", "total"},
			Ask: askCensus, Guesses: l.explorer.guesses, Show: l.explorer.show, Do: l.explorer.do, Observe: l.explorer.observe,
		},
		{
			Name: "proof", Proof: true, Helps: proofHelps, Ask: l.proof.ask, Show: l.proof.show,
			Method: words.Say("sandglass.learn.proof.method"), ShowMethod: l.proof.show,
		},
	}
}

func askCensus(learn.Context) learn.Idea {
	return learn.Idea{Text: words.Say("sandglass.learn.census.ask")}
}
