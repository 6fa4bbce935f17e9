package app

import "hopdropflip/game/internal/play"

// A step waits this long before its moves, so that its text can be read first.
const guideLeadSeconds = 1.4

// guide is the how-to-play. While it is open, the stage shows its game in place
// of the player's. The zero guide is closed.
type guide struct {
	steps []play.GuideStep
	index int
	game  *play.Game
	// lead is the seconds until the step's moves begin.
	lead float64
}

func (g *guide) isOpen() bool { return g.game != nil }

func (g *guide) turnTo(played *play.Game, index int) {
	setup, line := played.Variation(g.steps[index].Query)
	g.index = index
	g.game = play.NewGame(played.Puzzle, setup)
	g.game.Follow(line)
	g.lead = guideLeadSeconds
}

func (g *guide) busy() bool { return g.lead > 0 || g.game.Busy() }

// pointsAt lists the pieces that the step is about to press.
func (g *guide) pointsAt() []int {
	if g.lead > 0 || g.game.Len() == 0 {
		return g.steps[g.index].Pieces
	}
	return nil
}

func (g *guide) tick(seconds float64) {
	if g.lead > 0 {
		g.lead = max(0, g.lead-seconds)
		if g.lead == 0 {
			g.game.Act()
		}
		return
	}
	g.game.Tick(seconds, 1)
}

// These actions work the how-to-play.
type (
	// OpenGuide opens its dialog, at the first step.
	OpenGuide struct{}
	// TurnGuide acts out the step with that number, counted from 1.
	TurnGuide int
)

func (OpenGuide) do(a *App) {
	game := a.game()
	game.Pause()
	game.Land()
	a.dispatch()
	a.openDialog(helpDialog)
	if teller, ok := game.Puzzle.(play.Guide); ok {
		a.guide = guide{steps: teller.HowToPlay(game.Setup)}
		a.guide.turnTo(game, 0)
		a.effects.Focus = "#guide-next"
		a.effects.Reveal = true
	}
}

func (number TurnGuide) do(a *App) {
	if number >= 1 && int(number) <= len(a.guide.steps) {
		a.guide.turnTo(a.game(), int(number)-1)
	}
}
