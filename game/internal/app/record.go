package app

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

const (
	recordPanel = "record"
	// The list shows so many steps at a time, so that a long game costs no more than a short one.
	recordPageSteps = 20
)

// record is the list of the game's moves.
type record struct {
	// page is one that the player has turned to, while they stand where they did.
	page   int
	game   *play.Game
	turnAt int

	// text is what was last copied, from the field with this id.
	field, text string
}

// These actions work the list of moves.
type (
	// TurnRecord shows the page with that number, counted from 0.
	TurnRecord int
	// Copy says that the text of the field with that id is about to be copied.
	Copy string
)

func (page TurnRecord) do(a *App) {
	game := a.game()
	a.record.page = max(0, min(int(page), game.Len()/recordPageSteps))
	a.record.game = game
	a.record.turnAt = game.At()
}

// A game can be a megabyte of text, so it is written only now.
func (field Copy) do(a *App) {
	for _, format := range recordFormats() {
		if format.field == string(field) {
			a.record.field = format.field
			a.record.text = format.write(transcribe(a.game(), a.translator()))
		}
	}
}

func (r *record) pageOf(game *play.Game) int {
	if r.game == game && r.turnAt == game.At() {
		return min(r.page, game.Len()/recordPageSteps)
	}
	return game.At() / recordPageSteps
}

// moveList is worked out only while its panel is unfolded.
func (v viewer) moveList() []markup.Region {
	if !v.settings.unfolded[recordPanel] || v.address.embedded {
		return nil
	}
	page, last := v.record.pageOf(v.game), v.game.Len()/recordPageSteps
	from := page * recordPageSteps
	to := min(from+recordPageSteps-1, v.game.Len())
	turn := func(id string, to int) markup.Region {
		return markup.In(id, "data-arg", strconv.Itoa(to), "aria-disabled", markup.If(to < 0 || to > last, "true"))
	}
	regions := []markup.Region{
		markup.In("record-body").With(v.recordTable(from, to)),
		markup.In("record-pager", "hidden", hiddenUnless(last > 0)),
		markup.In("record-range").Says(v.tr.Say("record.range", from, to, v.game.Len())),
		turn("record-earlier", page-1),
		turn("record-later", page+1),
	}
	for _, format := range recordFormats() {
		regions = append(regions, markup.In(format.field, "value", markup.If(format.field == v.record.field, v.record.text)))
	}
	return regions
}

func (v viewer) recordTable(from, to int) markup.Node {
	head, body := markup.El("tr"), markup.El("tbody")
	for _, name := range recordHead(v.tr) {
		head = head.With(markup.El("th", "scope", "col").Says(name))
	}
	values := v.recordValues()
	for i := from; i <= to; i++ {
		cells := recordRow(v.game, i, v.tr)
		name := v.tr.Say("record.go", i)
		if i == 0 {
			name = v.tr.Say("record.go-start")
		}
		current := markup.If(i == v.game.At(), "step")
		button := markup.Button("seek", strconv.Itoa(i)).And("aria-label", name, "aria-current", current).Says(cells.number)
		move := markup.El("td").With(markup.El("span").Says(cells.move))
		if value, slipped := values[i]; slipped {
			move = move.With(v.valueMark(value))
		}
		// Spaces let a long position wrap between its numbers.
		position := markup.El("td").With(
			markup.El("span").Says(strings.ReplaceAll(cells.position, ",", " ")),
			markup.El("small").Says(strings.ReplaceAll(cells.remark, ",", " ")))
		body = body.With(markup.El("tr", "data-current", flag(current != ""), "data-ahead", flag(i > v.game.At())).With(
			markup.El("th", "scope", "row").With(button), move, position,
			markup.El("td").Says(cells.cost), markup.El("td").Says(cells.total)))
	}
	return markup.El("table").With(markup.El("thead").With(head), body)
}

// recordValues gives the slips by their number, while the review or the coach tells them anyway.
func (v viewer) recordValues() map[int]play.Value {
	values := map[int]play.Value{}
	if v.candour() != noAnswers && (v.notices.reviewing || v.coaching()) {
		for _, slip := range v.game.Review() {
			values[slip.Number] = slip.Value
		}
	}
	return values
}

func (v viewer) valueMark(value play.Value) markup.Node {
	sign, meaning := "+"+strconv.Itoa(value.Extra), words.Say("value.extra", value.Extra)
	if value.Loses {
		sign, meaning = "×", words.Say("value.loses")
	}
	return markup.El("b", "role", "img", "aria-label", v.tr.Speak(meaning)).Says(sign)
}
