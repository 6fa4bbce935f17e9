//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"

	"hopdropflip/web/internal/browser"
)

// pixelsOf lists where in the window the scene has a colour, from left to right.
func (v *visitor) pixelsOf(rgb int) (found [][2]float64) {
	scene := v.scene()
	stage := browser.Eval[[3]float64](v.Tab, `(r => [r.x, r.y, r.width])(document.querySelector("#stage").getBoundingClientRect())`)
	bounds := scene.Bounds()
	zoom := stage[2] / float64(bounds.Dx())
	for x := range bounds.Dx() {
		for y := range bounds.Dy() {
			if r, g, b, _ := scene.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA(); near(int(r>>8), int(g>>8), int(b>>8), rgb) {
				found = append(found, [2]float64{stage[0] + (float64(x)+0.5)*zoom, stage[1] + (float64(y)+0.5)*zoom})
			}
		}
	}
	return found
}

func TestAllOfAFrogTakesATap(t *testing.T) {
	v := arrive(t)
	v.Resize(390, 844, 1, true)
	// The one red frog sits between a green one with the focus and one with a hint.
	v.load("#/frogs?row=LL_LRLL").showsFrogs()
	v.Run(browser.Element(browser.Piece(4)) + ".focus({focusVisible: true}); " + browser.Element(browser.Piece(6)) + `.dataset.hint = 1`)
	red := v.pixelsOf(redFrog)
	points, _ := json.Marshal(red)
	v.none("these parts of the red frog are not its own", fmt.Sprintf(
		`%s.filter(at => document.elementFromPoint(...at).closest("[data-piece]")?.dataset.piece !== "5").map(String)`, points))
	nose := red[0]
	v.holds("the nose lies outside the button's box", fmt.Sprint(browser.Element(browser.Piece(5)), ".getBoundingClientRect().x > ", nose[0]))
	v.TapAt(nose[0], nose[1])
	v.is("playing LLRL_LL 1")
}

func TestADragIsCancelledAndControlZUndoes(t *testing.T) {
	v := arrive(t)
	v.load("#/frogs").Run(`addEventListener("contextmenu", event => { window.menuOpened = !event.defaultPrevented })`)
	x, y := v.Centre(browser.Piece(3))
	toX, toY := v.Centre(browser.Piece(4))
	const left, both = 1, 3
	mouse := func(kind input.DispatchMouseEventType, x, y float64, button input.MouseButton, down int64) {
		browser.Call(v.Tab, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: button, Buttons: down, ClickCount: 1})
	}
	moveTo := func(x, y float64) { mouse(input.DispatchMouseEventTypeMouseMoved, x, y, input.MouseButtonLeft, left) }
	drag := func(meanwhile func(), endX, endY float64) {
		mouse(input.DispatchMouseEventTypeMousePressed, x, y, input.MouseButtonLeft, left)
		moveTo(toX, toY)
		meanwhile()
		moveTo(endX, endY)
		mouse(input.DispatchMouseEventTypeMouseReleased, endX, endY, input.MouseButtonLeft, 0)
	}
	escape := func() { v.Press("Escape", "Escape", 0) }
	rightClick := func() {
		mouse(input.DispatchMouseEventTypeMousePressed, toX, toY, input.MouseButtonRight, both)
		mouse(input.DispatchMouseEventTypeMouseReleased, toX, toY, input.MouseButtonRight, left)
	}
	drag(func() {}, x, y)
	for _, cancel := range []func(){escape, rightClick} {
		drag(cancel, toX, toY)
		drag(cancel, x, y)
	}
	v.holds("no menu opened", "window.menuOpened === false")
	v.press(5).is("playing LLLR_RR 1")

	v.Press("ㅋ", "KeyZ", browser.Control)
	v.is("playing LLL_RRR 0").Press("z", "KeyZ", browser.Meta|browser.Shift)
	v.is("playing LLLR_RR 1").Run(`document.body.appendChild(document.createElement("textarea")).focus()`)
	v.Press("z", "KeyZ", browser.Control)
	v.press(3).is("playing LL_RLRR 2")
}
