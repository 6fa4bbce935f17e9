package classic

import (
	"maps"
	"testing"
)

func TestCountsTellStepsFromJumps(t *testing.T) {
	for query, want := range map[string]map[string]int{
		"left=1&right=1":             {"steps": 0, "jumps": 0},
		"left=1&right=1&moves=1,3,2": {"steps": 2, "jumps": 1},
		"gaps=2&moves=2,7,1&at=2":    {"steps": 0, "jumps": 2},
	} {
		if got := counts(played(t, query).Steps()); !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
}
