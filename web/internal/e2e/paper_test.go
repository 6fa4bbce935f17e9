//go:build !js

package e2e

import (
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/page"

	"hopdropflip/web/internal/browser"
)

func TestTheRingsAnswerKeyTakesTwoPages(t *testing.T) {
	// In inches.
	papers := map[string]page.PrintToPDFParams{"A4": {PaperWidth: 8.27, PaperHeight: 11.69}, "Letter": {PaperWidth: 8.5, PaperHeight: 11}}
	pageObject := regexp.MustCompile(`/Type /Page\b`)
	v := arrive(t)
	v.BeforeScripts(`window.print = () => {}`)
	v.load("#/ring?learn=swap")
	for _, language := range []string{"en", "ko"} {
		v.follow("#/ring?learn=swap&lang=" + language).Wait(`document.documentElement.lang === "` + language + `"`)
		for name, paper := range papers {
			v.Run(browser.Element("[data-do=print][data-arg=key]") + ".click()")
			v.Wait(browser.Element("#paper") + `.children.length > 0 && document.fonts.status === "loaded"`)
			if pages := len(pageObject.FindAll(browser.Call(v.Tab, page.PrintToPDF, paper).Data, -1)); pages != 2 {
				t.Errorf("in %s on %s it takes %d pages", language, name, pages)
			}
		}
	}
}
