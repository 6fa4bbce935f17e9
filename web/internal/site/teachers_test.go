package site

import (
	"html"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets"
)

func matches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheTeachersPageIsTheManualInEachLanguage(t *testing.T) {
	s := link(t, smallSources(t))
	var first []string
	for _, language := range assets.Languages() {
		manual, err := os.ReadFile("../../../" + guideSource(language))
		if err != nil {
			t.Fatal(err)
		}
		page := string(s[guidePage(language)])
		for _, text := range matches(`(?m)^(?:#+ |\*\*.*\*\* )(.*)$`, string(manual)) {
			if !strings.Contains(page, text) {
				t.Errorf("the page in %s lacks %q", language, text)
			}
		}
		// The languages agree in their links, steps and timings, and in the numbers of each row.
		var shape []string
		for _, lesson := range matches(`(?s)class="lesson">(.*?)</section>`, page) {
			shape = append(shape, matches(`href="index.html(#[^"]*)&amp;lang=`+language, lesson)...)
			total := 0
			for _, row := range matches(`(?s)<tr>\s*<td>(.*?)</tr>`, lesson) {
				numbers := matches(`(\d+)`, regexp.MustCompile(`<a .*?</a>`).ReplaceAllString(row, ""))
				minutes, _ := strconv.Atoi(numbers[0])
				total += minutes
				shape = append(shape, slices.Sorted(slices.Values(numbers))...)
			}
			if total != 45 || strings.Contains(lesson, "<code>") {
				t.Errorf("%.40s takes %d minutes, or names a step that it lacks", lesson, total)
			}
		}
		if first == nil {
			first = shape
		}
		if len(shape) == 0 || !slices.Equal(shape, first) {
			t.Errorf("in %s the lessons have\n%v, and in the first language\n%v", language, shape, first)
		}
	}
}

func TestTheTeachersPagesLeadOnlyWithinTheSiteAndAreNotInAFirstVisit(t *testing.T) {
	sources := smallSources(t)
	s, seen := link(t, sources), map[string]bool{}
	words, err := readCatalogues()
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range sources.named(bodyPrefix) {
		name := strings.TrimPrefix(source, bodyPrefix)
		for _, target := range matches(`(?:href|src)="([^"#][^"]*)"`, string(s[name])) {
			file, fragment, _ := strings.Cut(html.UnescapeString(target), "#")
			if s[file] == nil {
				t.Errorf("%s leads to %s", name, target)
			}
			if game, _, _ := strings.Cut(fragment, "&lang="); fragment != "" && !seen[game] {
				seen[game] = true
				if alert := asHTML(region(visit{words: words, fragment: "#" + fragment}.open(800, 500), "alert")); strings.Contains(alert, ".") {
					t.Errorf("%s gives %s", target, alert)
				}
			}
		}
		if isKey := strings.HasPrefix(name, "key-"); isKey != strings.Contains(string(s[name]), `class="answer"`) {
			t.Errorf("%s has answers, or lacks them", name)
		}
	}
	if stored := string(s["sw.js"]); strings.Contains(stored, "teachers") || strings.Contains(stored, "korean-guide") {
		t.Errorf("the service worker stores the guide: %s", stored)
	}
}
