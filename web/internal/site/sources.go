package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/assets/messages"
)

// Gather compiles the wasm and reads everything else that the site is made of.
func Gather(root string) (Sources, error) {
	sources := Sources{}
	goroot, err := goTool(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// The runtime script must be the compiler's own.
	if sources["wasm_exec.js"], err = os.ReadFile(filepath.Join(goroot, "lib/wasm/wasm_exec.js")); err != nil {
		return nil, err
	}
	for _, pattern := range []string{"web/page/*.*", "web/page/style/*.css", "assets/fonts/*.ttf", "assets/art/icon*"} {
		if err := sources.read(os.DirFS(root), pattern); err != nil {
			return nil, err
		}
	}
	for _, name := range []string{"app", "worker"} {
		if sources[name+".wasm"], err = Compile(root, "./web/cmd/"+name, LessInlining()...); err != nil {
			return nil, err
		}
	}
	if sources["licences.txt"], err = licences(root, goroot); err != nil {
		return nil, err
	}
	return sources, sources.addMessages()
}

// read adds the files that match. Style sheets are joined, in order of name.
func (sources Sources) read(project fs.FS, pattern string) error {
	files, err := fs.Glob(project, pattern)
	if err != nil || len(files) == 0 {
		return fmt.Errorf("no file matches %s", pattern)
	}
	for _, file := range files {
		content, err := fs.ReadFile(project, file)
		if err != nil {
			return err
		}
		name := filepath.Base(file)
		if filepath.Ext(name) == ".css" {
			name = "page.css"
		}
		sources[name] = append(sources[name], content...)
	}
	return nil
}

func goTool(root string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = root, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var problems bytes.Buffer
	command.Stderr = &problems
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &problems)
	}
	return strings.TrimSpace(string(output)), nil
}

// LessInlining is compiler flags that turn inlining off wherever speed does not
// depend on it. Such code is no shorter, but it compresses a tenth better.
func LessInlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/...", "sync/...", "math/...", "syscall/js", "hopdropflip/solver/...", "hopdropflip/game/internal/paint",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

// Compile builds a main package for the browser.
func Compile(root, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "hopdropflip")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, "main.wasm")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output}, flags...)
	if _, err := goTool(root, append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// addMessages publishes the catalogues as a script, and writes the English
// text into the pages so that they read well before any script has run.
func (sources Sources) addMessages() error {
	catalogues := map[string]map[string]string{}
	for _, language := range assets.Languages() {
		catalogue, err := messages.Catalogue(language)
		if err != nil {
			return err
		}
		catalogues[language] = catalogue
	}
	script, err := json.Marshal(catalogues)
	sources["messages.js"] = fmt.Appendf(nil, "const hopDropFlipMessages = %s;\n", script)

	slot := regexp.MustCompile(`data-(text|label|title)="([^"]+)"([^>]*>)`)
	var puzzles []string
	for _, tab := range regexp.MustCompile(`id="tab-(\w+)"`).FindAllSubmatch(sources["index.html"], -1) {
		puzzles = append(puzzles, string(tab[1]))
	}
	fill := strings.NewReplacer("%about%", catalogues["en"]["app.about"], "%puzzles%", strings.Join(puzzles, " "))
	for _, name := range []string{"index.html", "frame.html", "manifest.webmanifest", "loader.js"} {
		sources[name] = []byte(slot.ReplaceAllStringFunc(fill.Replace(string(sources[name])), func(match string) string {
			parts := slot.FindStringSubmatch(match)
			text, known := catalogues["en"][parts[2]]
			if !known {
				err = fmt.Errorf("%s uses the unknown message %q", name, parts[2])
			}
			switch text = html.EscapeString(text); parts[1] {
			case "label":
				return `aria-label="` + text + `" ` + match
			case "title":
				return `title="` + text + `" ` + match
			}
			return match + text
		}))
	}
	return err
}
