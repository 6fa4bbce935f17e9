package lesson

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

const routesPerPage = 12

// Finding routes takes time, and a note may name any page. So those past
// mostRoutesAtOnce are reached only by turning the pages.
const mostRoutesAtOnce = 50 * routesPerPage

// routes is the list of best routes. There can be trillions, so it finds
// only those up to the page that is showing.
type routes struct {
	start ring.Ring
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
	if index < 0 || index > max(mostRoutesAtOnce, len(r.found)+routesPerPage) {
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

func (r *routes) hasPage(page int) bool {
	return page >= 0 && page <= math.MaxInt/routesPerPage && r.get(page*routesPerPage) != nil
}

// onPage takes a page that it has.
func (r *routes) onPage(page int) [][]string {
	first := page * routesPerPage
	r.get(first + routesPerPage)
	return r.found[first:min(first+routesPerPage, len(r.found))]
}

// list marks the route that is showing.
func (r *routes) list(tr words.Translator, page int, showing []string) markup.Node {
	first := page * routesPerPage
	list := markup.El("ol", "class", "routes", "start", strconv.Itoa(first+1))
	for i, route := range r.onPage(page) {
		seats := strings.Join(route, ", ")
		button := markup.Button("lesson-route", strconv.Itoa(first+i)).And("aria-label", tr.Say("ring.route", first+i+1, seats),
			"aria-current", markup.If(slices.Equal(route, showing), "true"))
		list = list.With(markup.El("li").With(button.Says(seats)))
	}
	return list
}

func (r *routes) pager(tr words.Translator, page int) markup.Node {
	turn := func(to int, label string) markup.Node {
		return markup.Button("lesson-page", strconv.Itoa(to)).And("aria-disabled", markup.If(!r.hasPage(to), "true")).Says(tr.Say(label))
	}
	first := page * routesPerPage
	return markup.El("div", "class", "row pager", "hidden", markup.If(!r.hasPage(1), "hidden")).With(
		turn(page-1, "ring.routes.previous"),
		markup.El("span", "aria-live", "polite").Says(tr.Say("ring.routes.range", first+1, first+len(r.onPage(page)))),
		turn(page+1, "ring.routes.next"))
}
