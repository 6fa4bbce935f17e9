//go:build !js

package e2e

import (
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestAGameIsTypedListedCopiedAndReadBack(t *testing.T) {
	const shift = 8
	v := open(t, "#/frogs")
	v.Type("#start", "GG-BB")
	v.Press("Enter", "Enter", shift)
	v.holds("Shift+Enter to add a line", browser.Element("#start")+`.value === "GG-BB\n"`)
	v.Type("#start", "GG-BB\nG-GBB\nGBG-B")
	v.Press("Enter", "Enter", 0)
	v.is("playing LRL_R 2").says("#status", "Read as LL_RR and 2 moves.").Click("#list summary")
	v.says("#list-body", "L_LRR").Click(`#list [data-do=seek][data-arg="1"]`)
	v.is("playing L_LRR 1").Click("[data-arg=list-sheet]")
	copied := browser.Eval[string](v.says("#list .copied", "Copied.").Tab, browser.Element("#list-sheet")+".value")
	v.follow("#/frogs?left=1&right=1").is("playing L_R 0").Type("#start", copied)
	v.Click("#typing button")
	v.is("playing LRL_R 2")
}
