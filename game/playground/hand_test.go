package playground

import (
	"strings"
	"testing"

	"hopdropflip/assets"
)

const twins = "#/sandglass?order=2,2,3,3&sand=0,1,2,0"

func TestTheSandglassTabOpensByHandAndLeadsIntoTheBook(t *testing.T) {
	tab := open(t, "").do("puzzle", "sandglass").is("playing 1,1,1 sand 1,1,0 0").says("status", "Tap a glass or its ribbon")
	tab.press(1).rest().says("status", "Stuck! The last tap must turn A and B, and no ribbon")
	tab.do("level", "nothing").press(3, 5, 3, 4).rest().is("solved 2,3,4,2,3 sand 0,0,0,0,0 4")
	tab.do("level", "first").says("status", "Now the arrow chooses, and you arrange.")
	open(t, "#/sandglass").is("playing 1,2,3,4,5,6,7,8 0").says("status", "6055 of the 40,320")
	if status := open(t, "#/sandglass?answers=0").text("status"); strings.Contains(status, "6055") {
		t.Errorf("without answers, the status is %q", status)
	}
}

func TestOneBallOnTopOfEachIsNoWinYet(t *testing.T) {
	open(t, "#/sandglass?order=2,2,3&sand=0,0,1").press(3).rest().says("status", "1, 1, 1", "wins only before the drop")
}

func TestTheLargeRunsAreNoTestsOfSkill(t *testing.T) {
	tab := open(t, "#/sandglass?glasses=8&goal=any").says("levels-body", "Explore")
	tab.press(1, 8).do("control", "run").rest().says("result-title", "Found!")
}

func TestAPreviewByHandIsNoHelp(t *testing.T) {
	tab := open(t, twins).do("point", "3").says("preview", "A tap on C turns C, D and A,", "Last balls to fall: 2 of 4.")
	tab.press(3, 3, 4, 4).rest().says("result-title", "Perfect!")
}

func TestTheReviewsOfBothGamesNameTheGlasses(t *testing.T) {
	open(t, "#/sandglass?order=3,3,2&sand=2,1,1").press(1, 2, 3).rest().says("review-body", "Move 1 (a tap on A)")
	open(t, "#/sandglass?order=2,1,3&goal=any").press(1, 2, 1, 3, 1, 2, 1, 2).do("control", "run").rest().says("review-body", "(swapping glasses 3 and 2)")
}

func TestATypedSandglassPositionChoosesItsGame(t *testing.T) {
	tab := open(t, "#/sandglass").do("start", "2 2 3 3 sand 0 1 2 0").is("playing 2,2,3,3 sand 0,1,2,0 0")
	tab.do("start", "C, C, D").is("playing 2,2,3,3 sand 1,1,1,2 3")
	tab.do("start", "3,3").is("playing 2,2,3,3 sand 0,0,2,0 2")
	tab.do("start", "2,2 sand 0,3").says("start-error", "cannot have 3 on top")
	tab.do("start", "2,3,1").is("playing 2,3,1 0")
}

func TestAListOfTapsIsReadBack(t *testing.T) {
	// In the second, either tap would have won.
	for _, fragment := range []string{twins + "&moves=1,4,2,3,3", "#/sandglass?order=1,2&sand=0,1&moves=2"} {
		writer := open(t, fragment).do("unfold", "list").says("list-body", " B ")
		for _, language := range assets.Languages() {
			for _, field := range listFields() {
				text := writer.do("language", language).copied(field)
				if open(t, "#/sandglass").do("start", text).page.Fragment != fragment {
					t.Fatalf("%s is not read back from\n%s", fragment, text)
				}
			}
		}
	}
}
