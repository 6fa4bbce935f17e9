// Package app is the whole application without a browser. It only wires up its
// parts, which own their state: an action goes to one of them, the game's events
// tell the others, and Page and Paint describe the result without changing it.
package app

import (
	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/board"
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/guide"
	"hopdropflip/game/internal/app/lessons"
	"hopdropflip/game/internal/app/movelist"
	"hopdropflip/game/internal/app/navigation"
	"hopdropflip/game/internal/app/notices"
	"hopdropflip/game/internal/app/paper"
	"hopdropflip/game/internal/app/playing"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/progress"
	"hopdropflip/game/internal/app/search"
	"hopdropflip/game/internal/app/session"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/app/sharing"
	"hopdropflip/game/internal/app/study"
	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/sound"
)

// App is not safe for concurrent use.
type App struct {
	host    Host
	puzzles []*play.Puzzle
	records *save.Records
	effects *effects.Effects
	actions map[string]action

	session   *session.Session
	address   *address.Address
	settings  *settings.Settings
	progress  *progress.Progress
	notices   *notices.Notices
	board     *board.Board
	guide     *guide.Guide
	lessons   *lessons.Lessons
	search    *search.Search
	study     *study.Study
	sharing   *sharing.Dialog
	list      *movelist.List
	paper     *paper.Paper
	navigator *navigation.Navigator
	player    playing.Player
}

// New has no game until Visit or Resume gives it one.
func New(host Host, puzzles []*play.Puzzle, taught learn.Lessons) *App {
	records, pending := save.NewRecords(host), &effects.Effects{}
	records.Migrate(puzzles)
	today := func() calendar.Day {
		day, _ := calendar.Read(host.Today()) // a clock from before 1970 has no day's puzzle
		return day
	}
	games := session.New(records)
	a := &App{
		host: host, puzzles: puzzles, records: records, effects: pending,
		session:  games,
		address:  address.New(),
		settings: settings.Load(records, host.Language()),
		progress: progress.New(records, games.Scratch(), puzzles, pending, today),
		notices:  &notices.Notices{},
		board:    board.New(pending),
		guide:    &guide.Guide{},
		search:   search.New(host.Work),
		sharing:  sharing.New(host, pending),
		list:     &movelist.List{},
	}
	a.lessons = lessons.New(taught, records, pending, a.lessonContext, a.progress.Begun)
	a.progress.Responses = a.lessons.Responses
	a.study = study.New(a.search)
	a.paper = paper.New(a.progress, pending)
	a.navigator = &navigation.Navigator{
		Puzzles: puzzles, Session: a.session, Address: a.address, Settings: a.settings, Progress: a.progress, Lessons: a.lessons,
		Search: a.search, Notices: a.notices, Board: a.board, Guide: a.guide, Effects: pending, Policy: a.policy, Random: host.Random, Clock: host.Clock,
	}
	a.player = playing.Player{
		Session: a.session, Board: a.board, Guide: a.guide, Lessons: a.lessons, Notices: a.notices, Effects: pending, Policy: a.policy,
	}
	a.actions = actionsOf(a)
	return a
}

func (a *App) game() *play.Game { return a.session.Game() }

// staged is the game on the stage, which is the guide's while that is open.
func (a *App) staged() *play.Game {
	if acted := a.guide.Game(); acted != nil {
		return acted
	}
	return a.game()
}

func (a *App) dark() bool { return a.settings.Dark(a.board.Surroundings.Dark) }

func (a *App) translate(key string) string { return a.host.Message(a.settings.Language(), key) }

func (a *App) policy() policy.Policy {
	options := a.navigator.Options()
	return policy.Decide(policy.Circumstances{
		HideAnswers: options.HideAnswers, Embedded: options.Embedded, CoachOn: a.settings.CoachOn,
		InLesson: options.Step != "", Proving: a.lessons.Step().Method.Key != "",
		Studying: a.game() != nil && !a.game().Known(),
		Daily:    a.progress.Day() != 0,
	})
}

