package app

import (
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// icon is one of the page's own symbols.
func icon(name, class string) markup.Node {
	return markup.El("svg", "class", class, "aria-hidden", "true").With(markup.El("use", "href", "#icon-"+name))
}

func (v viewer) stars(mark save.Mark) markup.Node {
	stars := markup.El("span", "class", "stars", "role", "img", "aria-label", v.tr.Speak(describeMark(mark)))
	for i := range save.MostStars {
		stars = stars.With(icon("star", "star").And("data-won", flag(i < mark.Stars())))
	}
	return stars
}

func describeMark(mark save.Mark) words.Phrase {
	if mark == "" {
		return words.Say("mark.none")
	}
	return words.Say("mark.stars", mark.Stars(), save.MostStars, words.Say("mark."+string(mark)))
}

func levelTitle(puzzle play.Puzzle, level play.Level) words.Phrase {
	return words.Say("level." + puzzle.About().Name + "." + level.Name)
}

// heading names the level, or else the puzzle.
func (v viewer) heading() words.Phrase {
	index := levelIndex(v.game)
	if index < 0 {
		return words.Say(v.game.Name() + ".title")
	}
	return words.Say("level.heading", index+1, levelTitle(v.game.Puzzle, levelsOf(v.game.Puzzle)[index]))
}

func (v viewer) levels() []markup.Region {
	levels, current, classic := levelsOf(v.game.Puzzle), levelIndex(v.game), play.Classic(v.game.Puzzle).Query
	var items []markup.Node
	for i, level := range levels {
		mark := v.progress.records.Mark(v.game.Name(), level.Name)
		title := v.tr.Speak(levelTitle(v.game.Puzzle, level))
		button := markup.Button("level", level.Name).And("aria-current", markup.If(i == current, "true"), "title", title).With(
			markup.El("b").Says(strconv.Itoa(i+1)),
			markup.El("span", "class", "title").Says(title))
		if !v.address.hideAnswers {
			button = button.And("data-mark", string(mark)).With(v.stars(mark))
		} else if mark != "" {
			button = button.With(markup.El("span", "role", "img", "aria-label", v.tr.Say("mark.solved")).With(icon("tick", "icon")))
		}
		if level.Query == classic {
			button = button.With(markup.El("small", "class", "classic").Says(v.tr.Say("level.classic")))
		}
		if level.Hard {
			button = button.With(markup.El("small", "class", "hard").Says(v.tr.Say("level.hard")))
		}
		items = append(items, markup.El("li").With(button))
	}

	note := words.Say("levels.kept")
	if v.progress.records.Failing() {
		note = words.Say("levels.unsaved")
	}
	reset := markup.In("reset", "data-do", "reset").Says(v.tr.Say("levels.reset"))
	if v.progress.beforeReset != nil {
		reset = markup.In("reset", "data-do", "undo-reset").Says(v.tr.Say("levels.unreset"))
		note = words.Say("news.reset")
	}
	return []markup.Region{
		markup.In("levels", "hidden", hiddenUnless(len(levels) > 0)),
		markup.In("levels-body").With(items...),
		markup.In("progress-note").Says(v.tr.Speak(note)),
		reset,
	}
}
