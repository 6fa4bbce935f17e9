//go:build !js

package e2e

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

const stageBox = `(r => [r.x, r.y + scrollY, r.width, r.height])(document.querySelector("#stage").getBoundingClientRect())`

// meanColour is a picture's, in 8-bit channels.
func meanColour(picture image.Image) (red, green, blue int) {
	pixels := picture.Bounds().Dx() * picture.Bounds().Dy()
	share(picture, func(_, _, r, g, b int) bool {
		red, green, blue = red+r, green+g, blue+b
		return true
	})
	return red / pixels, green / pixels, blue / pixels
}

func TestTheEmptySceneStandsWhereTheGameWill(t *testing.T) {
	needBrowser(t)
	for _, c := range []struct {
		link, theme   string
		width, height int
		still         string
		pieces        int
	}{
		{"frogs", "light", 360, 640, "frogs-light-tall", greenFrog},
		{"ring?people=5&lang=ko&answers=0", "dark", 390, 844, "ring-dark-tall", trousers},
		{"sandglass", "light", 360, 640, "sandglass-light-", sand},
		{"frogs?left=1&right=2", "light", 1920, 1080, "frogs-light-wide", greenFrog},
		{"ring", "light", 740, 360, "ring-light-", trousers},
		{"sandglass?embed=1", "dark", 720, 640, "sandglass-dark-", sand},
	} {
		t.Run(fmt.Sprint(c.link, c.width), func(t *testing.T) {
			v, server := passBy(t), hold(t, "app.wasm")
			v.Resize(c.width, c.height, 1, false)
			v.Prefer("prefers-color-scheme", c.theme)
			v.Visit(host(t, server) + "#/" + c.link)
			server.awaitRequest(t)
			v.Wait(`document.fonts.ready.then(() => ["#still", "#loading-goal", "#download"].every(s => document.querySelector(s).checkVisibility()))`)
			v.Wait(`document.querySelector("#loading-goal").textContent`)
			caption := browser.Eval[string](v.Tab, `document.querySelector("#loading-goal").textContent`)
			before := browser.Eval[[4]float64](v.Tab, stageBox)
			v.Run(`document.querySelector("#loading").style.opacity = 0`)
			still := v.scene()

			server.release()
			v.Ready()
			if strings.Contains(c.link, "?") {
				v.says("title", caption)
			} else {
				v.says("#aim", caption)
			}
			if after := browser.Eval[[4]float64](v.Tab, stageBox); after != before {
				t.Fatalf("the stage went from %v to %v", before, after)
			}
			scene := v.scene()
			if before, after := coverage(still, c.pieces), coverage(scene, c.pieces); before >= after/3 {
				t.Errorf("the pieces' colour covers %.2f%% of the still, and %.2f%% of the scene", 100*before, 100*after)
			}
			// The pieces change the colour by less than this, and the other theme by more.
			const farthest = 50
			r, g, b := meanColour(still)
			if red, green, blue := meanColour(scene); max(r-red, red-r, g-green, green-g, b-blue, blue-b) > farthest {
				t.Errorf("the colour went from %v to %v", []int{r, g, b}, []int{red, green, blue})
			}
			stills := slices.DeleteFunc(v.Requests(), func(url string) bool { return !isFile(url, "still.jpg") })
			if len(stills) != 1 || !strings.Contains(stills[0], c.still) {
				t.Errorf("it fetched these stills: %v", stills)
			}
		})
	}
}

func TestALessonLoadsInItsOwnLayout(t *testing.T) {
	needBrowser(t)
	for _, c := range []struct{ width, height int }{{1280, 800}, {360, 640}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			v, server := passBy(t), hold(t, "app.wasm")
			v.Resize(c.width, c.height, 1, false)
			v.Visit(host(t, server) + "#/frogs?learn=one")
			server.awaitRequest(t)
			v.Wait(`["#still", "#learn-turn"].every(s => document.querySelector(s).checkVisibility())`)
			before := browser.Eval[[4]float64](v.Tab, stageBox)

			server.release()
			v.Ready()
			if after := browser.Eval[[4]float64](v.Tab, stageBox); after != before {
				t.Errorf("the stage went from %v to %v", before, after)
			}
		})
	}
}

func TestTheStillComesBeforeTheWasmAndClaimsNoOtherGamesGoal(t *testing.T) {
	v, server := passBy(t), hold(t, "app.wasm")
	v.Visit(host(t, server) + "#/sandglass?goal=longest")
	server.awaitRequest(t)
	v.Wait(`document.querySelector("#loading-goal").textContent === hopDropFlipMessages["sandglass.title"][0]`)
	requests := v.Requests()
	still := slices.IndexFunc(requests, func(url string) bool { return isFile(url, "still.jpg") })
	if still < 0 || slices.ContainsFunc(requests[:still], func(url string) bool { return isFile(url, "frame.html") || path.Ext(url) == ".gz" }) {
		t.Errorf("the order was %v", requests)
	}
}

func TestTheGoalOnTheStillDoesNotWaitForTheMessages(t *testing.T) {
	v, server := passBy(t), hold(t, "messages.js")
	v.Visit(host(t, server) + "#/frogs?lang=ko")
	server.awaitRequest(t)
	v.says("#loading-goal", "빨간 개구리는 왼쪽 끝")
}
