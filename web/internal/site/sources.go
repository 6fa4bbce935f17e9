package site

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Gather compiles the wasm and makes everything else that the site consists of.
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
	if err := sources.readFiles(os.DirFS(root)); err != nil {
		return nil, err
	}
	words, err := readCatalogues()
	if err != nil {
		return nil, err
	}
	if err := sources.fillPages(words); err != nil {
		return nil, err
	}
	if err := sources.minify(); err != nil {
		return nil, err
	}

	// Much of the compiler's time is the linker's, on one core.
	stills := make(chan Sources, 1)
	go func() { stills <- paintStills(words) }()
	for _, name := range []string{"app", "worker", "recorder"} {
		if sources[name+".wasm"], err = CompileSmall(root, "./web/cmd/"+name); err != nil {
			return nil, err
		}
	}
	maps.Copy(sources, <-stills)
	sources["licences.txt"], err = licences(root, goroot)
	return sources, err
}

// readFiles adds the project's files. The style sheets and the loader are
// each joined from a folder, in order of name.
func (sources Sources) readFiles(project fs.FS) error {
	for _, group := range []struct{ pattern, joinedAs string }{
		{"web/page/*.*", ""}, {"assets/fonts/*.ttf", ""}, {"assets/art/icon*", ""},
		{"web/page/style/*.css", "page.css"}, {"web/page/loader/*.js", "loader.js"},
	} {
		files, err := fs.Glob(project, group.pattern)
		if err != nil || len(files) == 0 {
			return fmt.Errorf("no file matches %s", group.pattern)
		}
		for _, file := range files {
			content, err := fs.ReadFile(project, file)
			if err != nil {
				return err
			}
			name := cmp.Or(group.joinedAs, filepath.Base(file))
			sources[name] = append(sources[name], content...)
		}
	}
	sources["worker.js"] = slices.Concat(sources["fetch-wasm.js"], sources["worker.js"])
	sources["recorder.js"] = bytes.ReplaceAll(sources["worker.js"], []byte(`"worker.wasm"`), []byte(`"recorder.wasm"`))
	// A host's own policy may refuse the inline guard, so the loader does not rely on it.
	sources["loader.js"] = slices.Concat(sources["guard.js"], sources["fetch-wasm.js"], sources["loader.js"])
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
