package play

import (
	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
)

// Actor is who made a move or caused an event.
type Actor int

// The actors, by rank: none may replace the moves of one listed before it.
const (
	ByPlayer Actor = iota
	ByLink
	BySolver
)

// EventKind is what happened in a game.
type EventKind int

// The kinds of event.
const (
	// Played: new moves were put on the timeline by hand or by a link.
	Played EventKind = iota
	// Travelled: the game went to another position that it already had.
	Travelled
	// Selected: a piece was selected or let go.
	Selected
	// Refused: an action was turned down, and changed nothing.
	Refused
	// Advised: the solver gave a hint or found the way back from a loss.
	Advised
	// Started: auto-play began, or went on from rewinding to playing.
	Started
	// Advanced: auto-play went to its next position.
	Advanced
	// Stopped: auto-play was paused or came to its end.
	Stopped
	// Solved: the game reached its goal. The animation may still be running.
	Solved
	// Ended: a won or stuck position has come to rest on the stage.
	Ended
	// Sounded: an animation passed one of its cues.
	Sounded
)

// Event is one report of a game. Notices, help, saving and sound follow from these.
type Event struct {
	Kind EventKind
	By   Actor
	// Remark is what the game has to say of it, if anything.
	Remark
	Sound sound.Sound
}

func (g *Game) emit(kind EventKind, by Actor, text words.Phrase) {
	g.events = append(g.events, Event{Kind: kind, By: by, Remark: Remark{Text: text}})
}

// TakeEvents hands over what has happened since the last call, oldest first.
func (g *Game) TakeEvents() []Event {
	events := g.events
	g.events = nil
	return events
}