func (a *App) lessonContext() learn.Context {
	allowed := a.policy()
	context := learn.Context{Game: a.game(), Tr: a.translate, HideAnswers: !allowed.Answers}
	context.Request, context.Progress = a.search.InHand()
	context.Result = func(query string) (save.Result, bool) {
		return a.progress.Result(context.Game.Setup.Puzzle, query, allowed)
	}
	return context
}

// change is the way of every change: it starts from what is stored, which
// another tab may have written, and ends by storing.
func (a *App) change(do func()) {
	a.session.Load()
	a.lessons.Reload()
	a.progress.KeepHelp(a.game(), a.policy())
	a.list.Forget()
	do()
	for _, game := range a.study.TakeKnown() {
		a.reconsider(game)
	}
	a.progress.KeepHelp(a.game(), a.policy())
	if a.board.Surroundings.ReducedMotion && !a.game().AutoPlaying() {
		a.game().Land() // there is no animation to wait for
	}
	a.dispatch(a.game().TakeEvents())
	a.lessons.Observe()
	a.player.NoteHelp()
	a.progress.KeepHelp(a.game(), a.policy())
	a.session.Store()
	a.study.Follow(a.game())
	a.board.Fit(a.staged().Setup, a.dark())
	a.address.Observe(a.game())
}

// dispatch passes the game's events to the parts.
func (a *App) dispatch(events []play.Event) {
	game, allowed := a.game(), a.policy()
	a.hear(events, game)
	for _, event := range events {
		if event.Kind == play.Sounded {
			continue
		}
		a.board.Note(event)
		a.navigator.Note(event)
		a.progress.Note(event, game, allowed)
		a.notices.Note(event, game, allowed)
		a.effects.Reveal = a.effects.Reveal || event.Kind == play.Refused
	}
}

// reconsider tells the parts that a game's verdicts have become known.
func (a *App) reconsider(game *play.Game) {
	a.progress.Reconsider(game)
	if game == a.game() {
		a.notices.Reconsider(game, a.policy())
		game.Proceed()
	}
}

// hear plays the last of the events' sounds.
func (a *App) hear(events []play.Event, game *play.Game) {
	var last sound.Sound
	for _, event := range events {
		if event.Kind == play.Sounded {
			last = event.Sound
		} else if event.Kind == play.Ended && game.Solved() {
			last = sound.Win()
		}
	}
	a.play(last)
}

func (a *App) play(sound sound.Sound) {
	for _, tone := range sound {
		if a.settings.Sound() {
			a.host.Tone(tone)
		}
	}
}

// Visit says that the address has become an entry's.
func (a *App) Visit(entry navigation.Entry) { a.change(func() { a.navigator.Visit(entry) }) }

// Adapt takes note of the surroundings.
func (a *App) Adapt(s board.Surroundings) { a.change(func() { a.board.Surroundings = s }) }

// Worked takes the host's report on a search: its progress and, at 1, the reply.
func (a *App) Worked(request string, progress float64, reply string) {
	a.change(func() { a.search.Report(request, progress, reply) })
}

// Busy reports whether something is moving, so that Tick should be called.
func (a *App) Busy() bool {
	return a.game().Busy() || a.guide.Busy() || a.lessons.Busy() || a.navigator.Dealing()
}

// Tick lets time pass. It reports whether the Page has changed.
func (a *App) Tick(seconds float64) (changed bool) {
	if a.navigator.Work() {
		a.change(a.navigator.Deliver)
		return true
	}
	game := a.game()
	wasMoving := game.Moving()
	game.Tick(seconds, a.settings.Speed)
	acted := a.guide.Tick(seconds)
	a.hear(acted, a.guide.Game())
	// A step may be waiting for a move to land.
	landed := wasMoving && !game.Moving() && a.lessons.Course() != nil
	changed = a.lessons.Tick(seconds) || landed || len(acted) > 0 || game.HasNews()
	if changed {
		a.change(func() {})
	} else {
		a.hear(game.TakeEvents(), game)
	}
	return changed
}
