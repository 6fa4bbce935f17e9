package site

import (
	"bytes"
	"image/jpeg"
	"math"
	"slices"
	"testing"

	"hopdropflip/game/playground"
)

func TestEveryShapeOfStageHasAStillNearIt(t *testing.T) {
	for shape := 0.65; shape <= 2.6; shape += 0.01 {
		near := func(size [2]int) bool { return math.Abs(math.Log(float64(size[0])/float64(size[1])/shape)) < 0.04 }
		if !slices.ContainsFunc(stillSizes(), near) {
			t.Errorf("no still is within 4%% of the shape %.2f", shape)
		}
	}
}

func TestStillsAreSmallAndEachIsItsOwnPicture(t *testing.T) {
	words, err := readCatalogues()
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for name, still := range paintStills(words) {
		if _, err := jpeg.DecodeConfig(bytes.NewReader(still)); err != nil || len(still) > 40_000 {
			t.Errorf("%s has %d bytes (error: %v)", name, len(still), err)
		}
		seen[string(still)] = true
	}
	if want := len(playground.Puzzles()) * 2 * len(stillSizes()); len(seen) != want {
		t.Errorf("%d different stills, want %d", len(seen), want)
	}
}
