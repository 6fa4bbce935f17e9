package navigation

import (
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Entry is one of the browser's history: an address's fragment, and the memo that
// the page left with it. A link has no memo.
type Entry struct{ Fragment, Memo string }

// Options is what the page's address says besides the game.
func (n *Navigator) Options() address.Options {
	return n.Address.Options(n.Settings.Language(), n.Lessons.Step().Name)
}

// Entry is the one for the page as it is now.
func (n *Navigator) Entry() Entry {
	game := n.game()
	memo := address.Memo{Attempt: game.Attempt(), LastReset: n.Progress.LastReset()}
	if course := n.Lessons.Course(); course != nil {
		memo.FirstStep = course.Beginning()
	}
	return Entry{n.Options().Fragment(game.Setup, memo.Attempt.Line()), memo.String()}
}

// Visit goes to an entry.
func (n *Navigator) Visit(entry Entry) { n.visit(entry, play.ReadLink(entry.Fragment)) }

func (n *Navigator) visit(entry Entry, link play.Link) {
	n.Effects.Close = n.game() != nil // an open dialog belongs to the game that is left
	left, puzzle := n.game(), n.Progress.LastPuzzle()
	if left != nil {
		n.Address.Leave(n.Entry().Fragment)
		puzzle = left.Setup.Puzzle
	}
	leftUnfinished := left != nil && left.Attempt().Resumes && n.Lessons.Course() == nil
	n.takeOptions(&link, entry.Fragment)
	watch := link.Switch("watch", false) && n.Policy().Answers

	memo, own := address.ReadMemo(entry.Memo)
	if own && memo.LastReset != n.Progress.LastReset() {
		// An earlier player left this entry, and their moves have been cleared.
		delete(link.Query, "moves")
		delete(link.Query, "at")
		memo.Attempt = play.Attempt{}
	}
	n.Lessons.Show(nil)
	n.stageLink(&link, puzzle, memo, own)
	n.followLesson(&link, memo, own)
	if n.Policy().Bookmarks && n.hidden == nil {
		n.offer(n.game().Setup)
	}
	if n.Policy().Bookmarks && n.hidden == nil && leftUnfinished {
		n.offer(left.Setup)
	}

	n.welcome(words.Phrase{})
	n.Notices.Preface(link.News)
	if watch {
		n.game().Watch()
	}
	for _, problem := range link.Problems {
		n.Notices.LinkFault(problem)
		n.Address.Freeze(n.game())
	}
}

// takeOptions follows all that a link says besides its game and its lesson.
func (n *Navigator) takeOptions(link *play.Link, fragment string) {
	hadAnswers := n.Policy().Answers
	if language := n.Address.Read(link, fragment, assets.Languages()); language != "" {
		n.Settings.UseLanguage(language)
	}
	n.Session.StoreInBrowser(n.Policy().StoresGames)
	if hadAnswers && !n.Policy().Answers {
		n.Session.ForgetWatched()
		clear(n.beforeLesson)
	}
}

// stageLink stages the link's game. A link that names none resumes the last puzzle.
func (n *Navigator) stageLink(link *play.Link, last *play.Puzzle, memo address.Memo, own bool) {
	puzzle := play.Named(n.Puzzles, link.Puzzle)
	switch {
	case puzzle != nil:
	case link.Puzzle != "":
		link.Complain(words.Say("link.puzzle", words.Quote(link.Puzzle), strings.Join(play.Names(n.Puzzles), ", ")))
		n.resume(last)
		return
	case link.DescribesGame():
		puzzle = n.Puzzles[0]
	default:
		n.resume(last)
		return
	}
	setup, line := link.Read(puzzle)
	game := n.stage(setup)
	if attempt, fits := memo.AttemptAt(setup, line); own && fits {
		game.Return(attempt)
	} else {
		game.Follow(line)
	}
}

// followLesson shows the step that a link names, or leaves the lesson. A link
// hands its step out, so the lesson begins there.
func (n *Navigator) followLesson(link *play.Link, memo address.Memo, own bool) {
	step := ""
	mode := n.game().Setup.Mode
	if link.Query["learn"] != "" && n.Lessons.Teaches(mode) && n.Policy().WholePage {
		step = link.Choice("learn", n.Lessons.Of(mode).Names()...)
	}
	if step == "" {
		n.closeLesson()
		return
	}
	course := n.Lessons.Of(mode)
	course.BeginAt(step)
	if own {
		course.BeginAt(memo.FirstStep)
	}
	n.teach(course, step, link.DescribesGame())
}

// ChooseLanguage takes one of assets.Languages.
func (n *Navigator) ChooseLanguage(language string) {
	if n.Settings.ChooseLanguage(language) {
		n.Address.LanguageChosen(n.Progress.Unsaved())
	}
}
