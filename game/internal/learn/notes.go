package learn

import (
	"reflect"
	"strconv"

	"hopdropflip/game/internal/save"
)

// Notes is where a lesson keeps the state of its cards and figures, so that it
// outlasts the page. Another tab may change a note, and storage may hold any
// text, so a lesson reads a note when it needs it and trusts none. The zero
// Notes lives in memory only.
type Notes struct {
	records *save.Records
	mode    string
	lesson  save.Lesson
}

// Get returns a note, or "".
func (n *Notes) Get(name string) string { return n.lesson.Notes[name] }

// Set writes a note. Its name is a key in storage, so it stays.
func (n *Notes) Set(name, text string) {
	if text != n.Get(name) {
		n.change(func(lesson *save.Lesson) { lesson.Notes[name] = text })
	}
}

// Number returns a note that lies between low and high, or else the fallback.
func (n *Notes) Number(name string, fallback, low, high int) int {
	if number, err := strconv.Atoi(n.Get(name)); err == nil && number >= low && number <= high {
		return number
	}
	return fallback
}

// SetNumber writes one.
func (n *Notes) SetNumber(name string, number int) { n.Set(name, strconv.Itoa(number)) }

func (n *Notes) setAnswer(question string, answer save.Answer) {
	if !reflect.DeepEqual(answer, n.lesson.Answers[question]) {
		n.change(func(lesson *save.Lesson) { lesson.Answers[question] = answer })
	}
}

func (n *Notes) setStep(name string) {
	if name != n.lesson.Step {
		n.change(func(lesson *save.Lesson) { lesson.Step = name })
	}
}

func (n *Notes) reload() {
	if n.records != nil {
		n.lesson = n.records.Lesson(n.mode)
	}
}

// change reads the record again first, so that two tabs keep each other's work.
func (n *Notes) change(edit func(*save.Lesson)) {
	n.reload()
	if n.lesson.Notes == nil {
		n.lesson.Notes = map[string]string{}
	}
	if n.lesson.Answers == nil {
		n.lesson.Answers = map[string]save.Answer{}
	}
	edit(&n.lesson)
	if n.records != nil {
		n.records.SetLesson(n.mode, n.lesson)
	}
}
