// Package playground is the whole application without a browser: actions go
// in, and a description of the page and of the scene comes out. Package game
// draws the scene, and the web binding applies the rest to the DOM.
//
// It is exported only because the binding lives in another directory tree.
package playground

import (
	"hopdropflip/game/internal/play"
	all "hopdropflip/game/internal/puzzles"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// puzzles lists the puzzles in the order of their tabs.
func puzzles() []play.Puzzle {
	return all.All()
}

// Host is what the app needs of the browser.
type Host interface {
	// Load returns a stored value, or "" if it is absent or out of reach.
	Load(key string) string
	// Save stores a value, or removes it if "", and reports whether it worked.
	Save(key, value string) bool
	// Message returns a template from a language's catalogue.
	Message(language, key string) string
	// Language is the browser's choice between "en" and "ko".
	Language() string
	// Base is the page's address without a fragment.
	Base() string
	// Random returns a number from 0 to n-1.
	Random(n int) int
	// Work runs a request of package job in place of any other, and reports
	// later through App.Worked. An empty request only stops the other.
	Work(request string)
}

// App is the playground's state. It is not safe for concurrent use.
type App struct {
	host Host
	book *save.Book
	preferences
	notices
	progress
	stage
	work

	game *play.Game
	// games and lessons hold each puzzle's state while another tab is showing.
	games   map[string]*play.Game
	lessons map[string]play.Lesson
	// focused is the piece that Tab stops at.
	focused int
	// reviewing keeps a finished game's review up while it is stepped through.
	reviewing bool
	effects   Effects
	// typed is the position last sent from the text field.
	typed string
	// keepAddress leaves a faulty link as it was typed, until the game changes.
	keepAddress string
}

// notices is what the page is telling the player.
type notices struct {
	news  words.Phrase
	alert words.Phrase
	// repeats counts the news, so that the same words are announced again.
	repeats        int
	hinted, blamed []int
	hintsClock     bool
	offersRescue   bool
	typedError     words.Phrase
}

// New opens the game in an address's fragment.
func New(host Host, fragment string) *App {
	a := &App{host: host, book: save.NewBook(host), games: map[string]*play.Game{}, lessons: map[string]play.Lesson{}}
	a.loadPreferences()
	a.progress = progress{kept: map[string]save.Game{}, visited: map[string]bool{}, pars: map[string]int{}}
	a.openAddress(fragment)
	return a
}

func (a *App) tr() words.Translator {
	return func(key string) string { return a.host.Message(a.language, key) }
}

// tell replaces the news and takes the marks of the last off the scene.
func (a *App) tell(news words.Phrase) {
	if a.typedError.Key != "" {
		a.alert = words.Phrase{} // the player has moved on; a link's fault stays until dismissed
	}
	a.notices = notices{news: news, alert: a.alert, repeats: a.repeats + 1}
}

func (a *App) puzzleName() string { return a.game.Puzzle.Name() }

func (a *App) pieceCount() int { return len(a.game.Puzzle.Pieces(a.game.Setup.Start)) }

// Busy reports whether something is moving, so that Tick should be called.
func (a *App) Busy() bool { return a.game.Busy() }

// Tick lets time pass. It reports whether the Page has changed.
func (a *App) Tick(seconds float64) bool {
	if !a.game.Tick(seconds, a.speed) {
		return false
	}
	// Auto-play speaks when it starts and when it ends, never in between.
	a.hinted, a.blamed = nil, nil
	if !a.game.Watching() {
		a.report(words.Say("watch.paused"))
		a.record()
	}
	return true
}
