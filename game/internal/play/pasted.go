package play

import (
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/paste"
)

// Pasted is what a text gave beside the start of a setup.
type Pasted struct {
	// Moves are those of a game that was written as its positions.
	Moves []string
	// News says how the text was read, where that is not plain.
	News words.Phrase
	// Assumed says what its writer may not expect of the start.
	Assumed words.Phrase
}

// PastedFrom describes what package paste has read.
func PastedFrom[P solver.Position](game paste.Game[P]) Pasted {
	pasted := Pasted{Moves: game.Moves}
	if len(game.Moves) > 0 {
		pasted.News = words.Say("input.game", game.Start.String(), len(game.Moves))
	} else if game.Inferred {
		pasted.News = words.Say("input.read", game.Start.String())
	}
	return pasted
}

// Typed is a game as the text field gave it.
type Typed struct {
	Setup Setup
	Moves []string
	News  words.Phrase
}

// ReadTyped reads a position or a game, or else moves from this game's start.
func (g *Game) ReadTyped(text string) (Typed, error) {
	setup, err := g.Setup.Puzzle.Open(g.Setup.Mode.Read(g.Setup, text))
	if err == nil {
		moves, news, err := readLine(setup, "")
		return Typed{setup, moves, news.Then(setup.Pasted.Assumed)}, err
	}
	if !paste.MayBeMoves(err) || !beginsWithMove(g.Setup, text) {
		return Typed{}, err
	}
	own := g.Setup
	own.Pasted = Pasted{}
	moves, news, moveErr := readLine(own, text)
	if moveErr != nil {
		return Typed{}, words.Say("input.neither", words.Explain(err), len(moves)+1, words.Explain(moveErr).Then(news))
	}
	return Typed{own, moves, words.Say("input.moves", len(moves)).Then(news)}, nil
}

func beginsWithMove(setup Setup, text string) bool {
	items, _ := paste.Moves(text, setup.Start)
	for item := range items {
		_, err := setup.Mode.readMove(setup.Start, item)
		return err == nil
	}
	return false
}

func (m *Mode) readMove(p solver.Position, item string) (string, error) {
	if m.ReadMove != nil {
		return m.ReadMove(p, item)
	}
	return item, nil
}

// readLine gives the moves that were pasted with a setup and then those of a
// list, up to the first illegal one, and says how they were read.
func readLine(setup Setup, list string) (moves []string, news words.Phrase, err error) {
	position, news := setup.Start, setup.Pasted.News
	add := func(item string) error {
		if len(moves) == MaxMoves {
			return TooLong()
		}
		move, err := setup.Mode.readMove(position, item)
		if err != nil {
			return err
		}
		if position, _, err = position.Play(move); err == nil {
			moves = append(moves, move)
		}
		return err
	}
	for _, move := range setup.Pasted.Moves {
		if err := add(move); err != nil {
			return moves, news, err
		}
	}
	items, fromZero := paste.Moves(list, position)
	if fromZero {
		news = news.Then(words.Say("input.from-zero"))
	}
	for item := range items {
		if err := add(item); err != nil {
			return moves, news, err
		}
	}
	return moves, news, nil
}
