//go:build !js

package e2e

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"path"
	"slices"
	"testing"

	"hopdropflip/web/internal/browser"
)

const stageBox = `(r => [r.x, r.y + scrollY, r.width, r.height])(document.querySelector("#stage").getBoundingClientRect())`

// unlike is the part of a picture's cells whose mean colour differs plainly
// from another's. Cells overlook a JPEG's blur, but not a piece that has moved.
func unlike(a, b image.Image) float64 {
	const cellsAcross, plainly = 32, 40
	side := min(a.Bounds().Dx(), a.Bounds().Dy()) / cellsAcross
	mean := func(picture image.Image, cell image.Point) (sum [3]int) {
		for i := range side * side {
			at := picture.Bounds().Min.Add(cell.Mul(side)).Add(image.Pt(i%side, i/side))
			r, g, b, _ := picture.At(at.X, at.Y).RGBA()
			sum = [3]int{sum[0] + int(r>>8), sum[1] + int(g>>8), sum[2] + int(b>>8)}
		}
		return [3]int{sum[0] / side / side, sum[1] / side / side, sum[2] / side / side}
	}
	columns, rows := a.Bounds().Dx()/side, a.Bounds().Dy()/side
	differing := 0
	for i := range columns * rows {
		cell := image.Pt(i%columns, i/columns)
		p, q := mean(a, cell), mean(b, cell)
		if max(p[0]-q[0], q[0]-p[0], p[1]-q[1], q[1]-p[1], p[2]-q[2], q[2]-p[2]) > plainly {
			differing++
		}
	}
	return float64(differing) / float64(columns*rows)
}

func TestTheStillStandsWhereTheSceneWill(t *testing.T) {
	for _, c := range []struct {
		link, theme   string
		width, height int
	}{
		{"frogs", "light", 360, 640}, {"ring?lang=ko&answers=0", "dark", 390, 844}, {"sandglass", "light", 360, 640},
		{"frogs", "light", 1920, 1080}, {"ring", "light", 740, 360}, {"sandglass?embed=1", "dark", 720, 640},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			v, server := arrive(t), hold(t, "app.wasm")
			v.Resize(c.width, c.height, 1, false)
			v.Prefer("prefers-color-scheme", c.theme)
			v.Visit(host(t, server) + "#/" + c.link)
			<-server.asked
			v.Wait(`document.fonts.ready.then(() => ["#still", "#loading-goal", "#download"].every(s => document.querySelector(s).checkVisibility()))`)
			goal := browser.Eval[string](v.Tab, `document.querySelector("#loading-goal").textContent`)
			before := browser.Eval[[4]float64](v.Tab, stageBox)
			v.Run(`document.querySelector("#loading").style.opacity = 0`)
			still := v.scene()

			server.release()
			v.Ready()
			v.says("#aim", goal)
			if after := browser.Eval[[4]float64](v.Tab, stageBox); goal == "" || after != before {
				t.Fatalf("with the goal %q, the stage went from %v to %v", goal, before, after)
			}
			// The yardstick is the same scene, moved sideways by 2% of its width.
			scene := v.scene()
			aside := image.NewRGBA(scene.Bounds())
			draw.Draw(aside, aside.Rect, scene, scene.Bounds().Min, draw.Src)
			draw.Draw(aside, aside.Rect, scene, scene.Bounds().Min.Add(image.Pt(aside.Rect.Dx()/50, 0)), draw.Src)
			changed, jump := unlike(still, scene), unlike(aside, scene)
			t.Logf("%.1f%% of the picture changed, and %.1f%% would in a jump", 100*changed, 100*jump)
			if changed >= jump {
				t.Error("the scene jumps")
			}
			stills := slices.DeleteFunc(v.Requests(), func(url string) bool { return !isFile(url, "still.jpg") })
			if len(stills) != 1 {
				t.Errorf("it fetched these stills: %v", stills)
			}
		})
	}
}

func TestALessonLoadsInItsOwnLayout(t *testing.T) {
	// On a phone the scene is under the step's words, whose length only the program knows.
	for _, c := range []struct{ width, height, shift int }{{1280, 800, 0}, {360, 640, 32}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			v, server := arrive(t), hold(t, "app.wasm")
			v.Resize(c.width, c.height, 1, false)
			v.Visit(host(t, server) + "#/frogs?learn=one")
			<-server.asked
			v.Wait(`["#still", "#learn"].every(s => document.querySelector(s).checkVisibility())`)
			before := browser.Eval[[4]float64](v.Tab, stageBox)

			server.release()
			v.Ready()
			after := browser.Eval[[4]float64](v.Tab, stageBox)
			shift := math.Abs(after[1] - before[1])
			if after[0] != before[0] || after[2] != before[2] || after[3] != before[3] || shift > float64(c.shift) {
				t.Errorf("the stage went from %v to %v", before, after)
			}
		})
	}
}

func TestTheStillComesBeforeTheWasmAndClaimsNoOtherGamesGoal(t *testing.T) {
	v, server := arrive(t), hold(t, "app.wasm")
	v.Visit(host(t, server) + "#/sandglass?goal=longest")
	<-server.asked
	v.Wait(`document.querySelector("#loading-goal").textContent === hopDropFlipMessages.en["sandglass.title"]`)
	requests := v.Requests()
	still := slices.IndexFunc(requests, func(url string) bool { return isFile(url, "still.jpg") })
	if still < 0 || slices.ContainsFunc(requests[:still], func(url string) bool { return isFile(url, "frame.html") || path.Ext(url) == ".gz" }) {
		t.Errorf("the order was %v", requests)
	}
}

func TestTheGoalOnTheStillDoesNotWaitForTheMessages(t *testing.T) {
	v, server := arrive(t), hold(t, "messages.js")
	v.Visit(host(t, server) + "#/frogs?lang=ko")
	<-server.asked
	v.says("#loading-goal", "빨간 개구리는 왼쪽 끝")
}
