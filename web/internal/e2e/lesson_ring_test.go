//go:build !js

package e2e

import "testing"

func TestTheRingsLesson(t *testing.T) {
	const reply, figure = "#learn-reply", "#learn-figure"
	v := arrive(t)
	v.load("#/ring?learn=swap")
	next := func(step string) {
		v.Click("#learn-next")
		v.Wait(`location.hash.includes("learn=` + step + `")`)
	}
	answer := func(typed, want string) {
		v.Type("#learn-answer", typed)
		v.Press("Enter", "Enter", 0)
		v.says(reply, want)
	}
	use := func(action string) { v.Click("[data-do=lesson-" + action + "]") }

	v.press(1, 3, 1).says(reply, "Well done!")
	next("exchange")
	answer("24", "only the laps")
	answer("32", "Right!")
	next("partner")
	v.press(6).says(reply, "Right!")
	next("mirror")
	use("turn")
	v.says(figure, "through seats 4 and 8")
	answer("2", "Right!")
	next("bound")
	answer("96", "Right!")
	next("obvious")
	v.press(1, 7, 1, 2, 6, 2, 3, 5, 3).says(reply, "runs 98")
	next("waste")
	answer("0", "Right!")
	next("nest")
	v.press(1, 2, 3, 5, 3, 6, 2, 7, 1).says(reply, "Well done!")
	next("count")
	answer("36", "Right!")
	next("routes")
	use("route")
	v.says(status, "Playing best route 1")
	next("proof")
	v.says("#learn-text", "3 × 32 = 96")
	next("search")
	for range 10 {
		use("step")
	}
	v.says(reply, "After 9 positions")
	next("cut")
	use("run")
	v.Wait(`document.querySelectorAll("[data-visit]").length > 1`)
	use("run")
	v.Click(`[data-do=answer][data-arg="2"]`)
	v.says(reply, "Right!")
	next("foresee")
	v.Click(`[data-do=answer][data-arg="2"]`)
	v.says(reply, "Right!")
	next("race")
	use("count")
	v.says(figure, "For 6 children: 9851")
}
