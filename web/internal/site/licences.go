package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// licences gathers the notices of Go, of every module that is linked into the
// wasm, and of the fonts.
func licences(root, goroot string) ([]byte, error) {
	listing, err := goTool(root, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}",
		"./web/cmd/app", "./web/cmd/worker")
	if err != nil {
		return nil, err
	}
	// Homebrew and some distributions keep Go's licence beside its root, or
	// not at all. The modules under golang.org/x have the same one.
	modules := slices.Compact(slices.Sorted(strings.Lines(listing + "\n")))
	goLicence := goroot
	for _, module := range modules {
		if name, dir, _ := strings.Cut(strings.TrimSpace(module), "\t"); strings.HasPrefix(name, "golang.org/x/") {
			goLicence = dir
		}
	}
	modules = append(modules, "The Go runtime, standard library and wasm_exec.js\t"+goLicence,
		"The fonts Nunito and Noto Sans KR, as subsets\t"+filepath.Join(root, "assets/fonts"))

	text := []byte("Hop, Drop, Flip includes the following work of others.\n")
	firstWith := map[string]string{} // a text that several share is given once
	for _, module := range modules {
		name, dir, found := strings.Cut(strings.TrimSpace(module), "\t")
		if !found {
			continue
		}
		files, _ := fs.Glob(os.DirFS(dir), "LICENSE*")
		if len(files) == 0 {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		notices, _ := fs.Glob(os.DirFS(dir), "NOTICE*")
		for _, file := range append(files, notices...) {
			content, err := os.ReadFile(filepath.Join(dir, file))
			if err != nil {
				return nil, err
			}
			if first, given := firstWith[string(content)]; given {
				content = fmt.Appendf(nil, "The same text as above, under %s.\n", first)
			} else {
				firstWith[string(content)] = name
			}
			text = fmt.Appendf(text, "\n%s\n%s (%s)\n\n%s", strings.Repeat("=", 78), name, file, content)
		}
	}
	return text, nil
}
