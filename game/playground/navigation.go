package playground

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// navigate handles the actions that go to a game without playing in it.
func (a *App) navigate(action, arg string) bool {
	switch action {
	case "address":
		a.openAddress(arg)
	case "puzzle":
		if puzzle := puzzleNamed(arg); puzzle != nil && arg != a.puzzleName() {
			a.show(a.resume(puzzle))
			a.effects.NewEntry = true
		}
	default:
		return false
	}
	return true
}

func puzzleNamed(name string) play.Puzzle {
	for _, puzzle := range puzzles() {
		if puzzle.Name() == name {
			return puzzle
		}
	}
	return nil
}

func (a *App) openAddress(fragment string) {
	link := play.ReadLink(fragment)
	language := link.Choice("lang", languageSetting().Allowed...)
	if a.languageInLink = language != ""; a.languageInLink {
		a.language = language
	}
	isOn := func(name string) bool {
		value := link.Choice(name, "1", "0", "true", "false")
		return value == "1" || value == "true"
	}
	a.embedded = isOn("embed")
	watch := isOn("watch")

	a.show(a.gameIn(&link))
	if watch {
		a.toggleWatch()
	}
	for _, problem := range link.Problems {
		a.alert, a.keepAddress = a.alert.Then(problem), a.game.Fragment()
	}
}

// gameIn returns the link's game. A link that names none resumes the last.
func (a *App) gameIn(link *play.Link) *play.Game {
	puzzle := puzzleNamed(link.Puzzle)
	if puzzle == nil {
		if link.Puzzle != "" {
			var names []string
			for _, known := range puzzles() {
				names = append(names, known.Name())
			}
			link.Problems = append(link.Problems, words.Say("link.puzzle", words.Quote(link.Puzzle), strings.Join(names, ", ")))
		}
		if link.Puzzle != "" || !link.DescribesGame() {
			return a.resume(a.lastPuzzle())
		}
		puzzle = puzzles()[0]
	}
	known := a.games[puzzle.Name()]
	game := link.Game(puzzle, known)
	if known != nil && known.Fragment() == game.Fragment() {
		return known
	}
	a.recallHelp(game)
	return game
}

// show puts a game on the stage.
func (a *App) show(game *play.Game) {
	if old := a.game; old != nil {
		old.Settle()
		a.rememberHelp(old)
		if old.Puzzle != game.Puzzle {
			desk{a}.Cancel()
			a.typed = ""
		}
	}
	a.game, a.games[game.Puzzle.Name()] = game, game
	a.notices, a.reviewing, a.focused, a.keepAddress = notices{repeats: a.repeats}, false, 1, ""
	switch {
	case !game.Par().Solvable && game.At() == 0:
		a.explainLoss(words.Phrase{})
	case game.At() == 0:
		a.report(words.Say(a.puzzleName() + ".intro"))
	default:
		a.report(a.whereabouts())
	}
}

// open starts a new game of the current puzzle.
func (a *App) open(q play.Query) error {
	setup, err := a.game.Puzzle.Open(q)
	if err != nil {
		return err
	}
	if setup.Query == a.game.Setup.Query {
		// The same start again is a restart, so that Undo can take it back.
		a.game.Restart()
		a.alert = words.Phrase{}
		a.report(words.Say(a.puzzleName() + ".intro"))
		return nil
	}
	a.show(play.NewGame(a.game.Puzzle, setup))
	a.effects.NewEntry = true
	return nil
}

func (a *App) adjust(field, value string) {
	before := a.game.Setup.Fields
	if err := a.open(a.game.Puzzle.Adjust(a.game.Setup, field, value)); err != nil {
		a.alert = words.Explain(err)
		a.typedError = a.alert
		return
	}
	if a.effects.Reveal = field == "start"; !a.effects.Reveal {
		a.news = lowered(before, a.game.Setup.Fields, field).Then(a.news)
	}
}

// lowered tells of the fields that gave way to a change of the chosen one.
func lowered(before, after []play.Field, chosen string) (news words.Phrase) {
	for i, field := range after[:min(len(before), len(after))] {
		if field.Name != chosen && play.Number(field.Value) < play.Number(before[i].Value) {
			news = news.Then(words.Say("setup.lowered", words.Say("field."+field.Name), field.Value))
		}
	}
	return news
}

// deal draws random starts until one is new, solvable and not free.
func (a *App) deal() {
	puzzle, current := a.game.Puzzle, a.game.Setup
	for tries := 0; ; tries++ {
		q := puzzle.Deal(current, a.host.Random)
		setup, err := puzzle.Open(q)
		if err != nil || setup.Query == current.Query || setup.Start.Solved() {
			continue
		}
		// The smallest sizes may have no other start that costs anything.
		if verdict := play.Judge(setup.Start); verdict.Solvable && (verdict.Cost > 0 || tries > 50) {
			a.show(play.NewGame(puzzle, setup))
			a.effects.NewEntry, a.effects.Reveal = true, true
			return
		}
	}
}

// fragment is the link to the game, with the page's own parameters.
func (a *App) fragment(embedded bool) string {
	fragment := a.game.Fragment()
	if a.languageInLink {
		fragment += "&lang=" + a.language
	}
	if embedded {
		fragment += "&embed=1"
	}
	return fragment
}
