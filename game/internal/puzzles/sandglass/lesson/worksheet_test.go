package lesson

import (
	"fmt"
	"slices"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
)

func TestTheKeyIsTrue(t *testing.T) {
	tr := glasstest.English(t)
	sheet := New(&learn.Notes{}).Worksheet(tr)
	key := func(exercise int) []int { return glasstest.NumbersIn(tr.Speak(sheet[exercise-1].Answer)) }
	row := func(exercise, index int) (numbers []int) {
		for _, cell := range sheet[exercise-1].Table.Rows[index][1:] {
			numbers = append(numbers, glasstest.NumbersIn(cell.Text + " 0")[0]) // "never" is 0
		}
		return numbers
	}

	sameNumbers(t, "the glasses that turn", key(1), 3, 3, 3, 4, 2)
	sameNumbers(t, "the sand afterwards", row(1, 3), glasstest.SandAfter([]int{2, 1, 3, 4}, 3)...)
	sameNumbers(t, "the false repeat", key(2), 1, 2, glasstest.StoryOf([]int{2, 3, 1}).Finish)
	for i, finish := range row(3, 0) {
		order := glasstest.NumbersIn(sheet[2].Table.Head[i+1])
		sameNumbers(t, fmt.Sprint(order), []int{finish}, glasstest.StoryOf(order).Finish)
	}

	quick := slices.DeleteFunc(glasstest.Orders(4), func(order []int) bool { return glasstest.StoryOf(order).Finish != 2 })
	slices.SortFunc(quick, slices.Compare)
	sameNumbers(t, "the quick orders", key(4), slices.Concat([]int{4, 3, 2}, slices.Concat(quick...))...)
	sameNumbers(t, "their count", key(5), 5040, 8, 720, 7, 2, 5040, 720, 5760)

	loop := glasstest.StoryOf([]int{1, 4, 3, 2})
	sameNumbers(t, "the true repeat", key(6), loop.Repeated, loop.Repeat, loop.Repeat-loop.Repeated)
	sameNumbers(t, "the longest runs", row(7, 0), 9, 11, 21, 24, 43, 43)
	sameNumbers(t, "the caps, which miss none", row(7, 1), 10, 17, 26, 37, 50, 65)
}
