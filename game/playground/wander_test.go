package playground

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/solver"
)

// wanderer does anything that a visitor can, at random, in two tabs of one browser.
type wanderer struct {
	*rand.Rand
	setups []string
	// option is added to each link.
	option string
	tabs   [2]*tab
}

func newWanderer(t *testing.T, seed uint64, store *storage, option string, setups ...string) *wanderer {
	w := &wanderer{Rand: rand.New(rand.NewPCG(seed, 9)), setups: setups, option: option}
	for i := range w.tabs {
		w.tabs[i] = openWith(t, store, w.pick(setups...)+option)
	}
	return w
}

func (w *wanderer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// step reports the tab that it used, and whether it made a move there.
func (w *wanderer) step() (t *tab, moved bool) {
	which := w.IntN(4) / 3
	t = w.tabs[which]
	switch roll := w.IntN(100); {
	case roll < 35:
		moved = moveAtRandom(t, w.Rand)
	case roll < 60:
		t.do(w.pick("undo", "undo", "undo", "redo", "restart", "hint", "watch", "watch", "coach", "rescue", "hidden", "unhide"))
	case roll < 64:
		t.do(w.pick("seek", "slip"), strconv.Itoa(w.IntN(4)))
	case roll < 72:
		t.do("address", w.pick(w.setups...)+w.pick("", "", "&watch=1", "&moves=1", "&moves=1,2&at=1", "&learn=proof")+w.option)
	case roll < 80:
		away := w.pick("level first", "level classic", "puzzle frogs", "puzzle ring", "puzzle sandglass", "learn ", "proof ", "leave-lesson ", "leave-lesson ")
		action, arg, _ := strings.Cut(away, " ")
		t.do(action, arg)
	case roll < 88:
		w.learn(t)
	case roll < 92:
		t.goBack()
	case roll < 94:
		t.recover()
	case roll < 97:
		t = t.reload()
	default: // the browser is closed and opened again
		t = t.visit(w.pick("#/?"+w.option, setupOf(t.entries[len(t.entries)-1].Fragment)+w.option, t.link()))
	}
	w.tabs[which] = t
	return t, moved
}

// learn goes to any step of the lesson, by its list or by a link, or uses its figure.
func (w *wanderer) learn(t *tab) {
	if !t.shows("learn") {
		t.do("learn")
	}
	step := w.pick(t.values("learn-steps", "value")...)
	var controls []Node
	walk(t.region("learn-figure"), func(n Node) {
		if strings.HasPrefix(n.Attr("data-do"), "lesson-") {
			controls = append(controls, n)
		}
	})
	switch roll := w.IntN(5); {
	case roll == 0:
		t.do("address", setupOf(t.link())+"&learn="+step+w.option)
	case roll == 1:
		t.do(w.pick("answer", "show-answer"), "77")
	case roll == 2 && len(controls) > 0:
		control := controls[w.IntN(len(controls))]
		t.do(control.Attr("data-do"), control.Attr("data-arg"))
	default:
		t.do("learn", step)
	}
}

func TestEveryLineOfThePlayersCanStillBeReached(t *testing.T) {
	setups := []string{
		"#/frogs?left=1&right=1&gaps=1", "#/frogs?left=2&right=2&gaps=1", "#/frogs?left=3&right=3&gaps=1",
		"#/ring?people=3", "#/ring?people=4", "#/sandglass?order=2,1,3&goal=any", "#/sandglass?glasses=4&goal=2",
	}
	for seed := range uint64(6) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			t.Parallel()
			w, checked := newWanderer(t, seed, newStorage(), "", setups...), 0
			// owed has each setup's lines that the player has made and not since changed.
			owed := map[string][]string{}
			for step := range 350 {
				before := [...]string{w.tabs[0].page.Fragment, w.tabs[1].page.Fragment}
				tab, moved := w.step()
				setup := setupOf(tab.link())
				if moved {
					// The move may replace the rest of its own timeline, and nothing else.
					timeline := movesOf(before[slices.Index(w.tabs[:], tab)])
					for i, line := range slices.Backward(owed[setup]) {
						if beginsWith(timeline, line) && (timeline == line || !beginsWith(movesOf(tab.link()), line)) {
							owed[setup] = slices.Delete(owed[setup], i, i+1)
						}
					}
					owed[setup] = append(owed[setup], movesOf(tab.page.Fragment))
				}
				tab.wait(w.Float64() * w.Float64() * 8)
				if len(owed[setup]) == 0 {
					continue
				}
				reached := tab.storedLines(setup)
				for _, line := range owed[setup] {
					checked++
					if len(reached) < play.MostAttempts && !slices.ContainsFunc(reached, func(other string) bool { return beginsWith(other, line) }) {
						t.Fatalf("step %d: %s has lost %s, and keeps %q", step, setup, line, reached)
					}
				}
			}
			if checked < 100 {
				t.Errorf("only %d lines were checked", checked)
			}
		})
	}
}

