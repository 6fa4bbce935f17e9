package site

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
)

// CompileSmall is Compile with all that makes the download smaller.
func CompileSmall(root, pkg string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "hopdropflip")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	overlay, err := overlayOfCuts(root, dir)
	if err != nil {
		return nil, err
	}
	return Compile(root, pkg, append(lessInlining(), overlay...)...)
}

// lessInlining is compiler flags that turn inlining off wherever speed does not
// depend on it. Such code is no shorter, but it compresses a tenth better.
func lessInlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"internal/...", "sync/...", "math", "math/bits", "syscall/js", "hopdropflip/game/internal/paint",
		"hopdropflip/solver/...", "hopdropflip/game/internal/gifs",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	// The last flag for a package counts, and the solver's reading of text is not hot.
	for _, cold := range []string{"solver", "solver/paste", "solver/internal/input", "solver/internal/text"} {
		flags = append(flags, "-gcflags=hopdropflip/"+cold+"=-l")
	}
	return flags
}

// cut is a change to one line of the standard library, for the browser only. If
// a later Go words that line otherwise, it is left as it is.
type cut struct{ file, old, now string }

func cuts() []cut {
	const importHead = "func (ctxt *Context) Import(path string, srcDir string, mode ImportMode) (*Package, error) {"
	return []cut{
		// Ebitengine's shader templates read only fields, but this one call makes the
		// linker keep every exported method of the program and the standard library.
		{"text/template/exec.go", "ptr.MethodByName(fieldName)", "(reflect.Value{})"},
		// Ebitengine's logging looks for its own source, which no browser has.
		{"go/build/build.go", importHead, importHead + ` return &Package{ImportPath: path}, errors.New("no source files");`},
	}
}

// overlayOfCuts writes the changed files into dir, and gives the flags that use them.
func overlayOfCuts(root, dir string) (flags []string, err error) {
	paths, err := goTool(root, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goroot, moduleCache, _ := strings.Cut(paths, "\n")
	if strings.HasPrefix(goroot, moduleCache) {
		return nil, nil // Go allows no overlay on a toolchain that it downloaded itself
	}
	replacements := map[string]string{}
	for _, c := range cuts() {
		original := filepath.Join(goroot, "src", c.file)
		source, err := os.ReadFile(original)
		if err != nil {
			return nil, err
		}
		replacements[original] = filepath.Join(dir, filepath.Base(c.file))
		if err := os.WriteFile(replacements[original], bytes.Replace(source, []byte(c.old), []byte(c.now), 1), 0o644); err != nil {
			return nil, err
		}
	}
	overlay := filepath.Join(dir, "overlay.json")
	return []string{"-overlay", overlay}, os.WriteFile(overlay, []byte(asJSON(map[string]any{"Replace": replacements})), 0o644)
}
