//go:build unix

package browser

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

// ErrNoWebKit means that WebKit cannot be driven on this machine.
var ErrNoWebKit = errors.New("no WebKitWebDriver, MiniBrowser or xvfb-run (Debian: webkit2gtk-driver, xvfb)")

// WebKit is one window of WebKitGTK on a virtual screen, driven by W3C WebDriver.
type WebKit struct {
	Failer
	driver *exec.Cmd
	// address is the driver's, and then the session's.
	address string
}

// LaunchWebKit starts the driver, with a directory for its temporary files.
// Close ends it, and Connect opens its window.
func LaunchWebKit(f Failer, temporary string) (*WebKit, error) {
	_, noDriver := exec.LookPath("WebKitWebDriver")
	_, noScreen := exec.LookPath("xvfb-run")
	if noDriver != nil || noScreen != nil || miniBrowser() == "" {
		return nil, ErrNoWebKit
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	port := free.Addr().(*net.TCPAddr).Port
	free.Close()

	driver := exec.Command("xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", fmt.Sprint("--port=", port))
	driver.Env = append(driver.Environ(), "TMPDIR="+temporary, "JSC_useOMGJIT=false") // optimising the wasm would outlast the test
	// A group of its own lets Close end the screen and the browser too.
	driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return &WebKit{f, driver, fmt.Sprint("http://127.0.0.1:", port)}, driver.Start()
}

func miniBrowser() string {
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") // the pattern is valid
	if len(found) == 0 {
		return ""
	}
	return found[0]
}

// Close ends the driver and all that it has started.
func (w *WebKit) Close() {
	_ = w.send(http.MethodDelete, "", nil, nil) // there may be no session yet
	_ = syscall.Kill(-w.driver.Process.Pid, syscall.SIGTERM)
	_ = w.driver.Wait()
}

// Connect opens the window.
func (w *WebKit) Connect() {
	w.Helper()
	w.until("the driver answers", func() bool { return w.send(http.MethodGet, "/status", nil, nil) == nil })
	options := map[string]any{"binary": miniBrowser(), "args": []string{"--automation"}}
	capabilities := map[string]any{"alwaysMatch": map[string]any{"webkitgtk:browserOptions": options}}
	var session struct{ SessionID string }
	w.post("/session", map[string]any{"capabilities": capabilities}, &session)
	w.address += "/session/" + session.SessionID
}

// Visit loads an address.
func (w *WebKit) Visit(url string) {
	w.Helper()
	w.post("/url", map[string]string{"url": url}, nil)
}

// Click presses an element with the mouse.
func (w *WebKit) Click(selector string) {
	w.Helper()
	var reference map[string]string
	w.post("/element", map[string]string{"using": "css selector", "value": selector}, &reference)
	for _, id := range reference {
		w.post("/element/"+id+"/click", struct{}{}, nil)
	}
}

// Wait returns once a condition holds.
func (w *WebKit) Wait(condition string) {
	w.Helper()
	script := map[string]any{"script": "return Boolean(" + condition + ")", "args": []any{}}
	w.until(condition, func() (holds bool) {
		return w.send(http.MethodPost, "/execute/sync", script, &holds) == nil && holds
	})
}

func (w *WebKit) until(what string, holds func() bool) {
	w.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("WebKit: never true: %s", what)
		}
	}
}

func (w *WebKit) post(path string, body, value any) {
	w.Helper()
	if err := w.send(http.MethodPost, path, body, value); err != nil {
		w.Fatalf("WebKit: %v", err)
	}
}

// send makes one call and decodes its answer into value, if that is not nil.
func (w *WebKit) send(method, path string, body, value any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, w.address+path, &encoded)
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: Patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, answer.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, value)
}
