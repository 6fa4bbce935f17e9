//go:build !js

package e2e

import (
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestAGameIsTypedListedCopiedAndReadBack(t *testing.T) {
	const shift = 8
	v := open(t, "#/frogs").setUp()
	v.Type("#start", "GG-BB")
	v.Press("Enter", "Enter", shift)
	v.holds("Shift+Enter to add a line", browser.Element("#start")+`.value === "GG-BB\n"`)
	v.Type("#start", "GG-BB\nG-GBB\nGBG-B")
	v.Press("Enter", "Enter", 0)
	v.is("playing LRL_R 2").says("#status", "Read as LL_RR and 2 moves.").Click("#list summary")
	v.says("#list-body", "L_LRR").Click(`#list [data-do=seek][data-arg="1"]`)
	v.is("playing L_LRR 1").Click("[data-arg=list-sheet]")
	copied := browser.Eval[string](v.says("#list .copied", "Copied.").Tab, browser.Element("#list-sheet")+".value")
	v.follow("#/frogs?left=1&right=1").is("playing L_R 0").setUp().Type("#start", copied)
	v.Click("#typing button")
	v.is("playing LRL_R 2")
}

func TestARefusedLineIsSelectedAndInView(t *testing.T) {
	field := browser.Element("#start")
	long := "🐸 " + strings.Repeat("A sentence that wraps. ", 20) + "\n"
	v := open(t, "#/frogs").setUp()
	v.Type("#start", long+"GG-BB\nG-GBB\nBG-GB\n"+strings.Repeat("The end.\n", 30))
	v.Click("#typing button")
	v.says("#start-error", "Line 4 does not follow from line 3")
	v.holds("the line to be selected", `(f => f === document.activeElement && f.value.slice(f.selectionStart, f.selectionEnd) === "BG-GB")(`+field+")")
	v.holds("the cause to be in view", browser.Element("#start-error")+".getBoundingClientRect().bottom < innerHeight + 1")
	// The 31 lines after it are out of view, and it is the last one in view.
	v.holds("the line to be in view", `(f => {
		const below = (f.scrollHeight - f.scrollTop - f.clientHeight) / parseFloat(getComputedStyle(f).lineHeight);
		return Math.abs(below - 31) < 0.5;
	})(`+field+")")
}
