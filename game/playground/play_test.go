package playground

import (
	"strings"
	"testing"
)

func TestAWinSaysWhetherItWasOptimal(t *testing.T) {
	open(t, "#/frogs").says("best", "15").press(3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4).rest().
		is("solved RRR_LLL 15").says("status", "15 moves", "nobody can do better")
	open(t, "#/ring").press(1, 2, 3, 5, 3, 6, 2, 7, 1).rest().is("solved 7,6,5,4,3,2,1,8 96").says("status", "nobody can do better")
	open(t, "#/sandglass?order=2,1,3&goal=any").press(1, 2, 1, 2, 1, 3).do("control", "clock").press(2).rest().
		is("solved 3,1,2 3").says("status", "together at minute 2", "3 swaps", "2 more than the best, 1")
}

func TestARefusalSaysWhyAndChangesNothing(t *testing.T) {
	for _, c := range []struct {
		fragment string
		piece    int
		want     string
	}{
		{"#/frogs", 4, "Stone 4 is empty"},
		{"#/frogs", 1, "stone 1 is blocked"},
		{"#/frogs?row=R_LLR", 1, "reached the end"},
		{"#/ring", 3, "first drop is always behind seat 1"},
		{"#/ring?moves=1,4", 4, "just left seat 4"},
		{"#/ring?people=3&moves=1,2,1", 2, "already solved"},
		{"#/sandglass?moves=t", 5, "no more swaps"},
		{"#/ring?lang=ko&moves=1,4", 4, "술래는 방금 일어난 4번 자리"},
	} {
		tab := open(t, c.fragment)
		before := tab.page.Fragment
		tab.press(c.piece).says("status", c.want).at(before)
	}
}

func TestUndoAndRedoCrossARestart(t *testing.T) {
	tab := open(t, "#/frogs").press(3, 5, 6).do("undo").is("playing LLRL_RR 2")
	tab.do("restart").is("playing LLL_RRR 0").at("#/frogs?left=3&right=3&gaps=1")
	tab.press(5).do("undo").do("undo").is("playing LLRL_RR 2").at("#/frogs?left=3&right=3&gaps=1&moves=3,5,6&at=2")
	tab.do("redo").is("playing LLL_RRR 0").do("redo").is("playing LLLR_RR 1")
	tab.do("redo").says("status", "nothing to redo")
	tab.do("undo").do("undo").press(4).do("redo").says("status", "nothing to redo")
}

func TestWatchSolvesEachDefaultWellUnderAMinute(t *testing.T) {
	for puzzle, cost := range map[string]string{"frogs": "15", "ring": "96", "sandglass": "3"} {
		tab := open(t, "#/"+puzzle+"?watch=1").says("watch-name", "Pause")
		normal := tab.settle()
		tab.says("cost", cost).says("status", "nobody can do better").says("watch-name", "Watch")
		fast := tab.do("speed", "16").do("watch").settle()
		if normal > 45 || fast > normal/3 {
			t.Errorf("%s takes %.0f s of the game's clock, and %.0f s at 16x", puzzle, normal, fast)
		}
	}
}

func TestWatchIsSilentUntilItEnds(t *testing.T) {
	tab := open(t, "#/frogs").do("watch")
	said := tab.region("status").Children[0].Text
	for tab.wait(0.3); tab.watching(); tab.wait(0.3) {
		if tab.region("status").Children[0].Text != said {
			t.Fatalf("the status changed to %q", tab.text("status"))
		}
	}
}

func TestWatchRewindsALostPosition(t *testing.T) {
	tab := open(t, "#/frogs?moves=3,2,1").do("watch").says("status", "lost", "Rewinding 2 moves")
	tab.settle()
	tab.is("solved RRR_LLL 15")
	if !strings.Contains(tab.page.Fragment, "moves=3,5,") {
		t.Errorf("the good first move was not kept: %s", tab.page.Fragment)
	}

	tab = open(t, "#/sandglass?glasses=4&moves=t"+strings.Repeat(",t", 5000)).do("watch")
	if seconds := tab.settle(); seconds > 30 || !tab.solved() {
		t.Errorf("after %.0f s of rewinding and playing: %s", seconds, tab.text("status"))
	}
	open(t, "#/sandglass?goal=3").says("best", "none").do("watch").says("status", "cannot be solved").says("watch-name", "Watch")
}

func TestThePlayerCanTakeOver(t *testing.T) {
	tab := open(t, "#/ring").do("watch")
	tab.app.Tick(0.1)
	tab.press(8).says("watch-name", "Watch").at("#/ring?people=8&moves=1,8")
	tab.do("watch").settle()
	tab.says("cost", "104")
	tab.do("seek", "2").is("playing 0,2,3,4,5,6,7,1 23").do("watch").do("hidden").says("watch-name", "Watch")
}

func TestSetUpFields(t *testing.T) {
	open(t, "#/frogs?left=12&right=2").do("field-gaps", "2").at("#/frogs?left=6&right=2&gaps=2").
		says("status", "“Green frogs” is now 6, the most that fits. Tap a frog")
	tab := open(t, "#/sandglass?glasses=3").do("field-goal", "minute").at("#/sandglass?order=2,1,3&goal=7")
	tab.do("field-minute", "x").says("alert", "“x” is not a goal").do("field-glasses", "5").at("#/sandglass?glasses=5&goal=6")
	tab.do("start", "｛２，３，１，｝").at("#/sandglass?order=2,3,1&goal=7")
	tab.do("start", "2 3 3").says("start-error", "3 is repeated, and 1 is missing").at("#/sandglass?order=2,3,1&goal=7")
	if tab.press(1); tab.text("alert")+tab.text("start-error") != "" || tab.do("puzzle", "ring").values("start", "value") != nil {
		t.Error("a typing error outlives its use")
	}
	tab.do("start", "0,2,1,4").says("alert", "the runner’s seat is unknown")
	open(t, "#/frogs").do("start", "l l 0 r l r").at("#/frogs?row=LL_RLR").do("start", "").says("alert", "nothing to read")
}

func TestShortcutsUnderOtherLayouts(t *testing.T) {
	for layout, undo := range map[string][2]string{"QWERTY": {"z", "KeyZ"}, "AZERTY": {"z", "KeyW"}, "Korean": {"ㅋ", "KeyZ"}, "composing": {"Process", "KeyZ"}} {
		tab := open(t, "#/frogs").press(3)
		if !tab.key(undo[0], undo[1], "") || tab.wait(0).text("cost") != "0" {
			t.Errorf("%s: Z does not undo", layout)
		}
	}
	tab := open(t, "#/frogs").press(3).do("shortcuts")
	if tab.key("z", "KeyZ", "") || tab.key("F5", "F5", "") || tab.key("ArrowDown", "ArrowDown", "undo") {
		t.Error("a key that belongs to the browser was taken")
	}
}
