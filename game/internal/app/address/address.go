// Package address keeps what the page's address says besides the game, and what
// the page notes with each entry of the browser's history.
package address

import (
	"strings"

	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/play"
)

// Options is what a link says besides its game.
type Options struct {
	Embedded, HideAnswers bool
	// Language, Step and Theme are "" to leave them out.
	Language, Step, Theme string
	// Watch starts auto-play. The page's own address never has it.
	Watch bool
	// Day is the date whose puzzle the game is, or 0.
	Day calendar.Day
}

// Fragment is the link to a timeline.
func (o Options) Fragment(setup play.Setup, line play.Line) string {
	fragment := setup.Fragment(line)
	if o.Day != 0 {
		fragment += "&day=" + o.Day.String()
	}
	if o.Step != "" {
		fragment += "&learn=" + o.Step
	}
	if o.Watch {
		fragment += "&watch=1"
	}
	if o.HideAnswers {
		fragment += "&answers=0"
	}
	if o.Language != "" {
		fragment += "&lang=" + o.Language
	}
	if o.Theme != "" {
		fragment += "&theme=" + o.Theme
	}
	if o.Embedded {
		fragment += "&embed=1"
	}
	return fragment
}

// Site is the page's address without its query. The site reads none, so that
// can only be someone's tracking of the visitor.
func Site(base string) string {
	site, _, _ := strings.Cut(base, "?")
	return site
}

// Address is the page's own.
type Address struct {
	embedded, hideAnswers bool
	// namesLanguage keeps the language in the address once it has been there.
	namesLanguage bool
	// overruled has the addresses with a language that the page has left, and
	// says of each whether the player has chosen a language since.
	overruled map[string]bool
	// faultyFor is the game that a faulty link gave. The link stays in the
	// address, as it was typed, until that game changes.
	faultyFor string
}

// New knows of no link yet.
func New() *Address { return &Address{overruled: map[string]bool{}} }

// Read takes the options of a link, which came as that fragment. It returns the
// language to change to, or "".
func (a *Address) Read(link *play.Link, fragment string, languages []string) (language string) {
	language = link.Choice("lang", languages...)
	a.namesLanguage = language != ""
	a.embedded = link.Switch("embed", false)
	a.hideAnswers = !link.Switch("answers", true)
	if a.overruled[fragment] {
		return ""
	}
	return language
}

// Options gives the address's own, for a page in that language and on that step.
func (a *Address) Options(language, step string) Options {
	options := Options{Embedded: a.embedded, HideAnswers: a.hideAnswers, Step: step}
	if a.namesLanguage {
		options.Language = language
	}
	return options
}

// Leave remembers a fragment that Back or Forward may bring again.
func (a *Address) Leave(fragment string) {
	if a.namesLanguage {
		a.overruled[fragment] = false
	}
}

// LanguageChosen makes the choice outlast Back. Where it cannot be stored, the
// address carries it.
func (a *Address) LanguageChosen(unstored bool) {
	a.namesLanguage = a.namesLanguage || unstored
	for fragment := range a.overruled {
		a.overruled[fragment] = true
	}
}

// Freeze leaves a faulty link in the address for as long as its game stays as it is.
func (a *Address) Freeze(game *play.Game) { a.faultyFor = game.Fragment() }

// Thaw ends that.
func (a *Address) Thaw() { a.faultyFor = "" }

// Frozen reports whether it still lasts.
func (a *Address) Frozen() bool { return a.faultyFor != "" }

// Observe must follow every change of the game.
func (a *Address) Observe(game *play.Game) {
	if a.Frozen() && a.faultyFor != game.Fragment() {
		a.Thaw()
	}
}
