package app

import (
	"cmp"
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// These actions go to a game without playing in it.
type (
	// Visit says that the address's fragment has become this.
	Visit string
	// ShowPuzzle goes to the tab of the puzzle with that name.
	ShowPuzzle string
	// OpenLevel goes to the puzzle's level with that name.
	OpenLevel string
	// SetField changes one field of the setup.
	SetField struct{ Name, Value string }
	// Deal goes to a random start.
	Deal struct{}
)

// show puts a game on the stage.
func (a *App) show(game *play.Game, opening words.Phrase) {
	if old := a.game(); old != nil && old.Puzzle != game.Puzzle {
		a.search.cancel()
		a.notices.typed = ""
	}
	a.session.show(game)
	a.dispatch() // what a link has done to it
	a.stage.clear()
	a.guide = guide{}
	a.address.faultyFor = ""
	a.notices.welcome(game, a.candour(), opening)
}

// goTo shows a game that the player has chosen, where Back can leave it.
func (a *App) goTo(game *play.Game, opening words.Phrase) {
	if game != a.game() {
		a.leaveAddress()
	}
	a.show(game, opening)
}

// gameOf returns the player's game of a setup: this tab's, or else the stored
// one, or else a new one.
func (a *App) gameOf(puzzle play.Puzzle, setup play.Setup) *play.Game {
	open := a.session.find(puzzle, setup)
	if open != nil && open.HasOwnMoves() {
		return open
	}
	if !a.address.embedded {
		stored := restore(puzzle, a.progress.games(puzzle).Find(setup.Query))
		if stored != nil && (open == nil || stored.HasOwnMoves()) {
			return stored
		}
	}
	return cmp.Or(open, play.NewGame(puzzle, setup))
}

// resume returns the game for someone who names only the puzzle.
func (a *App) resume(puzzle play.Puzzle) *play.Game {
	if game := a.session.last(puzzle); game != nil {
		return game
	}
	if !a.address.embedded {
		if game := restore(puzzle, a.progress.games(puzzle).Latest()); game != nil {
			return game
		}
	}
	game := a.gameOf(puzzle, a.opening(puzzle))
	game.Reopen()
	return game
}

// opening is the setup for someone who has no game of the puzzle: their first
// unsolved level. A first visit, though, opens on the first puzzle's classic.
func (a *App) opening(puzzle play.Puzzle) play.Setup {
	level := a.progress.firstUnsolved(puzzle)
	firstVisit := puzzle == a.session.puzzles[0] && !a.progress.anySolved(puzzle)
	if level < 0 || firstVisit || a.address.embedded {
		return play.Classic(puzzle)
	}
	return setupOf(puzzle, levelsOf(puzzle)[level])
}

// open goes to a setup of the current puzzle, and to the player's unfinished
// game of it if there is one.
func (a *App) open(setup play.Setup, opening words.Phrase) {
	game := a.gameOf(a.game().Puzzle, setup)
	game.Reopen()
	if game.At() > 0 {
		opening = opening.Then(words.Say("news.resumed"))
	}
	a.goTo(game, opening)
	a.effects.Reveal = true
	if course := a.lessons.course; course != nil && !course.Suits() {
		a.lessons.course = nil
	}
}

func (fragment Visit) do(a *App) {
	overruled := a.address.overruled[string(fragment)]
	if a.game() != nil {
		a.noteAddress()
	}
	link := play.ReadLink(string(fragment))
	language := link.Choice("lang", languageSetting().Allowed...)
	a.address.namesLanguage = language != ""
	if language != "" && !overruled {
		a.settings.language = language
	}
	a.address.embedded = link.Switch("embed", false)
	a.address.hideAnswers = !link.Switch("answers", true)
	watch := link.Switch("watch", false) && !a.address.hideAnswers
	a.lessons.course = nil

	a.show(a.gameIn(&link), words.Phrase{})
	a.notices.preface(link.News)
	a.followLesson(&link)
	if watch {
		a.game().Watch()
	}
	for _, problem := range link.Problems {
		a.notices.linkFault = a.notices.linkFault.Then(problem)
		a.address.faultyFor = a.game().Fragment()
	}
}

// gameIn returns the link's game. A link that names none resumes the last.
func (a *App) gameIn(link *play.Link) *play.Game {
	puzzle := a.session.puzzleNamed(link.Puzzle)
	switch {
	case puzzle != nil:
	case link.Puzzle != "":
		link.Complain(words.Say("link.puzzle", words.Quote(link.Puzzle), strings.Join(names(a.session.puzzles), ", ")))
		return a.resume(a.lastPuzzle())
	case link.DescribesGame():
		puzzle = a.session.puzzles[0]
	default:
		return a.resume(a.lastPuzzle())
	}
	setup, line := link.Read(puzzle)
	game := a.gameOf(puzzle, setup)
	game.Follow(line)
	return game
}

func (a *App) lastPuzzle() play.Puzzle {
	if a.game() != nil {
		return a.game().Puzzle
	}
	stored := a.session.puzzleNamed(a.progress.records.Get(a.progress.lastPuzzle))
	return cmp.Or(stored, a.session.puzzles[0])
}

func (name ShowPuzzle) do(a *App) {
	puzzle := a.session.puzzleNamed(string(name))
	if puzzle == nil || puzzle == a.game().Puzzle {
		return
	}
	a.goTo(a.resume(puzzle), words.Phrase{})
	learning := a.lessons.course != nil
	a.lessons.course = nil
	if course := a.lessons.courses[puzzle]; learning && course != nil {
		a.learn(course, course.Step().Name, false)
	}
}

func setupOf(puzzle play.Puzzle, level play.Level) play.Setup {
	setup, err := puzzle.Open(play.ReadQuery(level.Query))
	if err != nil {
		panic("app: the level " + level.Name + " cannot be opened")
	}
	return setup
}

func (name OpenLevel) do(a *App) {
	puzzle := a.game().Puzzle
	for _, level := range levelsOf(puzzle) {
		if level.Name == string(name) {
			a.open(setupOf(puzzle, level), words.Phrase{})
			a.focusPiece()
		}
	}
}

func (field SetField) do(a *App) {
	game := a.game()
	if !slices.ContainsFunc(game.Setup.Fields, func(f play.Field) bool { return f.Name == field.Name }) {
		return
	}
	query, news := game.Puzzle.(play.Adjuster).Adjust(game.Setup, field.Name, field.Value)
	if setup, err := game.Puzzle.Open(query); err != nil {
		a.notices.typedFault = words.Explain(err)
	} else {
		a.open(setup, news)
	}
}

// Deal draws random starts until one is new, solvable and not free.
func (Deal) do(a *App) {
	// The smallest sizes may have no other start that costs anything.
	const triesBeforeFree, mostTries = 50, 10_000
	game := a.game()
	dealer, ok := game.Puzzle.(play.Dealer)
	for tries := 0; ok && tries < mostTries; tries++ {
		setup, err := game.Puzzle.Open(dealer.Deal(game.Setup, a.host.Random))
		if err != nil || setup.Query == game.Setup.Query || setup.Start.Solved() {
			continue
		}
		if verdict := play.Judge(setup.Start); verdict.Solvable && (verdict.Cost > 0 || tries > triesBeforeFree) {
			a.open(setup, words.Phrase{})
			return
		}
	}
}
