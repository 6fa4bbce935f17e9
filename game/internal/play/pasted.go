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
func (g *Game) ReadTyped(reader Reader, text string) (Typed, error) {
	setup, err := g.Puzzle.Open(reader.Read(g.Setup, text))
	if err == nil {
		moves, news, err := readLine(setup, "")
		return Typed{setup, moves, news.Then(setup.Pasted.Assumed)}, err
	}
	if !paste.MayBeMoves(err) || !beginsWithMove(g.Setup.Start, text) {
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

func beginsWithMove(p solver.Position, text string) bool {
	items, _ := paste.Moves(text, p)
	for item := range items {
		_, err := readMove(p, item)
		return err == nil
	}
	return false
}

func readMove(p solver.Position, item string) (string, error) {
	if reader, ok := p.(MoveReader); ok {
		return reader.ReadMove(item)
	}
	return item, nil
}

// readLine gives the moves that were pasted with a setup and then those of a
// list, up to the first illegal one, and says how they were read.
func readLine(setup Setup, list string) (moves []string, news words.Phrase, err error) {
	position, news := setup.Start, setup.Pasted.News
	add := func(item string) error {
		if len(moves) == MaxMoves {
			return tooLong()
		}
		move, err := readMove(position, item)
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

// Annotator is a puzzle whose positions do not show every move in their text.
type Annotator interface {
	// Annotate tells what the position's text leaves out, or nothing. The
	// puzzle must be able to read the move back from it.
	Annotate(solver.Position) words.Phrase
}
