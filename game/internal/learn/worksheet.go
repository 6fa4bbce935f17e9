package learn

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Exercise is one question of a worksheet. Only Text is needed.
type Exercise struct {
	Text words.Phrase
	// TextUnder replaces it beside a game with other rules, by their play.Setup.CarriedRules.
	TextUnder map[string]words.Phrase
	// Boards are <svg> pictures, printed in a row, at most 30 mm high. Each
	// gives its size as a "width" in mm, and must be legible in black and white.
	Boards []markup.Node
	// Table has its secret cells left empty for the learner, and filled in the key.
	Table Table
	// Lines is how many are ruled for the learner to write on.
	Lines int
	// Answer is for the key.
	Answer words.Phrase
}

// Worksheet is the lesson on paper, under a setup's rules, or with key its answers.
func (c *Course) Worksheet(tr words.Translator, setup play.Setup, key bool) markup.Node {
	title, under := "sheet.worksheet", markup.Paragraph(tr.Say("sheet.name"))
	if key {
		title, under = "sheet.key", markup.Paragraph(tr.Say("app.name"))
	}
	list := markup.El("ol")
	for _, exercise := range c.lesson.Worksheet(tr) {
		if text, differs := exercise.TextUnder[setup.CarriedRules()]; differs {
			exercise.Text = text
		}
		list = list.With(exercise.node(tr, key))
	}
	heading := markup.El("h1").Says(tr.Say(title, words.Say(c.mode+".title")))
	return markup.El("article", "class", "sheet").With(heading, under, list)
}

func (e Exercise) node(tr words.Translator, key bool) markup.Node {
	item := markup.El("li").With(markup.Paragraph(tr.Speak(e.Text)))
	if len(e.Boards) > 0 && !key {
		item = item.With(markup.El("div", "class", "boards").With(e.Boards...))
	}
	if len(e.Table.Rows) > 0 {
		item = item.With(e.Table.Node(key))
	}
	if key {
		return item.With(markup.El("p", "class", "answer").Says(tr.Speak(e.Answer)))
	}
	for range e.Lines {
		item = item.With(markup.El("div", "class", "ruled"))
	}
	return item
}
