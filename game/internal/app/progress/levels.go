package progress

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Stars shows a mark.
func Stars(tr words.Translator, mark save.Mark) markup.Node {
	label := words.Say("mark.none")
	if mark != "" {
		label = words.Say("mark.stars", mark.Stars(), save.MostStars, words.Say("mark."+string(mark)))
	}
	stars := markup.El("span", "class", "stars", "role", "img", "aria-label", tr.Speak(label))
	for i := range save.MostStars {
		stars = stars.With(markup.Icon("star", "star").And("data-won", markup.Flag(i < mark.Stars())))
	}
	return stars
}

func levelTitle(puzzle *play.Puzzle, level play.Level) words.Phrase {
	return words.Say("level." + puzzle.Name + "." + level.Name)
}

// LevelHeading names a setup that is a level, and says nothing of any other.
func LevelHeading(puzzle *play.Puzzle, query string) words.Phrase {
	index := puzzle.LevelOf(query)
	if index < 0 {
		return words.Phrase{}
	}
	return words.Say("level.heading", index+1, levelTitle(puzzle, puzzle.Levels[index]))
}

// View describes the panel on progress, and the map and the results while they are open.
func (p *Progress) View(f policy.Facts) []markup.Node {
	note := words.Say("levels.kept")
	switch {
	case p.erased != nil:
		note = words.Say("news.reset")
	case p.Unsaved():
		note = words.Say("levels.unsaved")
	}
	return append(slices.Concat(p.resultsDialog(f), p.mapDialog(f)),
		markup.In("file-news").With(markup.Span(f.Tr.Speak(p.fileNews))),
		markup.In("progress-note").Says(f.Tr.Speak(note)),
		markup.In("undo-reset", "hidden", markup.HiddenUnless(p.erased != nil)),
	)
}

// OpenMap says that its dialog is open. The levels and days are most of the page, so they are described only then.
func (p *Progress) OpenMap() { p.mapping = true }

func (p *Progress) mapDialog(f policy.Facts) []markup.Node {
	if !p.mapping {
		return []markup.Node{markup.In("today"), markup.In("earlier-days"), markup.In("levels-body")}
	}
	return append(p.days(f), markup.In("levels-body").With(p.levels(f)...))
}

// levels has a part of the map for each mode, in the order of their levels.
func (p *Progress) levels(f policy.Facts) (parts []markup.Node) {
	puzzle := f.Setup.Puzzle
	classic := puzzle.Classic().Query
	var modes []*play.Mode
	lists := map[*play.Mode][]markup.Node{}
	for i, level := range puzzle.Levels {
		mode := puzzle.ModeOf(play.ReadQuery(level.Query))
		if lists[mode] == nil {
			modes = append(modes, mode)
		}
		lists[mode] = append(lists[mode], markup.El("li").With(p.levelButton(f, i, level.Query == classic)))
	}
	for _, mode := range modes {
		title := words.Say("panel.levels")
		if len(modes) > 1 {
			title = words.Say(mode.Name + ".part")
		}
		parts = append(parts, markup.El("section").With(markup.El("h3").Says(f.Tr.Speak(title)), markup.El("ol", "class", "levels").With(lists[mode]...)).With(p.grades(f, mode)...))
	}
	return parts
}

func (p *Progress) levelButton(f policy.Facts, index int, isClassic bool) markup.Node {
	puzzle := f.Setup.Puzzle
	level := puzzle.Levels[index]
	mark := p.records.Mark(puzzle.Name, level.Name)
	button := markup.Button("level", level.Name).And("aria-current", markup.If(level.Query == f.Setup.Query, "true")).With(
		markup.El("b").Says(strconv.Itoa(index+1)),
		markup.El("span", "class", "title").Says(f.Tr.Speak(levelTitle(puzzle, level))))
	button = withMark(f, button, mark)
	if isClassic {
		button = button.With(markup.El("small", "class", "classic").Says(f.Tr.Say("level.classic")))
	}
	if level.Hard {
		button = button.With(markup.El("small", "class", "hard").Says(f.Tr.Say("level.hard")))
	}
	if level.Explore {
		button = button.With(markup.El("small", "class", "explore").Says(f.Tr.Say("level.explore")))
	}
	return button
}
