package playground

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles"
)

const firstFrogs = "#/frogs?left=1&right=1&gaps=1"

func (t *tab) shows(id string) bool { return t.region(id).Attr("hidden") == "" }

func (t *tab) buttons(id string) (labels []string) {
	walk(t.region(id), func(n Node) {
		if n.Tag == "button" {
			labels = append(labels, n.Text)
		}
	})
	return labels
}

func TestThePageAndTheAppAgreeOnActionsAndIDs(t *testing.T) {
	page, err := os.ReadFile("../../web/page/index.html")
	if err != nil {
		t.Fatal(err)
	}
	actions := regexp.MustCompile(`data-do="([^"]+)"`).FindAllSubmatch(page, -1)
	won := open(t, firstFrogs).press(1, 3, 2).do("unfold", "list").rest()
	for _, action := range actions {
		if name := string(action[1]); !won.app.Knows(name) && !isTheBindings(name) {
			t.Errorf("there is no action %s", name)
		}
	}
	if won.app.Knows("hop") || len(actions) < 20 {
		t.Errorf("an unknown action is known, or the page has only %d", len(actions))
	}
	for _, region := range slices.Concat(won.page.Regions, won.do("help").page.Regions, won.do("map").do("results").page.Regions, learning(t, "learn=predict").page.Regions) {
		if !strings.Contains(string(page), `id="`+region.ID+`"`) && !strings.HasPrefix(region.ID, "tab-") {
			t.Errorf("the page has no element %q", region.ID)
		}
	}
}

func TestTabsOpenOnTheFirstUnsolvedLevel(t *testing.T) {
	tab := open(t, "").at("#/frogs?left=3&right=3&gaps=1").says("heading", "Level 3 · ")
	tab.do("puzzle", "sandglass").says("heading", "Level 1 · ").do("puzzle", "ring").at("#/ring?people=3").press(1, 2, 1)
	tab.reopen().at("#/ring?people=4").says("heading", "Level 2 · ").do("level", "classic").at("#/ring?people=8")
	openWith(t, tab.storage, "#/ring").at("#/ring?people=8").do("start", "2,1,3,4").says("heading", "Drop the handkerchief")
	open(t, "#/?embed=1").do("puzzle", "ring").at("#/ring?people=8&embed=1")

	for _, puzzle := range puzzles.All() {
		var classics []string
		walk(tab.do("puzzle", puzzle.Name).region("levels-body"), func(button Node) {
			if slices.ContainsFunc(button.Children, func(n Node) bool { return n.Text == "Classic" }) {
				classics = append(classics, button.Attr("data-arg"))
			}
		})
		equal(t, "marked as the classic", classics, []string{"classic"})
	}
}

func TestOneControlAtMostStandsBesideTheStatus(t *testing.T) {
	offered := func(t *tab) (ids []string) {
		return slices.DeleteFunc([]string{"first-help", "speed", "rescue", "unhide"}, func(id string) bool { return !t.shows(id) })
	}
	tab := open(t, "")
	equal(t, "at the start", offered(tab), []string{"first-help"})
	equal(t, "in play", offered(tab.press(3)), nil)
	equal(t, "in a jam", offered(tab.press(2, 1).rest()), []string{"rescue"})
	equal(t, "over a hidden game", offered(tab.visit("#/frogs?moves=5,6,7&watch=1")), []string{"unhide"})
	equal(t, "in Watch", offered(tab.do("watch")), []string{"speed"})
	equal(t, "under the card", offered(tab.rest()), nil)

	missed := open(t, "#/sandglass?order=2,1,3&goal=2&answers=0").do("control", "run").rest().says("rescue", "Rearrange")
	equal(t, "after a missed run", append(offered(missed), missed.values("controls", "id")...), []string{"rescue", "run", "clock"})
}

func TestPausingInTheLastMoveLetsItLand(t *testing.T) {
	tab := open(t, "#/ring?people=3").press(1, 2).rest().do("watch").wait(0.3).do("watch").says("status", "This is the last move")
	tab.rest().says("status", "Solved").says("result-title", "Solved with help")
}

