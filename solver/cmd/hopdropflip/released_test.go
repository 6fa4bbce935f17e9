package main

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"syscall"
	"testing"
)

// The values in this file are what the released command gave, and scripts rely
// on them. Add cases, but never change one.

func TestReleasedFlagsGiveReleasedJSON(t *testing.T) {
	for _, released := range []struct{ line, stdin, json string }{
		{"frogs --json", "",
			`{"solvable":true,"cost":15,"moves":["3","5","6","4","2","1","3","5","7","6","4","2","3","5","4"]}`},
		{"frogs --left 2 --right 1 --gaps 2 --count --json", "",
			`{"solvable":true,"cost":6,"moves":["1","3","5","3","2","3"],"ways":"1"}`},
		{"frogs l.r --all --count --json", "",
			`{"solvable":true,"cost":3,"moves":["1","3","2"],"ways":"2","solutions":[["1","3","2"],["3","1","2"]]}`},
		{"frogs --json L L L 0 R R R --moves 3,5", "",
			`{"solvable":true,"cost":13,"moves":["6","4","2","1","3","5","7","6","4","2","3","5","4"]}`},
		{"frogs LLLRR_R --count --all --json", "",
			`{"solvable":false,"cost":null,"moves":[],"ways":"0","solutions":[]}`},
		{"frogs R_L --count --all --json", "",
			`{"solvable":true,"cost":0,"moves":[],"ways":"1","solutions":[[]]}`},
		{"frogs - -json", "LL_R\n",
			`{"solvable":true,"cost":5,"moves":["2","4","3","1","2"]}`},
		{"frogs --left=1 --right=2 --moves - --json", "1\n",
			`{"solvable":true,"cost":4,"moves":["3","2","4","3"]}`},
		{"ring --count --json", "",
			`{"solvable":true,"cost":96,"moves":["1","2","3","5","3","6","2","7","1"],"ways":"36"}`},
		{"ring --people 4 --all --json", "",
			`{"solvable":true,"cost":16,"moves":["1","3","1"],"solutions":[["1","3","1"]]}`},
		{"ring [3;1;4;2;5] --moves 1,3 --all —json", "",
			`{"solvable":true,"cost":23,"moves":["2","5","1"],"solutions":[["2","5","1"]]}`},
		{"ring --people 1 --moves 1 --json", "",
			`{"solvable":false,"cost":null,"moves":[]}`},
		{"--json ring - --people 3", "2 3 1",
			`{"solvable":true,"cost":12,"moves":["1","2","1"]}`},
		{"sandglass --json", "",
			`{"solvable":true,"cost":3,"moves":["1-2","1-5","2-6","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t","t"],"finish":null}`},
		{"sandglass --glasses 3 --goal longest --json", "",
			`{"solvable":true,"cost":2,"moves":["1-2","2-3","t","t","t","t","t","t","t","t","t"],"finish":7}`},
		{"sandglass --goal any --json", "",
			`{"solvable":true,"cost":1,"moves":["1-8","t","t"],"finish":null}`},
		{"sandglass --glasses 4 --goal slow --moves 2-1,T --json", "",
			`{"solvable":true,"cost":0,"moves":["t","t","t","t","t","t","t","t"],"finish":9}`},
		{"sandglass --glasses 4 --goal 9 --json", "",
			`{"solvable":true,"cost":1,"moves":["1-2","t","t","t","t","t","t","t","t","t"],"finish":6}`},
		{"sandglass --goal 3 --json", "",
			`{"solvable":false,"cost":null,"moves":[],"finish":null}`},
		{"sandglass { 7, 8, 3, 5, 6, 2, 4, 1 } --goal none --json", "",
			`{"finish":43}`},
		{"sandglass --glasses 64 --goal none --json", "",
			`{"finish":null}`},
		{"census 1 --json", "",
			`{"orders":1,"finishing":1,"longest":1,"longestOrder":[1],"byMinute":{"1":1}}`},
		{"census 5 --workers 2 --json", "",
			`{"orders":120,"finishing":41,"longest":21,"longestOrder":[2,3,1,5,4],"byMinute":{"2":30,"6":3,"9":2,"10":1,"11":1,"13":1,"17":1,"20":1,"21":1}}`},
	} {
		var want, got map[string]any
		if err := json.Unmarshal([]byte(released.json), &want); err != nil {
			t.Fatal(err)
		}
		exit, stdout, stderr := runLine(released.line, released.stdin)
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || exit != 0 || stderr != "" {
			t.Errorf("%s: exit %d with %q and %q", released.line, exit, stdout, stderr)
		}
		// A released field also stays absent where it was, but new ones may come.
		for _, field := range strings.Fields("solvable cost moves ways solutions finish orders finishing longest longestOrder byMinute") {
			_, wanted := want[field]
			_, present := got[field]
			if present != wanted || !reflect.DeepEqual(got[field], want[field]) {
				t.Errorf("%s: the field %s differs:\n got %swant %s", released.line, field, stdout, released.json)
			}
		}
	}
}

func TestReleasedExitStatuses(t *testing.T) {
	for line, want := range map[string]int{
		"--help":                           0,
		"-h":                               0,
		"help":                             0,
		"ring --help":                      0,
		"frogs":                            0,
		"frogs LLLRR_R":                    0,
		"ring":                             0,
		"sandglass":                        0,
		"census 4":                         0,
		"":                                 2,
		"toads":                            2,
		"frogs --fast":                     2,
		"frogs --people 3":                 2,
		"frogs --left":                     2,
		"frogs --json=no":                  2,
		"frogs LL_RR --left 3":             2,
		"frogs --moves 4 --json":           2,
		"frogs --moves x":                  2,
		"frogs --left 20000 --right 20000": 2,
		"frogs LLLL__RRRR --all":           2,
		"ring 1,2,2":                       2,
		"ring --people 1000001":            2,
		"sandglass --count":                2,
		"sandglass --goal soon":            2,
		"sandglass --glasses 14":           2,
		"census":                           2,
		"census 15":                        2,
		"census 8 --workers 0":             2,
	} {
		exit, stdout, stderr := runLine(line, "")
		answered := want == 0
		if exit != want || (stdout != "") != answered || (stderr == "") != answered {
			t.Errorf("%q: exit %d with %q and %q, want exit %d", line, exit, stdout, stderr, want)
		}
	}
	for failure, want := range map[error]int{errors.New("disk full"): 1, syscall.EPIPE: 141} {
		if exit := run([]string{"frogs"}, nil, &failingWriter{err: failure}, io.Discard); exit != want {
			t.Errorf("%v: exit %d, want %d", failure, exit, want)
		}
	}
	if exit := conclude(errInterrupted, nil, io.Discard); exit != 130 {
		t.Errorf("Ctrl-C: exit %d, want 130", exit)
	}
}
