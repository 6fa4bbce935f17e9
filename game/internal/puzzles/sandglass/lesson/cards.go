package lesson

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
)

// cardsByHand is how many cards the learner runs before the rest can be run at once.
const cardsByHand = 6

// card is an order and its finish, which is 0 for never.
type card struct {
	order  []int
	finish int
	tried  bool
}

// deck is every order of one size, as cards that keep their result.
type deck struct {
	glasses int
	dealt   []card
}

// cards are in rising order, so that those with one first glass lie together.
func (d *deck) cards() []card {
	if d.dealt == nil {
		for _, order := range permutations(countUp(1, d.glasses)) {
			d.dealt = append(d.dealt, card{order: order, finish: runs.Start(order, "any").Fate().Finish})
		}
	}
	return d.dealt
}

func countUp(first, last int) (numbers []int) {
	for number := first; number <= last; number++ {
		numbers = append(numbers, number)
	}
	return numbers
}

func permutations(items []int) (all [][]int) {
	if len(items) == 1 {
		return [][]int{items}
	}
	for i, first := range items {
		for _, rest := range permutations(slices.Concat(items[:i], items[i+1:])) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}

func (d *deck) count(matches func(card) bool) (count int) {
	for _, c := range d.cards() {
		if matches(c) {
			count++
		}
	}
	return count
}

func (d *deck) cardsTried() int { return d.count(func(c card) bool { return c.tried }) }

func (d *deck) ask(learn.Context) learn.Idea {
	all, run := len(d.cards()), d.cardsTried()
	text := words.Say("sandglass.learn.cards.ask", d.glasses, all)
	if all > cardsByHand {
		text = words.Say("sandglass.learn.cards.ask-many", d.glasses, all, cardsByHand)
	}
	return learn.Idea{
		Text:     text,
		Question: learn.Question{Kind: learn.Task, Done: run == all, Remark: words.Say("sandglass.learn.cards.progress", run, all)},
		Answer:   d.summary(),
	}
}

func (d *deck) summary() words.Phrase {
	finishing := d.count(func(c card) bool { return c.finish > 0 })
	quick := d.count(func(c card) bool { return c.finish == quickMinute })
	return words.Say("sandglass.learn.cards.answer", finishing, len(d.cards()), quick)
}

// observe also credits an order that the learner arranged and ran on the stage.
func (d *deck) observe(c learn.Context) {
	if now := classic.TableOf(c.Game.Now().Position); runs.IsOver(now) {
		d.note(now.Order())
	}
}

func (d *deck) note(order []int) {
	if at := slices.IndexFunc(d.cards(), func(c card) bool { return slices.Equal(c.order, order) }); at >= 0 {
		d.dealt[at].tried = true
	}
}

func (d *deck) do(host learn.Host, action, arg string) {
	runsRest := action == "rest" && d.cardsTried() >= cardsByHand
	for i, c := range d.cards() {
		chosen := action == "card" && arg == words.List(c.order, ",")
		if chosen {
			host.Open("order=" + arg + "&goal=any")
			runStage(host.Game())
		}
		if chosen || runsRest {
			d.dealt[i].tried = true
		}
	}
}

// runStage presses Run for the learner.
func runStage(game *play.Game) { game.Use(classic.RunControl) }

func (d *deck) show(c learn.Context) []markup.Node {
	nodes := []markup.Node{d.grid(c, c.Earned)}
	if len(d.cards()) > cardsByHand {
		idle := c.Earned || d.cardsTried() < cardsByHand
		nodes = append(nodes, markup.Button("lesson-rest", "").And("aria-disabled", markup.If(idle, "true")).Says(c.Tr.Say("sandglass.learn.cards.rest")))
	}
	return nodes
}

func (d *deck) showAll(c learn.Context) []markup.Node { return []markup.Node{d.grid(c, true)} }

func (d *deck) grid(c learn.Context, allResults bool) markup.Node {
	onStage := classic.TableOf(c.Game.Now().Position).Order()
	grid := markup.El("div", "class", "cards", "data-many", markup.If(len(d.cards()) > cardsByHand, "1"),
		"role", "group", "aria-label", c.Tr.Say("sandglass.learn.cards.label", d.glasses))
	for _, card := range d.cards() {
		order, result, kind := words.List(card.order, " "), c.Tr.Say("sandglass.learn.card.run"), ""
		if card.tried || allResults {
			result, kind = c.Tr.Speak(card.result()), card.kind()
		}
		grid = grid.With(markup.Button("lesson-card", words.List(card.order, ",")).
			And("data-result", kind, "aria-current", markup.If(slices.Equal(card.order, onStage), "true")).
			With(markup.El("span").Says(order), markup.El("b").Says(" "+result)))
	}
	return grid
}

func (c card) result() words.Phrase {
	if c.finish == 0 {
		return words.Say("sandglass.learn.card.never")
	}
	return words.Say("sandglass.learn.card.minutes", c.finish)
}

// kind is how the style sheet knows the result.
func (c card) kind() string {
	switch c.finish {
	case 0:
		return "no"
	case quickMinute:
		return "special"
	}
	return "yes"
}
