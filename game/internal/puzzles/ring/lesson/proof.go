package lesson

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/ring"
)

// proof is the two steps that hold for any game: its best routes, and why none is shorter.
type proof struct {
	notes *learn.Notes
	// routes belongs to the setup with this query.
	query  string
	routes routes
}

func (p *proof) routesOf(setup play.Setup) *routes {
	if p.query != setup.Query {
		p.query = setup.Query
		p.routes = newRoutes(setup.Start.(ring.Ring))
	}
	return &p.routes
}

// hasRoute reports whether there is a best route for these steps to show.
func hasRoute(c learn.Context) bool { return c.Game.Best().Cost > 0 }

// mayCount reports whether the number of best routes may be told, which an
// earlier step asks of the classic ring.
func mayCount(c learn.Context) bool {
	return c.Game.Setup.Query != queryOf(classicPeople) || c.MayTell("count")
}

// pageNote holds a setup's query, a space, and its page of routes from 0.
const pageNote = "page"

func (p *proof) page(c learn.Context) int {
	query, number, _ := strings.Cut(p.notes.Get(pageNote), " ")
	page, err := strconv.Atoi(number)
	if err != nil || query != c.Game.Setup.Query || !p.routesOf(c.Game.Setup).hasPage(page) {
		return 0
	}
	return page
}

// explainedRoute is the best route that the figure explains.
type explainedRoute struct {
	route   []string
	account account
	// now is how far along it the game is: the start, if the game went another way.
	now ring.Ring
}

// explainedRouteOf follows the whole timeline, or else the moves made, if a best route
// begins like that.
func explainedRouteOf(game *play.Game) explainedRoute {
	start := game.Setup.Start.(ring.Ring)
	kept := 0
	for _, length := range []int{game.At(), game.Len()} {
		if onBestRoute(game.Step(length), game.Best().Cost) {
			kept = length
		}
	}
	rest, final := classic.BestEnding(game.Step(kept).Position)
	return explainedRoute{route: slices.Concat(game.Moves()[:kept], rest), account: newAccount(start.Seats(), final),
		now: game.Step(min(kept, game.At())).Position.(ring.Ring)}
}

func (p *proof) ask(c learn.Context) learn.Idea {
	return learn.Idea{Text: argue(explainedRouteOf(c.Game).account)}
}

// argue says why an account's total is the best.
func argue(a account) words.Phrase {
	switch {
	case len(a.cycles) == 0:
		return words.Say("news.nothing-to-do")
	case slices.IsSorted(a.first):
		return words.Say("ring.proof.pairs", len(a.cycles), a.people(), a.costOf(a.cycles[0]), a.total())
	}
	argument := words.Say("ring.proof.cycles", len(a.cycles))
	if a.putOut() {
		argument = argument.Then(words.Say("ring.proof.put-out", a.first[0], a.extra()))
	}
	return argument.Then(words.Say("ring.proof.total", a.total()))
}

func (p *proof) show(c learn.Context) []markup.Node {
	if !hasRoute(c) {
		return nil
	}
	s := explainedRouteOf(c.Game)
	plans := markup.El("div", "class", "row").With(markup.Button("lesson-best", "").Says(c.Tr.Say("ring.play.best")))
	var rest words.Phrase
	if a := s.account; slices.IsSorted(a.first) {
		plans = plans.With(markup.Button("lesson-play", "").Says(c.Tr.Say("ring.play.obvious")))
		rest = words.Say("ring.proof.same")
		if _, distance := obviousPlan(a.people()); distance > a.total() {
			rest = words.Say("ring.proof.nesting", distance, a.total())
		}
	} else {
		var totals []int
		for seat := range a.people() {
			totals = append(totals, newAccount(a.first, ending(a.people(), seat)).total())
		}
		rest = words.Say("ring.proof.endings", a.people(), totals)
	}
	named := words.Say("ring.proof.route", strings.Join(s.route, ", "))
	return []markup.Node{s.figure(c), markup.Paragraph(c.Tr.Speak(named.Then(rest))), plans}
}

func (s explainedRoute) figure(c learn.Context) markup.Node {
	a := s.account
	comparisons := []comparison{{c.Tr.Say("ring.chart.spent"), c.Game.Now().Spent}}
	if slices.IsSorted(a.first) {
		_, distance := obviousPlan(a.people())
		comparisons = slices.Insert(comparisons, 0, comparison{c.Tr.Say("ring.chart.obvious"), distance})
	}
	return drawAccount(c.Tr, a, s.now, comparisons)
}

func (p *proof) askRoutes(c learn.Context) learn.Idea {
	if !hasRoute(c) {
		return learn.Idea{Text: words.Say("news.nothing-to-do")}
	}
	if !mayCount(c) {
		return learn.Idea{Text: words.Say("ring.routes.some", c.Game.Best().Cost)}
	}
	return learn.Idea{Text: words.Say("ring.routes.tell", words.Grouped(p.routesOf(c.Game.Setup).count), c.Game.Best().Cost)}
}

func (p *proof) showRoutes(c learn.Context) []markup.Node {
	if !hasRoute(c) {
		return nil
	}
	s := explainedRouteOf(c.Game)
	all := p.routesOf(c.Game.Setup)
	// The last page would tell how many there are.
	nodes := []markup.Node{all.list(c.Tr, 0, s.route)}
	if mayCount(c) {
		page := p.page(c)
		nodes = []markup.Node{all.list(c.Tr, page, s.route), all.pager(c.Tr, page)}
	}
	return append(nodes, s.figure(c), markup.Paragraph(c.Tr.Speak(argue(s.account))))
}

func (p *proof) do(host learn.Host, action, arg string) {
	game := host.Game()
	number, err := strconv.Atoi(arg)
	switch {
	case !hasRoute(host.Context):
	case action == "best":
		demonstrate(host, explainedRouteOf(game).route, words.Say("ring.playing.best", game.Best().Cost))
	case action == "play" && slices.IsSorted(game.Setup.Start.(ring.Ring).Seats()):
		playObvious(host, action, arg)
	case err != nil, number >= routesPerPage && !mayCount(host.Context):
	case action == "route":
		if route := p.routesOf(game.Setup).get(number); route != nil {
			demonstrate(host, route, words.Say("ring.playing.route", number+1, game.Best().Cost))
		}
	case action == "page" && mayCount(host.Context) && p.routesOf(game.Setup).hasPage(number):
		p.notes.Set(pageNote, game.Setup.Query+" "+strconv.Itoa(number))
	}
}
