//go:build !js

package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"
)

func TestTheSandglassLesson(t *testing.T) {
	const reply, next = "#learn-reply", "#learn-next"
	v := arrive(t)
	answer := func(typed, told string) {
		v.Helper()
		v.Type("#learn-answer", typed)
		v.Press("Enter", "Enter", 0)
		v.says(reply, told)
	}
	pass := func(typed string) {
		v.Helper()
		answer(typed, "Right!")
		v.Click(next)
	}
	runCards := func(orders ...string) {
		for _, order := range orders {
			v.Click("[data-do=lesson-card][data-arg='" + order + "']")
		}
	}

	v.load("#/sandglass?learn=turn&answers=0").holds("the gauge is hidden", `getComputedStyle(document.querySelector("#gauge")).visibility === "hidden"`)
	v.press(3, 4, 1).Click("[data-do=answer]")
	v.says(reply, "Right!").Click(next)
	answer("0 0 0 1", "Not quite. That is the sand after it falls")
	pass("2 0 3 3")

	runCards("1,2,3", "1,3,2", "2,1,3", "2,3,1", "3,1,2", "3,2,1")
	v.is("solved 3,2,1 0").says(reply, "5 of the 6").Click(next)
	runCards("1,2,3,4", "2,1,3,4", "3,1,2,4", "3,1,4,2", "4,1,2,3", "4,3,2,1")
	v.Click("[data-do=lesson-rest]")
	v.says(reply, "13 of the 24").Click(next)
	for _, typed := range []string{"4", "2", "5040", "720"} {
		pass(typed)
	}

	v.Click("[data-do=answer][data-arg='3']")
	v.says(reply, "Right!").Click(next)
	pass("6")
	pass("65")
	v.Click("[data-do=lesson-count]")
	v.says("#census-summary", "All sizes")
	pass("9 11")
	v.Click("[data-do=lesson-count]")
	v.says("#census-summary", "6055 of the 40,320").Click(next)
	v.says("#learn-figure", "never finishes")
}

// gate holds the worker's download back while it is shut, so that a count can
// be seen under way however quick it is.
type gate struct{ shut, broken atomic.Bool }

func (g *gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch isWorker := isFile(r.URL.Path, "worker.wasm"); {
	case isWorker && g.shut.Load():
		<-r.Context().Done()
	case isWorker && g.broken.Load(), r.URL.Path == "/sw.js":
		http.NotFound(w, r)
	default:
		built.ServeHTTP(w, r)
	}
}

const countReports = `window.reports = 0; window.Worker = class extends Worker {
	constructor(...args) { super(...args); this.addEventListener("message", () => reports++); }
}`

func TestACensusCancelledAndOneRun(t *testing.T) {
	var server gate
	server.shut.Store(true)
	v := arrive(t)
	v.base, v.expectErrors = host(t, &server), true
	v.BeforeScripts(countReports)
	v.load("#/sandglass?learn=census")
	x, y := v.Centre("[data-do=lesson-count]")
	v.ClickAt(x, y)
	v.says("#census-summary", "Counting").ClickAt(x, y)
	v.holds("a double click leaves it counting", `!document.querySelector("#census-progress").hidden`)
	v.press(1, 2).is("playing 2,1,3,4,5,6,7,8 1").Click("[data-do=lesson-cancel]")
	v.says("#census-summary", "cancelled")

	server.shut.Store(false)
	v.Click("[data-do=lesson-count]")
	v.says("#census-summary", "6055 of the 40,320").holds("the worker did it", "reports > 0")
	v.holds("it fits on one screen", `document.querySelector("#learn-figure").offsetHeight < innerHeight`)
	v.Choose("[data-do=lesson-load]", "17")
	v.says("#gauge", "8 of 8 at minute 17")
	v.Click("[data-do=lesson-longest]")
	v.is("solved 7,8,3,5,6,2,4,1 0").Choose("[data-do=lesson-size]", "12")
	v.Click("[data-do=lesson-count]")
	v.says("#census-summary", "43,686,977 of the 479,001,600")
}

func TestACensusWithoutItsWorker(t *testing.T) {
	var server gate
	server.broken.Store(true)
	v := arrive(t)
	v.base, v.expectErrors = host(t, &server), true
	v.BeforeScripts(countReports)
	v.load("#/sandglass?glasses=9&learn=census").Click("[data-do=lesson-count]")
	v.says("#census-summary", "46,356 of the 362,880").holds("the page did it", "reports === 0")
}
