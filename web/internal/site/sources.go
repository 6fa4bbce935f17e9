package site

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hopdropflip/game/playground"
)

// Sources is what a site is made from, under plain names such as "app.wasm".
// The files of web/page have their path in that folder.
type Sources map[string][]byte

// Gather compiles the wasm, and reads or paints all else that a site is made from.
func Gather(root string) (Sources, error) {
	goroot, err := goTool(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	sources, err := readPage(os.DirFS(root))
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"app", "worker"} {
		if sources[name+".wasm"], err = CompileSmall(root, "./web/cmd/"+name); err != nil {
			return nil, err
		}
	}
	if sources["licences.txt"], err = licences(root, goroot); err != nil {
		return nil, err
	}
	// The runtime script must be the compiler's own.
	sources["wasm_exec.js"], err = os.ReadFile(filepath.Join(goroot, "lib/wasm/wasm_exec.js"))
	return sources, err
}

// readPage gathers all that needs no compiler.
func readPage(project fs.FS) (Sources, error) {
	words, err := readCatalogues()
	if err != nil {
		return nil, err
	}
	sources := paintStills(words)
	sources["messages.js"] = fmt.Appendf(nil, "window.hopDropFlipMessages = %s;\n", asJSON(words.byKey()))
	for _, pattern := range []string{"web/page/*.*", "web/page/*/*.*", "assets/fonts/*.ttf", "assets/art/icon*"} {
		files, err := fs.Glob(project, pattern)
		if err != nil || len(files) == 0 {
			return nil, fmt.Errorf("no file matches %s", pattern)
		}
		for _, file := range files {
			name, ofThePage := strings.CutPrefix(file, "web/page/")
			if !ofThePage {
				name = path.Base(file)
			}
			if sources[name], err = fs.ReadFile(project, file); err != nil {
				return nil, err
			}
		}
	}
	sources["page.css"] = sources.styleSheet()
	return sources, sources.addGuides(project, words)
}

// named lists, in order, the files whose names begin so.
func (sources Sources) named(prefix string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(sources)), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

// styleSheet joins the folder of styles in order of name.
func (sources Sources) styleSheet() (sheet []byte) {
	for _, name := range sources.named("style/") {
		sheet = append(sheet, sources[name]...)
	}
	for _, puzzle := range playground.Puzzles() {
		const hideFromOthers = `:root:not([data-puzzle="%[1]s"]) [data-for="%[1]s"] { display: none; }` + "\n"
		sheet = fmt.Appendf(sheet, hideFromOthers, puzzle.Name)
	}
	// trouble.js knows by this that the style sheet is whole.
	return append(sheet, ":root { --styled: 1; }\n"...)
}
