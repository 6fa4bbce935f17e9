package save

import "slices"

// Mark is how well a level was solved. The zero Mark is not at all.
type Mark string

// The marks, as they are stored.
const (
	Helped Mark = "helped"
	Solved Mark = "solved"
	Best   Mark = "par"
)

// MostStars is what the best mark earns.
const MostStars = 3

// Stars ranks the mark, from 0 to MostStars.
func (m Mark) Stars() int { return slices.Index([]Mark{Helped, Solved, Best}, m) + 1 }

func better(a, b Mark) Mark {
	if b.Stars() > a.Stars() {
		return b
	}
	return a
}

func isMark(payload string) bool { return Mark(payload).Stars() > 0 }

func markName(puzzle, level string) string { return "level/" + puzzle + "/" + level }

// Mark returns a level's best mark.
func (r *Records) Mark(puzzle, level string) Mark {
	return Mark(r.read(markName(puzzle, level), isMark))
}

// Earn records a mark unless the level has a better one, from any tab.
func (r *Records) Earn(puzzle, level string, mark Mark) {
	if mark.Stars() > r.Mark(puzzle, level).Stars() {
		r.write(markName(puzzle, level), string(mark), isMark)
	}
}
