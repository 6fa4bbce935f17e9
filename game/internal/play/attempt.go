package play

import (
	"errors"
	"slices"

	"hopdropflip/game/internal/words"
)

// MostAttempts is how many a setup keeps.
const MostAttempts = 20

// Attempt is one line of moves from a setup's start, and the help that was shown
// during it. It is stored as it stands, so docs/storage.md describes these names.
type Attempt struct {
	Moves []string `json:"moves"`
	// At counts the moves up to where the player stands, or last stood.
	At int `json:"at"`
	// Won says that the last move solves the puzzle.
	Won bool `json:"won,omitempty"`
	// Unaided counts the moves before the first that Watch made.
	Unaided int `json:"unaided"`
	// Watched counts the moves that Watch has added at the end. They are never kept.
	Watched int `json:"watched,omitempty"`

	// Helped says that the player was shown a move. After a win that only sets
	// Advised, which counts once they move again.
	Helped  bool `json:"helped,omitempty"`
	Advised bool `json:"advised,omitempty"`
	// Replay says that the moves began as someone else's, from a link or a paste.
	Replay bool `json:"replay,omitempty"`
	// Example says that a lesson began it.
	Example bool `json:"example,omitempty"`

	// An attempt is kept if the player has Played a move in it, or if Restart or
	// Watch has SetAside moves that no other attempt holds.
	Played   bool `json:"played,omitempty"`
	SetAside bool `json:"aside,omitempty"`
	// Resumes marks the one attempt that choosing the setup goes back to.
	Resumes bool `json:"resumes,omitempty"`
}

// Line is the attempt as a link has it.
func (a Attempt) Line() Line { return Line{a.Moves, a.At} }

// Unfinished reports whether the player has left it short of a win.
func (a Attempt) Unfinished() bool { return a.Played && !(a.Won && a.At == len(a.Moves)) }

// withoutWatched leaves off what Watch has added.
func (a Attempt) withoutWatched() Attempt {
	if a.Watched > 0 {
		a.Moves = a.Moves[:len(a.Moves)-a.Watched]
		a.At = min(a.At, len(a.Moves))
		a.Won = false
		a.Watched = 0
	}
	return a
}

func (a Attempt) isKept() bool { return a.Played || a.SetAside }

// noteHelp leaves a win that the player already has their own.
func (a *Attempt) noteHelp() {
	if a.Won && a.Watched == 0 {
		a.Advised = true
	} else {
		a.Helped = true
	}
}

// branch is a new attempt on the first moves of this one, which are no more the
// player's own than they were.
func (a Attempt) branch(moves int) Attempt {
	return Attempt{
		Moves: a.Moves[:moves], At: moves, Unaided: min(a.Unaided, moves),
		Helped: a.Helped || a.Advised, Replay: a.Replay && moves > 0, Example: a.Example,
	}
}

// Holds reports whether it has all of another's moves, and could earn as much with them.
func (a Attempt) Holds(other Attempt) bool {
	return a.BeginsWith(other.Moves) && (other.Helped || !a.Helped) && (other.Replay || !a.Replay)
}

// BeginsWith reports whether those are its first moves.
func (a Attempt) BeginsWith(moves []string) bool {
	return len(moves) <= len(a.Moves) && slices.Equal(a.Moves[:len(moves)], moves)
}

// Check refuses an attempt from outside the program unless it is a legal one.
func (a Attempt) Check(setup Setup) error {
	within := func(count int) bool { return count >= 0 && count <= len(a.Moves) }
	if !within(a.At) || !within(a.Unaided) || !within(a.Watched) {
		return errors.New("play: the attempt does not fit its moves")
	}
	_, err := extend([]Step{{Position: setup.Start}}, a.Moves)
	return err
}

// extend returns new steps that go on with more moves.
func extend(steps []Step, moves []string) ([]Step, error) {
	if len(steps)-1+len(moves) > MaxMoves {
		return nil, TooLong()
	}
	steps = slices.Grow(slices.Clip(steps), len(moves))
	for _, move := range moves {
		last := steps[len(steps)-1]
		next, cost, err := last.Position.Play(move)
		if err != nil {
			return nil, err
		}
		steps = append(steps, Step{Move: move, Position: next, Spent: last.Spent + cost})
	}
	return steps, nil
}

// TooLong is the refusal of a game with more than MaxMoves.
func TooLong() error { return words.Say("refuse.too-long", words.Number(MaxMoves)) }
