// Package release tests what the module promises to other modules: that the
// released API of its library stays, and that it can be imported as docs/library.md says.
package release

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"hopdropflip/solver/internal/check"
)

const (
	moduleRoot  = "../../.."
	listingPath = "testdata/api.txt"
)

var pin = flag.String("pin", "", "add the API of the release checked out in this folder to "+listingPath)

// importable loads the library of a checkout: the packages under solver that
// another module can import.
func importable(t *testing.T, root string) []*types.Package {
	var paths []string
	for _, pkg := range load(t, root, packages.NeedName|packages.NeedFiles, "./solver/...") {
		// The test cache sees only what this process reads, and would miss an edit.
		check.Must(os.ReadDir(pkg.Dir))
		if pkg.Name != "main" && !isInternal(pkg.PkgPath) {
			paths = append(paths, pkg.PkgPath)
		}
	}
	var loaded []*types.Package
	for _, pkg := range load(t, root, packages.NeedName|packages.NeedTypes, paths...) {
		if len(pkg.Errors) > 0 {
			t.Fatal(pkg.Errors)
		}
		loaded = append(loaded, pkg.Types)
	}
	return loaded
}

func load(t *testing.T, root string, mode packages.LoadMode, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: mode}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// missing gives the released lines that the current ones lack.
func missing(released, current []string) []string {
	return slices.DeleteFunc(slices.Clone(released), func(line string) bool { return slices.Contains(current, line) })
}

func TestTheReleasedAPIStays(t *testing.T) {
	released := strings.FieldsFunc(string(check.Must(os.ReadFile(listingPath))), func(r rune) bool { return r == '\n' || r == '\r' })
	if *pin != "" {
		released = append(released, missing(listing(importable(t, *pin)), released)...)
		slices.Sort(released)
		if err := os.WriteFile(listingPath, []byte(strings.Join(released, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if len(released) == 0 {
		t.Fatalf("%s is empty", listingPath)
	}
	for _, line := range missing(released, listing(importable(t, moduleRoot))) {
		t.Errorf("released, but removed or changed: %s", line)
	}
}

func TestOnlyBreakingChangesLoseALine(t *testing.T) {
	const released = `package p
		const Most = 3
		type Host interface { Load(key string) string }
		type Goal struct { Minute int; code int }
		func (g Goal) Meets(finish int) bool
		func New(sizes ...int) *Goal`
	for _, change := range []struct {
		from, to string
		breaks   bool
	}{
		{"const Most", "func Added(); const Most", false},
		{"code int", "Kind string", false},
		{"finish int", "minute int", false},
		{"func New", "func (*Goal) Added(); func New", false},
		{"func New", "func Make", true},
		{"Most = 3", "Most = 4", true},
		{"Minute int", "Minute int64", true},
		{"code int", "code []int", true},
		{"(g Goal)", "(g *Goal)", true},
		{"int) bool", "int) (bool, error)", true},
		{"...int", "[]int", true},
		{"{ Load", "{ Save(); Load", true},
		{"{ Load", "{ save(); Load", true},
	} {
		lost := missing(listingOf(released), listingOf(strings.Replace(released, change.from, change.to, 1)))
		if (len(lost) > 0) != change.breaks {
			t.Errorf("%q to %q loses %q", change.from, change.to, lost)
		}
	}
}

func listingOf(source string) []string {
	files := token.NewFileSet()
	file := check.Must(parser.ParseFile(files, "p.go", source, 0))
	config := types.Config{IgnoreFuncBodies: true}
	return listing([]*types.Package{check.Must(config.Check("p", files, []*ast.File{file}, nil))})
}