func beginsWith(moves, first string) bool { return strings.HasPrefix(moves+",", first+",") }

// secret is what a page without answers must not tell of a setup that nobody has solved.
type secret struct {
	cost  *regexp.Regexp
	route *regexp.Regexp
}

func secretOf(link string) secret {
	address := play.ReadLink(link)
	setup, _ := address.Read(play.Named(puzzles.All(), address.Puzzle))
	moves, best, _ := solver.Solve(setup.Start)
	return secret{
		cost:  regexp.MustCompile(`(^|[^\d.,])` + strconv.Itoa(best.Cost) + `($|[^\d,.]|[,.]($|\D))`),
		route: regexp.MustCompile(strings.Join(moves[:min(len(moves), 8)], `, ?`)),
	}
}

// ownCosts ends each line of a list of moves.
var ownCosts = regexp.MustCompile(`(?m)[\d |\t]+$`)

// told is all the text of a page, its address and its exports, but for what the
// player's own moves have cost.
func (t *tab) told() (texts []string) {
	for _, field := range listFields() {
		texts = append(texts, ownCosts.ReplaceAllString(t.copied(field), ""))
	}
	t.app.Do("results", "")
	t.app.Do("map", "")
	for _, region := range t.do("print", "key").page.Regions {
		walk(region, func(n Node) {
			if region.ID != "cost" {
				texts = append(texts, n.Text, n.Attr("aria-label"), n.Attr("title"), n.Attr("href"))
			}
			if strings.HasPrefix(region.ID, "share-") || region.ID == "results-text" {
				texts = append(texts, n.Attr("value"))
			}
		})
	}
	return append(texts, t.do("closed").page.Fragment)
}

// The costs of these setups are numbers that the page has no other use for, and
// that a few random moves do not come to.
func TestWithoutAnswersNothingUnearnedIsTold(t *testing.T) {
	setups := []string{"#/ring?people=8", "#/ring?people=11", "#/ring?people=13", "#/frogs?left=7&right=7&gaps=1", "#/frogs?left=8&right=6&gaps=1"}
	secrets := map[string]secret{}
	// Someone else has had the answers in this browser.
	store := newStorage()
	for _, setup := range setups {
		secrets[setup] = secretOf(setup)
		teacher := openWith(t, store, setup).do("speed", "16").do("watch").rest()
		told := strings.Join(teacher.told(), "\n")
		if !secrets[setup].cost.MatchString(told) || !secrets[setup].route.MatchString(told) {
			t.Fatalf("with answers, the search finds none in %s", setup)
		}
		for _, step := range teacher.do("learn").values("learn-steps", "value") {
			teacher.do("learn", step).do("show-answer")
		}
	}
	for seed := range uint64(4) {
		t.Run(strconv.Itoa(int(seed)), func(t *testing.T) {
			t.Parallel()
			w := newWanderer(t, seed, store.copy(), "&answers=0", setups...)
			// One tab has had them too, and the pupil takes it over.
			w.tabs[0] = w.tabs[0].visit(setups[0]).do("coach").do("watch").rest().do("address", setups[3]+"&answers=0")
			w.tabs[0].entries = w.tabs[0].entries[1:]
			searched := map[string]bool{}
			for step := range 300 {
				tab, _ := w.step()
				tab.wait(w.Float64() * 4)
				if signs := strings.Join(badges(tab), ""); signs != "" || tab.marked("data-hint") != nil || !strings.Contains(tab.link(), "answers=0") {
					t.Fatalf("step %d: %s marks a move", step, tab.link())
				}
				for _, text := range tab.told() {
					if searched[text] {
						continue
					}
					searched[text] = true
					for setup, secret := range secrets {
						if secret.cost.MatchString(text) || secret.route.MatchString(text) {
							t.Fatalf("step %d: %s tells of %s: %s", step, tab.link(), setup, text)
						}
					}
				}
			}
		})
	}
}
