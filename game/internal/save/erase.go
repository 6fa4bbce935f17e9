package save

import "hopdropflip/game/internal/play"

const resetName = "reset"

// LastReset names the latest Erase, and is "" before the first. It tells what
// the browser's history holds of an earlier player from what this one has done.
func (r *Records) LastReset() string { return r.read(resetName, anything) }

// Erased is what Erase took away: payloads by their record's name.
type Erased struct {
	Records   map[string]string
	LastReset string
}

// progressRecords names all that hold the puzzles' progress, each with its test of a payload.
func (r *Records) progressRecords(puzzles []*play.Puzzle) map[string]func(string) bool {
	records := map[string]func(string) bool{nameRecord: anything}
	for _, puzzle := range puzzles {
		records[setupsName(puzzle)] = anything
		records[Playing.name(puzzle)] = isSetupOf(puzzle)
		records[Dealt.name(puzzle)] = isSetupOf(puzzle)
		records[resultsName(puzzle.Name)] = isJSON[[]Result]
		records[dealsName(puzzle.Name)] = isListOf[Deal](r, dealsName(puzzle.Name))
		records[daysName(puzzle.Name)] = isListOf[Day](r, daysName(puzzle.Name))
		for _, query := range r.setups(puzzle) {
			records[attemptsName(puzzle, query)] = r.isAttemptsOf(puzzle, query)
		}
		for _, level := range puzzle.Levels {
			records[attemptsName(puzzle, level.Query)] = r.isAttemptsOf(puzzle, level.Query)
			records[markName(puzzle.Name, level.Name)] = isMark
		}
		for _, mode := range puzzle.Modes {
			records[lessonName(mode.Name)] = isJSON[Lesson]
		}
	}
	return records
}

// progress has the payloads of those that are there.
func (r *Records) progress(puzzles []*play.Puzzle) map[string]string {
	payloads := map[string]string{}
	for record, readable := range r.progressRecords(puzzles) {
		if payload := r.read(record, readable); payload != "" {
			payloads[record] = payload
		}
	}
	return payloads
}

// Erase removes all progress, under a name that no
// earlier reset had. The settings stay.
func (r *Records) Erase(puzzles []*play.Puzzle, name string) Erased {
	erased := Erased{Records: r.progress(puzzles), LastReset: r.LastReset()}
	for record, readable := range r.progressRecords(puzzles) {
		r.write(record, "", readable)
	}
	r.dropOldGames(puzzles)
	r.write(resetName, name, anything)
	return erased
}

// Restore puts back what Erase took, over whatever has only been looked at since.
func (r *Records) Restore(puzzles []*play.Puzzle, erased Erased) {
	// The lists of setups come first, as they name other records.
	for _, puzzle := range puzzles {
		r.write(setupsName(puzzle), erased.Records[setupsName(puzzle)], anything)
	}
	for record, readable := range r.progressRecords(puzzles) {
		if payload := erased.Records[record]; payload != "" {
			r.write(record, payload, readable)
		}
	}
	r.write(resetName, erased.LastReset, anything)
}
