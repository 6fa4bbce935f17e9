package assets_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"hopdropflip/assets/messages"
)

func read(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func catalogue(t *testing.T, language string) map[string]string {
	t.Helper()
	templates, err := messages.Catalogue(language)
	if err != nil {
		t.Fatal(err)
	}
	return templates
}

func submatches(pattern, text string) []string {
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestBothLanguagesHaveEveryMessageWithTheSameValues(t *testing.T) {
	en, ko := catalogue(t, "en"), catalogue(t, "ko")
	all := maps.Clone(en)
	maps.Copy(all, ko)
	for key := range all {
		if en[key] == "" || ko[key] == "" {
			t.Errorf("%s is missing in one language", key)
		}
		if a, b := submatches(`\{(\d)`, en[key]), submatches(`\{(\d)`, ko[key]); !slices.Equal(a, b) {
			t.Errorf("%s uses the values %v in English and %v in Korean", key, a, b)
		}
		isSentence := strings.Count(en[key], " ") > 4 && !strings.Contains(key, "example")
		if isSentence && !strings.ContainsFunc(ko[key], func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
			t.Errorf("%s is not translated", key)
		}
	}
}

func TestKoreanLeavesNoParticleToChance(t *testing.T) {
	fixed := regexp.MustCompile(`\{\d\}”?(은|는|이|가|을|를|과|와|으로|로|이에요|예요)([ .,]|$)`)
	for key, template := range catalogue(t, "ko") {
		if fixed.MatchString(template) {
			t.Errorf("%s has a fixed particle after a value; write it as {0:을}: %s", key, template)
		}
	}
}

// sources joins the text of the program's files with those endings.
func sources(t *testing.T, endings ...string) string {
	t.Helper()
	var text strings.Builder
	for _, dir := range []string{"game", "web/page", "web/internal/binding", "web/internal/site"} {
		err := fs.WalkDir(os.DirFS(".."), dir, func(path string, _ fs.DirEntry, err error) error {
			if path == "game/internal/puzzles/hanoi" { // the test-only puzzle has its own messages
				return fs.SkipDir
			}
			if slices.ContainsFunc(endings, func(end string) bool { return strings.HasSuffix(path, end) }) && !strings.HasSuffix(path, "_test.go") {
				text.Write(read(t, "../"+path))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return text.String()
}

// Keys that are put together at run time are checked by the playground's
// tests, whose catalogue fails on an unknown key.
func TestEveryKeyInTheCodeHasAMessage(t *testing.T) {
	en := catalogue(t, "en")
	families := strings.Join(submatches(`(?m)^(\w+)\.`, strings.Join(slices.Collect(maps.Keys(en)), "\n")), "|")
	keys := submatches(`"((?:`+families+`)\.[a-z0-9.-]*[a-z0-9])"`, sources(t, ".go", ".html", ".js"))
	for _, reason := range submatches(`Reason = "([^"]+)"`, string(read(t, "../solver/reason.go"))) {
		keys = append(keys, "reason."+reason)
	}
	if len(keys) < 200 {
		t.Fatalf("found only %d keys in the code", len(keys))
	}
	for _, key := range keys {
		if isFile := slices.Contains([]string{".wasm", ".css", ".js"}, path.Ext(key)); en[key] == "" && !isFile {
			t.Errorf("no message for %s", key)
		}
	}
}

func TestTheFontsHaveEveryGlyph(t *testing.T) {
	has := func(name string) func(rune) bool {
		font, err := sfnt.Parse(read(t, "fonts/"+name))
		if err != nil {
			t.Fatal(err)
		}
		return func(r rune) bool {
			index, err := font.GlyphIndex(nil, r)
			return err == nil && index != 0
		}
	}
	latin := has("latin.ttf")
	guide := has("korean-guide.ttf")
	for _, r := range string(read(t, "../docs/teaching.ko.md")) {
		if r != '\n' && !latin(r) && !guide(r) {
			t.Errorf("no glyph for %q on the teachers' page; run assets/fonts/subset.sh", r)
		}
	}
	code := strings.Join(submatches(`"([^"\n]*)"`, sources(t, "narration.go", "view.go")), "")
	for language, font := range map[string]string{"en": "korean-name.ttf", "ko": "korean.ttf"} {
		other, text := has(font), code+string(read(t, "../web/page/index.html"))
		if language == "ko" {
			text += "은는이가을를과와으로예요"
		}
		for _, template := range catalogue(t, language) {
			text += template
		}
		for _, r := range text {
			if r != '\n' && !latin(r) && !other(r) {
				t.Errorf("no glyph for %q on a page in %s; run assets/fonts/subset.sh", r, language)
			}
		}
	}
}
