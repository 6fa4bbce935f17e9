package navigation

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/words"
)

// Reset removes every mark, game and answer, as for the next pupil at a shared
// computer. The settings stay, and a lesson begins again.
func (n *Navigator) Reset() {
	entry, setup, learning := n.Entry(), n.game().Setup, n.Lessons.Course()
	n.Search.Cancel()
	if first := n.Progress.Reset(strconv.Itoa(n.Random(math.MaxInt32))); first {
		n.beforeReset = entry
	}
	n.forget()
	n.Settings.CoachOn = false
	if learning == nil {
		n.resume(setup.Puzzle)
	} else {
		n.stage(setup)
		course := n.Lessons.Of(setup.Mode)
		course.BeginAt(learning.Beginning())
		n.teach(course, learning.Beginning(), false)
	}
	n.welcome(words.Say("news.reset"))
}

// UndoReset brings them back, and the page as it was.
func (n *Navigator) UndoReset() {
	n.Search.Cancel()
	if !n.Progress.UndoReset() {
		return
	}
	n.forget()
	n.Visit(n.beforeReset)
	n.Notices.Preface(words.Say("news.unreset"))
	n.Effects.Focus = "#reset" // the button that was pressed goes
}

// LoadProgress merges a file, which may bring an unfinished game of the setup that is showing.
func (n *Navigator) LoadProgress(text string) {
	n.Progress.LoadFile(text)
	n.Session.Load()
	n.Lessons.Reload()
	if n.Policy().Bookmarks && n.hidden == nil {
		n.offer(n.game().Setup)
	}
}

// forget drops all that the page holds of a player's work.
func (n *Navigator) forget() {
	n.closeLesson()
	n.Lessons.Forget()
	n.Session.Clear()
	n.typed = ""
}
