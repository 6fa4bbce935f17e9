package navigation

import (
	"cmp"
	"slices"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// SetField changes one field of the setup.
func (n *Navigator) SetField(name, value string) {
	old := n.game().Setup
	if !slices.ContainsFunc(old.Fields, func(f play.Field) bool { return f.Name == name }) {
		return
	}
	query, news := old.Mode.Adjust(old, name, value)
	if setup, err := old.Puzzle.Open(query); err != nil {
		n.Notices.TypedFault(err)
	} else {
		n.open(setup, news)
		n.Effects.Close = false // another field may follow
	}
}

// View describes the rules, and Set up in the map.
func (n *Navigator) View(f policy.Facts) []markup.Node {
	mode, rules := f.Setup.Mode, ownRules(f)
	regions := []markup.Node{
		markup.In("map-title").Says(f.Tr.Say(f.Setup.Puzzle.Name + ".title")),
		markup.In("usual-rules", "hidden", markup.HiddenUnless(len(rules) == 0)),
		markup.In("own-rules").With(rules...),
		markup.In("fields").With(fields(f)...),
		markup.In("deal-sized", "hidden", markup.HiddenUnless(mode.Deals != nil)),
		markup.In("typing", "hidden", markup.HiddenUnless(mode.Read != nil)),
	}
	if mode.Read == nil {
		return regions
	}
	return append(regions,
		markup.In("start-help").Says(f.Tr.Speak(f.Setup.Say("notation").Then(words.Say("input.help")))),
		markup.In("start", "value", n.typed, "placeholder", f.Say("example"), "aria-invalid", markup.If(n.Notices.HasTypedFault(), "true")))
}

// ownRules is those of a setup that has its own.
func ownRules(f policy.Facts) []markup.Node {
	if len(f.Setup.Rules) == 0 {
		return nil
	}
	list := markup.El("ul")
	for _, rule := range f.Setup.Rules {
		list = list.With(markup.El("li").Says(f.Tr.Speak(rule)))
	}
	return []markup.Node{markup.El("h2").Says(f.Say("title")), list}
}

func fields(f policy.Facts) (fields []markup.Node) {
	for _, field := range f.Setup.Fields {
		control := markup.El("input", "type", "number", "min", "1", "inputmode", "numeric")
		if field.Options != nil {
			control = markup.El("select")
		}
		for _, option := range field.Options {
			control = control.With(markup.Option(option.Value, cmp.Or(f.Tr.Speak(option.Label), option.Value)))
		}
		control = control.And("name", field.Name, "data-do", "field-"+field.Name, "value", field.Value)
		fields = append(fields, markup.Labelled(f.Tr.Say("field."+field.Name), control))
	}
	return fields
}
