package site

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// minify takes the comments and the spacing out of the scripts and the style
// sheet, since some hosts compress nothing. Names and syntax stay as written:
// stack traces stay readable, and the linters' word on old browsers still holds.
func (sources Sources) minify() error {
	loaders := map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS}
	for name, content := range sources {
		loader, known := loaders[path.Ext(name)]
		if !known {
			continue
		}
		result := api.Transform(string(content), api.TransformOptions{Loader: loader, MinifyWhitespace: true, Charset: api.CharsetUTF8})
		if len(result.Errors) > 0 {
			return fmt.Errorf("%s: %s", name, result.Errors[0].Text)
		}
		sources[name] = result.Code
	}
	return nil
}
