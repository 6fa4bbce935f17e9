package sandglass

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// The names of the controls. After a miss, Rearrange stands in for Run.
const (
	runControl       = "run"
	rearrangeControl = "arrange"
	minuteControl    = "clock"
)

func swapOf(a, b int) string { return strconv.Itoa(min(a, b)) + "-" + strconv.Itoa(max(a, b)) }

// placesOf gives the two places of a swap.
func placesOf(swap string) (a, b int) {
	first, second, _ := strings.Cut(swap, "-")
	return play.MustNumber(first), play.MustNumber(second)
}

// arranging reports whether glasses can be swapped.
func arranging(t sandglass.Table) bool { return t.Minute() == 0 && canRearrange(len(t.Order())) }

// runIsOver reports whether the run has finished or has been seen to repeat.
func runIsOver(t sandglass.Table) bool { return t.Minute() > 0 && t.Minute() >= lastMinute(t.Fate()) }

func missed(t sandglass.Table) bool { return runIsOver(t) && !t.Solved() }

func (mode) Press(p solver.Position, selected, piece int) play.Intent {
	t := tableOf(p)
	switch {
	case missed(t):
		return rearrange(t)
	case !arranging(t) && piece == t.Marker():
		return play.Move(tick)
	case !arranging(t):
		return play.Refuse(whyNoSwap(t))
	case selected == 0:
		return play.Select(piece, words.Say("sandglass.picked", glassAt(t, piece)))
	case selected == piece:
		return play.Select(0, words.Say("sandglass.unpicked"))
	}
	return play.Move(swapOf(selected, piece))
}

func (mode) Drop(p solver.Position, piece, target int) play.Intent {
	t := tableOf(p)
	switch {
	case !arranging(t):
		return play.Refuse(whyNoSwap(t))
	case piece == target:
		return play.Select(0, words.Say("sandglass.unpicked"))
	}
	return play.Move(swapOf(piece, target))
}

func whyNoSwap(t sandglass.Table) words.Phrase {
	if !canRearrange(len(t.Order())) {
		return tooLargeToRearrange()
	}
	return words.Say("reason.clock-started").Then(words.Say("sandglass.way-back"))
}

// rearrange takes back every minute and keeps the swaps.
func rearrange(t sandglass.Table) play.Intent {
	return play.GoBack(t.Minute(), words.Say("sandglass.rearranging"))
}

func (mode) Controls(p solver.Position, _ int) []play.Control {
	t := tableOf(p)
	first := play.Control{Name: runControl, Label: words.Say("sandglass.run"), Key: "G", Move: tick, Primary: true, Disabled: t.Solved()}
	if missed(t) {
		first = play.Control{Name: rearrangeControl, Label: words.Say("sandglass.rearrange"), Key: "G", Primary: true, Recovers: true}
	}
	controls := []play.Control{first, {Name: minuteControl, Label: words.Say("sandglass.next-minute"), Key: "N", Disabled: runIsOver(t)}}
	if t.Minute() > 0 && !runIsOver(t) && canRearrange(len(t.Order())) {
		controls = append(controls, play.Control{Name: rearrangeControl, Label: words.Say("sandglass.rearrange"), Remedy: true})
	}
	return controls
}

func (mode) Use(p solver.Position, control string) play.Intent {
	t := tableOf(p)
	switch {
	case control == rearrangeControl:
		return rearrange(t)
	case runIsOver(t):
		return play.Refuse(words.Say("sandglass.run-over"))
	case control == minuteControl:
		return play.Move(tick)
	}
	return play.Sequence(slices.Repeat([]string{tick}, lastMinute(t.Fate())-t.Minute()))
}
