package lesson

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

const routesPerPage = 12

// routes is the list of best routes. There can be trillions, so it finds
// only those up to the page that is showing.
type routes struct {
	start ring.Ring
	page  int
	found [][]string
	// complete is set once found holds every route.
	complete bool
	count    string
}

func newRoutes(start ring.Ring) routes {
	count, _ := start.Count(context.Background()) // the page's sizes are within its limits
	return routes{start: start, count: count.String()}
}

// get returns the route with that index, or nil.
func (r *routes) get(index int) []string {
	if index < 0 || index > (r.page+2)*routesPerPage {
		return nil
	}
	if index >= len(r.found) && !r.complete {
		// The solver starts from the first route each time, so ask well ahead.
		r.find(max(2*index, routesPerPage) + 1)
	}
	if index >= len(r.found) {
		return nil
	}
	return r.found[index]
}

// find lists the first routes, as many as are wanted or as there are.
func (r *routes) find(wanted int) {
	r.found = nil
	for route := range solver.Solutions(r.start) {
		r.found = append(r.found, route)
		if len(r.found) == wanted {
			return
		}
	}
	r.complete = true
}

func (r *routes) turnTo(page int) {
	if r.get(page*routesPerPage) != nil {
		r.page = page
	}
}

// view marks the route that is showing.
func (r *routes) view(tr words.Translator, showing []string) []markup.Node {
	first := r.page * routesPerPage
	list := markup.El("ol", "class", "routes", "start", strconv.Itoa(first+1))
	for i := first; i < first+routesPerPage && r.get(i) != nil; i++ {
		seats := strings.Join(r.get(i), ", ")
		button := markup.Button("lesson-route", strconv.Itoa(i)).And("aria-label", tr.Say("ring.route", i+1, seats),
			"aria-current", markup.If(slices.Equal(r.get(i), showing), "true"))
		list = list.With(markup.El("li").With(button.Says(seats)))
	}
	more := r.get(first+routesPerPage) != nil
	turn := func(page int, possible bool, label string) markup.Node {
		return markup.Button("lesson-page", strconv.Itoa(page)).And("aria-disabled", markup.If(!possible, "true")).Says(tr.Say(label))
	}
	return []markup.Node{
		list,
		markup.El("div", "class", "row pager", "hidden", markup.If(r.page == 0 && !more, "hidden")).With(
			turn(r.page-1, r.page > 0, "ring.routes.previous"),
			markup.El("span", "aria-live", "polite").Says(tr.Say("ring.routes.range", first+1, first+len(list.Children))),
			turn(r.page+1, more, "ring.routes.next")),
	}
}
