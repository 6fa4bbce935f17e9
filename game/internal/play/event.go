package play

import (
	"slices"

	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
)

// EventKind is what happened in a game.
type EventKind int

// The kinds of event.
const (
	// Played: new moves were put on the timeline by hand.
	Played EventKind = iota
	// Travelled: the game went to another position that it already had.
	Travelled
	// Selected: a piece was selected or let go.
	Selected
	// Refused: an action was turned down, and changed nothing.
	Refused
	// Advised: the solver gave a hint, told of a loss or found the way back from it.
	Advised
	// Awaiting: something has been put off until the verdicts are known.
	Awaiting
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

// Event is one report of a game. Notices, saving and sound follow from these.
type Event struct {
	Kind EventKind
	// Remark is what the game has to say of it, if anything.
	Remark
	Sound sound.Sound
}

func (g *Game) emit(kind EventKind, text words.Phrase) {
	g.events = append(g.events, Event{Kind: kind, Remark: Remark{Text: text}})
}

// HasNews reports whether more than a sound is waiting to be taken.
func (g *Game) HasNews() bool {
	return slices.ContainsFunc(g.events, func(event Event) bool { return event.Kind != Sounded })
}

// TakeEvents hands over what has happened since the last call, oldest first.
func (g *Game) TakeEvents() []Event {
	events := g.events
	g.events = nil
	return events
}
