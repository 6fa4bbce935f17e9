package app

import "hopdropflip/game/internal/markup"

// Print asks for one of the sheets below to be printed in place of the page.
// The zero Print says that printing is over.
type Print string

// The sheets.
const (
	Worksheet Print = "worksheet"
	AnswerKey Print = "key"
	Results   Print = "results"
)

func (sheet Print) do(a *App) {
	hasLesson := a.lessons.courses[a.game().Puzzle] != nil
	a.printing = ""
	if sheet == Results || hasLesson && (sheet == Worksheet || sheet == AnswerKey && !a.address.hideAnswers) {
		a.printing = sheet
		a.effects.Print = true
	}
}

// paper is the sheet being printed.
func (v viewer) paper() []markup.Region {
	var sheet []markup.Node
	course := v.lessons.courses[v.game.Puzzle]
	switch {
	case v.printing == Results:
		heading := []markup.Node{markup.El("h1").Says(v.tr.Say("results.title")), markup.Paragraph(v.tr.Say("sheet.name"))}
		sheet = append(sheet, markup.El("article", "class", "sheet").With(heading...).With(v.resultNodes(v.resultTables())...))
	case v.printing != "" && course != nil:
		sheet = append(sheet, course.Worksheet(v.tr, v.printing == AnswerKey))
	}
	return []markup.Region{markup.In("paper").With(sheet...)}
}
