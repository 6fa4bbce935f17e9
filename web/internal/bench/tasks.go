//go:build !js

package main

import (
	"fmt"
	"strings"
	"time"

	"hopdropflip/game/playground"
	"hopdropflip/web/internal/browser"
)

type window struct {
	width, height int
	scale         float64
}

// deed is something to do to the page, as a script.
type deed struct{ name, script string }

func click(selector string) string { return browser.Element(selector) + ".click();" }

func choose(selector, value string) string {
	return fmt.Sprintf(`(field => { field.value = %q; for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {bubbles: true})) })(%s);`,
		value, browser.Element(selector))
}

func follow(link string) string { return fmt.Sprintf("location.hash = %q;", "#/"+link) }

// tasks finds the longest that the main thread is kept busy, after start.
func (b *bench) tasks() {
	fmt.Println("\nThe main thread's longest task, in milliseconds of its processor time (and elapsed)")
	for _, w := range []window{{windowWidth, windowHeight, 1}, {390, 844, 3}, {1920, 1080, 2}} {
		fmt.Printf("  In a window of %dx%d at %v times\n", w.width, w.height, w.scale)
		tab := b.openOurs("", browser.WatchScene)
		tab.Wait(offlineReady)
		tab.Resize(w.width, w.height, w.scale, false)
		tab.Rest()
		for _, game := range []string{
			"frogs?left=12&right=12", "frogs?left=6&right=6&gaps=3", "frogs?board=LLLxx/LLLxx/LL_RR/xxRRR/xxRRR", "ring?people=24",
			"sandglass?order=5,5,5,5,5,5&sand=1,2,3,0,0,4", "sandglass?glasses=10&goal=slow", "sandglass?glasses=10&goal=longest",
		} {
			report(tab, game, gameDeeds(game))
		}
		if w.scale == 1 {
			report(tab, "every step of the lessons", lessonDeeds(tab))
			report(tab, "hard deals and the days' puzzles", dealDeeds())
			report(tab, "Share", []deed{
				{"opening", follow("ring?people=24")}, {"opening", click("[data-do=share]")},
				{"QR code", click("#unfold-code")}, {"PNG", click("#unfold-pictures")}, {"PNG", click("#share-board")},
				{"PNG", "await new Promise(done => setTimeout(done, 2000))"},
			})
		}
		tab.Close()
	}
}

func gameDeeds(game string) []deed {
	return []deed{
		{"opening", follow(game)},
		{"hint", click("#hint")},
		{"coach", click("#coach")},
		{"Watch", choose("#speed", "4")}, {"Watch", click("#watch") + `setTimeout(() => { ` + click("#watch") + ` }, 2000)`},
		{"the win", choose("#timeline", "9999")}, {"the win", click("#undo")}, {"the win", click("#redo")},
		{"theme", choose("#theme", "dark")}, {"theme", choose("#theme", "light")},
		{"coach", click("#coach")},
	}
}

func dealDeeds() (deeds []deed) {
	for _, puzzle := range playground.Puzzles() {
		deeds = append(deeds, deed{puzzle.Name, follow(puzzle.Name + "?deal=hard")}, deed{puzzle.Name, follow(puzzle.Name + "?deal=today")})
	}
	const dearest = "frogs?left=6&right=6&gaps=3&jump=other&deal=hard"
	return append(deeds, deed{"the dearest size", follow(dearest) + `while (location.hash.includes("deal=")) await new Promise(done => setTimeout(done, 50))`})
}

func lessonDeeds(tab *browser.Tab) (deeds []deed) {
	for _, puzzle := range playground.Puzzles() {
		tab.Run(follow(puzzle.Name + "?learn=proof"))
		tab.Wait(fmt.Sprintf(`document.documentElement.dataset.puzzle === %q && !document.querySelector("#learn").hidden`, puzzle.Name))
		for _, step := range browser.Eval[[]string](tab, `[...document.querySelector("#learn-steps").options].map(option => option.value)`) {
			deeds = append(deeds, deed{puzzle.Name, follow(puzzle.Name + "?learn=" + step)})
		}
	}
	return deeds
}

// report does each deed in a task of its own, and prints the longest task under each name.
func report(tab *browser.Tab, title string, deeds []deed) {
	tasks := tab.Tasks(func() {
		for _, d := range deeds {
			tab.Run(fmt.Sprintf("new Promise(done => setTimeout(done)).then(async () => { %s %s })", browser.Mark(d.name), d.script))
			tab.Rest()
		}
	})
	var names []string
	longest := map[string]browser.Task{}
	for _, task := range tasks {
		soFar, seen := longest[task.After]
		if !seen {
			names = append(names, task.After)
		}
		longest[task.After] = browser.Task{CPU: max(soFar.CPU, task.CPU), Elapsed: max(soFar.Elapsed, task.Elapsed)}
	}
	for i, name := range names {
		names[i] = fmt.Sprintf("%s %d (%d)", name, longest[name].CPU/time.Millisecond, longest[name].Elapsed/time.Millisecond)
	}
	fmt.Printf("    %-46s %s\n", title, strings.Join(names, ", "))
}
