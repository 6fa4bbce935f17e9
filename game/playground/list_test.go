package playground

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
)

func (t *tab) copied(field string) string { return t.do("copy", field).region(field).Attr("value") }

func listFields() []string { return []string{"list-text", "list-markdown", "list-sheet"} }

func TestTheListIsWorkedOutOnlyWhileUnfolded(t *testing.T) {
	tab := open(t, "#/ring?people=4&moves=1,3,1")
	if slices.ContainsFunc(tab.page.Regions, func(n Node) bool { return n.ID == "list-body" && n.Children != nil }) {
		t.Error("the folded list is in the page")
	}
	tab.do("unfold", "list").says("list-body", "0 1 2 3 4 0 1 1 0 2 3 4 4 4 2 3 0 2 1 4 6 10 3 1 3 2 1 4 6 16")
	equal(t, "where the rows lead", tab.values("list-body", "data-arg"), []string{"0", "1", "2", "3"})
	tab.do("seek", "2").is("playing 0,2,1,4 10")
}

func TestTheListShowsValuesOnlyBesideTheCoachOrTheReview(t *testing.T) {
	tab := open(t, "#/frogs?left=3&right=3&moves=3,2").do("unfold", "list")
	equal(t, "values in plain play", tab.values("list-body", "role"), nil)
	if !slices.Contains(tab.do("coach").values("list-body", "aria-label"), "This move loses.") {
		t.Error("the losing move is not marked")
	}
}

func TestTheThreeFormats(t *testing.T) {
	tab := open(t, "#/sandglass?order=2,1,3&goal=any&moves=1-3,t").do("unfold", "list")
	title := tab.Message("en", "sandglass.title") + " (goal=any)\n"
	for field, want := range map[string]string{
		"list-text": "No.  Move  Position            Cost  Total\n0          2,1,3                     0\n" +
			"1    1-3   3,1,2               1     1\n2    t     3,1,2 (sand 1,1,1)  0     1\n",
		"list-markdown": "\n| No. | Move | Position | Cost | Total |\n|--:|:--|:--|--:|--:|\n| 0 |  | `2,1,3` |  | 0 |\n" +
			"| 1 | `1-3` | `3,1,2` | 1 | 1 |\n| 2 | `t` | `3,1,2` (sand 1,1,1) | 0 | 1 |\n",
		"list-sheet": "No.\tMove\tPosition\tCost\tTotal\n0\t\t[2,1,3]\t\t0\n1\t[1-3]\t[3,1,2]\t1\t1\n2\tt\t[3,1,2] (sand 1,1,1)\t0\t1\n",
	} {
		if got := tab.copied(field); got != title+want {
			t.Errorf("%s is\n%s", field, got)
		}
	}
}

func TestWhatIsCopiedIsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	starts := map[string][]string{
		"frogs":     {"left=1&right=1", "jump=other&gaps=2", "row=_LRL_R_", "left=12&right=12", "row=RRLL_", "row=RL_&jump=other"},
		"ring":      {"people=3", "people=4", "seats=3,1,4,2,5", "people=12", "people=24"},
		"sandglass": {"glasses=3&goal=any", "glasses=4&goal=longest", "order=2,3,1&goal=9", "glasses=5&goal=3", "glasses=8&goal=17"},
	}
	for _, puzzle := range puzzles.All() {
		name := puzzle.Name
		// It stands at another rule and another goal than most games have.
		reader := open(t, "#/"+name+"?"+starts[name][1])
		for _, query := range starts[name] {
			setup, err := puzzle.Open(play.ReadQuery(query))
			if err != nil {
				t.Fatal(err)
			}
			for _, length := range []int{0, 1, 4, 30} {
				var moves []string
				for p := setup.Start; len(moves) < length && len(p.Moves()) > 0 && !p.Solved(); {
					moves = append(moves, p.Moves()[random.IntN(len(p.Moves()))])
					p, _, _ = p.Play(moves[len(moves)-1])
				}
				fragment := setup.Fragment(play.Line{Moves: moves, At: len(moves)})
				writer := open(t, fragment).do("unfold", "list")
				for _, language := range assets.Languages() {
					for _, field := range listFields() {
						text := writer.do("language", language).copied(field)
						reader.do("address", "#/"+name+"?"+starts[name][1])
						if reader.do("start", text); reader.page.Fragment != fragment || reader.text("start-error") != "" {
							t.Fatalf("%s is read back as %s: %s\n%s", fragment, reader.page.Fragment, reader.text("start-error"), text)
						}
					}
				}
			}
		}
	}
}

func longestGame(t testing.TB) *tab {
	return open(t, "#/ring?people=8&moves="+strings.Repeat("1,2,", play.MaxMoves/2)).do("unfold", "list")
}

func TestALongGameIsListedAPageAtATime(t *testing.T) {
	tab := longestGame(t).says("list-range", "10000 to 10000 of 10000")
	tab.do("list-page", tab.region("list-earlier").Attr("data-arg")).says("list-range", "9980 to 9999")
	tab.do("seek", "25").says("list-range", "20 to 39").do("list-page", "-1").says("list-range", "0 to 19")
	if rows := len(tab.values("list-body", "data-arg")); rows != 20 {
		t.Errorf("%d rows are listed", rows)
	}
	want := tab.do("seek", strconv.Itoa(play.MaxMoves)).page.Fragment
	open(t, "#/ring").do("start", tab.copied("list-markdown")).at(want)
}

func BenchmarkALongGamesPage(b *testing.B) {
	for _, action := range []string{"fold", "unfold"} {
		b.Run(action, func(b *testing.B) {
			tab := longestGame(b).do(action, "list")
			for b.Loop() {
				tab.app.Page()
			}
		})
	}
}
