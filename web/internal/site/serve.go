package site

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"path"
	"strings"
	"time"
)

// contentType does not ask the system, whose table may be wrong about wasm.
func contentType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
		".txt": "text/plain; charset=utf-8", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png",
		".ttf": "font/ttf", ".webmanifest": "application/manifest+json", ".jpg": "image/jpeg", ".gz": "application/gzip",
	}[path.Ext(name)]
}

// ServeHTTP serves the site as a well-set-up host would.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	content, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentType(name))
	header.Set("Content-Security-Policy", s.policy())
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-cache")
	if Immutable(name) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}

// policy is the one that the page carries. A worker gets it only from a header.
func (s Site) policy() string {
	_, rest, _ := bytes.Cut(s["index.html"], []byte(`http-equiv="Content-Security-Policy" content="`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}

// Listen opens a port on loopback: the one asked for, or else one of the next
// few, or else any.
func Listen(port int) (net.Listener, error) {
	for next := port; next < port+20; next++ {
		if listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", next)); err == nil {
			return listener, nil
		}
	}
	return net.Listen("tcp", "127.0.0.1:0")
}
