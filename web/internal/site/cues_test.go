package site

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// foresee does with the cues what web/page/loader/preview.js does.
func foresee(cues []cue, v visit, presses map[string]string) look {
	foreseen := look{}
	for _, c := range cues {
		misses := func(pattern string) bool { return !regexp.MustCompile("(?i)" + pattern).MatchString(v.fragment) }
		if !slices.ContainsFunc(c.Link, misses) &&
			(c.Stored == nil || v.storage[c.Stored[0]] == c.Stored[1]) &&
			(c.Pressed == nil || presses[c.Pressed[0]] == c.Pressed[1]) &&
			(!c.Dark || v.dark) && (c.Language == "" || c.Language == v.language) {
			maps.Copy(foreseen, c.Look)
		}
	}
	return foreseen
}

func TestTheCuesForeseeWhatTheProgramShows(t *testing.T) {
	words, err := readCatalogues()
	if err != nil {
		t.Fatal(err)
	}
	cues, random := findCues(words), rand.New(rand.NewPCG(1, 7))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 200 {
		v := visit{words: words, language: pick("en", "ko"), dark: random.IntN(2) == 0, storage: map[string]string{}}
		earlier := v.open(0, 0)
		for range random.IntN(6) {
			earlier.Do(pick("puzzle", "theme", "language", "sound", "shortcuts"), pick("frogs", "ring", "sandglass", "light", "dark", "en", "ko"))
		}
		lesson := pick("", "", "&learn=proof", "&learn=")
		v.fragment = pick("#", "#/frogs", "#/ring", "#/Sandglass/") + "?" + pick("", "lang=ko", "LANG=EN", "lang=xx") + lesson +
			pick("", "", "&embed=1", "&amp;embed=true", "&embed=0") + pick("", "&answers=0", "&answers=false", "&answers=1") +
			pick("", "", "&theme=light", "&Theme=DARK", "&theme=blue")
		presses := map[string]string{"theme": pick("", "", "system", "light", "dark"), "language": pick("", "", "en", "ko")}
		// Whether another tab keeps the lesson is for the program to say, and an embed has no tabs.
		if lesson == "" && !strings.Contains(v.fragment, "embed=") {
			presses["puzzle"] = pick("", "", "frogs", "sandglass")
		}

		foreseen := foresee(cues, v, presses)
		app := v.open(0, 0)
		for action, arg := range presses {
			app.Do(action, arg)
		}
		shown := lookOf(app.Page())
		for _, place := range []string{"root lang", "root data-theme", "root data-puzzle", "root data-embed", "learn hidden", "sound aria-checked"} {
			if _, found := foreseen[place]; !found {
				t.Fatalf("no cue speaks of %q", place)
			}
		}
		for place, value := range foreseen {
			if shown[place] != value {
				t.Fatalf("%s after %v: %q is foreseen as %q, but is %q", v.fragment, presses, place, value, shown[place])
			}
		}
	}
}
