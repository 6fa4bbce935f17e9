package navigation

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Type loads a position, a game or a list of moves as someone typed it.
func (n *Navigator) Type(text string) {
	old := n.game()
	if old.Setup.Mode.Read == nil {
		return
	}
	n.typed = text
	typed, err := old.ReadTyped(text)
	if err != nil {
		n.Notices.TypedFault(err)
		return
	}
	// Whoever types the start that they are playing wants to see it.
	if len(typed.Moves) > 0 || typed.Setup.Is(old.Setup) {
		n.replay(typed)
	} else {
		n.open(typed.Setup, words.Phrase{})
	}
	n.Notices.Preface(typed.News)
}

// replay goes to the end of a typed game, as a link to it would.
func (n *Navigator) replay(typed play.Typed) {
	game := n.choose(typed.Setup)
	game.Follow(play.Line{Moves: typed.Moves, At: len(typed.Moves)})
	n.offer(typed.Setup)
	n.welcome(words.Phrase{})
	if len(typed.Moves) > 0 {
		n.Notices.Judge(game, n.Policy())
	}
}
