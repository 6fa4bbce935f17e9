package lesson

import (
	"slices"
	"strconv"
	"strings"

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
}

// deck is every order of one size, as cards. Its note lists those that were tried.
type deck struct {
	glasses int
	notes   *learn.Notes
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

func (d *deck) noteName() string { return "cards-" + strconv.Itoa(d.glasses) }

func (d *deck) isTried(c card) bool {
	return slices.Contains(strings.Fields(d.notes.Get(d.noteName())), c.name())
}

func (d *deck) cardsTried() int { return d.count(d.isTried) }

// try turns cards face up. One of another deck is left out.
func (d *deck) try(cards ...card) {
	var names []string
	for _, own := range d.cards() {
		if d.isTried(own) || slices.ContainsFunc(cards, func(c card) bool { return slices.Equal(c.order, own.order) }) {
			names = append(names, own.name())
		}
	}
	d.notes.Set(d.noteName(), strings.Join(names, " "))
}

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

func (d *deck) finishing() int { return d.count(func(c card) bool { return c.finish > 0 }) }

func (d *deck) guesses(c learn.Context) []learn.Guess {
	return []learn.Guess{{Name: "finishing", About: words.Say("sandglass.guess.finishing", d.glasses), InHand: true, Known: c.Earned, Outcome: d.finishing()}}
}

func (d *deck) summary() words.Phrase {
	quick := d.count(func(c card) bool { return c.finish == quickMinute })
	return words.Say("sandglass.learn.cards.answer", d.finishing(), len(d.cards()), quick)
}

// observe also credits an order that the learner arranged and ran on the stage.
func (d *deck) observe(c learn.Context) {
	if now := classic.TableOf(c.Game.Now().Position); runs.IsOver(now) {
		d.try(card{order: now.Order()})
	}
}

func (d *deck) do(host learn.Host, action, arg string) {
	chosen := slices.IndexFunc(d.cards(), func(c card) bool { return c.name() == arg })
	switch {
	case action == "rest" && d.cardsTried() >= cardsByHand:
		d.try(d.cards()...)
	case action == "card" && chosen >= 0:
		host.Open("order=" + arg + "&goal=any")
		runStage(host.Game())
		d.try(d.cards()[chosen])
	}
}

// runStage presses Run for the learner.
func runStage(game *play.Game) { game.Use(classic.RunControl) }

func (d *deck) show(c learn.Context) []markup.Node { return d.showToRun(c, c.Earned) }

func (d *deck) showToRun(c learn.Context, allResults bool) []markup.Node {
	nodes := []markup.Node{d.grid(c, allResults)}
	if all, tried := len(d.cards()), d.cardsTried(); all > cardsByHand {
		idle := allResults || tried < cardsByHand || tried == all
		nodes = append(nodes, markup.Button("lesson-rest", "").And("aria-disabled", markup.If(idle, "true")).Says(c.Tr.Say("sandglass.learn.cards.rest")))
	}
	return nodes
}

// showLater is for the steps after "four". One who began there runs the cards there.
func (d *deck) showLater(c learn.Context) []markup.Node {
	if !c.MayTell("four") {
		return d.showToRun(c, false)
	}
	return []markup.Node{d.grid(c, true)}
}

func (d *deck) grid(c learn.Context, allResults bool) markup.Node {
	onStage := classic.TableOf(c.Game.Now().Position).Order()
	grid := markup.El("div", "class", "cards", "data-many", markup.If(len(d.cards()) > cardsByHand, "1"),
		"role", "group", "aria-label", c.Tr.Say("sandglass.learn.cards.label", d.glasses))
	for _, card := range d.cards() {
		order, result, kind := words.List(card.order, " "), c.Tr.Say("sandglass.learn.card.run"), ""
		if d.isTried(card) || allResults {
			result, kind = c.Tr.Speak(card.result()), card.kind()
		}
		grid = grid.With(markup.Button("lesson-card", card.name()).
			And("data-result", kind, "aria-current", markup.If(slices.Equal(card.order, onStage), "true")).
			With(markup.El("span").Says(order), markup.El("b").Says(" "+result)))
	}
	return grid
}

// name is the order as a link has it.
func (c card) name() string { return words.List(c.order, ",") }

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
