package site

import (
	"bytes"
	"encoding/json"
	"errors"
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
	overlay, err := withoutTemplateMethods(root, dir)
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
		"runtime", "internal/...", "sync/...", "math/...", "syscall/js", "hopdropflip/solver/...", "hopdropflip/game/internal/paint",
		"hopdropflip/game/internal/gifs",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

// withoutTemplateMethods gives the flags that build text/template without its
// one call of a method by name. Ebitengine's shader templates read only fields,
// but that call alone makes the linker keep every exported method of the
// program and the standard library: about an eighth of the download.
func withoutTemplateMethods(root, dir string) (flags []string, err error) {
	paths, err := goTool(root, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goroot, moduleCache, _ := strings.Cut(paths, "\n")
	if strings.HasPrefix(goroot, moduleCache) {
		return nil, nil // Go allows no overlay on a toolchain that it downloaded itself
	}
	original, changed, overlay := filepath.Join(goroot, "src/text/template/exec.go"), filepath.Join(dir, "exec.go"), filepath.Join(dir, "overlay.json")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	source = bytes.Replace(source, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"), 1)
	listing, err := json.Marshal(map[string]map[string]string{"Replace": {original: changed}})
	return []string{"-overlay", overlay}, errors.Join(err, os.WriteFile(changed, source, 0o644), os.WriteFile(overlay, listing, 0o644))
}
