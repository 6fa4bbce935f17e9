package sandglass

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// cardsByHand is how many cards the learner runs before the rest can be run at once.
const cardsByHand = 6

// card is an order and its finish, which is 0 for never.
type card struct {
	order  []int
	finish int
	run    bool
}

// hunt is every order of one size, as cards that keep their result.
type hunt struct {
	glasses int
	dealt   []card
}

// cards are in rising order, so that those with one first glass lie together.
func (h *hunt) cards() []card {
	if h.dealt == nil {
		for _, order := range permutations(countUp(1, h.glasses)) {
			h.dealt = append(h.dealt, card{order: order, finish: tableWith(order).Fate().Finish})
		}
	}
	return h.dealt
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

// tableWith is the start of an order, which must be a valid one.
func tableWith(order []int) sandglass.Table {
	t, err := readStart(play.Query{"order": words.List(order, ","), "goal": "any"})
	if err != nil {
		panic("sandglass: an order was taken to be valid: " + err.Error())
	}
	return t
}

func (h *hunt) count(matches func(card) bool) (count int) {
	for _, c := range h.cards() {
		if matches(c) {
			count++
		}
	}
	return count
}

func (h *hunt) cardsRun() int { return h.count(func(c card) bool { return c.run }) }

func (h *hunt) ask(learn.Context) learn.Idea {
	all, run := len(h.cards()), h.cardsRun()
	text := words.Say("sandglass.learn.hunt.ask", h.glasses, all)
	if all > cardsByHand {
		text = words.Say("sandglass.learn.hunt.ask-many", h.glasses, all, cardsByHand)
	}
	return learn.Idea{
		Text:     text,
		Question: learn.Question{Kind: learn.Task, Done: run == all, Remark: words.Say("sandglass.learn.hunt.progress", run, all)},
		Answer:   h.summary(),
	}
}

func (h *hunt) summary() words.Phrase {
	finishing := h.count(func(c card) bool { return c.finish > 0 })
	quick := h.count(func(c card) bool { return c.finish == quickMinute })
	return words.Say("sandglass.learn.hunt.answer", finishing, len(h.cards()), quick)
}

// observe also credits an order that the learner arranged and ran on the stage.
func (h *hunt) observe(c learn.Context) {
	if now := tableOf(c.Game.Now().Position); runIsOver(now) {
		h.note(now.Order())
	}
}

func (h *hunt) note(order []int) {
	if at := slices.IndexFunc(h.cards(), func(c card) bool { return slices.Equal(c.order, order) }); at >= 0 {
		h.dealt[at].run = true
	}
}

func (h *hunt) do(host learn.Host, action, arg string) {
	runsRest := action == "rest" && h.cardsRun() >= cardsByHand
	for i, c := range h.cards() {
		chosen := action == "card" && arg == words.List(c.order, ",")
		if chosen {
			host.Open("order=" + arg + "&goal=any")
			runStage(host.Game())
		}
		if chosen || runsRest {
			h.dealt[i].run = true
		}
	}
}

// runStage presses Run for the learner.
func runStage(game *play.Game) { game.Do(mode{}.Use(game.Now().Position, runControl), 0) }

func (h *hunt) show(c learn.Context) []markup.Node {
	nodes := []markup.Node{h.grid(c, c.Earned)}
	if len(h.cards()) > cardsByHand {
		idle := c.Earned || h.cardsRun() < cardsByHand
		nodes = append(nodes, markup.Button("lesson-rest", "").And("aria-disabled", markup.If(idle, "true")).Says(c.Tr.Say("sandglass.learn.hunt.rest")))
	}
	return nodes
}

func (h *hunt) showAll(c learn.Context) []markup.Node { return []markup.Node{h.grid(c, true)} }

func (h *hunt) grid(c learn.Context, allResults bool) markup.Node {
	onStage := tableOf(c.Game.Now().Position).Order()
	grid := markup.El("div", "class", "cards", "data-many", markup.If(len(h.cards()) > cardsByHand, "1"),
		"role", "group", "aria-label", c.Tr.Say("sandglass.learn.hunt.cards", h.glasses))
	for _, card := range h.cards() {
		order, result, kind := words.List(card.order, " "), c.Tr.Say("sandglass.learn.card.run"), ""
		if card.run || allResults {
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
