package playground

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles"
)

func everySize() (fragments []string) {
	for n := 1; n <= 12; n++ {
		fragments = append(fragments, fmt.Sprintf("#/frogs?left=%d&right=%d", n, n), fmt.Sprintf("#/frogs?left=%d&right=%d", n, max(n-1, 1)))
	}
	for n := 3; n <= 24; n++ {
		fragments = append(fragments, fmt.Sprintf("#/ring?people=%d", n))
	}
	for n := 3; n <= 10; n++ {
		fragments = append(fragments, fmt.Sprintf("#/sandglass?glasses=%d", n))
	}
	return append(fragments, "#/sandglass?order=12,1,2,3,4,5,6,7,8,9,10,11&goal=2")
}

func TestPiecesFitTheStageAndCanBePressed(t *testing.T) {
	stages := []paint.Point{{X: 344, Y: 340}, {X: 344, Y: 290}, {X: 374, Y: 436}, {X: 344, Y: 306}, {X: 548, Y: 336}, {X: 852, Y: 522}, {X: 1400, Y: 720}}
	check := func(fragment string, smallest float64) {
		tab := open(t, fragment)
		for _, size := range stages {
			tab.app.Adapt(Surroundings{Width: size.X, Height: size.Y})
			tab.app.Page()
			spots := tab.app.Paint(paint.NewPicture()).Spots
			for i, a := range spots {
				if a.X < 0 || a.Y < 0 || a.X+a.W > size.X || a.Y+a.H > size.Y || min(a.W, a.H) < smallest {
					t.Errorf("%s on %v: piece %d is at %.1f", fragment, size, i+1, a)
					break
				}
				for j, b := range spots[:i] {
					if math.Abs(a.Centre().X-b.Centre().X) < (a.W+b.W)/2-0.01 && math.Abs(a.Centre().Y-b.Centre().Y) < (a.H+b.H)/2-0.01 {
						t.Errorf("%s on %v: pieces %d and %d overlap", fragment, size, j+1, i+1)
					}
				}
			}
		}
	}
	for _, fragment := range everySize() {
		check(fragment, 24)
	}
	for _, puzzle := range puzzles.All() {
		check("#/"+puzzle.Name, 44)
	}
}

// The soak takes random actions, among them every control that the page
// offers at the time, and checks that all it shows is sound.
func TestRandomActions(t *testing.T) {
	random, sizes := rand.New(rand.NewPCG(5, 0)), everySize()
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	numerals, picture := paint.Numerals(20), paint.NewPicture()
	tab := open(t, "")
	for i := range 5000 {
		switch roll := random.IntN(100); {
		case roll < 35:
			tab.press(random.IntN(len(tab.region("pieces").Children) + 2))
		case roll < 70:
			tab.do(pick("undo", "redo", "restart", "hint", "watch", "undo", "redo", "redo", "control", "control", "coach", "rescue", "unhide",
				"help", "closed", "closed", "review", "map", "learn", "proof", "leave-lesson", "show-answer"), pick("", "clock"))
		case roll < 76:
			tab.do("seek", strconv.Itoa(random.IntN(60)))
		case roll < 78:
			tab.do("address", pick(sizes...)).do("speed", pick("0.25", "1", "16"))
		case roll < 82:
			tab.do("puzzle", pick("frogs", "ring", "sandglass")).do("language", pick("en", "ko")).do("theme", pick("light", "dark"))
		case roll < 84:
			tab.do("field-goal", pick("any", "slow", "longest", "minute")).do("deal-sized", "easy")
		case roll < 86 && tab.request != "" && len(tab.region("pieces").Children) < 10:
			tab.finishWork()
		default:
			var buttons []Node
			walk(tab.region(pick("learn-figure", "learn-figure", "levels-body", "controls")), func(n Node) {
				if action := n.Attr("data-do"); action != "" && !isTheBindings(action) {
					buttons = append(buttons, n)
				}
			})
			if len(buttons) > 0 {
				button := buttons[random.IntN(len(buttons))]
				tab.do(button.Attr("data-do"), button.Attr("data-arg"))
			}
		}
		tab.app.Tick(random.Float64() * random.Float64() * 3)
		tab.page = tab.app.Page()
		tab.app.Paint(picture)
		for _, stamp := range picture.Stamps {
			if box := stamp.Bounds(); math.IsNaN(box.X + box.Y + box.W + box.H) {
				t.Fatalf("action %d at %s draws nowhere: %+v", i, tab.page.Fragment, stamp)
			}
			for _, r := range stamp.Text {
				if _, ok := numerals.GlyphAdvance(r); !ok {
					t.Fatalf("action %d at %s draws %q, which has no glyph", i, tab.page.Fragment, r)
				}
			}
		}
		if i%50 == 0 {
			equal(t, "the game at its own address", open(t, tab.link()).region("main").Attrs, tab.region("main").Attrs)
		}
	}
}
