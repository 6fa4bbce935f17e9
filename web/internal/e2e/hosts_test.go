//go:build !js

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"hopdropflip/web/internal/browser"
)

// meter notes what a host sends, to the page and to its workers alike.
type meter struct {
	host  http.Handler
	mutex sync.Mutex
	bytes int
	files []string
}

func (m *meter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := httptest.NewRecorder()
	m.host.ServeHTTP(answer, r)
	if r.Method == http.MethodGet && answer.Code == http.StatusOK {
		m.mutex.Lock()
		m.bytes += answer.Body.Len()
		m.files = append(m.files, r.URL.Path)
		m.mutex.Unlock()
	}
	for name, values := range answer.Header() {
		w.Header()[name] = values
	}
	w.WriteHeader(answer.Code)
	w.Write(answer.Body.Bytes())
}

// sent returns the bytes so far, and the downloads of a file or its copy.
func (m *meter) sent(file string) (bytes int, downloads []string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.bytes, slices.DeleteFunc(slices.Clone(m.files), func(name string) bool { return !isFile(name, file) })
}

// encoding is a host that answers for files with that ending with the .gz copy, as an encoding.
func encoding(ending string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ending) {
			w.Header().Set("Content-Encoding", "gzip")
			w.Header().Set("Content-Type", "application/wasm")
			w.Write(built[strings.TrimSuffix(r.URL.Path[1:], ".gz")+".gz"])
			return
		}
		built.ServeHTTP(w, r)
	})
}

func TestEveryHostSendsTheWasmOnceAndPacked(t *testing.T) {
	needBrowser(t)
	dir := t.TempDir()
	if err := built.WithGzipCopies().Write(dir); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		host   http.Handler
		ending string
	}{
		"no compression":           {http.FileServer(http.Dir(dir)), ".gz"},
		"compression":              {encoding(".wasm"), ".wasm"},
		"an encoding on .gz files": {encoding(".gz"), ".gz"},
	} {
		t.Run(name, func(t *testing.T) {
			v, server := arrive(t), &meter{host: c.host}
			v.base = host(t, server)
			v.load("#/frogs?lang=ko").Wait("navigator.serviceWorker.controller")
			bytes, downloads := server.sent("app.wasm")
			if len(downloads) != 1 || path.Ext(downloads[0]) != c.ending {
				t.Errorf("the page fetched %v", downloads)
			}
			t.Logf("the first visit cost %d bytes", bytes)
			if name == "no compression" && bytes >= 3_600_000 {
				t.Error("that is over the budget of 3.6 MB")
			}

			// Any reply shows that the worker's wasm runs.
			v.Run(`new Promise((replied, failed) => Object.assign(hopDropFlip.run.worker(""), {onmessage: () => replied(), onerror: failed}))`)
			if _, downloads := server.sent("worker.wasm"); len(downloads) != 1 || path.Ext(downloads[0]) != c.ending {
				t.Errorf("the worker fetched %v", downloads)
			}
		})
	}
}

func TestAHostThatRefusesTheCopyStillPlays(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead || path.Ext(r.URL.Path) == ".gz" {
			http.Error(w, "refused", http.StatusForbidden)
			return
		}
		built.ServeHTTP(w, r)
	}))
	v.load("#/frogs").is("playing LLL_RRR 0")
}

func TestOfflineOnAHostWithoutADirectoryIndex(t *testing.T) {
	v := arrive(t)
	server := new(changing).become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			http.NotFound(w, r)
			return
		}
		built.ServeHTTP(w, r)
	}))
	v.base, v.expectErrors = host(t, server), true
	v.load("index.html").Wait("navigator.serviceWorker.controller && caches.keys().then(names => names.length === 1)")
	installed := browser.Eval[string](v.Tab, `fetch("manifest.webmanifest").then(r => r.json()).then(m => new URL(m.start_url, location).href)`)
	if answer, err := http.Head(installed); err != nil || answer.StatusCode != http.StatusOK {
		t.Errorf("the installed app starts at %s, which the host lacks", installed)
	}

	server.become(unreachable())
	browser.Call(v.Tab, network.ClearBrowserCache, cdp.Empty{})
	v.Visit(v.base + "licences.txt")
	v.says("body", "work of others").Visit(installed + "#/frogs?moves=3")
	v.is("playing LL_LRRR 1")
}

func TestAFailedInstallLeavesNoCaches(t *testing.T) {
	for _, file := range []string{"sw.js", "licences.txt"} {
		t.Run(file, func(t *testing.T) {
			v, asked := arrive(t), make(chan struct{})
			noteAsked := sync.OnceFunc(func() { close(asked) })
			v.expectErrors = true
			v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if isFile(r.URL.Path, file) {
					noteAsked()
				}
				without(file).ServeHTTP(w, r)
			}))
			v.load("")
			<-asked // by which time the wasm has been stored
			v.Wait("caches.keys().then(names => names.length === 0)")
		})
	}
}
