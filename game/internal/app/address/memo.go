package address

import (
	"encoding/json"

	"hopdropflip/game/internal/play"
)

// Memo goes with an entry of the browser's history. An address that comes with
// one is the page's own, back by a reload or by Back. Without one it is a link.
type Memo struct {
	// Attempt leaves its moves to the address.
	Attempt play.Attempt `json:"attempt"`
	// FirstStep is where a link began the lesson.
	FirstStep string `json:"first,omitempty"`
	// Given is the moves up to the position that a link gave.
	Given []string `json:"given,omitempty"`
	// LastReset is storage's at the time. If that has changed, the entry is an earlier player's.
	LastReset string `json:"reset,omitempty"`
}

func (m Memo) String() string {
	m.Attempt.Moves = nil
	text, _ := json.Marshal(m) // plain values always can be
	return string(text)
}

// ReadMemo is the reverse of String.
func ReadMemo(text string) (memo Memo, ok bool) {
	err := json.Unmarshal([]byte(text), &memo)
	return memo, err == nil
}

// AttemptAt is the memo's attempt with the address's moves, if the two fit.
func (m Memo) AttemptAt(setup play.Setup, line play.Line) (attempt play.Attempt, ok bool) {
	attempt = m.Attempt
	attempt.Moves = line.Moves
	return attempt, attempt.At == line.At && attempt.Check(setup) == nil
}
