//go:build !js

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

// visitor is a tab in a test. Unless the test expects some, console errors fail it.
type visitor struct {
	*browser.Tab
	t            *testing.T
	base         string
	expectErrors bool
}

// The window is small, because frames are drawn in software.
const windowWidth, windowHeight = 420, 720

// arrive gives the test an empty tab, with nothing in its storage.
func arrive(t *testing.T) *visitor {
	needBrowser(t)
	return adopt(t, borrowTab(t), usualHost)
}

// inMotion lets things move. Otherwise they do not, since the browser draws every frame in software.
func (v *visitor) inMotion() *visitor {
	v.Prefer("prefers-reduced-motion", "no-preference")
	return v
}

// passBy is arrive for one visit to a host of the test's own, whose site need not be stored for later.
func passBy(t *testing.T) *visitor {
	v := arrive(t)
	v.BeforeScripts("delete Navigator.prototype.serviceWorker")
	return v
}

// arriveWith is arrive in a browser of the test's own, which may have some switches.
func arriveWith(t *testing.T, start func(...string) (*browser.Browser, error), switches ...string) *visitor {
	needBrowser(t)
	chromium := startChromium(t, start, switches...)
	t.Cleanup(chromium.Close)
	return adopt(t, chromium.Open(t), usualHost)
}

// sibling opens another tab that shares this one's storage.
func (v *visitor) sibling() *visitor {
	tab := v.Sibling()
	v.t.Cleanup(tab.Close)
	return adopt(v.t, tab, v.base)
}

// The scene gets few frames until a test looks at it, as they cost more than all
// else. The game's clock does not depend on them.
const (
	fewFrames  = "window.frameDelay = 250;"
	everyFrame = "window.frameDelay = 0;"
)

func adopt(t *testing.T, tab *browser.Tab, base string) *visitor {
	v := &visitor{Tab: tab, t: t, base: base}
	v.Resize(windowWidth, windowHeight, 1, false)
	v.BeforeScripts(fewFrames + browser.WatchScene)
	v.Prefer("prefers-reduced-motion", "reduce")
	t.Cleanup(func() {
		if problems := v.Problems(); len(problems) > 0 && !v.expectErrors {
			t.Errorf("the console has errors: %q", problems)
		}
		if t.Failed() {
			v.leaveScreenshot()
		}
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
		addEventListener("hashchange", () => done(), {once: true});
		location.hash = %[1]q;
	})`, fragment))
	v.Settle()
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
