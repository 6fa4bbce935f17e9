package play

import "hopdropflip/game/internal/words"

// Intent is what a press asks of the game. Make one with a function below.
type Intent struct {
	moves    []string
	back     int
	selected int
	news     words.Phrase
	refusal  error
}

// Move asks for a move.
func Move(move string) Intent { return Intent{moves: []string{move}} }

// Sequence asks for several moves, played quickly as the player's own.
func Sequence(moves []string) Intent { return Intent{moves: moves} }

// GoBack asks to return by that many moves, at least one, and says so.
func GoBack(moves int, news words.Phrase) Intent { return Intent{back: moves, news: news} }

// Select asks for a piece, or with 0 none, to be selected, and says so.
func Select(piece int, news words.Phrase) Intent { return Intent{selected: piece, news: news} }

// Refuse says why the press does nothing.
func Refuse(why error) Intent { return Intent{refusal: why} }

// OnlyMove returns the move that the intent asks for, if it asks for just one.
func (i Intent) OnlyMove() (move string, ok bool) {
	if len(i.moves) != 1 {
		return "", false
	}
	return i.moves[0], true
}
