package save

// Lesson is what a learner has done in one lesson.
type Lesson struct {
	// Step names the one left last.
	Step string `json:"step,omitempty"`
	// Answers has each question under its step's name, followed by a space and
	// the rules or the setup if the step asks something else under those.
	Answers map[string]Answer `json:"answers,omitempty"`
	// Notes is the state of the lesson's cards and figures.
	Notes map[string]string `json:"notes,omitempty"`
}

// Answer is how far a question has got.
type Answer struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// Typed is the last answer that was typed or chosen, and Picked the pieces pointed at.
	Typed  string `json:"typed,omitempty"`
	Picked []int  `json:"picked,omitempty"`
}

// Outcome ranks what has come of a question.
type Outcome int

// The outcomes, as they are stored.
const (
	Untried Outcome = iota
	Wrong
	// Shown: the learner gave up, or Watch did the task.
	Shown
	Answered
)

func lessonName(mode string) string { return "lesson/" + mode }

// Lesson returns the record of a mode's lesson.
func (r *Records) Lesson(mode string) Lesson {
	lesson, _ := decode[Lesson](r.read(lessonName(mode), isJSON[Lesson])) // "" is none
	return lesson
}

// SetLesson stores it.
func (r *Records) SetLesson(mode string, lesson Lesson) {
	r.write(lessonName(mode), encode(lesson), isJSON[Lesson])
}
