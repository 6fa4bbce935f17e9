package app

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Type loads a position as someone typed it.
type Type string

func (text Type) do(a *App) {
	game := a.game()
	reader, ok := game.Puzzle.(play.Reader)
	if !ok {
		return
	}
	a.notices.typed = string(text)
	setup, err := game.Puzzle.Open(reader.Read(game.Setup, string(text)))
	switch {
	case err != nil:
		a.notices.typedFault = words.Explain(err)
	case setup.Query == game.Setup.Query && game.CanRestart():
		game.Restart() // whoever types the start that they are playing wants to see it
		a.effects.Reveal = true
	default:
		a.open(setup, words.Phrase{})
	}
}
