package app

import (
	"cmp"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// panels is the column beside the scene.
func (v viewer) panels() []markup.Region {
	if v.address.embedded {
		return nil
	}
	_, deals := v.game.Puzzle.(play.Dealer)
	_, reads := v.game.Puzzle.(play.Reader)
	rules := v.rules()
	regions := append(v.levels(),
		markup.In("usual-rules", "hidden", hiddenUnless(len(rules) == 0)),
		markup.In("own-rules").With(rules...),
		markup.In("fields").With(v.fields()...),
		markup.In("deal", "hidden", hiddenUnless(deals)),
		markup.In("typing", "hidden", hiddenUnless(reads)),
		markup.In("review", "hidden", hiddenUnless(v.notices.reviewing)),
	)
	if reads {
		help := v.tr.Speak(words.Say(v.game.Name() + ".notation").Then(words.Say("input.help")))
		regions = append(regions, markup.In("start-help").Says(help))
		regions = append(regions, markup.In("start", "value", v.notices.typed, "placeholder", v.tr.Say(v.game.Name()+".example"),
			"aria-invalid", markup.If(v.notices.typedFault.Key != "", "true")))
	}
	review := markup.In("review-body")
	if v.notices.reviewing {
		review = review.With(v.review()...)
	}
	return append(regions, review)
}

// lesson is the Learn view, and the ways into it.
func (v viewer) lesson() []markup.Region {
	course := v.lessons.course
	regions := []markup.Region{
		markup.In("invitation", "hidden", hiddenUnless(v.lessons.courses[v.game.Puzzle] != nil)),
		markup.In("learn-aside", "hidden", hiddenUnless(course != nil)),
		markup.In("setup", "hidden", hiddenUnless(course == nil || course.Suits())),
	}
	if course == nil {
		return append(regions, markup.In("learn", "hidden", "hidden"), markup.In("learn-text"), markup.In("learn-reply"), markup.In("learn-figure"))
	}
	return append(regions, course.View(v.lessonContext())...)
}

// rules is those of a setup that has its own.
func (v viewer) rules() []markup.Node {
	if len(v.game.Setup.Rules) == 0 {
		return nil
	}
	list := markup.El("ul")
	for _, rule := range v.game.Setup.Rules {
		list = list.With(markup.El("li").Says(v.tr.Speak(rule)))
	}
	return []markup.Node{markup.El("h2").Says(v.tr.Say(v.game.Name() + ".title")), list}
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
