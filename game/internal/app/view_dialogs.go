package app

import (
	"html"
	"strconv"

	"hopdropflip/game/internal/markup"
)

func (v viewer) sharing() []markup.Region {
	snippet := `<iframe src="` + html.EscapeString(v.link(true)) + `" title="` + html.EscapeString(v.title()) +
		`" width="720" height="640" style="max-width:100%;border:0" loading="lazy"></iframe>`
	return []markup.Region{
		markup.In("share-link", "value", v.link(false)),
		markup.In("share-snippet", "value", snippet),
	}
}

// howToPlay is the guide's step, and the keys of the puzzle's own controls.
func (v viewer) howToPlay() []markup.Region {
	keys := markup.El("dl")
	for _, control := range controlsOf(v.game) {
		if control.Key != "" {
			keys = keys.With(markup.El("dt").With(markup.El("kbd").Says(control.Key)), markup.El("dd").Says(v.tr.Speak(control.Label)))
		}
	}
	regions := []markup.Region{
		markup.In("own-keys", "hidden", hiddenUnless(keys.Children != nil)).With(keys),
		markup.In("guide", "hidden", hiddenUnless(v.guide.isOpen())),
	}
	if !v.guide.isOpen() {
		return regions
	}
	step, steps := v.guide.index+1, len(v.guide.steps)
	// The last step's button is the same element, so that it keeps the focus.
	next := markup.In("guide-next", "data-do", "guide", "data-arg", strconv.Itoa(step+1)).Says(v.tr.Say("guide.next"))
	if step == steps {
		next = markup.In("guide-next", "data-do", "close", "data-arg", "").Says(v.tr.Say("guide.play"))
	}
	return append(regions,
		markup.In("guide-count").Says(v.tr.Say("guide.count", step, steps)),
		markup.In("guide-text").Says(v.tr.Speak(v.guide.steps[step-1].Text)),
		markup.In("guide-back", "data-arg", strconv.Itoa(step-1), "aria-disabled", markup.If(step == 1, "true")),
		markup.In("guide-again", "data-arg", strconv.Itoa(step)),
		next)
}
