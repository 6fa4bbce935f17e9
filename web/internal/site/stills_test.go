package site

import (
	"bytes"
	"image/jpeg"
	"testing"

	"hopdropflip/game/playground"
)

func TestStillsAreFewAndSmallAndEachIsItsOwnPicture(t *testing.T) {
	sources := smallSources(t)
	seen := map[string]bool{}
	for _, name := range sources.named(stillPrefix) {
		if _, err := jpeg.DecodeConfig(bytes.NewReader(sources[name])); err != nil || len(sources[name]) > stillMaxBytes {
			t.Errorf("%s has %d bytes (error: %v)", name, len(sources[name]), err)
		}
		seen[string(sources[name])] = true
	}
	if want := len(playground.Puzzles()) * 2 * 2; len(seen) != want || want > 12 {
		t.Errorf("%d different stills, want %d and at most 12", len(seen), want)
	}
}
