//go:build !js

package e2e

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"testing"
	"time"

	"hopdropflip/web/internal/site"
)

// What a first visit may cost, in bytes, until the site works offline.
const (
	budgetWithBrotli = 2_830_000
	budgetWithout    = 4_300_000
)

// sizeWithBrotli asks Node.js, whose encoder is the reference. The one that packs the site is a port of it, and takes twice as long.
func sizeWithBrotli(t *testing.T, name string) int {
	if site.IsCompressed(name) {
		return len(built[name])
	}
	node := exec.Command("node", "-e", `const zlib = require("zlib"), params = {[zlib.constants.BROTLI_PARAM_LGWIN]: 24};
		process.stdout.write(zlib.brotliCompressSync(require("fs").readFileSync(0), {params}))`)
	node.Stdin = bytes.NewReader(built[name])
	packed, err := node.Output()
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") != "true" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return len(packed)
}

func TestAFirstVisitKeepsWithinBothBudgets(t *testing.T) {
	v, wasm, released := arrive(t), published(t, "app.wasm"), time.Now().Add(-time.Hour)
	// Unlike http.FileServer, most hosts send index.html again when it is asked for by its name.
	plain := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.URL.Path[1:], "index.html")
		if built[name] == nil {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, name, released, bytes.NewReader(built[name]))
	})
	// This host says that it compresses, and so is asked for what it would be.
	compressing := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead {
			w.Header().Set("Content-Encoding", "br")
		}
		plain.ServeHTTP(w, r)
	})
	packed := map[string]int{}
	for _, language := range []string{"en", "ko"} {
		firstVisit := func(handler http.Handler) (files []string) {
			server := &meter{host: handler}
			v.base = host(t, server)
			v.load("#/frogs?lang=" + language).Wait("navigator.serviceWorker.controller")
			if worker := append(server.sent("worker.js"), server.sent("worker.wasm")...); len(worker) > 0 {
				t.Errorf("the first visit fetched %v", worker)
			}
			return server.sent("")
		}
		without, withBrotli := 0, 0
		for _, path := range firstVisit(plain) {
			without += len(built[cmp.Or(path[1:], "index.html")])
		}
		for _, path := range firstVisit(compressing) {
			name := cmp.Or(path[1:], "index.html")
			if packed[name] == 0 {
				packed[name] = sizeWithBrotli(t, name)
			}
			withBrotli += packed[name]
		}
		t.Logf("in %s: %d bytes with brotli, %d without compression", language, withBrotli, without)
		if withBrotli > budgetWithBrotli || without > budgetWithout {
			t.Errorf("that is over the budget of %d and %d", budgetWithBrotli, budgetWithout)
		}
		if packed[wasm] == 0 || without < withBrotli {
			t.Error("the wasm was not counted")
		}
	}
}
