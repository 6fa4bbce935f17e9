package play

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// MaxMoves is the longest game, in a link or by hand.
const MaxMoves = 10_000

// Step is a position with the move that led to it and all that was spent so far.
type Step struct {
	Move     string
	By       Actor
	Position solver.Position
	Spent    int

	verdict *solver.Verdict
}

// then makes a move.
func (s Step) then(move string, by Actor) (Step, error) {
	next, cost, err := s.Position.Play(move)
	return Step{Move: move, By: by, Position: next, Spent: s.Spent + cost}, err
}

// attempt is one way from the start: the timeline that the player sees.
type attempt struct {
	steps []Step // steps[0] is the start
	at    int
	// helped is set once the solver has had a hand in these moves. Advice on a
	// finished attempt only sets advised, and counts once the player moves again.
	helped, advised bool
	// scripted marks a demonstration, which Watch resumes instead of replanning.
	scripted bool
	// leftAt is where the attempt stood when another took its place, and
	// restarted says that this was the player's own choice.
	leftAt    int
	restarted bool
}

// lastBy is the number of the last move made by that actor or one of higher
// rank, or 0.
func (a *attempt) lastBy(actor Actor) int {
	last := len(a.steps) - 1
	for last > 0 && a.steps[last].By > actor {
		last--
	}
	return last
}

func (a *attempt) hasOwnMoves() bool { return a.lastBy(ByPlayer) > 0 }

func (a *attempt) moves(count int) []string {
	moves := make([]string, count)
	for i := range moves {
		moves[i] = a.steps[i+1].Move
	}
	return moves
}

// History is the current attempt between those that Undo reaches past its
// start and those that Redo then leads back to.
type History struct {
	current        attempt
	earlier, later []attempt
}

// Now is the step at which the player stands.
func (h *History) Now() Step { return h.Step(h.At()) }

// At counts the moves up to Now.
func (h *History) At() int { return h.current.at }

// Len counts the moves on the timeline, those that can be redone included.
func (h *History) Len() int { return len(h.current.steps) - 1 }

// Step returns the step after i moves.
func (h *History) Step(i int) Step { return h.current.steps[i] }

// Steps lists those from the start to Now.
func (h *History) Steps() []Step { return slices.Clone(h.current.steps[:h.At()+1]) }

// Moves lists the timeline's moves.
func (h *History) Moves() []string { return h.current.moves(h.Len()) }

// Helped reports whether the solver has had a hand in this attempt.
func (h *History) Helped() bool { return h.current.helped }

// Help records that it has. A win that the player already has stays their own.
func (h *History) Help() {
	if own := h.current.lastBy(ByPlayer); own > 0 && h.Step(own).Position.Solved() {
		h.current.advised = true
	} else {
		h.current.helped = true
	}
}

// CanUndo reports whether there is a move or an attempt to go back to.
func (h *History) CanUndo() bool { return h.At() > 0 || len(h.earlier) > 0 }

// CanRedo reports whether there is a move or an attempt to go on to.
func (h *History) CanRedo() bool { return h.At() < h.Len() || h.attemptIsNext() }

func (h *History) attemptIsNext() bool { return len(h.later) > 0 && h.At() == h.current.leftAt }

func (h *History) toEarlierAttempt() {
	last := len(h.earlier) - 1
	h.later = append(h.later, h.current)
	h.current = h.earlier[last]
	h.earlier = h.earlier[:last]
}

func (h *History) toLaterAttempt() {
	last := len(h.later) - 1
	h.earlier = append(h.earlier, h.current)
	h.current = h.later[last]
	h.later = h.later[:last]
}

// replace puts moves on the timeline after its first keep, and stands before
// them. If one is illegal, nothing changes.
//
// No other code takes moves off a timeline, so this is where the rule is kept:
// only the player's own new move may replace the player's own moves. Anyone
// else first sets the attempt aside, where Undo finds it.
func (h *History) replace(keep int, moves []string, by Actor) error {
	if keep+len(moves) > MaxMoves {
		return tooLong()
	}
	added := make([]Step, len(moves))
	step := h.Step(keep)
	for i, move := range moves {
		var err error
		if step, err = step.then(move, by); err != nil {
			return err
		}
		added[i] = step
	}
	if by == ByPlayer {
		h.later = nil
		h.current.helped = h.current.helped || h.current.advised
	} else {
		h.shelveLater()
		if outranking := h.current.lastBy(by - 1); outranking > keep {
			h.setAside(keep, outranking, by)
		}
	}
	h.current.steps = append(h.current.steps[:keep+1], added...)
	h.current.at = keep
	h.current.scripted = false
	return nil
}

// mustReplace is replace for moves that Link.Read has checked.
func (h *History) mustReplace(keep int, moves []string, by Actor) {
	if err := h.replace(keep, moves, by); err != nil {
		panic("play: checked moves are refused: " + err.Error())
	}
}

// setAside keeps the attempt's first length moves for Undo, and goes on with a
// copy of the first keep, which are now the actor's.
func (h *History) setAside(keep, length int, by Actor) {
	old := h.current
	old.steps = old.steps[:length+1]
	if old.at <= keep || old.at > length {
		old.at = length // or Undo would seem to bring nothing back
	}
	old.leftAt = old.at
	old.restarted = false
	h.earlier = append(h.earlier, old)

	h.current = attempt{steps: slices.Clone(old.steps[:keep+1]), helped: old.helped && keep > 0}
	for i := range h.current.steps {
		h.current.steps[i].By = by
	}
}

// shelveLater gives up the way forward to later attempts, but not the player's
// moves in them.
func (h *History) shelveLater() {
	for _, later := range h.later {
		if later.hasOwnMoves() {
			later.at = later.lastBy(ByPlayer)
			later.leftAt = later.at
			later.restarted = true
			h.earlier = append(h.earlier, later)
		}
	}
	h.later = nil
}

func (h *History) restart() {
	h.shelveLater()
	if h.Len() > 0 {
		h.current.leftAt = h.At()
		h.current.restarted = true
		h.earlier = append(h.earlier, h.current)
	}
	h.current = attempt{steps: []Step{h.Step(0)}}
}

func tooLong() error { return words.Say("refuse.too-long", words.Grouped(strconv.Itoa(MaxMoves))) }
