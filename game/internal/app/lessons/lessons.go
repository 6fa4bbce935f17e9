// Package lessons is the Learn view: each mode's course, and which one is showing.
package lessons

import (
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// Lessons shows none at first.
type Lessons struct {
	all     learn.Lessons
	records *save.Records
	effects *effects.Effects
	// context is what a step may look at now. worked is told of each answer.
	context func() learn.Context
	worked  func()

	// courses has those that have been opened, by their mode's name.
	courses map[string]*learn.Course
	// course is nil while the player is only playing.
	course *learn.Course
	// described is the name of the step in the last View.
	described string
}

// New makes a course only when it is first needed.
func New(all learn.Lessons, records *save.Records, effects *effects.Effects, context func() learn.Context, worked func()) *Lessons {
	return &Lessons{all: all, records: records, effects: effects, context: context, worked: worked, courses: map[string]*learn.Course{}}
}

// Teaches reports whether a mode has a lesson.
func (l *Lessons) Teaches(mode *play.Mode) bool { return l.all[mode.Name] != nil }

// Of returns a mode's course as it is stored now, or nil if it has none.
func (l *Lessons) Of(mode *play.Mode) *learn.Course {
	if !l.Teaches(mode) {
		return nil
	}
	if course := l.courses[mode.Name]; course != nil {
		course.Reload()
		return course
	}
	l.courses[mode.Name] = learn.NewCourse(mode.Name, l.all[mode.Name], l.records)
	return l.courses[mode.Name]
}

// Course is the one that is showing, or nil.
func (l *Lessons) Course() *learn.Course { return l.course }

// Show puts a course on the page, or with nil none.
func (l *Lessons) Show(course *learn.Course) { l.course = course }

// Forget drops all that the courses hold in memory.
func (l *Lessons) Forget() {
	clear(l.courses)
	l.course = nil
}

// StoreIn chooses where the courses keep their answers. After a change none is showing.
func (l *Lessons) StoreIn(records *save.Records) {
	if records != l.records {
		l.records = records
		l.Forget()
	}
}

// Step is the one that is showing, or the zero Step.
func (l *Lessons) Step() learn.Step {
	if l.course == nil {
		return learn.Step{}
	}
	return l.course.Step()
}

// HasNewStep reports whether the step is another than in the last View.
func (l *Lessons) HasNewStep() bool { return l.Step().Name != l.described }

// Waits reports whether the step would give away a hidden answer.
func (l *Lessons) Waits() bool { return l.course != nil && l.course.Waits(l.context()) }

// Pointing reports whether a press on a piece answers the step's question.
func (l *Lessons) Pointing() bool { return l.course != nil && l.course.Pointing(l.context()) }

// Picked lists the pieces that have been pointed at.
func (l *Lessons) Picked() []int {
	if l.course == nil {
		return nil
	}
	return l.course.Picked(l.context())
}

// HidesForecast reports whether the step is asking what the page would otherwise show.
func (l *Lessons) HidesForecast() bool { return l.course != nil && l.course.HidesForecast(l.context()) }

// HoldsBoard reports whether a question about the position needs it to stay.
func (l *Lessons) HoldsBoard() bool { return l.HidesForecast() || l.Pointing() }

// Asking reports whether the step asks for something other than play.
func (l *Lessons) Asking() bool { return l.course != nil && l.course.Asking(l.context()) }

// Work is the step's learn.Course.Work, or "".
func (l *Lessons) Work() string {
	if l.course == nil {
		return ""
	}
	return l.course.Work(l.context())
}

// Helps reports whether the step is showing a move for the game on the stage.
func (l *Lessons) Helps() bool { return l.course != nil && l.course.Helps(l.context()) }

// Reload takes in what another tab has stored.
func (l *Lessons) Reload() {
	if l.course != nil {
		l.course.Reload()
	}
}

// Observe lets the step see what has changed.
func (l *Lessons) Observe() {
	if l.course != nil {
		l.course.Observe(l.context())
	}
}

// Busy reports whether the step's figure is moving.
func (l *Lessons) Busy() bool { return l.course != nil && l.course.Busy() }

// Tick moves it on, and reports whether it changed.
func (l *Lessons) Tick(seconds float64) bool { return l.course != nil && l.course.Tick(seconds) }

// Answer takes what was typed or chosen for the step's question.
func (l *Lessons) Answer(typed string) { l.work(func(c learn.Context) { l.course.Answer(c, typed) }) }

// Pick takes a press on a piece while Pointing.
func (l *Lessons) Pick(piece int) { l.work(func(c learn.Context) { l.course.Pick(c, piece) }) }

// ShowAnswer gives the question up.
func (l *Lessons) ShowAnswer(page learn.Page) {
	l.work(func(c learn.Context) { l.course.ShowAnswer(c, page) })
}

// Guess takes what was typed as the step's guess.
func (l *Lessons) Guess(typed string) {
	if l.course != nil {
		l.worked()
		l.course.Guess(l.context(), typed)
	}
}

// Responses lists what the learner has put down in a mode's lesson.
func (l *Lessons) Responses(puzzle *play.Puzzle, mode *play.Mode) []learn.Response {
	if len(l.records.Lesson(mode.Name).Answers) == 0 || !l.Teaches(mode) {
		return nil
	}
	return l.Of(mode).Responses(l.context(), puzzle)
}

// Use is the use of one of the figure's own controls.
func (l *Lessons) Use(page learn.Page, action, arg string) {
	if l.course != nil {
		l.worked()
		l.course.Do(l.context(), page, action, arg)
	}
}

// work lets the course take an answer. If that settles the question, its
// controls go, and the focus with them.
func (l *Lessons) work(give func(learn.Context)) {
	if l.course == nil {
		return
	}
	l.worked()
	give(l.context())
	if l.course.Earned(l.context()) {
		l.effects.Focus = "#learn-next"
	}
}

// View describes the step, and the ways into the lesson.
func (l *Lessons) View(f policy.Facts) []markup.Node {
	l.described = l.Step().Name
	offered := markup.HiddenUnless(l.Teaches(f.Setup.Mode))
	regions := []markup.Node{
		markup.In("invitation", "hidden", offered),
		f.Priced(markup.In("why", "hidden", offered), f.Tr.Say("learn.why"), true),
	}
	if l.course == nil {
		return append(regions, markup.In("learn", "hidden", "hidden"), markup.In("learn-text"), markup.In("learn-reply"), markup.In("learn-figure", "hidden", "hidden"))
	}
	context := l.context()
	giveUp := markup.In("learn-show", "hidden", markup.HiddenUnless(l.course.CanShowAnswer(context)))
	regions = append(regions, f.Priced(giveUp, f.Tr.Say("learn.show"), l.course.AnswerHelps(context)))
	return append(regions, l.course.View(context)...)
}
