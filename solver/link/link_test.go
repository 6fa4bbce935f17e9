package link

import "testing"

func TestFind(t *testing.T) {
	const game = "#/ring?seats=3,1,4,2,5&moves=1,2,3"
	for typed, want := range map[string]string{
		game: game,
		" https://example.org/play/" + game + "\r\n":                game,
		"http://localhost:8080" + game:                              game,
		"file:///site/index.html?from=mail" + game:                  game,
		"Homework 3, 2026-10-12: https://example.org/" + game + ".": game,
		"Name: ______\n<https://example.org/" + game + ">":          game,
		"[my game](https://example.org/" + game + ")":               game,
		"`" + game + "`": game,
		`<iframe src="https://example.org/#/frogs?embed=1" width="640" height="480">`: "#/frogs?embed=1",
		"https://example.org/#/sandglass":                                             "#/sandglass",
		"#/ring?seats=3, 1, 2&moves=1":                                                "#/ring?seats=3, 1, 2&moves=1",
		"#/frogs?row=LL.RR.":                                                          "#/frogs?row=LL.RR.",
		"https://example.org/#/ring\n3,1,4,2,5":                                       "",
		"LL_RR, from https://example.org/#/frogs":                                     "",
		"#/#/_/o/o": "",
		"3,1,2":     "",
	} {
		if got, ok := Find(typed); got != want || ok != (want != "") {
			t.Errorf("%q gives %q and %v, want %q", typed, got, ok, want)
		}
	}
}
