package site

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

func smallSources() Sources {
	sources := Sources{"index.html": []byte(`<script src="loader.js">`), "sw.js": []byte("%release% %essentials%"), "manifest.webmanifest": []byte("{}")}
	for _, name := range hashedInOrder() {
		sources[name] = []byte(name)
	}
	sources["loader.js"] = []byte(`fetch("app.wasm") // %wasm-bytes%`)
	return sources
}

func named(s Site, prefix string) string {
	names := slices.Sorted(maps.Keys(s))
	return names[slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })]
}

func TestANewWasmRenamesAllThatLeadsToIt(t *testing.T) {
	sources := smallSources()
	old := sources.Link()
	sources["app.wasm"] = []byte("another")
	now := sources.Link()

	wasm, loader := named(now, "app."), named(now, "loader.")
	if !Immutable(wasm) || Immutable("index.html") || old[wasm] != nil || old[loader] != nil || old[named(now, "page.")] == nil {
		t.Errorf("from %v to %v", slices.Sorted(maps.Keys(old)), slices.Sorted(maps.Keys(now)))
	}
	if got, want := string(now[loader]), `fetch("`+wasm+`") // 7`; got != want {
		t.Errorf("the loader is %s, want %s", got, want)
	}
	if !bytes.Contains(now["index.html"], []byte(loader)) || bytes.Equal(old["sw.js"][:10], now["sw.js"][:10]) {
		t.Errorf("the page is %s and the service worker %s", now["index.html"], now["sw.js"])
	}
	if bytes.Contains(now["sw.js"], []byte("worker.")) {
		t.Error("the worker would be downloaded before it is needed")
	}
}

func TestMinifiedFilesStillNameTheOthers(t *testing.T) {
	sources := smallSources()
	sources["page.css"] = []byte(`/* why */ @font-face { src: url("latin.ttf"); } a::after { content: "x" / ""; }`)
	sources["loader.js"] = []byte("// why\nconst longName = 'app.wasm';")
	sources["sw.js"] = nil
	if err := sources.minify(); err != nil {
		t.Fatal(err)
	}
	s := sources.Link()
	for file, want := range map[string]string{
		"page.":   "@font-face{src:url(" + named(s, "latin.") + `)}a::after{content:"x" / ""}` + "\n",
		"loader.": `const longName="` + named(s, "app.") + "\";\n",
	} {
		if got := string(s[named(s, file)]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}

	sources["loader.js"] = []byte("const = 1")
	if err := sources.minify(); err == nil || !strings.Contains(err.Error(), "loader.js") {
		t.Errorf("a broken script gave %v", err)
	}
}

func TestServingGivesEachFileItsType(t *testing.T) {
	s := smallSources().Link()
	for path, want := range map[string]string{"/": "text/html", "/" + named(s, "app."): "application/wasm", "/sw.js": "text/javascript", "/../go.mod": "text/plain"} {
		response := httptest.NewRecorder()
		s.ServeHTTP(response, httptest.NewRequest("GET", path, nil))
		if got := response.Header().Get("Content-Type"); !strings.HasPrefix(got, want) || (response.Code == 404) != strings.Contains(path, "..") {
			t.Errorf("%s: status %d, type %s", path, response.Code, got)
		}
	}
}

func TestListenAvoidsATakenPort(t *testing.T) {
	taken, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	other, err := Listen(taken.Addr().(*net.TCPAddr).Port)
	if err != nil {
		t.Fatal(err)
	}
	defer other.Close()
	if !other.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("it listens on %s", other.Addr())
	}
}

func TestTheArchiveHoldsCompressedCopies(t *testing.T) {
	s := smallSources().Link()
	var packed bytes.Buffer
	if err := s.WithCopies().Tar(&packed, "site"); err != nil {
		t.Fatal(err)
	}
	unzip := func(r io.Reader) io.Reader {
		plain, err := gzip.NewReader(r)
		if err != nil {
			t.Fatal(err)
		}
		return plain
	}
	wasm, archive, copies := "site/"+named(s, "app."), tar.NewReader(unzip(&packed)), 0
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		var file io.Reader = archive
		switch header.Name {
		case wasm:
		case wasm + ".br":
			file = brotli.NewReader(archive)
		case wasm + ".gz":
			file = unzip(archive)
		default:
			continue
		}
		if content, err := io.ReadAll(file); err == nil && string(content) == "app.wasm" {
			copies++
		}
	}
	if copies != 3 {
		t.Errorf("the archive has %d sound copies of the wasm, want 3", copies)
	}
}

func TestTheZipHasTheSiteAtItsTop(t *testing.T) {
	s := smallSources().Link()
	var packed bytes.Buffer
	if err := s.Zip(&packed); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range s {
		if got, err := fs.ReadFile(archive, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is %q (error: %v), want %q", name, got, err, want)
		}
	}
}
