//go:build !js

package browser

import (
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Centre scrolls an element into view and returns its middle, once a press
// there would reach it.
func (t *Tab) Centre(selector string) (x, y float64) {
	t.Helper()
	locate := fmt.Sprintf(`(element => {
		element?.scrollIntoView({block: "nearest"});
		const r = element?.getBoundingClientRect(), at = r && [r.x + r.width / 2, r.y + r.height / 2];
		return at && element.contains(document.elementFromPoint(...at)) ? at : null;
	})(%s)`, Element(selector))
	// The pieces follow a change of layout in the next frame, and are not there before.
	const painted = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
	for {
		if at := Eval[[]float64](t, painted+".then(() => "+locate+")"); at != nil {
			return at[0], at[1]
		}
		t.Wait(locate)
	}
}

// Settled is a script's promise that the page has answered an event, which for a new scene takes five more tasks.
const Settled = "(async () => { for (let i = 0; i < 6; i++) await new Promise(done => setTimeout(done)) })()"

// Settle waits for that.
func (t *Tab) Settle() {
	_, _ = run(t, chromedp.Evaluate[chromedp.Void](Settled, chromedp.EvalAwaitPromise)) // the event may have left the page
}

// Click presses an element with the mouse.
func (t *Tab) Click(selector string) {
	t.Helper()
	t.ClickAt(t.aim(selector))
	t.last.when = time.Now()
}

// lastPress is the last Click or Tap.
type lastPress struct {
	x, y float64
	when time.Time
}

// aim is Centre for a press that is meant. The page takes a quick second press
// in one place for a double tap, so this lets that much time pass.
func (t *Tab) aim(selector string) (x, y float64) {
	t.Helper()
	const doubleTapTime, doubleTapReach = 520 * time.Millisecond, 25
	x, y = t.Centre(selector)
	if math.Hypot(x-t.last.x, y-t.last.y) < doubleTapReach {
		time.Sleep(time.Until(t.last.when.Add(doubleTapTime)))
	}
	t.last.x, t.last.y = x, y
	return x, y
}

// ClickAt presses the mouse at a point of the window.
func (t *Tab) ClickAt(x, y float64) {
	t.Helper()
	_, err := run(t, chromedp.MouseClickXY(x, y))
	t.must(err)
	t.Settle()
}

// Hold puts the mouse's button down on an element, until release is called.
func (t *Tab) Hold(selector string) (release func()) {
	t.Helper()
	x, y := t.Centre(selector)
	button := func(kind input.DispatchMouseEventType) {
		Call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
	}
	button(input.DispatchMouseEventTypeMousePressed)
	return func() { button(input.DispatchMouseEventTypeMouseReleased) }
}

// Drag moves the mouse along a line with its button down.
func (t *Tab) Drag(fromX, fromY, toX, toY float64) {
	t.Helper()
	_, err := run(t, chromedp.DragAndDropXY(fromX, fromY, toX, toY, 4))
	t.must(err)
}

// Tap touches an element and lets go at once.
func (t *Tab) Tap(selector string) {
	t.Helper()
	t.TapAt(t.aim(selector))
	t.last.when = time.Now()
}

// DoubleTap touches an element's place twice. The touches bear their own times,
// so that they are one double tap on the slowest machine.
func (t *Tab) DoubleTap(selector string) {
	t.Helper()
	x, y := t.aim(selector)
	began := time.Now()
	touch := func(kind input.DispatchTouchEventType, after time.Duration, points ...*input.TouchPoint) {
		at := began.Add(after * time.Millisecond)
		time.Sleep(time.Until(at))
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...), Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000),
		})
	}
	for _, after := range []time.Duration{0, 150} {
		touch(input.DispatchTouchEventTypeTouchStart, after, &input.TouchPoint{X: x, Y: y})
		touch(input.DispatchTouchEventTypeTouchEnd, after+30)
	}
	t.last.when = time.Now()
}

// TapAt touches a point of the window and lets go at once.
func (t *Tab) TapAt(x, y float64) {
	t.Helper()
	t.Touch(x, y)()
	t.Settle()
}

// Touch rests a finger on a point of the window, until lift is called.
func (t *Tab) Touch(x, y float64) (lift func()) {
	t.Helper()
	Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
	return func() {
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	}
}

// Swipe moves a finger from a point by an offset, in a few steps, and lifts it.
func (t *Tab) Swipe(x, y, right, down float64) {
	t.Helper()
	const steps = 5
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		Call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	for step := 1.0; step <= steps; step++ {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + right*step/steps, Y: y + down*step/steps})
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
}

// Hover moves the mouse over an element.
func (t *Tab) Hover(selector string) {
	t.Helper()
	x, y := t.Centre(selector)
	Call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved, X: x, Y: y})
}

// The modifiers for Press.
const (
	Control = 2
	Meta    = 4
	Shift   = 8
)

// Press presses the key at the place code, which the layout makes key.
func (t *Tab) Press(key, code string, modifiers int64) {
	t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: code, Modifiers: modifiers}
	// The browser's own handling goes by these.
	event.WindowsVirtualKeyCode = map[string]int64{"Tab": 9, "Enter": 13, "Escape": 27, "ArrowUp": 38, "ArrowDown": 40}[key]
	if key == "Enter" {
		event.Text = "\r"
	}
	Call(t, input.DispatchKeyEvent, event)
	event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
	Call(t, input.DispatchKeyEvent, event)
	t.Settle()
}

// Type replaces a field's text.
func (t *Tab) Type(selector, text string) {
	t.Helper()
	t.Click(selector)
	t.Run(Element(selector) + ".select()")
	Call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// Choose picks an option of a list, whose pop-up is out of the protocol's reach.
func (t *Tab) Choose(selector, value string) {
	t.Helper()
	t.Run(fmt.Sprintf(`(list => { list.value = %q; list.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`, value, Element(selector)))
	t.Settle()
}
