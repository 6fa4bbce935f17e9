package site

import (
	"fmt"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Comments and spacing are taken out, since some hosts compress nothing. Names
// and syntax stay as written: stack traces stay readable, and the linters' word
// on old browsers still holds.

// minify is for a script that is no module.
func (l *linker) minify(name string) []byte {
	result := api.Transform(string(l.sources[name]), api.TransformOptions{MinifyWhitespace: true, Charset: api.CharsetUTF8})
	l.check(name, result.Errors)
	return result.Code
}

// bundle joins a module or a style sheet with all that it imports.
func (l *linker) bundle(name string) []byte {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{name}, Bundle: true, Format: api.FormatIIFE, MinifyWhitespace: true, Charset: api.CharsetUTF8,
		Plugins: []api.Plugin{{Name: "site", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, l.resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "."}, l.load)
		}}},
	})
	if l.check(name, result.Errors); len(result.OutputFiles) == 0 {
		return nil
	}
	return result.OutputFiles[0].Contents
}

func (l *linker) check(name string, faults []api.Message) {
	for _, fault := range api.FormatMessages(faults, api.FormatMessagesOptions{}) {
		l.fail(fmt.Errorf("%s: %s", name, fault))
	}
}

// resolve reads a relative path as a module. A plain name stands for the name
// under which that file is published, or for data. web/page/built.d.ts has their types.
func (l *linker) resolve(wanted api.OnResolveArgs) (api.OnResolveResult, error) {
	switch {
	case wanted.Kind == api.ResolveEntryPoint || strings.HasPrefix(wanted.Path, "."):
		return api.OnResolveResult{Namespace: "source", Path: path.Join(path.Dir(wanted.Importer), wanted.Path)}, nil
	case wanted.Kind == api.ResolveCSSURLToken:
		name, err := l.published(wanted.Path)
		return api.OnResolveResult{Path: name, External: true}, err
	case l.data[wanted.Path] != nil:
		return api.OnResolveResult{Namespace: "data", Path: wanted.Path}, nil
	}
	return api.OnResolveResult{Namespace: "name", Path: wanted.Path}, nil
}

func (l *linker) load(wanted api.OnLoadArgs) (api.OnLoadResult, error) {
	switch wanted.Namespace {
	case "name":
		name, err := l.published(wanted.Path)
		return api.OnLoadResult{Contents: &name, Loader: api.LoaderText}, err
	case "data":
		return api.OnLoadResult{Contents: new(asJSON(l.data[wanted.Path])), Loader: api.LoaderJSON}, nil
	}
	source, found := l.sources[wanted.Path]
	if !found {
		return api.OnLoadResult{}, fmt.Errorf("there is no %s", wanted.Path)
	}
	return api.OnLoadResult{Contents: new(string(source)), Loader: api.LoaderDefault}, nil
}
