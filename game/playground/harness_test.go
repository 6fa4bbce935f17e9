package playground

import (
	"encoding/json"
	"errors"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hopdropflip/assets"
	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/app"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/game/internal/puzzles/hanoi"
	"hopdropflip/game/job"
)

// storage is a browser's, shared by its tabs.
type storage struct {
	items map[string]string
	full  bool
	// today is the browser's date.
	today string
}

func newStorage() *storage { return &storage{items: map[string]string{}, today: "2027-03-10"} }

func (s *storage) copy() *storage { return &storage{items: maps.Clone(s.items), today: s.today} }

func (s *storage) Today() string { return s.today }

func (s *storage) Load(key string) string { return s.items[key] }

func (s *storage) Save(key, value string) bool {
	if value == "" {
		delete(s.items, key)
	} else if !s.full {
		s.items[key] = value
	}
	return !s.full || value == ""
}

// tab is an App in a pretend browser. Its catalogue fails on an unknown key.
type tab struct {
	testing.TB
	*storage
	app      *App
	page     Page
	hasHanoi bool
	// entries is the browser's history, and query that of the page's address.
	entries []Entry
	query   string
	random  *rand.Rand
	// clock goes on by that lag whenever it is read.
	clock, lag float64

	// The rest is what the app has asked of the browser.
	request         string
	tones           int
	picture         *image.RGBA
	name, recording string
}

func (t *tab) Language() string    { return "en" }
func (t *tab) Base() string        { return site + t.query }
func (t *tab) Random(n int) int    { return t.random.IntN(n) }
func (t *tab) Work(request string) { t.request = request }
func (t *tab) Tone(Tone)           { t.tones++ }

func (t *tab) Clock() float64 {
	t.clock += t.lag
	return t.clock
}

func (t *tab) SavePicture(name string, paint func() *image.RGBA) {
	t.name, t.picture = name, nil
	for t.picture == nil {
		t.picture = paint()
	}
}
func (t *tab) Record(name, request string) { t.name, t.recording = name, request }

const site = "https://example.org/play/"

// catalogues has the test-only puzzle's messages too.
var catalogues = sync.OnceValue(func() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, language := range assets.Languages() {
		catalogue, err := messages.Catalogue(language)
		more, moreErr := hanoi.Messages.ReadFile("messages/" + language + ".json")
		if err := errors.Join(err, moreErr, json.Unmarshal(more, &catalogue)); err != nil {
			panic(err)
		}
		all[language] = catalogue
	}
	return all
})

func (t *tab) Message(language, key string) string {
	template := catalogues()[language][key]
	if template == "" {
		t.Errorf("no message %q in %s", key, language)
	}
	return template
}

func open(t testing.TB, fragment string) *tab { return openWith(t, newStorage(), fragment) }

func openWith(t testing.TB, store *storage, fragment string) *tab {
	return (&tab{TB: t, storage: store}).start(Entry{Fragment: fragment}, "")
}

// withHanoi is openWith on a page that has the test-only puzzle too.
func withHanoi(t testing.TB, store *storage, fragment string) *tab {
	return (&tab{TB: t, storage: store, hasHanoi: true}).start(Entry{Fragment: fragment}, "")
}

// start runs the program in the tab.
func (t *tab) start(entry Entry, suspended string) *tab {
	all, lessons := puzzles.All(), puzzles.Lessons()
	if t.hasHanoi {
		all = append(all, hanoi.Puzzle())
		maps.Copy(lessons, hanoi.Lessons())
	}
	t.random = rand.New(rand.NewPCG(7, uint64(len(t.entries))+7))
	t.app = app.New(t, all, lessons)
	if !t.app.Resume(suspended) {
		t.app.Visit(entry)
	}
	if t.entries == nil {
		t.entries = []Entry{entry}
	}
	t.app.Adapt(Surroundings{Width: 800, Height: 500})
	return t.do("drawing", "on")
}

// render takes the page, and keeps the browser's history as the binding does.
func (t *tab) render() *tab {
	t.page = t.app.Page()
	last := len(t.entries) - 1
	switch {
	case t.page.Fragment == "":
	case t.page.NewEntry && t.page.Fragment != t.entries[last].Fragment:
		t.entries = append(t.entries, t.page.Entry)
	default:
		t.entries[last] = t.page.Entry
	}
	return t
}

// do is the use of a control or, with "address", a link followed in this tab.
func (t *tab) do(action string, arg ...string) *tab {
	t.Helper()
	switch text := strings.Join(arg, ""); {
	case action == "address":
		t.entries = append(t.entries, Entry{Fragment: text})
		t.app.Visit(Entry{Fragment: text})
	case t.app.Knows(action):
		t.app.Do(action, text)
	default:
		t.Errorf("there is no action %s", action)
	}
	return t.render()
}

// goBack is the browser's Back.
func (t *tab) goBack() *tab {
	if last := len(t.entries) - 1; last > 0 {
		t.entries = t.entries[:last]
		t.app.Visit(t.entries[last-1])
	}
	return t.render()
}

