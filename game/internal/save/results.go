package save

import (
	"slices"

	"hopdropflip/game/internal/play"
)

// Past this many of a puzzle's results, a new one takes the place of the oldest that is not a level's.
const mostResults = 200

// Result is the best way in which a setup was solved.
type Result struct {
	Setup  string `json:"setup"`
	Cost   int    `json:"cost"`
	Helped bool   `json:"helped"`
	// Counts has the mode's own, by name.
	Counts map[string]int `json:"counts,omitempty"`
}

// betterThan puts the player's own before one with help, and then goes by cost.
func (r Result) betterThan(other Result) bool {
	if r.Helped != other.Helped {
		return other.Helped
	}
	return r.Cost < other.Cost
}

func resultsName(puzzle string) string { return "results/" + puzzle }

// Results lists a puzzle's results, oldest first.
func (r *Records) Results(puzzle string) (results []Result) {
	results, _ = decode[[]Result](r.read(resultsName(puzzle), isJSON[[]Result])) // "" is none
	return results
}

// AddResult stores a result unless its setup has one as good, from any tab.
func (r *Records) AddResult(puzzle *play.Puzzle, result Result) {
	before := r.Results(puzzle.Name)
	results := withResult(slices.Clone(before), result)
	oldest := slices.IndexFunc(before, func(other Result) bool { return puzzle.LevelOf(other.Setup) < 0 })
	if len(results) > max(len(before), mostResults) && oldest >= 0 {
		results = slices.Delete(results, oldest, oldest+1)
	}
	r.setResults(puzzle.Name, results)
}

func withResult(results []Result, result Result) []Result {
	at := slices.IndexFunc(results, func(other Result) bool { return other.Setup == result.Setup })
	if at < 0 {
		return append(results, result)
	}
	if result.betterThan(results[at]) {
		results[at] = result
	}
	return results
}

func (r *Records) setResults(puzzle string, results []Result) {
	r.write(resultsName(puzzle), encode(results), isJSON[[]Result])
}

func (r *Records) mergeResults(puzzle string, others []Result) {
	results := r.Results(puzzle)
	for _, other := range others {
		results = withResult(results, other)
	}
	if len(others) > 0 {
		r.setResults(puzzle, results)
	}
}
