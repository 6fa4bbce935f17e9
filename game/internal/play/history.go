package play

import (
	"slices"

	"hopdropflip/solver"
)

// MaxMoves is the longest game, in a link or by hand.
const MaxMoves = 10_000

// Step is a position with the move that led to it and all that was spent so far.
type Step struct {
	Move     string
	Position solver.Position
	Spent    int

	verdict *solver.Verdict
}

// History is a setup's attempts, oldest first. Undo goes past the start of one to
// the one before. Only a move that the player makes within an attempt replaces
// moves of it; whatever else changes the timeline begins a new attempt.
type History struct {
	attempts []Attempt
	// index is the attempt on the stage, steps its timeline from the start, and at
	// the player's place on it. The attempt's own At is where Undo comes into it.
	index int
	steps []Step
	at    int
}

func newHistory(start solver.Position) History {
	return History{attempts: []Attempt{{}}, steps: []Step{{Position: start}}}
}

func (h *History) current() *Attempt { return &h.attempts[h.index] }

// Attempt is the one on the stage.
func (h *History) Attempt() Attempt {
	a := *h.current()
	a.At = h.at
	return a
}

// Now is the step at which the player stands.
func (h *History) Now() Step { return h.steps[h.at] }

// At counts the moves up to Now.
func (h *History) At() int { return h.at }

// Len counts the moves on the timeline, those that can be redone included.
func (h *History) Len() int { return len(h.steps) - 1 }

// Step returns the step after i moves.
func (h *History) Step(i int) Step { return h.steps[i] }

// Steps lists those from the start to Now.
func (h *History) Steps() []Step { return slices.Clone(h.steps[:h.at+1]) }

// Moves lists the timeline's moves.
func (h *History) Moves() []string { return slices.Clone(h.current().Moves) }

// Solved reports whether the player stands at the goal.
func (h *History) Solved() bool { return h.Now().Position.Solved() }

// Helped reports whether a win from here is one with help.
func (h *History) Helped() bool {
	a := h.current()
	return a.Helped || a.Advised && !h.Solved()
}

// ByHand reports whether the player made every move up to Now.
func (h *History) ByHand() bool { return !h.current().Replay && h.at <= h.current().Unaided }

// CanUndo reports whether there is a move or an attempt to go back to.
func (h *History) CanUndo() bool { return h.at > 0 || h.index > 0 }

// CanRedo reports whether there is a move or an attempt to go on to.
func (h *History) CanRedo() bool { return h.at < h.Len() || h.attemptIsNext() }

func (h *History) attemptIsNext() bool {
	return h.index < len(h.attempts)-1 && h.at == h.current().At
}

// enter puts an attempt on the stage. Its moves must be legal.
func (h *History) enter(index, at int) {
	steps, err := extend(h.steps[:1], h.attempts[index].Moves)
	if err != nil {
		panic("play: checked moves are refused: " + err.Error())
	}
	h.index = index
	h.steps = steps
	h.at = at
	h.current().Won = h.Len() > 0 && steps[h.Len()].Position.Solved()
}

func (h *History) toEarlierAttempt() {
	earlier := &h.attempts[h.index-1]
	if earlier.At == 0 {
		earlier.At = len(earlier.Moves) // or Undo would seem to bring nothing back
	}
	h.enter(h.index-1, earlier.At)
	h.claimResumes()
}

func (h *History) toLaterAttempt() {
	h.enter(h.index+1, 0)
	h.claimResumes()
}

// begin puts an attempt on the stage, after all the others.
func (h *History) begin(a Attempt) {
	h.current().At = h.at
	h.attempts = append(h.attempts, a)
	h.enter(len(h.attempts)-1, a.At)
	h.makeLatest()
}

// bringBack is begin for an attempt that the history has, as a new copy of it says.
func (h *History) bringBack(index int, a Attempt) {
	h.current().At = h.at
	h.attempts[index] = a
	h.enter(index, a.At)
	h.makeLatest()
}

