package classic

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// The names of the controls.
const (
	RunControl       = "run"
	rearrangeControl = "arrange"
	minuteControl    = "clock"
)

// placesOf gives the two places of a swap.
func placesOf(swap string) (a, b int) {
	first, second, _ := strings.Cut(swap, "-")
	return play.MustNumber(first), play.MustNumber(second)
}

func readMove(p solver.Position, item string) (string, error) { return TableOf(p).ReadMove(item) }

// arranging reports whether glasses can be swapped.
func arranging(t sandglass.Table) bool { return t.Minute() == 0 && CanRearrange(len(t.Order())) }

func missed(t sandglass.Table) bool { return runs.IsOver(t) && !t.Solved() }

func press(p solver.Position, selected, piece int) play.Intent {
	t := TableOf(p)
	switch {
	case missed(t):
		return rearrange(t)
	case !arranging(t) && piece == t.Marker():
		return play.Move(runs.Tick)
	case !arranging(t):
		return play.Refuse(whyNoSwap(t))
	case selected == 0:
		return play.Select(piece, words.Say("sandglass.picked", runs.GlassAt(t, piece)))
	case selected == piece:
		return play.Select(0, words.Say("sandglass.unpicked"))
	}
	return play.Move(runs.Swap(selected, piece))
}

func drop(p solver.Position, piece, target int) play.Intent {
	t := TableOf(p)
	switch {
	case !arranging(t):
		return play.Refuse(whyNoSwap(t))
	case piece == target:
		return play.Select(0, words.Say("sandglass.unpicked"))
	}
	return play.Move(runs.Swap(piece, target))
}

func whyNoSwap(t sandglass.Table) words.Phrase {
	if !CanRearrange(len(t.Order())) {
		return tooLargeToRearrange()
	}
	return words.Say("reason.clock-started").Then(words.Say("sandglass.way-back"))
}

// rearrange takes back every minute and keeps the swaps.
func rearrange(t sandglass.Table) play.Intent {
	return play.GoBack(t.Minute(), words.Say("sandglass.rearranging"))
}

func controlsAt(p solver.Position, _ int) []play.Control {
	t := TableOf(p)
	run := play.Control{Name: RunControl, Label: words.Say("sandglass.run"), Key: "G", Move: runs.Tick, Primary: true, Disabled: runs.IsOver(t)}
	rearrange := play.Control{Name: rearrangeControl, Label: words.Say("sandglass.rearrange"), Remedy: true}
	if missed(t) {
		rearrange.Recovers = true
		rearrange.Key, run.Key = run.Key, ""
	}
	controls := []play.Control{run, {Name: minuteControl, Label: words.Say("sandglass.next-minute"), Key: "N", Disabled: runs.IsOver(t)}}
	if missed(t) || t.Minute() > 0 && !runs.IsOver(t) && CanRearrange(len(t.Order())) {
		controls = append(controls, rearrange)
	}
	return controls
}

func use(p solver.Position, control string) play.Intent {
	t := TableOf(p)
	switch {
	case control == rearrangeControl:
		return rearrange(t)
	case runs.IsOver(t):
		return play.Refuse(words.Say("sandglass.run-over"))
	case control == minuteControl:
		return play.Move(runs.Tick)
	}
	return play.Sequence(slices.Repeat([]string{runs.Tick}, runs.LastMinute(t.Fate())-t.Minute()))
}
