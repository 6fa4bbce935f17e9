//go:build !js

package e2e

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"sync"
	"testing"

	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

// TestMain sets these once for all tests.
var (
	root    string
	sources site.Sources
	built   site.Site
	// usualHost is the address of the site for all tests that need no host of their own.
	usualHost, emptyPage string
	// noBrowser is why the tests are skipped, or nil.
	noBrowser error
	lanes     = make(chan *lane, 64)
	// servers has, for each test that has started, a pointer to the list of its hosts.
	servers sync.Map
)

func TestMain(m *testing.M) {
	// One more than the cores, since every test also waits.
	if err := flag.Set("test.parallel", fmt.Sprint(min(runtime.GOMAXPROCS(0)+1, 8))); err != nil {
		log.Fatal(err)
	}
	_, noBrowser = browser.Find()
	if errors.Is(noBrowser, browser.ErrMissing) && os.Getenv("CI") != "true" {
		os.Exit(m.Run())
	}
	if err := errors.Join(noBrowser, build()); err != nil {
		log.Fatal(err)
	}
	routes := http.NewServeMux()
	routes.Handle(subPath+"/", http.StripPrefix(subPath, built))
	routes.HandleFunc("/empty", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`)
	})
	server := httptest.NewServer(routes)
	defer server.Close()
	usualHost = server.URL + subPath + "/"
	emptyPage = server.URL + "/empty"

	m.Run()
	for len(lanes) > 0 {
		(<-lanes).Close()
	}
}

func build() (err error) {
	if root, err = site.Root(); err != nil {
		return err
	}
	if sources, err = site.Gather(root); err != nil {
		return err
	}
	built, err = sources.Link()
	return err
}

// subPath is where every test finds the site, to show that any would do.
const subPath = "/some/where"

// needBrowser skips the test if there is none, and otherwise lets it run beside the others.
func needBrowser(t *testing.T) {
	if noBrowser != nil {
		t.Skip(noBrowser)
	}
	hosts := new([]*httptest.Server)
	if _, started := servers.LoadOrStore(t, hosts); started {
		return
	}
	t.Parallel()
	// The hosts outlast the test's tabs, whose consoles would complain otherwise.
	t.Cleanup(func() {
		for _, server := range *hosts {
			server.CloseClientConnections()
			server.Close()
		}
	})
}

// host serves a site for the length of a test and returns its address.
func host(t *testing.T, handler http.Handler) string {
	needBrowser(t)
	server := httptest.NewServer(http.StripPrefix(subPath, handler))
	stored, _ := servers.Load(t)
	hosts := stored.(*[]*httptest.Server)
	*hosts = append(*hosts, server)
	return server.URL + subPath + "/"
}

// A lane is a browser with one tab, which the tests use in turn. The tab keeps
// the usual host's site stored, and that halves the cost of opening it.
type lane struct {
	*browser.Browser
	// tab is nil when the next test needs a new one.
	tab *browser.Tab
}

func startChromium(t *testing.T, start func(...string) (*browser.Browser, error), switches ...string) *browser.Browser {
	// Few pages live long enough to repay optimising the wasm, which is a quarter of each load.
	chromium, err := start(append(switches, "js-flags=--liftoff-only", "in-process-gpu")...)
	if err != nil {
		t.Fatal(err)
	}
	return chromium
}

// borrowTab gives a test an empty tab until it ends.
func borrowTab(t *testing.T) *browser.Tab {
	var l *lane
	select {
	case l = <-lanes:
	default:
		l = &lane{Browser: startChromium(t, browser.StartLight)}
	}
	t.Cleanup(func() { lanes <- l })
	tab := l.tab
	l.tab = nil
	if tab == nil {
		tab = l.Open(t)
		tab.Resize(windowWidth, windowHeight, 1, false)
		tab.Visit(usualHost)
		tab.Wait("navigator.serviceWorker?.controller")
		tab.Reset(emptyPage)
	}
	tab.Failer = t
	t.Cleanup(func() {
		if !t.Failed() && tab.Reset(emptyPage) {
			l.tab = tab
		} else {
			tab.Close()
		}
	})
	return tab
}
