//go:build unix

package e2e

import (
	"errors"
	"net/http"
	"os"
	"path"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestWebKitPlaysAndFetchesTheWasmOnce(t *testing.T) {
	needBrowser(t)
	webkit, err := browser.LaunchWebKit(t, t.TempDir())
	if errors.Is(err, browser.ErrNoWebKit) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	defer webkit.Close()
	webkit.Connect()

	for ending, handler := range map[string]http.Handler{".wasm": encoding(".wasm"), ".gz": built} {
		server := &meter{host: handler}
		webkit.Visit(host(t, server) + "#/frogs?left=1&right=1")
		webkit.Wait(browser.Hook("state") + ` === "playing" && ` + isDrawn)
		webkit.Click(browser.Piece(1))
		webkit.Wait(browser.Hook("position") + ` === "_LR"`)
		webkit.Click("#watch")
		webkit.Wait(browser.Hook("state") + ` === "solved" && ` + isDrawn)
		webkit.Wait("navigator.serviceWorker.controller")
		if downloads := server.sent("app.wasm"); len(downloads) != 1 || path.Ext(downloads[0]) != ending {
			t.Errorf("it downloaded %v, want one %s file", downloads, ending)
		}
	}

	// WebKit gives a frame that is out of view one animation frame in ten seconds. This one gets none.
	webkit.Wait(`location.hash = "#/ring?people=3&learn=search"`)
	webkit.Wait(browser.Element(runSearch))
	webkit.Wait(`(frames[0].requestAnimationFrame = () => 0, document.querySelector("#stage").style.translate = "0 -200vh")`)
	webkit.Wait(`(` + browser.Element(runSearch) + `.click(), true)`)
	webkit.Wait(browser.Element("#learn-figure") + `.textContent.includes("Finished after")`)

	webkit.Wait(browser.Element("figure text[text-anchor=end]"))
	webkit.Wait(noteLabels)
	webkit.Wait(`window.misplaced?.length === 0`)
}

const runSearch = "[data-do=lesson-run]"

// noteLabels saves the figure as a PNG, and lists the labels that do not end where the page's do.
const noteLabels = `(() => {
	const labels = [...document.querySelector("figure").querySelectorAll("text")].filter(label => label.textContent);
	HTMLCanvasElement.prototype.toBlob = () => { window.misplaced = found };
	const found = [];
	CanvasRenderingContext2D.prototype.fillText = function (text, x) {
		const box = labels.shift().getBBox(), end = x + this.measureText(text).actualBoundingBoxRight;
		if (Math.abs(end - box.x - box.width) > 3) found.push(text);
	};
	document.querySelector("figure [data-arg$='.png']").click();
	return true;
})()`
