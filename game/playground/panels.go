package playground

import (
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// A review lists this many slips at most. A game can have thousands.
const mostSlips = 200

// panels is the column beside the scene. What is folded away is not computed.
func (a *App) panels(tr words.Translator) []Node {
	if a.embedded {
		return nil
	}
	regions := []Node{
		region("fields").With(a.fields(tr)...),
		region("start", "value", a.typed, "placeholder", tr.Say(a.puzzleName()+".example"), "aria-invalid", markup.If(a.typedError.Key != "", "true")),
		region("review", "hidden", hiddenUnless(a.reviewing)),
	}
	if a.reviewing {
		regions = append(regions, region("review-body").With(a.review(tr)...))
	}
	if a.unfolded["levels"] {
		regions = append(regions, region("levels-body").With(a.levels(tr)...))
	}
	if a.unfolded["why"] {
		regions = append(regions, region("why-body").With(a.lesson().View(desk{a}, tr)...))
	}
	return regions
}

func (a *App) fields(tr words.Translator) []Node {
	var fields []Node
	for _, field := range a.game.Setup.Fields {
		control := markup.El("input", "type", "number", "min", "1", "inputmode", "numeric")
		if field.Options != nil {
			control = markup.El("select")
		}
		for _, option := range field.Options {
			label := tr.Speak(option.Label)
			if label == "" {
				label = option.Value
			}
			control = control.With(markup.Option(option.Value, label))
		}
		control = control.And("name", field.Name, "data-do", "field-"+field.Name, "value", field.Value)
		fields = append(fields, markup.Labelled(tr.Say("field."+field.Name), control))
	}
	return fields
}

func (a *App) levelName(level play.Level) words.Phrase {
	return words.Say("level." + a.puzzleName() + "." + level.Name)
}

func (a *App) levels(tr words.Translator) []Node {
	list, current := markup.El("ol", "class", "levels"), a.levelIndex()
	for i, level := range a.game.Puzzle.Levels() {
		mark := a.book.Mark(a.puzzleName(), level.Name)
		detail := words.Say("level.par", a.parOf(level))
		if mark != "" {
			detail = words.Say("level.marked", detail, words.Say("mark."+mark))
		}
		list = list.With(markup.El("li").With(
			markup.Button("level", level.Name).And("data-mark", mark, "aria-current", markup.If(i == current, "true")).With(
				markup.El("b").Says(tr.Speak(a.levelName(level))),
				markup.El("small").Says(tr.Speak(detail)))))
	}
	note := "levels.kept"
	if a.book.Failing() {
		note = "levels.unsaved"
	}
	return []Node{list, markup.El("p", "class", "note").Says(tr.Say(note))}
}

func (a *App) review(tr words.Translator) []Node {
	game, slips := a.game, a.game.Review()
	summary := words.Say("review.slips", len(slips))
	switch {
	case !game.Par().Solvable:
		summary = words.Say("news.impossible")
	case len(slips) == 0:
		summary = words.Say("review.perfect")
	case len(slips) > mostSlips:
		summary, slips = summary.Then(words.Say("review.cut", mostSlips)), slips[:mostSlips]
	}
	list := markup.El("ul", "class", "slips")
	for _, slip := range slips {
		list = list.With(markup.El("li").With(markup.Button("slip", strconv.Itoa(slip.Number)).Says(tr.Speak(a.describeSlip(slip)))))
	}
	nodes := []Node{markup.Paragraph(tr.Speak(summary)), list}
	levels := game.Puzzle.Levels()
	if next := a.levelIndex() + 1; next > 0 && next < len(levels) && game.Step(game.Len()).Position.Solved() {
		nodes = append(nodes, markup.Button("level", levels[next].Name).Says(tr.Say("review.next", a.levelName(levels[next]))))
	}
	return nodes
}
