// Package guide is the how-to-play. While it is open, the stage shows its game
// in place of the player's.
package guide

import (
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

// A step waits this long before its moves, so that its text can be read first.
const leadSeconds = 1.4

// Guide is closed as the zero Guide.
type Guide struct {
	played *play.Game
	steps  []play.GuideStep
	index  int
	game   *play.Game
	// lead is the seconds until the step's moves begin.
	lead float64
}

// Open begins on the rules of the player's game, if its mode acts them out.
func (g *Guide) Open(played *play.Game) {
	if howToPlay := played.Setup.Mode.HowToPlay; howToPlay != nil {
		*g = Guide{played: played, steps: howToPlay(played.Setup)}
		g.TurnTo(1)
	}
}

// Close gives the stage back.
func (g *Guide) Close() { *g = Guide{} }

// Game is the one being acted out, or nil while the guide is closed.
func (g *Guide) Game() *play.Game { return g.game }

// TurnTo acts out the step with that number, counted from 1.
func (g *Guide) TurnTo(number int) {
	if number < 1 || number > len(g.steps) {
		return
	}
	g.index = number - 1
	setup, line := g.played.Variation(g.steps[g.index].Query)
	g.game = play.NewGame(setup)
	g.game.Show(line)
	g.lead = leadSeconds
}

// Busy reports whether Tick has anything to do.
func (g *Guide) Busy() bool { return g.game != nil && (g.lead > 0 || g.game.Busy()) }

// PointsAt lists the pieces that the step is about to press.
func (g *Guide) PointsAt() []int {
	if g.lead > 0 || g.game.Len() == 0 {
		return g.steps[g.index].Pieces
	}
	return nil
}

// Tick lets time pass, and returns what happened in its game.
func (g *Guide) Tick(seconds float64) []play.Event {
	if g.game == nil {
		return nil
	}
	if g.lead == 0 {
		g.game.Tick(seconds, 1)
	} else if g.lead = max(0, g.lead-seconds); g.lead == 0 {
		g.game.Act()
	}
	return g.game.TakeEvents()
}

// View describes its step, and the keys of the mode's own controls.
func (g *Guide) View(f policy.Facts) []markup.Node {
	keys := markup.El("dl")
	for _, control := range f.Controls {
		if control.Key != "" {
			keys = keys.With(markup.El("dt").With(markup.El("kbd").Says(control.Key)), markup.El("dd").Says(f.Tr.Speak(control.Label)))
		}
	}
	regions := []markup.Node{
		markup.In("own-keys", "hidden", markup.HiddenUnless(keys.Children != nil)).With(keys),
		markup.In("guide", "hidden", markup.HiddenUnless(g.game != nil)),
	}
	if g.game == nil {
		return regions
	}
	step, steps := g.index+1, len(g.steps)
	// The last step's button is the same element, so that it keeps the focus.
	next := markup.In("guide-next", "data-do", "guide", "data-arg", strconv.Itoa(step+1)).Says(f.Tr.Say("guide.next"))
	if step == steps {
		next = markup.In("guide-next", "data-do", "close", "data-arg", "").Says(f.Tr.Say("guide.play"))
	}
	return append(regions,
		markup.In("guide-count").Says(f.Tr.Say("guide.count", step, steps)),
		markup.In("guide-text").Says(f.Tr.Speak(g.steps[g.index].Text)),
		markup.In("guide-back", "data-arg", strconv.Itoa(step-1), "aria-disabled", markup.If(step == 1, "true")),
		markup.In("guide-again", "data-arg", strconv.Itoa(step)),
		next)
}
