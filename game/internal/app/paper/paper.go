// Package paper is the sheet that is printed in place of the page.
package paper

import (
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/progress"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
)

// Paper holds no sheet at first.
type Paper struct {
	progress *progress.Progress
	effects  *effects.Effects
	// sheet is "worksheet" or "key", of the course, or "results".
	sheet  string
	course *learn.Course
}

// New asks through those effects for the browser's Print.
func New(progress *progress.Progress, effects *effects.Effects) *Paper {
	return &Paper{progress: progress, effects: effects}
}

// Print asks for a sheet. The course may be nil. With "", printing is over.
func (p *Paper) Print(sheet string, course *learn.Course, allowed policy.Policy) {
	p.sheet = ""
	p.course = course
	if sheet == "results" || course != nil && (sheet == "worksheet" || sheet == "key" && allowed.Answers) {
		p.sheet = sheet
		p.effects.Print = true
	}
}

// View describes it.
func (p *Paper) View(f policy.Facts) markup.Node {
	switch p.sheet {
	case "":
		return markup.In("paper")
	case "results":
		return markup.In("paper").With(p.progress.Sheet(f))
	}
	return markup.In("paper").With(p.course.Worksheet(f.Tr, f.Setup, p.sheet == "key" && f.Answers))
}
