// Package navigation goes to games and lessons without playing in them: by a
// link, a tab, a level, a deal, the Set up panel or a reset.
package navigation

import (
	"slices"

	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/board"
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/guide"
	"hopdropflip/game/internal/app/lessons"
	"hopdropflip/game/internal/app/notices"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/progress"
	"hopdropflip/game/internal/app/search"
	"hopdropflip/game/internal/app/session"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Navigator tells each part that another game has come onto the stage.
type Navigator struct {
	Puzzles  []*play.Puzzle
	Session  *session.Session
	Address  *address.Address
	Settings *settings.Settings
	Progress *progress.Progress
	Lessons  *lessons.Lessons
	Search   *search.Search
	Notices  *notices.Notices
	Board    *board.Board
	Guide    *guide.Guide
	Effects  *effects.Effects
	Policy   func() policy.Policy
	// Random returns a number from 0 to n-1.
	Random func(n int) int
	// Clock counts seconds.
	Clock func() float64

	// waiting is the deal that is being searched for, or nil.
	waiting *order
	// hidden is the setup of an unfinished game that something else has just
	// taken the place of, or nil.
	hidden *play.Setup
	// given is the moves up to the position at which a link opened this game.
	given []string
	// beforeLesson has each puzzle's game from before its lesson changed the stage.
	beforeLesson map[*play.Puzzle]session.Place
	// beforeReset is the page's address then.
	beforeReset Entry
	// typed is the text last sent from the Set up panel.
	typed string
}

func (n *Navigator) game() *play.Game { return n.Session.Game() }

// HidesGame reports whether Unhide has a game to go back to.
func (n *Navigator) HidesGame() bool { return n.hidden != nil }

// Note follows one of the game's events.
func (n *Navigator) Note(event play.Event) {
	if event.Kind != play.Refused && event.Kind != play.Ended {
		n.waiting = nil // the player has turned back to the game in hand
	}
	if n.hidden == nil {
		return
	}
	undoneInto := n.game().Setup.Is(*n.hidden) && n.game().Attempt().Resumes
	if event.Kind == play.Played || undoneInto {
		n.hidden = nil
	}
}

// Unhide goes back to that game.
func (n *Navigator) Unhide() {
	if n.hidden != nil {
		n.open(*n.hidden, words.Phrase{})
		n.Board.TakeFocus()
	}
}

// stage puts a setup's game on the stage, as it was left. Welcome must follow.
func (n *Navigator) stage(setup play.Setup) *play.Game {
	if old := n.game(); old != nil {
		n.noteBeforeLesson()
		if old.Setup.Puzzle != setup.Puzzle {
			n.Search.Cancel()
			n.typed = ""
		}
	}
	n.hidden = nil
	n.given = nil
	n.waiting = nil
	n.Progress.Stage(setup)
	n.Board.Clear()
	n.Guide.Close()
	n.Address.Thaw()
	return n.Session.Open(setup)
}

func (n *Navigator) welcome(opening words.Phrase) {
	// The coach would be help that nobody had asked for, and that no Restart takes away.
	if n.Policy().Coach && n.Progress.DayAtStake() {
		n.Settings.CoachOn = false
		opening = opening.Then(words.Say("coach.off"))
	}
	n.Notices.Welcome(n.game(), n.Policy(), opening)
}

// leaveAddress asks for a new entry in the browser's history. A guest page must
// not take over its host's Back button.
func (n *Navigator) leaveAddress() {
	n.Address.Leave(n.Entry().Fragment)
	n.Effects.NewEntry = n.Policy().WholePage
}

// choose is stage for a setup that the player has chosen. Back can leave it, and
// it ends a lesson that it does not suit.
func (n *Navigator) choose(setup play.Setup) *play.Game {
	if !setup.Is(n.game().Setup) {
		n.leaveAddress()
	}
	if course := n.Lessons.Course(); course != nil && !course.Suits(setup) {
		n.closeLesson()
	}
	n.Effects.Reveal = true
	n.Effects.Close = true
	return n.stage(setup)
}

// open goes to a setup, and to the player's unfinished game of it if there is one.
func (n *Navigator) open(setup play.Setup, opening words.Phrase) {
	n.choose(setup).Reopen()
	n.welcomeBack(opening)
}

func (n *Navigator) welcomeBack(opening words.Phrase) {
	if n.game().At() > 0 {
		opening = opening.Then(words.Say("news.resumed"))
	}
	n.welcome(opening)
}

// resume stages the game for someone who names only the puzzle: this tab's last,
// or else one just dealt, or the one being played, or the first unsolved level.
func (n *Navigator) resume(puzzle *play.Puzzle) {
	if last, ok := n.Session.Last(puzzle); ok {
		n.stage(last)
		return
	}
	if !n.Policy().StoresGames {
		n.stage(puzzle.Classic())
		return
	}
	playing, isPlaying := n.Progress.Marked(save.Playing, puzzle)
	switch dealt, isDealt := n.Progress.Marked(save.Dealt, puzzle); {
	case isDealt:
		n.stage(dealt).Reopen()
		if isPlaying {
			n.offer(playing)
		}
	case isPlaying && !n.Session.Peek(playing).Finished():
		n.stage(playing).Reopen()
	default:
		n.stage(n.Progress.Opening(puzzle)).Reopen()
	}
}

// offer makes a setup's unfinished game the hidden one, unless it is on the stage.
func (n *Navigator) offer(setup play.Setup) {
	game := n.game()
	if !setup.Is(game.Setup) {
		game = n.Session.Peek(setup)
	}
	if game.HasUnfinished() && !game.Attempt().Resumes {
		n.hidden = &setup
	}
}

// ShowPuzzle goes to the tab of the puzzle with that name, and from a lesson to its lesson.
func (n *Navigator) ShowPuzzle(name string) {
	puzzle := play.Named(n.Puzzles, name)
	if puzzle == nil || puzzle == n.game().Setup.Puzzle {
		return
	}
	n.leaveAddress()
	learning := n.Lessons.Course() != nil
	n.resume(puzzle)
	n.Lessons.Show(nil)
	if course := n.Lessons.Of(n.game().Setup.Mode); learning && course != nil {
		n.teach(course, course.Resume(), false)
	} else {
		n.closeLesson()
	}
	n.welcome(words.Phrase{})
}

// MoveTab follows an arrow, Home or End among the tabs.
func (n *Navigator) MoveTab(key string) {
	at := slices.Index(n.Puzzles, n.game().Setup.Puzzle)
	name := n.Puzzles[board.Along(key, at, len(n.Puzzles))].Name
	n.ShowPuzzle(name)
	n.Effects.Focus = "#tab-" + name
}

// OpenLevel goes to the puzzle's level with that name.
func (n *Navigator) OpenLevel(name string) {
	puzzle := n.game().Setup.Puzzle
	for _, level := range puzzle.Levels {
		if level.Name == name {
			n.open(puzzle.MustOpen(level.Query), words.Phrase{})
			n.Board.TakeFocus()
		}
	}
}
