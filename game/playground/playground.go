// Package playground is the application as a browser sees it: the DOM's strings
// go in, and a description of the page and of the scene comes out. Package game
// draws the scene, and the web binding applies the rest to the DOM.
//
// It is exported only because the binding lives in another directory tree.
package playground

import (
	"image"

	"hopdropflip/game/internal/app"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
)

// Host is what the app needs of the browser.
type Host interface {
	// Load returns a stored value, or "" if it is absent or out of reach.
	Load(key string) string
	// Save stores a value, or removes it if "", and reports whether it worked.
	Save(key, value string) bool
	// Message returns a template from a language's catalogue.
	Message(language, key string) string
	// Language is the browser's choice among assets.Languages.
	Language() string
	// Base is the page's address without a fragment.
	Base() string
	// Random returns a number from 0 to n-1.
	Random(n int) int
	// Work runs a request of package job in place of any other, and reports
	// later through App.Worked. An empty request only stops the other.
	Work(request string)
}

// Speaker is a Host that can make sounds.
type Speaker interface {
	// Tone plays an oscillator of Web Audio after a delay. It glides from one
	// pitch to the other and dies away. Times are in seconds.
	Tone(wave string, fromHz, toHz, delay, seconds, volume float64)
}

// Surroundings is what the browser says about the stage and the system.
type Surroundings struct {
	// Width and Height are the stage's size in CSS pixels.
	Width, Height float64
	Dark          bool
	ReducedMotion bool
}

// Listing is what a page shows of a puzzle before the program runs.
type Listing struct {
	// Name is the puzzle's word in links and the prefix of its messages.
	Name string
	// Icon is SVG path data, to be stroked in a 24 by 24 box.
	Icon string
	// OwnControls says that it needs room beside its scene.
	OwnControls bool
}

// Puzzles lists the puzzles in the order of their tabs.
func Puzzles() (listings []Listing) {
	for _, puzzle := range puzzles.All() {
		listings = append(listings, Listing{Name: puzzle.About().Name, Icon: puzzle.About().Icon, OwnControls: app.HasOwnControls(puzzle)})
	}
	return listings
}

// App is the playground's state. It is not safe for concurrent use.
type App struct {
	app  *app.App
	host Host
	// pending waits for the next Page.
	pending Effects
}

// New opens the game in an address's fragment.
func New(host Host, fragment string) *App { return newApp(host, puzzles.All(), fragment) }

func newApp(host Host, puzzles []play.Puzzle, fragment string) *App {
	return &App{app: app.New(host, puzzles, fragment), host: host}
}

// Suspend writes down the undo history, the coach and the speed for Resume. Its
// form may change between releases, so it is not for storing.
func (a *App) Suspend() string { return a.app.Suspend() }

// Resume is New for a program that has had to start again within one page.
func Resume(host Host, fragment, suspended string) *App {
	a := New(host, fragment)
	a.do(app.Resume(suspended))
	return a
}

func (a *App) do(action app.Action) { a.note(a.app.Do(action)) }

// Do carries out an action: the data-do attribute of a control, with its
// data-arg or its value, or one of these events of the browser:
//
//	address   the fragment has changed to arg
//	hidden    the tab is no longer visible
//	unfold    the panel with id arg has opened; "fold" when it has closed
//	print     with arg "", printing is over
//	focus     the piece numbered arg has the focus
//	point     the piece numbered arg, or 0, is under the mouse or visibly focused
//	drag      arg is a piece and how far it has been pulled, as "3 40 -12"; "drop" when let go
//	closed    a dialog has closed
//	drawing   the scene is showing, or with arg "off", cannot be drawn
//
// Unknown actions and arguments are ignored.
func (a *App) Do(action, arg string) {
	if typed, err := parse(action, arg); err == nil {
		a.do(typed)
	}
}

// Key handles a key pressed without Control, Alt or Meta, outside text fields
// and dialogs. Key and code are the event's; on is the data-do attribute of
// the focused control. It reports whether the key meant anything.
func (a *App) Key(key, code, on string) bool { return a.key(key, code, on, false) }

// HeldKey is Key for an event that repeats because the key is still down.
func (a *App) HeldKey(key, code, on string) bool { return a.key(key, code, on, true) }

func (a *App) key(key, code, on string, held bool) bool {
	action := a.app.ActionOf(app.Key{Key: key, Code: code, OnPiece: on == "piece", OnTab: on == "puzzle", Held: held})
	// Enter repeats the press of a focused button.
	if pressed, err := parse(on, ""); held && key == "Enter" && err == nil {
		action = app.Held{Action: pressed}
	}
	if action != nil {
		a.do(action)
	}
	return action != nil
}

// Adapt takes note of the surroundings.
func (a *App) Adapt(s Surroundings) { a.do(app.Adapt(s)) }

// Worked takes the host's report on a request: its progress and, at 1, the
// reply. A report on a request that was dropped is ignored.
func (a *App) Worked(request string, progress float64, reply string) {
	a.do(app.Worked{Request: request, Progress: progress, Reply: reply})
}

// Busy reports whether something is moving, so that Tick should be called.
func (a *App) Busy() bool { return a.app.Busy() }

// Tick lets time pass. It reports whether the Page has changed.
func (a *App) Tick(seconds float64) bool {
	effects, changed := a.app.Tick(seconds)
	a.note(effects)
	return changed
}

// Paint replaces the picture's stamps with this instant of the scene, which it returns.
func (a *App) Paint(picture *paint.Picture) play.Scene { return a.app.Paint(picture) }

// Still paints the scene without a GPU, at scale pixels to one CSS pixel.
func (a *App) Still(scale float64) *image.RGBA { return a.app.Still(scale) }
