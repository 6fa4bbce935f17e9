//go:build !js

package e2e

import (
	"testing"

	"hopdropflip/web/internal/browser"
)

// quirks imitates Android, which says that printing is over before it renders the
// page; Safari, which does not focus a clicked button; and audio that has been suspended.
const quirks = `if (window === top) {
	window.print = () => {
		for (const event of ["beforeprint", "afterprint"]) dispatchEvent(new Event(event));
		window.printed = true;
	};
	addEventListener("mousedown", event => {
		if (!event.target.closest("button")) return;
		event.preventDefault();
		document.activeElement.blur();
	});
	window.tones = 0;
	window.audio = "suspended";
	Object.defineProperty(AudioContext.prototype, "state", {get: () => audio});
	AudioContext.prototype.resume = async () => {};
	OscillatorNode.prototype.start = () => { tones++ };
}`

func TestTheQuirksOfAndroidAndSafari(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(quirks)
	v.load("#/frogs?left=1&right=1")
	v.Run(browser.Element("#sound") + ".click()")
	v.press(1, 3).is("playing RL_ 2")
	v.holds("suspended audio is given no tone", "tones === 0")
	v.Run(`audio = "running"`)
	v.press(2).Wait("tones > 0 && !" + browser.Element("#result") + ".hidden")

	v.Click("#result [data-do=copy]")
	v.says("#result .copied", "Copied")
	v.Press("z", "KeyZ", 0)
	v.is("playing RL_ 2")

	v.follow("#/frogs?learn=proof").Click("[data-do=print][data-arg=worksheet]")
	v.Wait("window.printed")
	sheets := browser.Element("#paper") + ".children.length"
	v.holds("the sheet outlasts afterprint", sheets+" === 1")
	v.Press("Escape", "Escape", 0)
	v.holds("the next press clears it", sheets+" === 0")
}
