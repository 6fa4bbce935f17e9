package app

import (
	"cmp"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// A review lists this many slips at most. A game can have thousands.
const mostSlips = 200

// panels is the column beside the scene. What is folded away is not computed.
func (v viewer) panels() []markup.Region {
	if v.address.embedded {
		return nil
	}
	lesson := v.lessons.byPuzzle[v.game.Puzzle]
	_, deals := v.game.Puzzle.(play.Dealer)
	_, reads := v.game.Puzzle.(play.Reader)
	regions := []markup.Region{
		markup.In("fields").With(v.fields()...),
		markup.In("deal", "hidden", hiddenUnless(deals)),
		markup.In("typing", "hidden", hiddenUnless(reads)),
		markup.In("review", "hidden", hiddenUnless(v.notices.reviewing)),
		markup.In(whyPanel, "hidden", hiddenUnless(lesson != nil)),
	}
	if reads {
		regions = append(regions, markup.In("start", "value", v.notices.typed, "placeholder", v.tr.Say(v.game.Name()+".example"),
			"aria-invalid", markup.If(v.notices.typedFault.Key != "", "true")))
	}
	if v.notices.reviewing {
		regions = append(regions, markup.In("review-body").With(v.review()...))
	}
	if v.settings.unfolded["levels"] {
		regions = append(regions, markup.In("levels-body").With(v.levels()...))
	}
	if v.settings.unfolded[whyPanel] && lesson != nil {
		regions = append(regions, markup.In("why-body").With(lesson.View(lessonHost{v.App}, v.tr)...))
	}
	return regions
}

func (v viewer) fields() (fields []markup.Node) {
	for _, field := range v.game.Setup.Fields {
		control := markup.El("input", "type", "number", "min", "1", "inputmode", "numeric")
		if field.Options != nil {
			control = markup.El("select")
		}
		for _, option := range field.Options {
			control = control.With(markup.Option(option.Value, cmp.Or(v.tr.Speak(option.Label), option.Value)))
		}
		control = control.And("name", field.Name, "data-do", "field-"+field.Name, "value", field.Value)
		fields = append(fields, markup.Labelled(v.tr.Say("field."+field.Name), control))
	}
	return fields
}

func (v viewer) levelName(level play.Level) words.Phrase {
	return words.Say("level." + v.game.Name() + "." + level.Name)
}

func (v viewer) levels() []markup.Node {
	list, current := markup.El("ol", "class", "levels"), levelIndex(v.game)
	for i, level := range levelsOf(v.game.Puzzle) {
		mark := string(v.progress.records.Mark(v.game.Name(), level.Name))
		detail := words.Say("level.par", play.Judge(setupOf(v.game.Puzzle, level).Start).Cost)
		if mark != "" {
			detail = words.Say("level.marked", detail, words.Say("mark."+mark))
		}
		list = list.With(markup.El("li").With(
			markup.Button("level", level.Name).And("data-mark", mark, "aria-current", markup.If(i == current, "true")).With(
				markup.El("b").Says(v.tr.Speak(v.levelName(level))),
				markup.El("small").Says(v.tr.Speak(detail)))))
	}
	note := words.Say("levels.kept")
	if v.progress.records.Failing() {
		note = words.Say("levels.unsaved")
	}
	return []markup.Node{list, markup.El("p", "class", "note").Says(v.tr.Speak(note.Then(words.Say("levels.help"))))}
}

func (v viewer) review() []markup.Node {
	game, slips := v.game, v.game.Review()
	summary := words.Say("review.slips", len(slips))
	switch {
	case !game.Best().Solvable:
		summary = words.Say("news.impossible")
	case len(slips) == 0:
		summary = words.Say("review.perfect")
	case len(slips) > mostSlips:
		summary = summary.Then(words.Say("review.cut", mostSlips))
		slips = slips[:mostSlips]
	}
	list := markup.El("ul", "class", "slips")
	for _, slip := range slips {
		list = list.With(markup.El("li").With(markup.Button("slip", strconv.Itoa(slip.Number)).Says(v.tr.Speak(game.DescribeSlip(slip)))))
	}
	nodes := []markup.Node{markup.Paragraph(v.tr.Speak(summary)), list}
	levels := levelsOf(game.Puzzle)
	if next := levelIndex(game) + 1; next > 0 && next < len(levels) && game.Step(game.Len()).Position.Solved() {
		nodes = append(nodes, markup.Button("level", levels[next].Name).Says(v.tr.Say("review.next", v.levelName(levels[next]))))
	}
	return nodes
}
