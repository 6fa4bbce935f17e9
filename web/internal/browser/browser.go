//go:build !js

// Package browser drives headless Chromium for the tests, the benchmarks and
// the README's pictures.
package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// ErrMissing means that no browser is installed.
var ErrMissing = errors.New("no Chromium or Chrome on PATH or in CHROME")

// Find returns the browser named by CHROME, or else the first that is installed.
func Find() (string, error) {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("CHROME names no program: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", ErrMissing
}

// Browser is a running Chromium.
type Browser struct {
	ctx  context.Context
	stop context.CancelFunc
}

// unusedFeatures replaces chromedp's list, which is the first two. The next two start
// processes that no tab needs. The rest draw Chromium's own toolbar as web pages, at
// a second of processor time for each window.
const unusedFeatures = "Translate,BlinkGenPropertyTrees,OriginKeyedProcessesByDefault,SpareRendererForSitePerProcess," +
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"

// Start launches the browser, with the command-line switches added, each a name or name=value.
func Start(switches ...string) (*Browser, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	return start(path, unusedFeatures, switches)
}

// StartLight is Start with Chromium's headless shell, where that is installed and CHROME is not set. It
// is the same engine and takes less time, but cannot tell whether a site can be installed.
func StartLight(switches ...string) (*Browser, error) {
	path, err := exec.LookPath("chromium-headless-shell")
	if err != nil || os.Getenv("CHROME") != "" {
		return Start(switches...)
	}
	// Keeping each page that is left, and a new frame for the next, is a quarter of a load.
	const newFrames = ",BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument"
	return start(path, unusedFeatures+newFrames, switches)
}

func start(path, disabledFeatures string, switches []string) (*Browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WSURLReadTimeout(time.Minute))
	options = append(options, chromedp.Flag("disable-features", disabledFeatures))
	// Software WebGL is all that a machine without a GPU has.
	for _, name := range append(switches, "enable-unsafe-swiftshader", "disable-component-update", "disable-quic") {
		if name, value, found := strings.Cut(name, "="); found {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to sandbox root
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {}))
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return &Browser{ctx, stop}, nil
}

// Close ends the browser.
func (b *Browser) Close() {
	_ = chromedp.Cancel(b.ctx) // it is killed next in any case
	b.stop()
}

// CPUSeconds is the processor time that each of its processes has used, by id.
func (b *Browser) CPUSeconds() (map[int64]float64, error) {
	info, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	used := map[int64]float64{}
	for _, process := range info.ProcessInfo {
		used[process.ID] = process.CPUTime
	}
	return used, err
}
