package app

import (
	"cmp"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

// panels is the column beside the scene. What is folded away is not computed.
func (v viewer) panels() []markup.Region {
	if v.address.embedded {
		return nil
	}
	lesson := v.lessons.byPuzzle[v.game.Puzzle]
	_, deals := v.game.Puzzle.(play.Dealer)
	_, reads := v.game.Puzzle.(play.Reader)
	regions := append(v.levels(),
		markup.In("fields").With(v.fields()...),
		markup.In("deal", "hidden", hiddenUnless(deals)),
		markup.In("typing", "hidden", hiddenUnless(reads)),
		markup.In("review", "hidden", hiddenUnless(v.notices.reviewing)),
		markup.In(whyPanel, "hidden", hiddenUnless(lesson != nil)),
	)
	if reads {
		regions = append(regions, markup.In("start", "value", v.notices.typed, "placeholder", v.tr.Say(v.game.Name()+".example"),
			"aria-invalid", markup.If(v.notices.typedFault.Key != "", "true")))
	}
	if v.notices.reviewing {
		regions = append(regions, markup.In("review-body").With(v.review()...))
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
