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
}
