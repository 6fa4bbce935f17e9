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
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/andybalholm/brotli"
)

// page is read once, as painting its stills takes a moment.
var page = sync.OnceValues(func() (Sources, error) { return readPage(os.DirFS("../../..")) })

// smallSources is the real page with stand-ins for what the compiler gives.
func smallSources(t *testing.T) Sources {
	t.Helper()
	sources, err := page()
	if err != nil {
		t.Fatal(err)
	}
	sources = maps.Clone(sources)
	for _, name := range []string{"app.wasm", "worker.wasm", "wasm_exec.js"} {
		sources[name] = []byte(name)
	}
	return sources
}

func link(t *testing.T, sources Sources) Site {
	t.Helper()
	site, err := sources.Link()
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func named(s Site, prefix string) string {
	names := slices.Sorted(maps.Keys(s))
	return names[slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, prefix) })]
}

func TestANewWasmRenamesAllThatLeadsToIt(t *testing.T) {
	sources := smallSources(t)
	old := link(t, sources)
	sources["app.wasm"] = []byte("another")
	now := link(t, sources)

	wasm, loader := named(now, "app."), named(now, "loader.")
	if !Immutable(wasm) || Immutable("index.html") || old[wasm] != nil || old[loader] != nil || old[named(now, "page.")] == nil {
		t.Errorf("from %v to %v", slices.Sorted(maps.Keys(old)), slices.Sorted(maps.Keys(now)))
	}
	if !bytes.Contains(now[loader], []byte(wasm)) || !bytes.Contains(now["index.html"], []byte(loader)) {
		t.Errorf("the page does not lead by %s to %s", loader, wasm)
	}
	release := regexp.MustCompile(`hash:"(\w+)",essentials:\[(.*?)\]`)
	before, after := release.FindSubmatch(old["sw.js"]), release.FindSubmatch(now["sw.js"])
	if after == nil || bytes.Equal(before[1], after[1]) || !bytes.Contains(after[2], []byte(wasm)) {
		t.Fatalf("the service worker is %s", now["sw.js"])
	}
	if bytes.Contains(after[2], []byte("worker.")) {
		t.Error("the worker would be downloaded before it is needed")
	}
}

func TestBundlesLoseTheirCommentsAndKeepTheirSyntax(t *testing.T) {
	sources := smallSources(t)
	sources["page.css"] = []byte(`/* why */ @font-face { src: url("latin.ttf"); } a::after { content: "x" / ""; }`)
	sources["loader/start.js"] = []byte("// why\nimport { longName } from '../other.js'; fetch(longName ?? a.b);")
	sources["other.js"] = []byte("import wasm from 'app.wasm'; export const longName = wasm;")
	s := link(t, sources)
	for file, want := range map[string]string{
		"page.":   "@font-face{src:url(" + named(s, "latin.") + `)}a::after{content:"x" / ""}` + "\n",
		"loader.": `(()=>{var app_default="` + named(s, "app.") + "\";var longName=app_default;fetch(longName??a.b);})();\n",
	} {
		if got := string(s[named(s, file)]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFaultyFileStopsTheBuild(t *testing.T) {
	for _, c := range []struct{ file, content, want string }{
		{"loader/runs.js", "const = 1", "loader/runs.js"},
		{"loader/start.js", `import "./lost.js"`, "there is no loader/lost.js"},
		{"worker.js", `import name from "loader.js"; fetch(name)`, "no file loader.js"},
		{"page.css", `a { background: url("lost.png") }`, "no file lost.png"},
		{"index.html", `{{file "lost.js"}}`, "no file lost.js"},
		{"frame.html", `<p data-text="lost">`, `no message "lost"`},
	} {
		sources := smallSources(t)
		sources[c.file] = []byte(c.content)
		if _, err := sources.Link(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s gave %v", c.file, c.content, err)
		}
	}
}

func TestServingGivesEachFileItsType(t *testing.T) {
	s := link(t, smallSources(t))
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
	s := Site{"app.wasm": []byte("app.wasm"), "index.html": nil}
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
	s := link(t, smallSources(t))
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
