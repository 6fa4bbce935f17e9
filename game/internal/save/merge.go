package save

import (
	"cmp"
	"slices"

	"hopdropflip/game/internal/play"
)

// merge takes in another browser's progress in a puzzle. It drops nothing to
// keep a limit, so a second merge finds nothing to add.
func (r *Records) merge(puzzle *play.Puzzle, other *Records) {
	r.mergeSetups(puzzle, other.setups(puzzle))
	for _, query := range other.setups(puzzle) {
		r.mergeAttempts(puzzle, query, other)
	}
	for _, level := range puzzle.Levels {
		r.mergeAttempts(puzzle, level.Query, other)
		r.Earn(puzzle.Name, level.Name, other.Mark(puzzle.Name, level.Name))
	}
	for _, mode := range puzzle.Modes {
		r.mergeLesson(mode.Name, other.Lesson(mode.Name))
	}
	r.mergeResults(puzzle.Name, other.Results(puzzle.Name))
	r.mergeDeals(puzzle.Name, other.Deals(puzzle.Name))
	r.AddDays(puzzle.Name, other.Days(puzzle.Name)...)
	if r.Marked(Playing, puzzle) == "" && r.Marked(Dealt, puzzle) == "" {
		r.SetBookmark(Playing, puzzle, other.Marked(Playing, puzzle))
		r.SetBookmark(Dealt, puzzle, other.Marked(Dealt, puzzle))
	}
}

func (r *Records) mergeAttempts(puzzle *play.Puzzle, query string, other *Records) {
	setup, err := puzzle.Open(play.ReadQuery(query))
	if err != nil {
		return // the list of setups may name any
	}
	record := r.Attempts(setup)
	own, _ := record.Load()
	others, _ := other.Attempts(setup).Load()
	if merged := mergedAttempts(own, others); len(merged) > len(own) {
		r.write(record.name(), encode(merged), record.isSound)
	}
}

// mergedAttempts puts the others that are new before the player's own.
func mergedAttempts(own, others []play.Attempt) []play.Attempt {
	var added []play.Attempt
	for _, other := range others {
		if slices.ContainsFunc(own, func(a play.Attempt) bool { return a.Holds(other) }) {
			continue
		}
		// The game to come back to stays this browser's, unless the other has gone on with it.
		if at := slices.IndexFunc(own, func(a play.Attempt) bool { return a.Resumes }); at >= 0 && other.Resumes {
			other.Resumes = other.BeginsWith(own[at].Moves) && len(other.Moves) > len(own[at].Moves)
			own[at].Resumes = !other.Resumes
		}
		added = append(added, other)
	}
	return append(added, own...)
}

// mergeLesson takes the further of two answers. Of two notes, this browser's stays.
func (r *Records) mergeLesson(mode string, other Lesson) {
	own := r.Lesson(mode)
	merged := Lesson{Step: cmp.Or(own.Step, other.Step), Answers: map[string]Answer{}, Notes: map[string]string{}}
	for _, lesson := range []Lesson{other, own} {
		for question, answer := range lesson.Answers {
			if answer.Outcome >= merged.Answers[question].Outcome {
				merged.Answers[question] = answer
			}
		}
		for name, note := range lesson.Notes {
			merged.Notes[name] = cmp.Or(note, merged.Notes[name])
		}
	}
	if encode(merged) != encode(own) {
		r.SetLesson(mode, merged)
	}
}
