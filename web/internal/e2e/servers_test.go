//go:build !js

package e2e

import (
	"bytes"
	"context"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hopdropflip/web/internal/browser"
)

// isFile matches a published name against a plain one, such as "app.wasm".
// It also matches the compressed copy, and "still.jpg" matches every still.
func isFile(published, plain string) bool {
	stem, ending := strings.TrimSuffix(plain, path.Ext(plain)), path.Ext(plain)
	published = strings.TrimSuffix(path.Base(published), ".gz")
	return strings.HasPrefix(published, stem) && strings.HasSuffix(published, ending)
}

// holding is a host that keeps one file back until it is released.
type holding struct {
	file            string
	asked, released chan struct{}
	release         func()
	noteAsked       func()
}

func hold(t *testing.T, file string) *holding {
	h := &holding{file: file, asked: make(chan struct{}), released: make(chan struct{})}
	h.release = sync.OnceFunc(func() { close(h.released) })
	h.noteAsked = sync.OnceFunc(func() { close(h.asked) })
	// A host cannot close while it holds an answer back.
	context.AfterFunc(t.Context(), h.release)
	return h
}

// awaitRequest returns once the file has been asked for.
func (h *holding) awaitRequest(t *testing.T) {
	t.Helper()
	select {
	case <-h.asked:
	case <-time.After(browser.Patience):
		t.Fatalf("nothing asked for %s", h.file)
	}
}

func (h *holding) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if isFile(r.URL.Path, h.file) && r.Method == http.MethodGet {
		h.noteAsked()
		select {
		case <-h.released:
		case <-r.Context().Done():
		}
	}
	built.ServeHTTP(w, r)
}

// except serves the site, but for one file, which must be asked for.
func except(t *testing.T, file string, serve func(w http.ResponseWriter, r *http.Request, content []byte)) http.Handler {
	return expecting(t, file, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isFile(r.URL.Path, file) {
			serve(w, r, built[r.URL.Path[1:]])
		} else {
			built.ServeHTTP(w, r)
		}
	}))
}

func without(t *testing.T, file string) http.Handler {
	return except(t, file, func(w http.ResponseWriter, r *http.Request, _ []byte) { http.NotFound(w, r) })
}

// editing serves the site with one file rewritten, by pairs of old and new text.
// The test fails if the file lacks any of the old, or is never asked for.
func editing(t *testing.T, file string, pairs ...string) http.Handler {
	t.Helper()
	name := published(t, file)
	for pair := range slices.Chunk(pairs, 2) {
		if !bytes.Contains(built[name], []byte(pair[0])) {
			t.Fatalf("%s has no %q to replace", name, pair[0])
		}
	}
	edited := maps.Clone(built)
	edited[name] = []byte(strings.NewReplacer(pairs...).Replace(string(built[name])))
	return expecting(t, file, edited)
}

// published finds the name under which the site has a file.
func published(t *testing.T, file string) string {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(built)) {
		if isFile(name, file) {
			return name
		}
	}
	t.Fatalf("the site has no %s", file)
	return ""
}

// expecting fails the test unless the host is asked for a file before it ends.
func expecting(t *testing.T, file string, host http.Handler) http.Handler {
	var asked atomic.Bool
	t.Cleanup(func() {
		if !asked.Load() {
			t.Errorf("nothing asked for %s", file)
		}
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isFile(r.URL.Path, file) {
			asked.Store(true)
		}
		host.ServeHTTP(w, r)
	})
}

// changing is a host whose behaviour a test can replace.
type changing struct {
	handler atomic.Pointer[http.Handler]
}

func (c *changing) become(handler http.Handler) *changing {
	c.handler.Store(&handler)
	return c
}

func (c *changing) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	(*c.handler.Load()).ServeHTTP(w, r)
}

func unreachable() http.Handler {
	return http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
}

// meter notes what a host sends, to the page and to its workers alike.
type meter struct {
	host  http.Handler
	mutex sync.Mutex
	files []string
}

func (m *meter) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer := httptest.NewRecorder()
	m.host.ServeHTTP(answer, r)
	if r.Method == http.MethodGet && answer.Code == http.StatusOK {
		m.mutex.Lock()
		m.files = append(m.files, r.URL.Path)
		m.mutex.Unlock()
	}
	for name, values := range answer.Header() {
		w.Header()[name] = values
	}
	w.WriteHeader(answer.Code)
	w.Write(answer.Body.Bytes())
}

// sent lists the downloads so far of a file or its copy, or with "" of all files.
func (m *meter) sent(file string) []string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(m.files), func(name string) bool { return !isFile(name, file) })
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