func TestChoosingAGameOrGoingBackClosesTheDialog(t *testing.T) {
	for _, c := range []struct {
		action, arg string
		closes      bool
	}{{"level", "first", true}, {"start", "LL_R", true}, {"address", "#/ring", true}, {"field-left", "4", false}, {"start", "LLRR", false}} {
		equal(t, c.action, []bool{open(t, "#/frogs").do("map").do(c.action, c.arg).page.Close}, []bool{c.closes})
	}
	if open(t, "#/frogs").do("start", "").do("closed").text("alert") != "" {
		t.Error("a typing error outlasts its dialog")
	}
}

func TestAWinsCardWaitsForTheAnimationAndOutlastsAStrayTap(t *testing.T) {
	tab := open(t, "#/ring?people=3").press(1, 2, 1).wait(0.5)
	if tab.shows("result") || strings.Contains(tab.text("status"), "Solved") || !tab.solved() {
		t.Errorf("while the runner runs, the page says %q", tab.text("status"))
	}
	tab.rest().press(2).do("hint").says("status", "nobody can do better").says("result-body", "Distance 12 · Best 12", "Every move was a best move")
	equal(t, "stars", tab.values("result-title", "data-won"), []string{"1", "1", "1"})
	equal(t, "buttons", tab.buttons("result-body"), []string{"", "Next level"})
	equal(t, "the next level", tab.values("result-body", "data-arg"), []string{"result-text", "four"})
	if !tab.do("undo").do("redo").rest().shows("result") || tab.do("undo").shows("result") {
		t.Error("the card does not come and go with the win")
	}

	tab = open(t, "#/ring?people=3").press(1, 2, 3).do("watch").rest()
	equal(t, "with help", tab.buttons("result-body"), []string{"Review", "", "Next level"})
	equal(t, "stars with help", tab.values("result-title", "data-won"), []string{"1"})
	if tab.do("review"); tab.page.Focus != "#review" || !tab.shows("review") {
		t.Errorf("Review goes to %q", tab.page.Focus)
	}
	tab.do("hint").says("status", "Move 3 (seat 3) cost", "There was a better move").at("#/ring?people=3&moves=" + movesOf(tab.page.Fragment) + "&at=2")

	tab = open(t, firstFrogs+"&embed=1")
	tab.app.Adapt(Surroundings{Width: 400, Height: 300, ReducedMotion: true})
	equal(t, "embedded, with no animation to wait for", tab.press(1, 3, 2).values("result-title", "data-won"), []string{"1", "1", "1"})
}

func TestTheLostNoticeGoesWhenTheRewindEnds(t *testing.T) {
	tab := open(t, "#/frogs?moves=3,2,1").do("watch").says("status", "Rewinding")
	for tab.text("cost") != "4" {
		tab.wait(0.1)
	}
	if status := tab.says("status", "Playing the best moves").text("status"); strings.Contains(status, "lost") {
		t.Errorf("while the best moves play, the page says %q", status)
	}
}

func TestSoundIsOffUntilChosenAndIsRemembered(t *testing.T) {
	store := newStorage()
	tonesOf := func(fragment string, act func(*tab)) int {
		tab := openWith(t, store, fragment)
		act(tab)
		return tab.rest().tones
	}
	win := func(tab *tab) { tab.press(2) }
	if tones := tonesOf(firstFrogs+"&moves=1,3", win); tones != 0 {
		t.Errorf("%d tones sound unasked", tones)
	}
	if tonesOf("", func(tab *tab) { tab.do("sound") }) == 0 {
		t.Error("switching the sound on is silent")
	}
	hop, won := tonesOf(firstFrogs, func(tab *tab) { tab.press(1) }), tonesOf(firstFrogs+"&moves=1,3", win)
	if won <= hop {
		t.Errorf("a hop has %d tones and a winning hop %d", hop, won)
	}
	for _, puzzle := range puzzles.All() {
		if tonesOf("#/"+puzzle.Name, func(tab *tab) { tab.do("watch").wait(0.3).do("watch") }) == 0 {
			t.Errorf("a move of %s is silent", puzzle.Name)
		}
	}
}

