package play

import (
	"errors"
	"slices"
	"sort"
	"strings"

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
	if game.More > 0 {
		pasted.News = pasted.News.Then(words.Say("input.more", game.More))
	}
	return pasted
}

// Typed is a game as the text field gave it.
type Typed struct {
	Setup Setup
	Moves []string
	News  words.Phrase
	// FaultyLine is the line, from 1, for which the text was refused, or 0.
	FaultyLine int
}

// ReadTyped reads a position or a game, or else moves from this game's start.
func (g *Game) ReadTyped(text string) (Typed, error) {
	setup, err := g.Setup.Puzzle.Open(g.Setup.Mode.Read(g.Setup, text))
	if err == nil {
		moves, news, err := readLine(setup, "")
		return Typed{Setup: setup, Moves: moves, News: news.Then(setup.Pasted.Assumed)}, err
	}
	if !paste.MayBeMoves(err) || !looksLikeMoves(g.Setup, text) {
		return refusedPosition(err)
	}
	own := g.Setup
	own.Pasted = Pasted{}
	moves, news, moveErr := readLine(own, text)
	if moveErr == nil {
		return Typed{Setup: own, Moves: moves, News: words.Say("input.moves", len(moves)).Then(news)}, nil
	}
	refused := Typed{FaultyLine: lineOfMove(own, text, moveErr)}
	if _, err := paste.ReadMoves(text, own.Start); err != nil {
		// Only a list of moves is refused as a whole.
		if fault, ok := errors.AsType[*solver.LineError](err); ok {
			refused.FaultyLine = fault.Line
		}
		return refused, err
	}
	return refused, words.Say("input.neither", words.Explain(err), len(moves)+1, words.Explain(moveErr).Then(news))
}

// refusedPosition adds the line at fault to a refusal that does not quote it.
func refusedPosition(err error) (Typed, error) {
	fault, ok := errors.AsType[*solver.LineError](err)
	if !ok {
		return Typed{}, err
	}
	if fault.Typed != "" {
		err = words.Explain(err).Then(words.Say("input.line", fault.Line, fault.Typed))
	}
	return Typed{FaultyLine: fault.Line}, err
}

// lineOfMove finds the first line by which a list of moves fails as the whole does.
func lineOfMove(setup Setup, list string, fault error) int {
	lines := strings.SplitAfter(list, "\n")
	return 1 + sort.Search(len(lines)-1, func(last int) bool {
		_, _, err := readLine(setup, strings.Join(lines[:last+1], ""))
		return err != nil && err.Error() == fault.Error()
	})
}

func looksLikeMoves(setup Setup, text string) bool {
	list, err := paste.ReadMoves(text, setup.Start)
	if refusal, ok := errors.AsType[*solver.Error](err); ok {
		return refusal.Reason != solver.NoMoves
	}
	for item := range list.Items {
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
	read, err := paste.ReadMoves(list, position)
	if err != nil {
		return moves, news, err
	}
	if read.Inferred {
		news = news.Then(words.Say("input.list", words.Quote(strings.Join(slices.Collect(read.Items), ","))))
	}
	if read.FromZero {
		news = news.Then(words.Say("input.from-zero"))
	}
	for item := range read.Items {
		if err := add(item); err != nil {
			return moves, news, err
		}
	}
	return moves, news, nil
}