func (t *tab) key(key, code, on string) bool { return t.app.Key(Key{Key: key, Code: code, On: on}) }

func (t *tab) press(pieces ...int) *tab {
	for _, piece := range pieces {
		t.do("piece", strconv.Itoa(piece))
	}
	return t
}

// settle lets a game's table arrive and the clock run until nothing moves, and returns the seconds.
func (t *tab) settle() (seconds float64) {
	for strings.HasPrefix(t.request, "#/") {
		t.finishWork()
	}
	for ; t.app.Busy(); seconds += 0.05 {
		t.app.Tick(0.05)
	}
	t.render()
	return seconds
}

// finishWork plays the worker.
func (t *tab) finishWork() *tab {
	request := t.request
	t.request = ""
	progress, reply := job.Start(request).Run(time.Hour)
	t.app.Worked(request, progress, reply)
	t.render()
	return t
}

// region opens the map for one that is in it.
func (t *tab) region(id string) Node {
	t.Helper()
	if slices.Contains([]string{"days", "today", "earlier-days", "levels-body"}, id) {
		t.do("map")
	}
	index := slices.IndexFunc(t.page.Regions, func(n Node) bool { return n.ID == id })
	if index < 0 {
		t.Fatalf("the page has no region %q", id)
	}
	return t.page.Regions[index]
}

func walk(n Node, visit func(Node)) {
	visit(n)
	for _, child := range n.Children {
		walk(child, visit)
	}
}

func (t *tab) text(id string) string {
	t.Helper()
	var texts []string
	walk(t.region(id), func(n Node) { texts = append(texts, n.Text) })
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// values lists an attribute of everything in a region that has it.
func (t *tab) values(id, attribute string) (values []string) {
	walk(t.region(id), func(n Node) {
		if value := n.Attr(attribute); value != "" {
			values = append(values, value)
		}
	})
	return values
}

// marked lists the pieces that have an attribute.
func (t *tab) marked(attribute string) (pieces []int) {
	for i, piece := range t.region("pieces").Children {
		if piece.Attr(attribute) != "" {
			pieces = append(pieces, i+1)
		}
	}
	return pieces
}

func (t *tab) says(id string, wanted ...string) *tab {
	t.Helper()
	for _, want := range wanted {
		if got := t.text(id); !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q in it", id, got, want)
		}
	}
	return t
}

// hooks gives the page's state, position and cost, with spaces between.
func (t *tab) hooks() string {
	main := t.region("main")
	return main.Attr("data-state") + " " + main.Attr("data-position") + " " + main.Attr("data-cost")
}

// reload is the browser's: the tab keeps its storage and its history.
func (t *tab) reload() *tab {
	again := &tab{TB: t.TB, storage: t.storage, hasHanoi: t.hasHanoi, entries: slices.Clone(t.entries)}
	return again.start(t.entries[len(t.entries)-1], "")
}

// recover starts the program again within the page, as after a lost WebGL context.
func (t *tab) recover() *tab { return t.start(t.entries[len(t.entries)-1], t.app.Suspend()) }

// visit opens a link in a new tab of the same browser.
func (t *tab) visit(fragment string) *tab {
	return (&tab{TB: t.TB, storage: t.storage, hasHanoi: t.hasHanoi}).start(Entry{Fragment: fragment}, "")
}

// reopen is a new visit to the bare address, which leaves this tab's storage alone.
func (t *tab) reopen() *tab {
	return (&tab{TB: t.TB, storage: t.storage.copy(), hasHanoi: t.hasHanoi}).start(Entry{}, "")
}

func (t *tab) disabled(id string) bool { return t.region(id).Attr("aria-disabled") != "" }

func (t *tab) is(want string) *tab {
	t.Helper()
	if got := t.hooks(); got != want {
		t.Errorf("the page is at %q, want %q", got, want)
	}
	return t
}

func (t *tab) solved() bool   { return t.region("main").Attr("data-state") == "solved" }
func (t *tab) watching() bool { return t.region("watch").Attr("data-watching") != "" }

// control is one of the puzzle's own, or the zero Node.
func (t *tab) control(name string) (found Node) {
	for _, control := range t.region("controls").Children {
		if control.Attr("id") == name {
			found = control
		}
	}
	return found
}

// link is the fragment that Share offers.
func (t *tab) link() string {
	return strings.TrimPrefix(t.region("share-link").Attr("value"), site)
}

func (t *tab) wait(seconds float64) *tab {
	t.app.Tick(seconds)
	t.render()
	return t
}

// rest is settle for a chain of calls.
func (t *tab) rest() *tab {
	t.settle()
	return t
}

func (t *tab) at(fragment string) *tab {
	t.Helper()
	if t.page.Fragment != fragment {
		t.Errorf("the address is %q, want %q", t.page.Fragment, fragment)
	}
	return t
}

func equal[T comparable](t testing.TB, what string, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
