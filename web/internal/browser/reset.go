//go:build !js

package browser

import (
	"net/url"
	"strconv"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
)

// Reset makes the tab as new, but for its size, and reports whether it could. It
// ends on an empty page, whose origin alone keeps its service worker and caches.
func (t *Tab) Reset(emptyPage string) bool {
	t.Helper()
	if t.altered {
		return false
	}
	for _, script := range t.scripts {
		Call(t, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: script})
	}
	t.scripts = nil
	t.Visit(emptyPage)
	t.Wait("location.href === " + strconv.Quote(emptyPage))
	t.Run("localStorage.clear()")
	cleared := map[string]bool{origin(emptyPage): true, "": true}
	for _, request := range t.Requests() {
		if other := origin(request); !cleared[other] {
			cleared[other] = true
			Call(t, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: other, StorageTypes: "local_storage,service_workers,cache_storage"})
		}
	}
	Call(t, network.ClearBrowserCache, cdp.Empty{})
	Call(t, page.ResetNavigationHistory, cdp.Empty{})
	Call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	Call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseMoved})
	t.Front()

	t.mu.Lock()
	defer t.mu.Unlock()
	t.problems, t.requests = nil, nil
	return true
}

// origin is "" for an address that has no host.
func origin(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return ""
	}
	return parsed.Scheme + "://" + parsed.Host
}
