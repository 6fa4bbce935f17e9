package app

import (
	"strconv"

	"hopdropflip/game/internal/markup"
)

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
