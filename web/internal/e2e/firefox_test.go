//go:build unix

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"hopdropflip/web/internal/browser"
)

// firefoxPlayer plays inside the page and reports to its host, so Firefox needs no driver.
const firefoxPlayer = `
const report = text => fetch("report", {method: "POST", body: text});
addEventListener("error", event => event.message && report("error: " + event.message));
const find = selector => document.querySelector(selector);
async function reach(state, position) {
	const hooks = () => find("main")?.dataset ?? {};
	while (hooks().state !== state || hooks().position !== position) await new Promise(done => setTimeout(done, 50));
}
(async () => {
	await reach("playing", "L_R");
	await report("started");
	find("[data-piece='1']").click();
	await reach("playing", "_LR");
	await report("moved");
	find("#watch").click();
	await reach("solved", "R_L");
	while (find("#result").hidden) await new Promise(done => setTimeout(done, 50));
	await report("watched");
})();`

// firefoxSettings keep it from every host but the test's, and from starting processes that no page needs.
const firefoxSettings = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.newtab.preload", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("javascript.options.wasm_optimizingjit", false);`

// startFirefox shows an address until the test ends.
func startFirefox(t *testing.T, address string) {
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		program, err = exec.LookPath("firefox")
	}
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("no Firefox (Debian: firefox-esr)")
	} else if err != nil {
		t.Fatal(err)
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644); err != nil {
		t.Fatal(err)
	}
	firefox := exec.Command(program, "--headless", "--no-remote", "--window-size", fmt.Sprint(windowWidth, ",", windowHeight), "--profile", profile, address)
	firefox.Env = append(firefox.Environ(), "HOME="+profile)
	// A group of its own lets the test end all its processes.
	firefox.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := firefox.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-firefox.Process.Pid, syscall.SIGKILL)
		_ = firefox.Wait() // it reports the signal
	})
}

func TestFirefoxStartsMovesAndWatchesToTheEnd(t *testing.T) {
	needBrowser(t)
	reports := make(chan string, 16)
	routes := http.NewServeMux()
	routes.Handle("/", built)
	routes.HandleFunc("/play.html", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `%s<script src="player.js"></script>`, built["index.html"])
	})
	routes.HandleFunc("/player.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, firefoxPlayer)
	})
	routes.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body) // a part of it fails the test too
		select {
		case reports <- string(text):
		case <-r.Context().Done():
		}
	})
	startFirefox(t, host(t, routes)+"play.html#/frogs?left=1&right=1")
	for _, want := range []string{"started", "moved", "watched"} {
		select {
		case got := <-reports:
			if got != want {
				t.Fatalf("Firefox reports %q, want %q", got, want)
			}
		case <-time.After(2 * browser.Patience):
			t.Fatalf("Firefox has never %s", want)
		}
	}
}
