package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"hopdropflip/assets"
	"hopdropflip/assets/messages"
	"hopdropflip/game/playground"
)

// catalogues is the messages by language and key.
type catalogues map[string]map[string]string

func readCatalogues() (catalogues, error) {
	words := catalogues{}
	for _, language := range assets.Languages() {
		catalogue, err := messages.Catalogue(language)
		if err != nil {
			return nil, err
		}
		words[language] = catalogue
	}
	return words, nil
}

// captions is what stands on the still pictures, before messages.js has come.
func (words catalogues) captions() catalogues {
	captions := catalogues{}
	for language, catalogue := range words {
		captions[language] = map[string]string{}
		for _, puzzle := range playground.Puzzles() {
			captions[language][puzzle.Name+".title"] = catalogue[puzzle.Name+".title"]
			captions[language][puzzle.Name+".classic-goal"] = classicGoal(words, puzzle.Name, language)
		}
	}
	return captions
}

// failures is the messages that must show even if messages.js is lost.
func (words catalogues) failures() catalogues {
	picked := catalogues{}
	for language, catalogue := range words {
		picked[language] = map[string]string{}
		for _, key := range []string{"load.failed", "load.unsupported", "load.crashed", "load.retry"} {
			picked[language][key] = catalogue[key]
		}
	}
	return picked
}

// pageData is what the templates in web/page can use.
type pageData struct {
	// Language and Puzzle are the defaults.
	Language, Puzzle string
	// NextLanguage is the one that the language button offers at first.
	NextLanguage, NextLanguageName string
	Name, About                    string
	// Failures is JSON for guard.js.
	Failures string
	Puzzles  []listing
}

type listing struct {
	playground.Listing
	// Rules is the keys of the rules' messages.
	Rules []string
}

func newPageData(words catalogues) pageData {
	languages := assets.Languages()
	catalogue := words[languages[0]]
	next := languages[1%len(languages)]
	data := pageData{
		Language: languages[0], NextLanguage: next, NextLanguageName: catalogue["language."+next],
		Puzzle: playground.Puzzles()[0].Name, Name: catalogue["app.name"], About: catalogue["app.about"],
		Failures: asJSON(words.failures()),
	}
	for _, puzzle := range playground.Puzzles() {
		data.Puzzles = append(data.Puzzles, listing{puzzle, numberedKeys(catalogue, puzzle.Name+".rule.")})
	}
	return data
}

// numberedKeys counts from 1 for as long as the catalogue has the key.
func numberedKeys(catalogue map[string]string, prefix string) (keys []string) {
	for number := 1; catalogue[prefix+strconv.Itoa(number)] != ""; number++ {
		keys = append(keys, prefix+strconv.Itoa(number))
	}
	return keys
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // strings and numbers always can be
	return string(text)
}

// fillPages writes the puzzles and the languages into the pages, the style
// sheet and the scripts, none of which names any itself.
func (sources Sources) fillPages(words catalogues) error {
	data := newPageData(words)
	for _, name := range []string{"index.html", "frame.html", "manifest.webmanifest"} {
		page, err := template.New(name).Parse(string(sources[name]))
		if err != nil {
			return err
		}
		var filled bytes.Buffer
		if err := page.Execute(&filled, data); err != nil {
			return err
		}
		if sources[name], err = writeMessages(filled.Bytes(), words[data.Language]); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}

	var names []string
	ownControls := map[string]bool{}
	classics := map[string]string{}
	for _, puzzle := range data.Puzzles {
		names = append(names, puzzle.Name)
		ownControls[puzzle.Name] = puzzle.OwnControls
		_, classics[puzzle.Name], _ = strings.Cut(openClassic(words, puzzle.Name, data.Language).Page().Fragment, "?")
		const hideFromOthers = `:root:not([data-puzzle="%[1]s"]) [data-for="%[1]s"] { display: none; }` + "\n"
		sources["page.css"] = fmt.Appendf(sources["page.css"], hideFromOthers, puzzle.Name)
	}
	// guard.js knows by this that the style sheet is whole.
	sources["page.css"] = append(sources["page.css"], ":root { --styled: 1; }\n"...)

	settings := map[string]any{
		"languages": assets.Languages(), "puzzles": names, "classics": classics, "ownControls": ownControls, "stillSizes": stillSizes(),
		"captions": words.captions(),
	}
	sources["loader.js"] = fmt.Appendf(nil, "(() => {\nconst site = %s;\n%s})();\n", asJSON(settings), sources["loader.js"])
	sources["messages.js"] = fmt.Appendf(nil, "const hopDropFlipMessages = %s;\n", asJSON(words))
	return nil
}

// writeMessages gives each element that names a message its text, so that the
// page reads well before any script has run.
func writeMessages(page []byte, catalogue map[string]string) (filled []byte, err error) {
	slot := regexp.MustCompile(`data-(text|label|title)="([^"]+)"([^>]*>)`)
	text := slot.ReplaceAllStringFunc(string(page), func(match string) string {
		parts := slot.FindStringSubmatch(match)
		kind, key := parts[1], parts[2]
		message, known := catalogue[key]
		if !known {
			err = fmt.Errorf("there is no message %q", key)
		}
		message = html.EscapeString(message)
		switch kind {
		case "label":
			return `aria-label="` + message + `" ` + match
		case "title":
			return `title="` + message + `" ` + match
		}
		return match + message
	})
	return []byte(text), err
}
