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

// showing is the best route that the figure explains.
type showing struct {
	route   []string
	account account
	// now is how far along it the game is: the start, if the game went another way.
	now ring.Ring
}

// showingOf follows the whole timeline, or else the moves made, if a best route
// begins like that.
func showingOf(game *play.Game) showing {
	start := game.Setup.Start.(ring.Ring)
	kept := 0
	for _, length := range []int{game.At(), game.Len()} {
		if onBestRoute(game.Step(length), game.Best().Cost) {
			kept = length
		}
	}
	rest, final := classic.BestEnding(game.Step(kept).Position)
	return showing{route: slices.Concat(game.Moves()[:kept], rest), account: newAccount(start.Seats(), final),
		now: game.Step(min(kept, game.At())).Position.(ring.Ring)}
}

func (p *proof) ask(c learn.Context) learn.Idea {
	return learn.Idea{Text: argue(showingOf(c.Game).account)}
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
	if c.Game.Best().Cost == 0 {
		return nil
	}
	s := showingOf(c.Game)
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

func (s showing) figure(c learn.Context) markup.Node {
	a := s.account
	rivals := []rival{{c.Tr.Say("ring.chart.spent"), c.Game.Now().Spent}}
	if slices.IsSorted(a.first) {
		_, distance := obviousPlan(a.people())
		rivals = slices.Insert(rivals, 0, rival{c.Tr.Say("ring.chart.obvious"), distance})
	}
	return drawAccount(c.Tr, a, s.now, rivals)
}

func (p *proof) askRoutes(c learn.Context) learn.Idea {
	if c.Game.Best().Cost == 0 {
		return learn.Idea{Text: words.Say("news.nothing-to-do")}
	}
	return learn.Idea{Text: words.Say("ring.routes.tell", words.Grouped(p.routesOf(c.Game.Setup).count), c.Game.Best().Cost)}
}

func (p *proof) showRoutes(c learn.Context) []markup.Node {
	if c.Game.Best().Cost == 0 {
		return nil
	}
	s := showingOf(c.Game)
	return append(p.routesOf(c.Game.Setup).view(c.Tr, s.route), s.figure(c), markup.Paragraph(c.Tr.Speak(argue(s.account))))
}

func (p *proof) do(host learn.Host, action, arg string) {
	game := host.Game()
	number, err := strconv.Atoi(arg)
	switch {
	case game.Best().Cost == 0:
	case action == "best":
		demonstrate(host, showingOf(game).route, words.Say("ring.playing.best", game.Best().Cost))
	case action == "play" && slices.IsSorted(game.Setup.Start.(ring.Ring).Seats()):
		playObvious(host, action, arg)
	case err != nil:
	case action == "route":
		if route := p.routesOf(game.Setup).get(number); route != nil {
			demonstrate(host, route, words.Say("ring.playing.route", number+1, game.Best().Cost))
		}
	case action == "page":
		p.routesOf(game.Setup).turnTo(number)
	}
}
