package sandglass

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// clock is the name of the Next minute control.
const clock = "clock"

// Press implements play.Puzzle.
func (Puzzle) Press(p solver.Position, selected, piece int) play.Intent {
	t := tableOf(p)
	_, fixed := p.(runOnly)
	running := t.Minute() > 0
	switch {
	case t.Finished() || (running || fixed) && piece == t.Marker():
		return play.Move(tick)
	case running:
		return play.Refuse(words.Say("reason.clock-started").Then(words.Say("sandglass.press-marked", t.Marker())))
	case fixed:
		return play.Refuse(words.Say("sandglass.run-only", mostGlasses))
	case selected == 0:
		return play.Select(piece, words.Say("news.picked", piece))
	case selected == piece:
		return play.Select(0, words.Say("news.unpicked"))
	}
	return play.Move(strconv.Itoa(min(selected, piece)) + "-" + strconv.Itoa(max(selected, piece)))
}

// Controls implements play.Controller.
func (Puzzle) Controls(p solver.Position, selected int) []play.Control {
	next := play.Control{Name: clock, Label: words.Say("control.clock"), Key: "N", Primary: true, Disabled: p.Solved()}
	// Before any selection, the clock's value alone would tell whether the order works.
	if selected != 0 || tableOf(p).Minute() > 0 {
		next.Move = tick
	}
	return []play.Control{next}
}

// Use implements play.Controller.
func (Puzzle) Use(solver.Position, string) play.Intent { return play.Move(tick) }
