// Package scene draws frogs on the stones of a pond. Stones count from 1. Which
// way a frog looks, where it may go and how it feels all come to it as values.
package scene

import (
	"slices"

	"hopdropflip/game/internal/stage"
)

// Family chooses a frog's coat.
type Family int

// The families.
const (
	Green Family = iota
	Red
)

// Mood chooses a sitting frog's face.
type Mood int

// The moods. A cloud hangs over a Glum frog.
const (
	Calm Mood = iota
	Glum
	Glad
)

// Frog is one as the frame's hops begin.
type Frog struct {
	// ID tells it from the frame's other frogs.
	ID     int
	Family Family
	Stone  int
	// Heading is 1 if it looks towards higher stones, and -1 if towards lower.
	Heading int
	// Turned runs from 0 to 1 as it turns round to look the other way.
	Turned float64
	// Ducks says that it lowers its head as the frame's first hop passes over.
	Ducks bool
	// Mood shows once the hops have landed.
	Mood Mood
}

// Hop is the way of the frog with that ID from one stone to another.
type Hop struct {
	Frog     int
	From, To int
	// Over is the stone that a jump clears. A low hop has none. A long jump clears
	// all from there to LastOver.
	Over, LastOver int
}

func (h Hop) jumps() bool  { return h.Over != 0 }
func (h Hop) isLong() bool { return h.LastOver != 0 }

// Frame is one instant. Its signs name stones. A frog is Held only at rest, and with an offer.
type Frame struct {
	// Frogs are drawn in this order.
	Frogs []Frog
	// Hops are all under way at once, at time T from 0 to 1.
	Hops []Hop
	T    float64
	// ShortCut says that the hops are no move, so they leave no ripple.
	ShortCut bool
	// Offers is what the frog that is selected, pointed at or held would do. They show
	// once the hops are over, and begin where those end.
	Offers []Hop
	stage.Signs
}

func (f *Frame) frogOf(h Hop) Frog {
	return f.Frogs[slices.IndexFunc(f.Frogs, func(frog Frog) bool { return frog.ID == h.Frog })]
}

// hopOf ends where it starts for a frog that stays.
func (f *Frame) hopOf(frog Frog) Hop {
	for _, h := range f.Hops {
		if h.Frog == frog.ID {
			return h
		}
	}
	return Hop{Frog: frog.ID, From: frog.Stone, To: frog.Stone}
}
