//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/page"

	"hopdropflip/web/internal/browser"
)

// overprinting lists, for the open dialog or else the page, each line of text that
// is cut off, leaves its button or lies on another or on a control.
const overprinting = `window.overprinting = () => {
	const within = $("dialog[open]") ?? document.body, faults = [], lines = [];
	for (const e of [document.documentElement, within]) if (e.scrollWidth > e.clientWidth) faults.push(nameOf(e) + " scrolls sideways");
	const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT), range = document.createRange();
	const controls = [...within.querySelectorAll("button:not([data-piece]), select, input")].filter(e => shows(e) && !e.closest("#learn-figure"));
	while (texts.nextNode()) {
		const text = texts.currentNode, holder = text.parentElement, name = JSON.stringify(text.data.slice(0, 24));
		// The heading is for screen readers alone on a phone, and a figure scrolls by itself.
		if (!text.data.trim() || !shows(holder) || holder.closest("h1, svg, textarea, #pieces, #learn-figure")) continue;
		range.selectNode(text);
		for (const r of range.getClientRects()) {
			// Letters fill only the middle of a line's box.
			const line = {name, text, left: r.left, right: r.right, top: r.top + r.height / 4, bottom: r.bottom - r.height / 4};
			const bounds = boxOf(holder.closest("button, #result, dialog") ?? document.body);
			if (r.width > 0 && (r.left < bounds.left - 1 || r.right > bounds.right + 1)) faults.push(name + " sticks out");
			for (const other of lines) if (other.text !== text && overlap(line, other)) faults.push(name + " lies on " + other.name);
			for (const e of controls) if (!e.contains(text) && overlap(line, boxOf(e))) faults.push(name + " lies on " + nameOf(e));
			lines.push(line);
		}
	}
	return faults;
};`

const throughEveryView = `(async () => {
	const faults = new Map();
	const look = async view => {
		await settle();
		scrollTo(0, 0);
		for (const fault of overprinting()) faults.has(fault) || faults.set(fault, view + ": " + fault);
	};
	for (const link of ["frogs?left=2&right=2&moves=2,1", "sandglass?order=3,1,2&goal=slow&moves=t,t", "ring?moves=99", "ring?learn=exchange", "ring?people=3&moves=1,2,1"]) {
		await visit("#/" + link);
		await look(link);
	}
	$("#setup").open = true;
	for (const opener of ["#level", "#open-settings", "[data-do=results]", "[data-do=share]", "#keys"]) {
		$(opener).click();
		await look(opener);
		$("dialog[open]").close();
		await frame();
	}
	return [...faults.values()];
})()`

func TestLargeTextReflows(t *testing.T) {
	v := measuring(t)
	v.Run(overprinting)
	const usualSize = 16
	byBrowser := func(pixels int64) {
		browser.Call(v.Tab, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: pixels}})
	}
	byRoot := func(pixels int64) { v.Run(fmt.Sprintf(`document.documentElement.style.fontSize = "%dpx"`, pixels)) }
	defer byBrowser(usualSize)
	for _, c := range []struct {
		width, height int
		pixels        int64
		set           func(int64)
		language      string
	}{
		{320, 568, 32, byBrowser, "en"}, {360, 640, 24, byBrowser, "ko"}, {568, 320, 24, byBrowser, "en"}, {1280, 720, 32, byBrowser, "en"},
		{320, 568, 24, byRoot, "en"}, {390, 844, 32, byRoot, "ko"}, {844, 390, 32, byRoot, "en"}, {768, 1024, 32, byRoot, "en"}, {1280, 720, 24, byRoot, "ko"},
	} {
		v.Resize(c.width, c.height, 1, false)
		c.set(c.pixels)
		v.speak(c.language)
		v.holds("the text is large", fmt.Sprint("parseFloat(getComputedStyle(document.body).fontSize) >= ", c.pixels))
		v.none(fmt.Sprintf("%d px text in %s on %dx%d", c.pixels, c.language, c.width, c.height), throughEveryView)
	}
}

func TestNoLevelsNameIsCutOnTheNarrowestPhone(t *testing.T) {
	v := measuring(t)
	v.Resize(320, 568, 1, true)
	v.Run(overprinting)
	for _, language := range []string{"en", "ko"} {
		v.speak(language)
		v.none("in "+language, `(async () => {
			const faults = [];
			for (const tab of $$("[role=tab]")) {
				await click(tab);
				await click($("#level"));
				faults.push(...overprinting());
				// The map is emptied as it closes, so copies of its buttons are pressed.
				for (const level of $$("#map [data-do=level]").map(level => level.cloneNode())) {
					await click(document.body.appendChild(level));
					level.remove();
					const heading = boxOf($("#heading")), room = boxOf($("#level"));
					if (heading.right > room.right || heading.height > 44) faults.push($("#heading").textContent + " does not fit");
				}
			}
			return faults;
		})()`)
	}
}
