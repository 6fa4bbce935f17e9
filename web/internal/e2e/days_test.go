package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"hopdropflip/web/internal/browser"
)

func TestTheDayIsTheLocalOneAndItsWinTravels(t *testing.T) {
	v := arrive(t)
	// Los Angeles has just put its clocks forward, and so is past midnight. Honolulu is not.
	v.BeforeScripts(`window.Date = class extends Date { constructor() { super("2027-03-15T07:30:00Z"); } };
		if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
		const createObjectURL = URL.createObjectURL;
		URL.createObjectURL = (blob) => createObjectURL(window.saved = blob);`)
	zone := func(name string) {
		browser.Call(v.Tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: name})
	}
	click := func(selector string) { v.Run(browser.Element(selector) + ".click()") }
	zone("Pacific/Honolulu")
	v.load("#/ring?deal=today").Wait(`location.hash === "#/ring?seats=1,4,5,2,3,6,7&day=2027-03-14"`)
	zone("America/Los_Angeles")
	v.follow("#/ring?deal=today").Wait(`location.hash === "#/ring?seats=1,5,4,3,2,6&day=2027-03-15"`)

	for _, seat := range []int{1, 6, 1} {
		click(browser.Piece(seat))
	}
	v.Wait(`window.askedToPersist && !document.querySelector("#result").hidden`)
	v.Click("#result [data-do=copy]")
	v.says("#result .copied", "Copied")

	for _, button := range []string{"#open-settings", "#save-file", "#reset"} {
		click(button)
	}
	click("#level")
	v.Wait(`document.querySelector("#today button:not([data-mark])")`)
	for _, news := range []string{"has been added", "already have all"} {
		v.Run(`{
			const chosen = new DataTransfer(), field = document.querySelector("#progress-file");
			chosen.items.add(new File(["\ufeff", saved], "progress.json"));
			field.files = chosen.files;
			field.dispatchEvent(new Event("change"));
		}`)
		v.says("#file-news", news)
	}
	v.Wait(`document.querySelector("#today [data-mark=par]")`)
}
