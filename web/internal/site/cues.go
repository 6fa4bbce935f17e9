package site

import (
	"maps"
	"slices"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/playground"
)

// A cue is something that the loader can see before the program runs, with what
// the program makes of it. The build finds that out by trying, so that the
// loader needs no rules of its own. web/page/built.d.ts describes the fields.
type cue struct {
	Link     []string `json:"link,omitempty"`
	Stored   []string `json:"stored,omitempty"`
	Pressed  []string `json:"pressed,omitempty"`
	Dark     bool     `json:"dark,omitempty"`
	Language string   `json:"language,omitempty"`
	Look     look     `json:"look"`

	// example is a fragment that Link matches.
	example string
}

// look is the values of attributes, by their element's id and their name.
type look map[string]string

// findCues begins with the one that always holds. A later cue overrules an earlier one.
func findCues(words catalogues) []cue {
	plain := cue{}.try(words)
	cues := []cue{{Look: look{}}}
	for _, rivals := range rivalCues(words) {
		// Rivals speak of the same attributes: those that any of them changes.
		var looks []look
		changed := map[string]bool{}
		for _, rival := range rivals {
			tried := rival.try(words)
			looks = append(looks, tried)
			for place, value := range tried {
				changed[place] = changed[place] || value != plain[place]
			}
		}
		maps.DeleteFunc(changed, func(_ string, is bool) bool { return !is })
		for i, rival := range rivals {
			rival.Look = look{}
			for place := range changed {
				rival.Look[place] = looks[i][place]
				cues[0].Look[place] = plain[place]
			}
			cues = append(cues, rival)
		}
	}
	return cues
}

// rivalCues lists, for each thing that the first paint depends on, the cues that decide it.
func rivalCues(words catalogues) [][]cue {
	var puzzles []string
	var puzzleLinks, pressedAgain, spoken, languageLinks []cue
	for _, puzzle := range playground.Puzzles() {
		puzzles = append(puzzles, puzzle.Name)
		link := cue{Link: []string{"^#/?" + puzzle.Name + `\b`}, example: "#/" + puzzle.Name}
		puzzleLinks = append(puzzleLinks, link)
		// A press on the tab that a link has opened keeps the link's game.
		link.Pressed = []string{"puzzle", puzzle.Name}
		pressedAgain = append(pressedAgain, link)
	}
	languages := assets.Languages()
	for _, language := range languages {
		spoken = append(spoken, cue{Language: language})
		languageLinks = append(languageLinks, linked("lang", language, language))
	}
	themes := []string{"system", "light", "dark"}
	themeLinks := []cue{linked("theme", "light", "light"), linked("theme", "dark", "dark")}
	backToADarkSystem := cue{Pressed: []string{"theme", "system"}, Dark: true}

	return [][]cue{
		slices.Concat(stored(words, "puzzle", puzzles...), puzzleLinks, pressed("puzzle", puzzles), pressedAgain),
		slices.Concat(spoken, stored(words, "language", languages...), languageLinks, pressed("language", languages)),
		slices.Concat([]cue{{Dark: true}}, stored(words, "theme", themes[1:]...), themeLinks, pressed("theme", themes), []cue{backToADarkSystem}),
		stored(words, "sound", "", ""),
		stored(words, "shortcuts", "", ""),
		{linked("learn", "[^&]+", "proof")},
		{linked("embed", "1|true", "1")},
		{linked("answers", "0|false", "0")},
	}
}

// parameter is the pattern of a link in which a parameter has one of some values.
func parameter(name, values string) string { return "[?&;]" + name + "=(" + values + ")(&|$)" }

func linked(name, values, example string) cue {
	return cue{Link: []string{parameter(name, values)}, example: "#?" + name + "=" + example}
}

func pressed(action string, args []string) (cues []cue) {
	for _, arg := range args {
		cues = append(cues, cue{Pressed: []string{action, arg}})
	}
	return cues
}

// stored finds the record that each use of an action leaves in the setting of its name.
func stored(words catalogues, action string, args ...string) (cues []cue) {
	storage := map[string]string{}
	app := visit{words: words, storage: storage}.open(0, 0)
	// A choice that changes nothing is not stored.
	app.Do(action, args[len(args)-1])
	for _, arg := range args {
		app.Do(action, arg)
		for key, record := range storage {
			if strings.HasSuffix(key, "/setting/"+action) {
				cues = append(cues, cue{Stored: []string{key, record}})
			}
		}
	}
	return cues
}

// try opens the program where only this cue holds.
func (c cue) try(words catalogues) look {
	browser := visit{words: words, fragment: c.example, language: c.Language, dark: c.Dark}
	if c.Stored != nil {
		browser.storage = map[string]string{c.Stored[0]: c.Stored[1]}
	}
	app := browser.open(0, 0)
	if c.Pressed != nil {
		app.Do(c.Pressed[0], c.Pressed[1])
	}
	return lookOf(app.Page())
}

// lookOf picks the attributes that show, or that take room, while the program loads.
func lookOf(page playground.Page) look {
	whole := []string{"root", "language", "sound", "theme", "shortcuts"}
	mayBeHidden := []string{"learn", "best-score", "hint", "watch"}
	found := look{"root lang": page.Language}
	for _, region := range page.Regions {
		for attribute := range slices.Chunk(region.Attrs, 2) {
			id, name := region.ID, attribute[0]
			if slices.Contains(whole, id) || strings.HasPrefix(id, "tab-") && name == "aria-selected" || slices.Contains(mayBeHidden, id) && name == "hidden" {
				found[id+" "+name] = attribute[1]
			}
		}
	}
	return found
}
