//go:build !js

package e2e

import (
	"errors"
	"fmt"
	"image"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

// TestMain sets these once for all tests. chromium is nil where there is none.
var (
	root     string
	sources  site.Sources
	built    site.Site
	chromium *browser.Browser
)

func TestMain(m *testing.M) {
	var err error
	// Few tabs live long enough to repay optimising the wasm, which is a quarter of each load.
	chromium, err = browser.Start("js-flags=--liftoff-only")
	if errors.Is(err, browser.ErrMissing) && os.Getenv("CI") != "true" {
		os.Exit(m.Run())
	} else if err != nil {
		log.Fatal(err)
	}
	defer chromium.Close()
	if root, err = site.Root(); err == nil {
		sources, err = site.Gather(root)
	}
	if err != nil {
		log.Panic(err)
	}
	built = sources.Link()
	m.Run()
}

// visitor is a tab in a test. Unless the test expects some, console errors fail it.
type visitor struct {
	*browser.Tab
	t            *testing.T
	base         string
	expectErrors bool
}

// subPath is where every test finds the site, to show that any would do.
const subPath = "/some/where"

// host serves a site for the length of a test and returns its address.
func host(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(http.StripPrefix(subPath, handler))
	t.Cleanup(server.Close)
	return server.URL + subPath + "/"
}

func needBrowser(t *testing.T) {
	if chromium == nil {
		t.Skip(browser.ErrMissing)
	}
}

// arrive opens an empty tab, in a small window because frames are drawn in software.
func arrive(t *testing.T) *visitor {
	needBrowser(t)
	return adopt(t, chromium.Open(t), host(t, built))
}

func adopt(t *testing.T, tab *browser.Tab, base string) *visitor {
	v := &visitor{Tab: tab, t: t, base: base}
	v.Resize(420, 720, 1, false)
	t.Cleanup(func() {
		if problems := v.Problems(); len(problems) > 0 && !v.expectErrors {
			t.Errorf("the console has errors: %q", problems)
		}
		if t.Failed() {
			v.leaveScreenshot()
		}
		v.Close()
	})
	return v
}

func (v *visitor) leaveScreenshot() {
	path := filepath.Join(root, ".cache", "failures", regexp.MustCompile(`\W+`).ReplaceAllString(v.t.Name(), "-")+".png")
	picture, err := v.PNG()
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, picture, 0o644))
	}
	v.t.Logf("screenshot: %s (error: %v)", path, err)
}

func open(t *testing.T, fragment string) *visitor { return arrive(t).load(fragment) }

func (v *visitor) load(fragment string) *visitor {
	v.Helper()
	v.Visit(v.base + fragment)
	v.Ready()
	return v
}

// follow changes the fragment, as a link to the same page does.
func (v *visitor) follow(fragment string) *visitor {
	v.Run(fmt.Sprintf(`new Promise(done => {
		if (location.hash === %[1]q) return done();
		addEventListener("hashchange", () => setTimeout(done), {once: true});
		location.hash = %[1]q;
	})`, fragment))
	return v
}

func (v *visitor) reload() *visitor {
	v.Reload()
	v.Ready()
	return v
}

func (v *visitor) press(pieces ...int) *visitor {
	v.Helper()
	for _, piece := range pieces {
		v.Click(browser.Piece(piece))
	}
	return v
}

func (v *visitor) says(selector, want string) *visitor {
	v.Helper()
	v.Wait(browser.Element(selector) + "?.textContent.includes(" + strconv.Quote(want) + ")")
	return v
}

const (
	status = "[role=status]"
	alert  = "[role=alert]"
)

// is waits for the page's hooks: state, position and cost, with spaces between.
func (v *visitor) is(want string) *visitor {
	v.Helper()
	v.Wait(fmt.Sprintf(`[%s, %s, %s].join(" ") === %q`, browser.Hook("state"), browser.Hook("position"), browser.Hook("cost"), want))
	return v
}

func (v *visitor) holds(what, condition string) {
	v.Helper()
	if !browser.Eval[bool](v.Tab, "Boolean("+condition+")") {
		v.t.Errorf("%s: not true that %s", what, condition)
	}
}

// none fails with the strings that a script finds.
func (v *visitor) none(what, script string) {
	v.Helper()
	if found := browser.Eval[[]string](v.Tab, script); len(found) > 0 {
		v.t.Errorf("%s:\n%s", what, strings.Join(found, "\n"))
	}
}

// scene is the canvas as the screen shows it, without the buttons over it.
func (v *visitor) scene() image.Image {
	v.Helper()
	v.Run(`document.querySelector("#pieces").style.opacity = 0; document.querySelector("#stage").scrollIntoView({block: "nearest"})`)
	defer v.Run(`document.querySelector("#pieces").style.opacity = ""`)
	return v.Picture("#stage")
}

// share is the part of a picture's pixels that pass a test, given 8-bit channels.
func share(picture image.Image, passes func(x, y, r, g, b int) bool) float64 {
	count, bounds := 0, picture.Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if r, g, b, _ := picture.At(bounds.Min.X+x, bounds.Min.Y+y).RGBA(); passes(x, y, int(r>>8), int(g>>8), int(b>>8)) {
				count++
			}
		}
	}
	return float64(count) / float64(bounds.Dx()*bounds.Dy())
}

func near(r, g, b, rgb int) bool {
	return max(r-rgb>>16, rgb>>16-r, g-rgb>>8&255, rgb>>8&255-g, b-rgb&255, rgb&255-b) <= 8
}

// coverage is the part of a picture that has a colour, given as 0xRRGGBB.
func coverage(picture image.Image, rgb int) float64 {
	return share(picture, func(_, _, r, g, b int) bool { return near(r, g, b, rgb) })
}

// difference is the part of the pixels in which two pictures differ.
func difference(a, b image.Image) float64 {
	return share(a, func(x, y, red, green, blue int) bool {
		r, g, b, _ := b.At(b.Bounds().Min.X+x, b.Bounds().Min.Y+y).RGBA()
		return !near(red, green, blue, int(r>>8<<16|g>>8<<8|b>>8))
	})
}

// Colours that only the pieces have.
const (
	greenFrog = 0x9bd64c
	redFrog   = 0xde532e
	trousers  = 0x4a5a8c
	sand      = 0xf5b942
)

// showsFrogs waits until the canvas has both families on it.
func (v *visitor) showsFrogs() {
	v.Helper()
	for range 50 {
		if scene := v.scene(); coverage(scene, greenFrog) > 0.003 && coverage(scene, redFrog) > 0.003 {
			return
		}
	}
	v.t.Error("the canvas shows no frogs")
}
