//go:build !js

package browser

import (
	"fmt"
	"strconv"
)

// Piece is the selector of a stone, seat or place.
func Piece(number int) string { return fmt.Sprintf(`[data-piece="%d"]`, number) }

// Hook is a script's expression for one of the data attributes of <main>.
func Hook(name string) string { return Element("main") + "?.dataset." + name }

// WaitFor returns once a hook has a value.
func (t *Tab) WaitFor(hook, value string) {
	t.Helper()
	t.Wait(Hook(hook) + " === " + strconv.Quote(value))
}

// Ready returns once the playground has loaded, and the still picture has faded.
func (t *Tab) Ready() {
	t.Helper()
	t.Wait(`["playing", "solved"].includes(` + Hook("state") + ")")
	t.Wait(`getComputedStyle(document.querySelector("#still")).visibility === "hidden"`)
}

// HoldClock is a script for BeforeScripts. It stops the clock by which the
// playground animates, so that Advance can show any instant of a move.
const HoldClock = "if (window === top) { window.clock = 0; performance.now = () => clock; }"

// Advance moves a held clock on and returns once that instant is drawn.
func (t *Tab) Advance(milliseconds int) {
	t.Helper()
	t.Run(fmt.Sprintf(`(async () => {
		const frame = () => new Promise(requestAnimationFrame);
		for (let left = %d; left > 0; left -= 400) {
			clock += Math.min(left, 400);
			await frame();
			await frame();
		}
		await frame();
	})()`, milliseconds))
}

// CountFrames is a script for BeforeScripts. It counts in top.drawn the frames
// in which WebGL has drawn anything.
const CountFrames = `{
	top.drawn ??= 0;
	const prototype = WebGL2RenderingContext.prototype, draw = prototype.drawElements;
	let counted = -1;
	prototype.drawElements = function (...args) {
		if (counted !== top.document.timeline.currentTime) top.drawn++;
		counted = top.document.timeline.currentTime;
		return draw.apply(this, args);
	};
}`

// WatchScene is a script for BeforeScripts, which Rest and Painted need. While the
// page has a frameDelay, each of the scene's frames waits that many milliseconds.
const WatchScene = `if (location.pathname.includes("/frame")) {
	const request = requestAnimationFrame, gl = WebGL2RenderingContext.prototype, upload = gl.texSubImage2D;
	Object.assign(window, {asked: 0, uploads: 0, delayed: 0});
	gl.texSubImage2D = function (...args) { uploads++; return upload.apply(this, args) };
	window.requestAnimationFrame = callback => {
		asked++;
		if (!parent.frameDelay) return request(callback);
		delayed++;
		return setTimeout(() => { delayed--; request(callback) }, parent.frameDelay);
	};
}`

// Rest returns once the scene asks for no more frames.
func (t *Tab) Rest() {
	t.Helper()
	t.waitWhileCounting("asked")
}

// Painted returns once the scene has all its pixels and shows them. It may be moving.
func (t *Tab) Painted() {
	t.Helper()
	t.waitWhileCounting("uploads")
}

func (t *Tab) waitWhileCounting(counter string) {
	t.Helper()
	// A new size takes three frames to be noticed, and new art two before its first pixels.
	t.Wait(fmt.Sprintf(`(async () => {
		const count = () => frames[0]?.delayed ? NaN : frames[0]?.%s, before = count();
		for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame);
		return count() === before;
	})()`, counter))
}