// makeLatest moves the attempt on the stage to the end, and tidies the others.
func (h *History) makeLatest() {
	current := *h.current()
	others := keptOf(slices.Delete(h.attempts, h.index, h.index+1))
	if current.isKept() && len(others) >= MostAttempts {
		others = withoutOne(others)
	}
	for len(others) > MostAttempts {
		others = withoutOne(others)
	}
	h.attempts = append(others, current)
	h.index = len(others)
}

// withoutOne drops the oldest attempt in which the player never moved, or else
// the oldest but for the one that resumes.
func withoutOne(attempts []Attempt) []Attempt {
	oldest := slices.IndexFunc(attempts, func(a Attempt) bool { return !a.Played })
	if oldest < 0 {
		oldest = slices.IndexFunc(attempts, func(a Attempt) bool { return !a.Resumes })
	}
	oldest = max(oldest, 0)
	return slices.Delete(attempts, oldest, oldest+1)
}

// claimResumes makes the attempt on the stage the one to come back to. A lesson's
// example does not take that from an unfinished game.
func (h *History) claimResumes() {
	resumed, unfinished := h.unfinished()
	if a := h.current(); !a.Played || a.Example && unfinished && !h.attempts[resumed].Example {
		return
	}
	for i := range h.attempts {
		h.attempts[i].Resumes = i == h.index
	}
}

// setAside keeps the moves on the stage for Undo, and reports whether there are any.
func (h *History) setAside() bool {
	a := h.current()
	moves := a.withoutWatched().Moves
	if len(moves) > 0 && !a.isKept() && h.holder(moves) < 0 {
		a.SetAside = true
	}
	return len(moves) > 0
}

// holder is the latest kept attempt that begins with those moves, or -1.
func (h *History) holder(moves []string) int {
	for i, a := range slices.Backward(h.attempts) {
		if a.isKept() && a.withoutWatched().BeginsWith(moves) {
			return i
		}
	}
	return -1
}

func (h *History) restart() {
	h.setAside()
	h.current().Resumes = false
	h.begin(Attempt{Example: h.current().Example})
}

// addOwn puts the player's moves after Now, and stands before them. If one is
// illegal, nothing changes.
func (h *History) addOwn(moves []string) error {
	steps, err := extend(h.steps[:h.at+1], moves)
	if err != nil {
		return err
	}
	if h.current().Replay && h.at == 0 {
		h.restart() // none of the replay's moves is left
	}
	a := h.current()
	if a.Unaided >= h.at {
		a.Unaided = h.at + len(moves)
	}
	a.Watched = 0
	a.Helped = a.Helped || a.Advised
	a.Played = true
	h.setTimeline(steps, h.at, moves)
	h.claimResumes()
	h.makeLatest()
	return nil
}

// addWatched puts the solver's moves after the timeline's first keep, and stands
// before them. It reports whether that has set other moves aside.
func (h *History) addWatched(keep int, moves []string) (setAside bool, err error) {
	steps, err := extend(h.steps[:keep+1], moves)
	if err != nil {
		return false, err
	}
	old := h.current()
	old.noteHelp()
	if own := h.Len() - old.Watched; keep < own {
		setAside = h.setAside()
		if h.at <= keep {
			h.at = own // or Undo would seem to bring nothing back
		}
		h.begin(old.branch(keep))
	}
	a := h.current()
	a.Watched += keep + len(moves) - h.Len()
	a.Helped = true
	h.setTimeline(steps, keep, moves)
	return setAside, nil
}

// watchRest notes that Watch is playing the rest of the timeline as a best way.
func (h *History) watchRest() {
	a := h.current()
	a.noteHelp()
	if a.Replay {
		a.Unaided = min(a.Unaided, h.at)
	}
}

func (h *History) setTimeline(steps []Step, keep int, moves []string) {
	a := h.current()
	a.Moves = slices.Concat(a.Moves[:keep], moves)
	a.Won = steps[len(steps)-1].Position.Solved()
	h.steps = steps
	h.at = keep
}
