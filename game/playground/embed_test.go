package playground

import (
	"html"
	"maps"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
)

// embedded is the fragment in the snippet.
func (t *tab) embedded() string {
	source := strings.Split(t.region("share-snippet").Attr("value"), `"`)[1]
	return strings.TrimPrefix(html.UnescapeString(source), site)
}

// embeds checks the snippet, and that the preview shows the same.
func (t *tab) embeds(fragment string) *tab {
	t.Helper()
	equal(t, "the snippet", []string{t.embedded()}, []string{fragment})
	equal(t, "the preview", t.values("share-preview", "src"), []string{site + "?preview" + fragment})
	return t
}

const oneFrogEach = "#/frogs?left=1&right=1&gaps=1"

func TestTheSnippetFollowsItsChoices(t *testing.T) {
	tab := open(t, oneFrogEach).press(1).rest().do("share")
	equal(t, "a folded preview", tab.values("share-preview", "src"), nil)
	tab.do("share-unfold", "embed").embeds(oneFrogEach + "&moves=1&lang=en&theme=light&embed=1")
	tab.do("share-start").do("share-theme", "dark").embeds(oneFrogEach + "&moves=1&at=0&lang=en&theme=dark&embed=1")
	equal(t, "a closed preview", tab.do("closed").values("share-preview", "src"), nil)

	tab.press(3, 2).rest().do("share").do("share-unfold", "embed").do("share-theme", "reader")
	tab.embeds(oneFrogEach + "&moves=1,3,2&at=0&lang=en&embed=1")
	tab.do("share-watch").embeds(oneFrogEach + "&moves=1,3,2&at=0&watch=1&lang=en&embed=1")
	open(t, tab.embedded()).is("playing L_R 0").rest().is("solved R_L 3")
	tab.do("share-start").do("share-watch").embeds(oneFrogEach + "&moves=1,3,2&lang=en&embed=1")
	equal(t, "the link", []string{tab.link()}, []string{oneFrogEach + "&moves=1,3,2"})
}

func TestAPreviewThatSolvesThePuzzleIsHelpAndIsAskedForEachTime(t *testing.T) {
	tab := open(t, oneFrogEach).do("share").do("share-unfold", "embed").do("share-watch").do("closed")
	tab.press(1, 3, 2).rest().says("result-title", "with help")
	tab.do("address", "#/ring?people=4").do("share").do("share-unfold", "embed").embeds("#/ring?people=4&lang=en&theme=light&embed=1")
}

func TestASnippetWithoutAnswersHasNoSolution(t *testing.T) {
	const rest = "&answers=0&lang=en&theme=light&embed=1"
	tab := open(t, oneFrogEach).press(1).do("watch").rest().do("share").do("share-unfold", "embed").do("share-watch")
	tab.do("share-answers").embeds(oneFrogEach + "&moves=1" + rest)
	tab.do("share-start").embeds(oneFrogEach + rest)
	own := open(t, oneFrogEach).press(1, 3, 2).rest().do("share").do("share-unfold", "embed")
	own.do("share-answers").embeds(oneFrogEach + rest)
}

func TestEveryStepCanBeEmbeddedAndStoresNothing(t *testing.T) {
	for _, puzzle := range play.Names(puzzles.All()) {
		author := open(t, "#/"+puzzle+"?learn=proof")
		for _, step := range author.values("learn-steps", "value")[1:] {
			author.do("learn", step)
			before := maps.Clone(author.items)
			reader := author.visit(author.embedded())
			if !strings.Contains(author.text("learn-steps"), reader.text("heading")) || reader.text("learn-text") != author.text("learn-text") {
				t.Errorf("%s shows %q: %q", author.embedded(), reader.text("heading"), reader.text("learn-text"))
			}
			reader.do("answer", "1").do("show-answer").do("learn", "proof").do("leave-lesson")
			if !strings.Contains(reader.page.Fragment, "&learn="+step+"&") || !maps.Equal(before, author.items) {
				t.Errorf("%s is left for %s, or stores something", author.embedded(), reader.page.Fragment)
			}
		}
	}
}

func TestAnEmbeddedProofIsEarnedWithoutTheVisitorsRecords(t *testing.T) {
	const proof, withheld = oneFrogEach + "&learn=proof&answers=0&embed=1", "to see the rest"
	fresh := open(t, proof).says("learn-text", withheld).press(1, 3, 2).rest()
	if strings.Contains(fresh.recover().text("learn-text"), withheld) || len(fresh.items) > 0 {
		t.Errorf("after a win it says %q, and has stored %v", fresh.text("learn-text"), fresh.items)
	}
	open(t, oneFrogEach).press(1, 3, 2).rest().visit(proof).says("learn-text", withheld)
}

func TestALinksThemeIsNotStored(t *testing.T) {
	theme := func(tab *tab) string { return tab.region("root").Attr("data-theme") }
	tab := open(t, "#/ring?people=4").do("theme", "dark").visit("#/ring?people=4&theme=LIGHT")
	equal(t, "the link, a reload and the next visit", []string{theme(tab), theme(tab.reload()), theme(tab.reopen())}, []string{"light", "light", "dark"})
	equal(t, "what is shared", []string{tab.link()}, []string{"#/ring?people=4"})
	equal(t, "a choice", []string{theme(tab.do("theme", "dark").at("#/ring?people=4"))}, []string{"dark"})
	open(t, "#/ring?theme=blue").says("alert", "theme", "light, dark")
}

func TestTryItYourselfReturnsToTheAuthorsPosition(t *testing.T) {
	for link, position := range map[string]string{
		"&moves=1,3,2&at=1&watch=1&embed=1": "playing _LR 1",
		"&moves=1&watch=1&embed=1":          "playing _LR 1",
		"&moves=1,3,2&at=2&watch=1":         "playing RL_ 2",
		"&watch=1&embed=1":                  "playing L_R 0",
		"&moves=1,3,2&embed=1":              "playing L_R 0",
	} {
		tab := open(t, oneFrogEach+link).rest().says("result-body", "Try it yourself")
		equal(t, link, tab.values("result-body", "data-do")[:1], []string{"yourself"})
		tab.reload().do("yourself").rest().is(position)
		if !tab.disabled("redo") {
			t.Errorf("%s: Redo still has the solution", link)
		}
	}
}

func TestAnEmbedThatPlaysByItselfEarnsNothing(t *testing.T) {
	tab := open(t, oneFrogEach+"&watch=1&embed=1").rest().says("result-title", "Replay")
	if len(tab.items) > 0 {
		t.Errorf("it has stored %v", tab.items)
	}
	tab.do("yourself").press(1).do("watch").rest().says("result-title", "with help").says("result-body", "Try it yourself")
}

func TestThePrintedSceneInvitesNoTap(t *testing.T) {
	tab, picture := open(t, "#/ring?people=5"), paint.NewPicture()
	scene := tab.app.Paint(picture)
	onScreen := picture.Compose(paint.Pt(800, 500), 1, scene.Backdrop)
	if string(onScreen.Pix) == string(tab.app.Still(1).Pix) {
		t.Error("the printed scene has all that the screen has")
	}
}
