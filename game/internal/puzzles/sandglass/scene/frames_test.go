package scene

import (
	"slices"

	"hopdropflip/game/internal/paint"
)

// This file makes the frames of an order, in which a glass's id is its capacity less one.

func startOf(order ...int) State {
	state := State{Sand: order}
	for _, capacity := range order {
		state.Glasses = append(state.Glasses, capacity-1)
	}
	return withArrow(state)
}

func withArrow(state State) State {
	n := len(state.Glasses)
	state.Turning = nil
	for counted := range state.Glasses[state.Minute%n] + 1 {
		state.Turning = append(state.Turning, (state.Minute+counted)%n+1)
	}
	return state
}

func sceneOf(start State, size paint.Point) *Clockwork {
	return NewClockwork(slices.Sorted(slices.Values(start.Sand)), size, false)
}

func atRest(state State) Frame { return Frame{Before: state, After: state, T: 1} }

// swapping swaps two places of a start.
func swapping(start State, a, b int, time float64) Frame {
	order := slices.Clone(start.Sand)
	order[a-1], order[b-1] = order[b-1], order[a-1]
	return Frame{Before: start, After: startOf(order...), T: time}
}

func passing(before State, time float64) Frame {
	var fallen []int
	for _, top := range before.Sand {
		fallen = append(fallen, max(0, top-1))
	}
	after := State{Glasses: before.Glasses, Sand: slices.Clone(fallen), Minute: before.Minute + 1}
	if finishes := slices.Min(before.Sand) == 1 && slices.Max(before.Sand) == 1; !finishes {
		for _, place := range before.Turning {
			after.Sand[place-1] = before.Glasses[place-1] + 1 - fallen[place-1]
		}
		after = withArrow(after)
	}
	return Frame{Before: before, After: after, Fallen: fallen, T: time}
}

func minuteAfter(state State) State { return passing(state, 1).After }
