package play

import (
	"strconv"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Step is a position with the move that led to it and all that was spent so far.
type Step struct {
	Move     string
	Position solver.Position
	Spent    int

	verdict *solver.Verdict
}

// line is one attempt from the start: the timeline that the player sees.
type line struct {
	steps []Step // steps[0] is the start
	at    int
	// helped is set once the solver has had a hand in this attempt.
	helped bool
	// scripted marks a demonstration, which Watch resumes instead of replanning.
	scripted bool
	// restartedAt is where the player stood when they gave this attempt up.
	restartedAt int
}

func (l *line) now() Step { return l.steps[l.at] }

// extend makes a move where the line stands, in place of what could be redone.
func (l *line) extend(move string) error {
	if l.at >= MaxMoves {
		return tooLong()
	}
	next, cost, err := l.now().Position.Play(move)
	if err != nil {
		return err
	}
	l.steps = append(l.steps[:l.at+1], Step{Move: move, Position: next, Spent: l.now().Spent + cost})
	l.at++
	return nil
}

// History is the current attempt between those that Undo and Redo can reach
// across a restart.
type History struct {
	line           line
	earlier, later []line
}

// Now is the step at which the player stands.
func (h *History) Now() Step { return h.line.now() }

// At counts the moves up to Now.
func (h *History) At() int { return h.line.at }

// Len counts the moves on the timeline, those that can be redone included.
func (h *History) Len() int { return len(h.line.steps) - 1 }

// Step returns the step after i moves.
func (h *History) Step(i int) Step { return h.line.steps[i] }

// Moves lists the timeline's moves.
func (h *History) Moves() []string {
	moves := make([]string, h.Len())
	for i := range moves {
		moves[i] = h.Step(i + 1).Move
	}
	return moves
}

// Helped reports whether the solver has had a hand in this attempt.
func (h *History) Helped() bool { return h.line.helped }

// Help records that it has.
func (h *History) Help() { h.line.helped = true }

// CanUndo reports whether there is a move or a restart to take back.
func (h *History) CanUndo() bool { return h.At() > 0 || len(h.earlier) > 0 }

// CanRedo reports whether there is a move or a restart to make again.
func (h *History) CanRedo() bool { return h.At() < h.Len() || h.restartIsNext() }

func (h *History) restartIsNext() bool { return len(h.later) > 0 && h.At() == h.line.restartedAt }

func (h *History) undo() {
	if h.At() > 0 {
		h.line.at--
		return
	}
	h.later = append(h.later, h.line)
	h.line, h.earlier = h.earlier[len(h.earlier)-1], h.earlier[:len(h.earlier)-1]
}

func (h *History) redo() {
	if !h.restartIsNext() {
		h.line.at++
		return
	}
	h.earlier = append(h.earlier, h.line)
	h.line, h.later = h.later[len(h.later)-1], h.later[:len(h.later)-1]
}

func (h *History) restart() {
	if h.Len() > 0 {
		h.line.restartedAt = h.At()
		h.earlier = append(h.earlier, h.line)
	}
	h.line, h.later = line{steps: []Step{h.Step(0)}}, nil
}

// plan replaces what could be redone with moves, without making them.
func (h *History) plan(moves []string) error {
	if h.At()+len(moves) > MaxMoves {
		return tooLong()
	}
	at := h.At()
	defer func() { h.line.at = at }()
	h.line.steps, h.line.helped, h.later = h.line.steps[:at+1], true, nil
	for _, move := range moves {
		if err := h.line.extend(move); err != nil {
			return err
		}
	}
	return nil
}

func tooLong() error { return words.Say("refuse.too-long", words.Grouped(strconv.Itoa(MaxMoves))) }