func TestHowToPlayIsActedOutAndLeavesTheGameAlone(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		tab := open(t, "#/"+puzzle.Name).do("watch").wait(0.1).do("watch").rest()
		hooks, address, scene, stored := tab.hooks(), tab.page.Fragment, boxes(tab), maps.Clone(tab.items)
		if tab.key("?", "Slash", ""); tab.wait(0).page.Dialog != "help" {
			t.Fatalf("? opens %q", tab.page.Dialog)
		}
		acted, steps := 0, puzzle.Modes[0].HowToPlay(puzzle.Classic())
		for step := range steps {
			start := boxes(tab.do("guide", fmt.Sprint(step+1)).says("guide-count", fmt.Sprint(step+1, " of ", len(steps))))
			if !slices.Equal(start, boxes(tab.rest().is(hooks).at(address))) {
				acted++
			}
		}
		if tab.says("guide-next", "Play").do("closed"); acted < 2 || !slices.Equal(scene, boxes(tab)) || !maps.Equal(stored, tab.items) {
			t.Errorf("%s: %d steps moved, or the game did not come back as it was", address, acted)
		}
	}
}

// pull is the argument of a drag from one piece to another.
func (t *tab) pull(from, to int) string {
	spots := t.app.Paint(paint.NewPicture()).Spots
	a, b := spots[from-1].Centre(), spots[to-1].Centre()
	return fmt.Sprint(from, " ", int(b.X-a.X), " ", int(b.Y-a.Y))
}

func TestPiecesCanBeDragged(t *testing.T) {
	tab := open(t, "#/frogs")
	resting := boxes(tab)
	if slices.Equal(resting, boxes(tab.do("drag", tab.pull(2, 4)))) || !slices.Equal(resting, boxes(tab.do("drag", "0 0 0"))) {
		t.Error("the frog does not follow the drag and go back")
	}
	tab.do("drop", tab.pull(3, 7)).is("playing LLL_RRR 0").do("drop", tab.pull(3, 4)).is("playing LL_LRRR 1")
	tab.do("drop", "5 3 -2").is("playing LLRL_RR 2") // a finger that slipped

	tab = open(t, "#/sandglass?glasses=5")
	tab.do("drop", tab.pull(4, 2)).at("#/sandglass?glasses=5&goal=slow&moves=2-4").do("control", "clock").do("drop", tab.pull(1, 3)).says("cost", "1")
	tab = open(t, "#/ring")
	tab.do("drop", tab.pull(1, 2)).says("cost", "0")
}

func TestAPreviewShowsUntilSomethingHappens(t *testing.T) {
	tab := open(t, "#/ring?moves=1")
	resting := boxes(tab)
	if tab.do("point", "4").says("preview", "3", "11"); slices.Equal(resting, boxes(tab)) {
		t.Error("the scene shows no preview")
	}
	if tab.press(4).says("cost", "19").shows("preview") || tab.do("watch").do("point", "2").shows("preview") {
		t.Error("a preview hides the news")
	}
}

func TestArrowKeysMoveTheFocus(t *testing.T) {
	for fragment, want := range map[string][]string{"#/frogs": {"2", "3", "2", "7", "1"}, "#/ring?people=5": {"2", "3", "2", "5", "1"}} {
		tab := open(t, fragment)
		var got []string
		for _, key := range []string{"ArrowRight", "ArrowRight", "ArrowLeft", "End", "Home"} {
			tab.key(key, key, "piece")
			got = append(got, strings.Split(tab.wait(0).page.Focus, `"`)[1])
		}
		equal(t, fragment, got, want)
	}
}

func TestWhatHappensBelowTheFoldBringsTheSceneIntoView(t *testing.T) {
	for _, action := range [][2]string{{"field-left", "4"}, {"level", "first"}, {"deal", "frogs easy"}, {"start", "L_RR"}, {"piece", "4"}, {"redo", ""}} {
		if !open(t, "#/frogs").do(action[0], action[1]).page.Reveal {
			t.Errorf("%s happens out of view", action)
		}
	}
}

func TestARestartedProgramGoesOnWhereItWas(t *testing.T) {
	tab := open(t, "#/ring?people=5").press(1, 3).do("puzzle", "frogs").press(3, 5).do("restart").press(5).do("coach").do("speed", "4")
	address := tab.page.Fragment
	tab.recover().at(address).do("undo").do("undo").is("playing LLRL_RR 2").do("puzzle", "ring").is("playing 0,2,1,4,5 12")
	equal(t, "settings", []string{tab.region("coach").Attr("aria-checked"), tab.region("speed").Attr("value")}, []string{"true", "4"})
	tab.start(Entry{Fragment: address}, "{broken").at(address)
}
