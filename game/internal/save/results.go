package save

import "slices"

// Past this many of a puzzle's results, the oldest is dropped.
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
func (r *Records) AddResult(puzzle string, result Result) {
	results := r.Results(puzzle)
	switch at := slices.IndexFunc(results, func(other Result) bool { return other.Setup == result.Setup }); {
	case at < 0:
		results = append(results[max(0, len(results)+1-mostResults):], result)
	case result.betterThan(results[at]):
		results[at] = result
	default:
		return
	}
	r.write(resultsName(puzzle), encode(results), isJSON[[]Result])
}
