package navigation

import (
	"cmp"
	"maps"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/internal/app/address"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Entry is one of the browser's history: an address's fragment, and the memo that
// the page left with it. A link has no memo.
type Entry struct{ Fragment, Memo string }

// Options is what the page's address says besides the game.
func (n *Navigator) Options() address.Options {
	options := n.Address.Options(n.Settings.Language(), n.Lessons.Step().Name)
	options.Day = n.Progress.Day()
	options.Theme = n.Settings.LinkTheme()
	return options
}

// Entry is the one for the page as it is now.
func (n *Navigator) Entry() Entry {
	if n.DealingLink() && n.Address.Frozen() {
		return n.waiting.entry
	}
	game := n.game()
	memo := address.Memo{Attempt: game.Attempt(), Given: n.given, LastReset: n.Progress.LastReset()}
	if course := n.Lessons.Course(); course != nil {
		memo.FirstStep = course.Beginning()
	}
	return Entry{n.Options().Fragment(game.Setup, memo.Attempt.Line()), memo.String()}
}

// Visit goes to an entry.
func (n *Navigator) Visit(entry Entry) { n.visit(entry, play.ReadLink(entry.Fragment), nil) }

// visit comes twice for a link whose deal takes a while, the second time with that.
func (n *Navigator) visit(entry Entry, asRead play.Link, ready *order) {
	link := asRead
	link.Query = maps.Clone(asRead.Query)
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
		memo.Given = nil
	}
	n.Lessons.Show(nil)
	named := n.puzzleOf(&link)
	switch o := cmp.Or(ready, n.orderOf(&link, named)); {
	case named == nil:
		n.resume(puzzle)
	case o == nil || n.work(o):
		n.stageLink(&link, named, o, memo, own)
	default:
		n.closeLesson()
		n.resume(named)
		o.entry = entry
		o.link = &asRead
		n.wait(o)
		n.Address.Freeze(n.game())
		return
	}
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
	n.Settings.UseTheme(link.Choice("theme", settings.LinkThemes()...))
	n.Session.StoreInBrowser(n.Policy().StoresGames)
	n.Lessons.StoreIn(n.Session.Records())
	if hadAnswers && !n.Policy().Answers {
		n.Session.ForgetWatched()
		clear(n.beforeLesson)
	}
}

// puzzleOf is nil for a link that names no game, or an unknown one.
func (n *Navigator) puzzleOf(link *play.Link) *play.Puzzle {
	puzzle := play.Named(n.Puzzles, link.Puzzle)
	if link.Puzzle == "" && link.DescribesGame() {
		return n.Puzzles[0]
	}
	if link.Puzzle != "" && puzzle == nil {
		link.Complain(words.Say("link.puzzle", words.Quote(link.Puzzle), strings.Join(play.Names(n.Puzzles), ", ")))
	}
	return puzzle
}

// stageLink stages the link's game, or what was found for its order if it has one.
func (n *Navigator) stageLink(link *play.Link, puzzle *play.Puzzle, o *order, memo address.Memo, own bool) {
	delivered := o != nil && fillIn(link, puzzle, o)
	setup, line := link.Read(puzzle)
	game := n.stage(setup)
	switch attempt, fits := memo.AttemptAt(setup, line); {
	case own && fits:
		game.Return(attempt)
		if (play.Attempt{Moves: memo.Given}).Check(setup) == nil {
			n.given = memo.Given
		}
	case delivered && len(line.Moves) == 0:
		game.Reopen() // a link to the day's puzzle is how many come back to it
	default:
		game.Follow(line)
		if !game.Over(line.At) {
			n.given = line.Moves[:line.At]
		}
	}
	if delivered {
		n.noteDelivered(o)
		link.News = link.News.Then(o.news())
	}
}

// TryYourself begins an attempt at the position that the link gave or, if play
// was over there, at the start.
func (n *Navigator) TryYourself() {
	n.game().RestartAfter(n.given)
	n.Board.TakeFocus()
}

// followLesson shows the step that a link names, or leaves the lesson. A link
// hands its step out, so the lesson begins there.
func (n *Navigator) followLesson(link *play.Link, memo address.Memo, own bool) {
	step := ""
	mode := n.game().Setup.Mode
	if link.Query["learn"] != "" && n.Lessons.Teaches(mode) {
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
