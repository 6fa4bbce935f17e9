//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	"hopdropflip/web/internal/browser"
)

func TestTheTeachersCodeHoldsTheRealAddressAndTheSheetsFit(t *testing.T) {
	v := arrive(t)
	folder := host(t, http.StripPrefix("/our/school", built)) + "our/school/"
	v.Visit(folder + "teachers-ko.html")
	v.Wait(`document.querySelector(".handout") && !document.querySelector(".handout:not([data-code=drawn])")`)
	v.Centre(".handout svg")
	v.scans(".handout svg", folder+"index.html#/frogs?learn=one&answers=0&lang=ko")

	// Letter is the shorter paper, and A4 the narrower.
	browser.Call(v.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	twoPaged := []string{"worksheet-frogs-one-en.html", "worksheet-ring-swap-en.html", "worksheet-sandglass-turn-en.html"}
	sheets := 0
	for name := range built {
		if !strings.HasPrefix(name, "worksheet-") && !strings.HasPrefix(name, "key-") {
			continue
		}
		sheets++
		v.Visit(folder + name)
		v.Wait(`location.pathname.endsWith("` + name + `") && document.readyState === "complete" && document.fonts.ready`)
		v.holds(name+" leaves its buttons off the paper", `!document.querySelector("#print").checkVisibility()`)
		printed := browser.Call(v.Tab, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: 8.27, PaperHeight: 11})
		if pages := bytes.Count([]byte(printed.Data), []byte("/Type /Page\n")); pages != 2 && (pages != 1 || slices.Contains(twoPaged, name)) {
			t.Errorf("%s has %d pages", name, pages)
		}
	}
	if sheets < 12 {
		t.Errorf("the site has only %d worksheets and keys", sheets)
	}
}
