package yard

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/task"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

const routesPerPage = 12

// routes is the list of optimal routes. There can be trillions, so it finds
// only those up to the page that is showing.
type routes struct {
	start ring.Ring
	page  int
	found [][]string
	// complete is set once found holds every route.
	complete bool
	// count is a decimal number, or "" where the solver cannot count.
	count   string
	counted bool
}

// get returns the route with that index, or nil.
func (r *routes) get(index int) []string {
	if index < 0 || index > (r.page+2)*routesPerPage {
		return nil
	}
	if len(r.found) == 0 {
		first, _, _ := solver.Solve(r.start)
		r.found = append(r.found, first)
	}
	for index >= len(r.found) && !r.complete {
		if next := routeAfter(r.start, r.found[len(r.found)-1]); next != nil {
			r.found = append(r.found, next)
		} else {
			r.complete = true
		}
	}
	if index >= len(r.found) {
		return nil
	}
	return r.found[index]
}

// routeAfter returns the optimal route that follows route in seat order, or
// nil. Unlike an iterator it keeps no state, so a late page costs no more
// than the first.
func routeAfter(p solver.Position, route []string) []string {
	if len(route) == 0 {
		return nil
	}
	next, _, _ := p.Play(route[0])
	if rest := routeAfter(next, route[1:]); rest != nil {
		return append([]string{route[0]}, rest...)
	}
	moves, best := p.Moves(), play.Judge(p).Cost
	for _, move := range moves[slices.Index(moves, route[0])+1:] {
		if next, cost, _ := p.Play(move); cost+play.Judge(next).Cost == best {
			rest, _, _ := solver.Solve(next)
			return append([]string{move}, rest...)
		}
	}
	return nil
}

func (r *routes) turnTo(page int) {
	if r.get(page*routesPerPage) != nil {
		r.page = page
	}
}

// heading says how many routes there are. The ordered start has a formula; a
// shuffled one takes a search, which the desk runs off the main thread.
func (r *routes) heading(desk play.Desk) words.Phrase {
	if !r.counted && slices.IsSorted(r.start.Seats()) {
		if count, err := r.start.Count(context.Background()); err == nil {
			r.count, r.counted = count.String(), true
		}
	}
	if r.complete {
		r.count, r.counted = strconv.Itoa(len(r.found)), true
	}
	switch {
	case !r.counted:
		if working, _ := desk.Working(); working == "" {
			desk.Work(task.Routes(r.start), true, func(reply string) { r.count, r.counted = reply, true })
		}
		return words.Say("ring.routes.counting")
	case r.count == "":
		return words.Say("ring.routes.uncounted")
	}
	return words.Say("ring.routes", words.Grouped(r.count))
}

func (r *routes) view(desk play.Desk, voice words.Voice) []markup.Node {
	first := r.page * routesPerPage
	list := markup.El("ol", "class", "routes", "start", strconv.Itoa(first+1))
	for i := first; i < first+routesPerPage && r.get(i) != nil; i++ {
		seats := strings.Join(r.get(i), ", ")
		button := markup.Button("why-route", strconv.Itoa(i)).And("aria-label", voice.Say("ring.route", i+1, seats))
		list = list.With(markup.El("li").With(button.Says(seats)))
	}
	more := r.get(first+routesPerPage) != nil
	turn := func(page int, possible bool, label string) markup.Node {
		return markup.Button("why-page", strconv.Itoa(page)).And("aria-disabled", markup.If(!possible, "true")).Says(voice.Say(label))
	}
	return []markup.Node{
		markup.El("h3").Says(voice.Speak(r.heading(desk))),
		list,
		markup.El("div", "class", "row pager", "hidden", markup.If(r.page == 0 && !more, "hidden")).With(
			turn(r.page-1, r.page > 0, "ring.routes.previous"),
			markup.El("span", "aria-live", "polite").Says(voice.Say("ring.routes.range", first+1, first+len(list.Children))),
			turn(r.page+1, more, "ring.routes.next")),
	}
}
