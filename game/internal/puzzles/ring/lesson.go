package ring

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

type lesson struct {
	// What follows is worked out once for the setup with this query.
	query  string
	bound  ring.Bound
	routes routes
	// The pair-after-pair plan exists for the ordered start only.
	obvious     []string
	obviousCost int
}

// Lesson implements play.Teacher.
func (Puzzle) Lesson() play.Lesson { return &lesson{} }

func (l *lesson) study(setup play.Setup) {
	if l.query == setup.Query {
		return
	}
	start := setup.Start.(ring.Ring)
	*l = lesson{query: setup.Query, routes: newRoutes(start)}
	l.bound, _ = start.Explain() // a start of the page's size is always explained
	if seats := start.Seats(); slices.IsSorted(seats) {
		l.obvious, _ = ring.PairByPair(len(seats))
		var position solver.Position = start
		for _, move := range l.obvious {
			next, cost, _ := position.Play(move)
			position = next
			l.obviousCost += cost
		}
	}
}

func (l *lesson) Do(host play.LessonHost, action, arg string) {
	game := host.Game()
	l.study(game.Setup)
	number, err := strconv.Atoi(arg)
	switch {
	case action == "why-obvious":
		host.Demonstrate(l.obvious, words.Say("ring.playing.obvious", l.obviousCost))
	case err != nil:
	case action == "why-route":
		if route := l.routes.get(number); route != nil {
			host.Demonstrate(route, words.Say("ring.playing.route", number+1, game.Best().Cost))
		}
	case action == "why-page":
		l.routes.turnTo(number)
	}
}

func (l *lesson) View(host play.LessonHost, tr words.Translator) []markup.Node {
	game := host.Game()
	l.study(game.Setup)
	people, best, groups := len(l.bound.Final), game.Best().Cost, len(l.bound.Groups)
	if best == 0 {
		return []markup.Node{markup.Paragraph(tr.Say("news.nothing-to-do"))}
	}
	argument := words.Say("ring.why.cycles", groups, people)
	if l.bound.Extra != 0 {
		argument = argument.Then(words.Say("ring.why.extra", l.bound.Extra))
	}
	argument = argument.Then(words.Say("ring.why.rotations", people, best))
	plans := markup.El("div", "class", "plans").With(markup.Button("why-route", "0").Says(tr.Say("ring.play.best", best)))
	var comparison words.Phrase
	if l.obvious != nil {
		argument = words.Say("ring.why.pairs", people, groups, best/groups, best)
		comparison = words.Say("ring.why.same")
		if l.obviousCost > best {
			comparison = words.Say("ring.why.nesting", l.obviousCost, best)
		}
		plans = plans.With(markup.Button("why-obvious", "").Says(tr.Say("ring.play.obvious", l.obviousCost)))
	}

	parts, placed := drawChords(game)
	height, bars := l.drawBound(game, placed, tr)
	alternative := tr.Say("ring.why.alternative", people, groups, best, min(placed, groups), game.Now().Spent)
	return append([]markup.Node{
		markup.Paragraph(tr.Speak(argument)),
		chart.Figure(tr, "ring", "img", height, alternative, append(parts, bars...)),
		markup.Paragraph(tr.Speak(comparison)),
		plans,
	}, l.routes.view(tr)...)
}

const circleHeight = 252

// drawChords joins each seat to the one where its first sitter ends, on the
// timeline if that is complete and otherwise with best play. It counts the
// pairs, or cycles, whose members have all arrived.
func drawChords(game *play.Game) (parts []markup.Node, placed int) {
	now, end := game.Now().Position.(ring.Ring), game.Step(game.Len()).Position
	if !end.Solved() {
		end = now
	}
	first, seats := game.Setup.Start.(ring.Ring).Seats(), now.Seats()
	_, final := bestEnding(end)
	circle := paint.NewOval(paint.Pt(chart.Width/2, circleHeight/2), 86, 86)
	at := func(seat int, out float64) paint.Point { return circle.At(float64(seat)/float64(len(seats)), out) }

	parts = append(parts, chart.Disc(chart.Band, circle.Centre, circle.RX))
	seen := make([]bool, len(seats))
	for seat := range seats {
		if seen[seat] || first[seat] == final[seat] {
			continue
		}
		chord, arrived := chart.Through(at(seat, 0)), true
		for members := 1; !seen[seat]; members++ {
			seen[seat] = true
			arrived = arrived && seats[seat] == final[seat]
			seat = slices.Index(final, first[seat])
			// A pair's way back would fill the gaps of its dashed chord.
			if members != 2 || !seen[seat] {
				chord.Line(at(seat, 0))
			}
		}
		if arrived {
			parts = append(parts, chord.Stroke(chart.Leaf, 4))
			placed++
		} else {
			parts = append(parts, chart.Dashed(chord.Stroke(chart.Berry, 1.5)))
		}
	}
	radius := min(12, 255/float64(len(seats)))
	person := func(number int, centre paint.Point, rim chart.Tone) {
		parts = append(parts, chart.Disc(rim, centre, radius), chart.Disc(chart.Paper, centre, radius-1.8),
			chart.Text(strconv.Itoa(number), centre, radius, "middle"))
	}
	for seat, number := range seats {
		person(number, at(seat, 0), chart.Ink)
	}
	person(now.Runner(), at(now.At()-1, radius*2+1), chart.Cursor)
	return parts, placed
}

// drawBound stacks what each pair must cost, one below and after the other,
// and sets the plans and the player's distance against the sum.
func (l *lesson) drawBound(game *play.Game, placed int, tr words.Translator) (height float64, parts []markup.Node) {
	const left, width, pitch, thickness = 8.0, 284.0, 28.0, 10.0
	people, best := len(l.bound.Final), game.Best().Cost
	unit, y := width/float64(max(best, l.obviousCost, game.Now().Spent)), float64(circleHeight+4)
	row := func(label string, total int) {
		parts = append(parts, chart.Text(label, paint.Pt(left, y+5), 11, "start"), chart.Text(strconv.Itoa(total), paint.Pt(left+width, y+5), 12, "end"))
		y += pitch
	}
	block := func(tone chart.Tone, from, length int) {
		parts = append(parts, chart.Box(tone, left+float64(from)*unit, y-pitch+13, max(float64(length)*unit-1, 0), thickness))
	}

	sum := 0
	for i, group := range l.bound.Groups {
		label, tone := tr.Say("ring.chart.group", group.Drops, people, group.Walk), chart.Rule
		if i < placed {
			tone = chart.Leaf
		}
		row(label, sum+group.Drops*people+group.Walk)
		for range group.Drops {
			block(tone, sum, people)
			sum += people
		}
		block(chart.Honey, sum, group.Walk)
		sum += group.Walk
	}
	if l.bound.Extra != 0 {
		row(tr.Say("ring.chart.extra", l.bound.Extra), best)
		block(chart.Honey, sum, l.bound.Extra)
	}
	y += 6
	row(tr.Say("ring.chart.best"), best)
	block(chart.Leaf, 0, best)
	if l.obvious != nil {
		row(tr.Say("ring.chart.obvious"), l.obviousCost)
		block(chart.Berry, 0, l.obviousCost)
	}
	row(tr.Say("ring.chart.spent"), game.Now().Spent)
	block(chart.Cursor, 0, game.Now().Spent)
	return y + 4, parts
}
