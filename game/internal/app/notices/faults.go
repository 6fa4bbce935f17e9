package notices

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
)

// LinkFault adds one of a link's problems.
func (n *Notices) LinkFault(problem words.Phrase) { n.linkFault = n.linkFault.Then(problem) }

// TypedFault says why a field's text was refused.
func (n *Notices) TypedFault(why error) { n.typedFault = words.Explain(why) }

// ForgetTypedFault ends that, once the field is out of sight.
func (n *Notices) ForgetTypedFault() { n.typedFault = words.Phrase{} }

// HasTypedFault reports whether that is still being said.
func (n *Notices) HasTypedFault() bool { return n.typedFault.Key != "" }

// DrawingFault says whether the scene cannot be drawn.
func (n *Notices) DrawingFault(failed bool) { n.drawingFault = failed }

// Dismiss puts the alert away.
func (n *Notices) Dismiss() {
	n.linkFault = words.Phrase{}
	n.typedFault = words.Phrase{}
	n.drawingFault = false
}

func (n *Notices) faults(tr words.Translator) []markup.Node {
	alert := n.linkFault.Then(n.typedFault)
	if n.drawingFault {
		alert = words.Say("alert.no-webgl").Then(alert)
	}
	return []markup.Node{
		markup.In("alert").With(markup.Span(tr.Speak(alert))),
		markup.In("trouble", "data-shown", markup.Flag(alert.Key != "")),
		markup.In("start-error").With(markup.Span(tr.Speak(n.typedFault))),
	}
}
