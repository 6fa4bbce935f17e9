package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"regexp"
	"strconv"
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

// byKey has each message in the order of the languages, so that a key is downloaded once.
func (words catalogues) byKey() map[string][]string {
	messages := map[string][]string{}
	languages := assets.Languages()
	for key := range words[languages[0]] {
		for _, language := range languages {
			messages[key] = append(messages[key], words[language][key])
		}
	}
	return messages
}

// failures is the messages that must show even if messages.js is lost.
func (words catalogues) failures() catalogues {
	picked := catalogues{}
	for language, catalogue := range words {
		picked[language] = map[string]string{"link": parameter("lang", language)}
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
	// Guard is the inline script, which Policy allows. Failures is JSON for it.
	Guard, Policy, Failures string
	Puzzles                 []listing
	// Title, Links and Body are HTML, for the teachers' pages.
	Title, Links, Body string

	catalogue map[string]string
}

type listing struct {
	playground.Listing
	// Rules is the keys of the rules' messages.
	Rules []string
}

func newPageData(words catalogues, guard []byte) pageData {
	languages := assets.Languages()
	catalogue := words[languages[0]]
	next := languages[1%len(languages)]
	data := pageData{
		Language: languages[0], NextLanguage: next, NextLanguageName: catalogue["language."+next],
		Puzzle: playground.Puzzles()[0].Name, Name: catalogue["app.name"], About: catalogue["app.about"],
		Guard: string(guard), Policy: policy(guard), Failures: asJSON(words.failures()), catalogue: catalogue,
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

// fill writes the puzzles, the languages and the other files' names into a page.
func (l *linker) fill(name string, data pageData) []byte {
	var filled bytes.Buffer
	page, err := template.New(name).Funcs(template.FuncMap{"file": l.published}).Parse(string(l.sources[name]))
	if err == nil {
		err = page.Execute(&filled, data)
	}
	worded, wordErr := writeMessages(filled.Bytes(), data.catalogue)
	if err := errors.Join(err, wordErr); err != nil {
		l.fail(fmt.Errorf("%s: %w", name, err))
	}
	return worded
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
