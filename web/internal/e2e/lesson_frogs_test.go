//go:build !js

package e2e

import "testing"

func TestTheFrogsLesson(t *testing.T) {
	v := arrive(t)
	v.load("#/frogs?learn=one")
	const reply, figure = "#learn-reply", "#learn-figure"
	next := func(step string) {
		t.Helper()
		v.Click("#learn-next")
		v.Wait(`location.hash.includes("learn=` + step + `")`)
	}
	answer := func(typed, want string) {
		t.Helper()
		v.Type("#learn-answer", typed)
		v.Press("Enter", "Enter", 0)
		v.says(reply, want)
	}
	giveUp := func(step, want string) {
		t.Helper()
		next(step)
		v.Click("[data-do=show-answer]")
		v.says(reply, want)
	}

	v.press(1, 3, 2).says(reply, "Well done!").says(figure+" tbody tr", "1213")
	giveUp("two", "8 moves")
	giveUp("three", "15 moves")
	next("predict")
	answer("22", "Not quite. You added the same amount")
	v.holds("the prediction is not given away", `!document.body.innerText.includes("24")`)
	answer("24", "Right!")
	giveUp("test", "The pattern holds")
	giveUp("pass", "exactly one jump")
	giveUp("jumps", "5 × 5 = 25")
	next("own")
	v.Click("[data-do=answer][data-arg='2']")
	v.says(reply, "Right!")
	giveUp("distance", "60 stones")
	giveUp("steps", "35 moves")
	giveUp("formula", "120 moves")
	giveUp("alternate", "1 + 2 + 3")
	next("run")
	v.press(3, 5, 7).Click("[data-do=answer]")
	v.says(reply, "Right!")
	next("phases")
	v.press(4).says(figure, "at move 1 of 24")
	giveUp("uneven", "mn + m + n")
	giveUp("gap", "12 moves")
	giveUp("shortcut", "the best is 10")
	next("proof")
	v.says("#learn-text", "6 + 4 = 10")
}
