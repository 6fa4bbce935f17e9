// Package app is the whole application without a browser. An Action changes a
// part of the state, the game's events tell the other parts, and View and Paint
// describe the result without changing anything.
package app

import (
	"cmp"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
)

// Host is what the app needs of the browser. playground.Host documents it.
type Host interface {
	save.Store
	Message(language, key string) string
	Language() string
	Base() string
	Random(n int) int
	Work(request string)
}

// App holds the parts. It is not safe for concurrent use.
type App struct {
	host Host

	session  session
	progress progress
	settings settings
	address  address
	notices  notices
	stage    stage
	goal     goalPicture
	lessons  lessons
	search   search
	guide    guide
	share    sharing
	record   record

	// dialog is the id of the open one, and printing the sheet on its way to paper.
	dialog   string
	printing Print

	// effects collects what the action in hand asks of the browser.
	effects Effects
}

// Effects happen once, after the action or the tick that caused them.
type Effects struct {
	// NewEntry asks for a new entry in the browser's history.
	NewEntry bool
	// Reveal asks for the scene and its caption to be scrolled into view.
	Reveal bool
	// Focus is the selector of an element to focus, and Dialog the id of one to open.
	Focus, Dialog string
	// Print asks for the browser's Print.
	Print bool
	Sound sound.Sound
}

// Action is something that the player or the browser does.
type Action interface{ do(*App) }

// New opens the game in an address's fragment.
func New(host Host, puzzles []play.Puzzle, fragment string) *App {
	records := save.NewRecords(host)
	a := &App{
		host:     host,
		session:  session{puzzles: puzzles},
		progress: newProgress(records, puzzles),
		settings: loadSettings(records, host.Language()),
		lessons:  newLessons(puzzles),
		address:  address{overruled: map[string]bool{}},
		search:   search{host: host},
	}
	a.Do(Visit(fragment))
	return a
}

func (a *App) game() *play.Game { return a.session.game }

// shown is the game on the stage.
func (a *App) shown() *play.Game { return cmp.Or(a.guide.game, a.game()) }

// Do carries out an action.
func (a *App) Do(action Action) Effects {
	if !a.withheld(action) {
		action.do(a)
	}
	if a.stage.surroundings.ReducedMotion && !a.game().AutoPlaying() {
		a.game().Land() // there is no animation to wait for
	}
	a.dispatch()
	a.observe()
	return a.finish()
}

// Busy reports whether something is moving, so that Tick should be called.
func (a *App) Busy() bool {
	course := a.lessons.course
	return a.game().Busy() || a.guide.isOpen() && a.guide.busy() || course != nil && course.Busy()
}

// Tick lets time pass, and reports whether the View has changed.
func (a *App) Tick(seconds float64) (effects Effects, changed bool) {
	wasMoving := a.game().Moving()
	a.game().Tick(seconds, a.settings.speed)
	changed = a.dispatch()
	if a.guide.isOpen() {
		a.guide.tick(seconds)
		for _, event := range a.guide.game.TakeEvents() {
			a.hear(event, a.guide.game)
			changed = true
		}
	}
	if course := a.lessons.course; course != nil {
		landed := wasMoving && !a.game().Moving() // a step may be waiting for that
		changed = course.Tick(seconds) || landed || changed
	}
	if changed {
		a.observe()
	}
	return a.finish(), changed
}

// observe lets the lesson see what has changed.
func (a *App) observe() {
	if course := a.lessons.course; course != nil {
		course.Observe(a.lessonContext())
	}
}

// dispatch passes the game's events to the parts, and reports whether any was
// more than a sound.
func (a *App) dispatch() (changed bool) {
	game := a.game()
	for _, event := range game.TakeEvents() {
		a.hear(event, game)
		if event.Kind == play.Sounded {
			continue
		}
		changed = true
		a.guide = guide{}
		a.stage.letGo()
		if isHelp(event, a.answersShowing()) {
			game.Help()
		}
		a.progress.note(event, game, a.storesGame())
		a.notices.note(event, game, a.candour())
		if event.Kind == play.Refused {
			a.effects.Reveal = true
		}
	}
	return changed
}

// hear plays an event's sound. Of several in one tick, only the last is heard.
func (a *App) hear(event play.Event, game *play.Game) {
	switch {
	case !a.settings.sound:
	case event.Kind == play.Sounded:
		a.effects.Sound = event.Sound
	case event.Kind == play.Ended && game.Solved():
		a.effects.Sound = sound.Win()
	}
}

// finish brings up to date what View and Paint read, and hands over the effects.
func (a *App) finish() Effects {
	a.stage.fit(a.shown(), a.dark())
	a.goal.fit(a.shown())
	a.address.follow(a.game())
	effects := a.effects
	a.effects = Effects{}
	// An embedded game must not take over its host's Back button.
	effects.NewEntry = effects.NewEntry && !a.address.embedded
	return effects
}

func (a *App) dark() bool { return a.settings.dark(a.stage.surroundings.Dark) }

func (a *App) translator() words.Translator {
	return func(key string) string { return a.host.Message(a.settings.language, key) }
}
