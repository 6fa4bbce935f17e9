package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"hopdropflip/solver/internal/check"
)

var update = flag.Bool("update", false, "rewrite testdata/transcript.txt")

func runLine(line, stdin string) (exit int, stdout, stderr string) {
	var out, errOut strings.Builder
	exit = run(strings.Fields(line), strings.NewReader(stdin), &out, &errOut)
	return exit, out.String(), errOut.String()
}

// TestTranscript runs each "$" line of the transcript and compares all that it
// prints, and its exit status.
func TestTranscript(t *testing.T) {
	const path, prompt = "testdata/transcript.txt", "$ hopdropflip "
	want := string(check.Must(os.ReadFile(path)))
	var got strings.Builder
	for line := range strings.Lines(want) {
		args, ok := strings.CutPrefix(line, prompt)
		if !ok {
			continue
		}
		exit, stdout, stderr := runLine(args, "")
		if (exit == exitAnswer) != (stderr == "") || (exit == exitAnswer) == (stdout == "") {
			t.Errorf("%sexit %d with stdout %q and stderr %q", line, exit, stdout, stderr)
		}
		if exit == exitAnswer && strings.Contains(args, "--json") && !json.Valid([]byte(stdout)) {
			t.Errorf("%sprinted bad JSON: %s", line, stdout)
		}
		entry := fmt.Sprintf("%s%s%s[exit %d]\n\n", line, stdout, stderr, exit)
		if !*update && !strings.Contains(want, entry) {
			t.Errorf("the transcript does not have:\n%s", entry)
		}
		got.WriteString(entry)
	}
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLongAnswersAreWholeJSON(t *testing.T) {
	for line, want := range map[string][2]int{
		"frogs --left 300 --right 200 --json": {60_500, 0},
		"ring --people 100001 --json":         {150_000, 0},
		"ring --all --json":                   {9, 36},
		"frogs LLL___RRR --all --json":        {21, 73_438},
	} {
		var answer struct {
			Moves     []string
			Solutions [][]string
		}
		_, stdout, _ := runLine(line, "")
		if err := json.Unmarshal([]byte(stdout), &answer); err != nil || [2]int{len(answer.Moves), len(answer.Solutions)} != want {
			t.Errorf("%s: %d moves and %d solutions, %v; want %v", line, len(answer.Moves), len(answer.Solutions), err, want)
		}
	}
}

func TestStandardInput(t *testing.T) {
	for _, stdin := range []string{"2,3,1\n", "\xef\xbb\xbf2\r\n3\r\n1", "\xff\xfe2\x00 \x003\x00 \x001\x00", "\xfe\xff\x002\x00 \x003\x00 \x001"} {
		if _, stdout, stderr := runLine("sandglass - --goal none --json", stdin); stdout != "{\"finish\":9}\n" {
			t.Errorf("%q: got %q, %q", stdin, stdout, stderr)
		}
	}
	if _, stdout, _ := runLine("ring --moves - --json", "1 2"); !strings.Contains(stdout, `"cost":79`) {
		t.Errorf("got %q", stdout)
	}
	if exit, _, stderr := runLine("ring - --moves -", "1 2 3"); exit != exitBadInput || !strings.Contains(stderr, "both") {
		t.Errorf("got %d, %q", exit, stderr)
	}
}

func TestHelpHasExamplesThatRun(t *testing.T) {
	exit, help, _ := runLine("ring --help", "")
	_, examples, found := strings.Cut(help, "Examples:\n")
	if exit != exitAnswer || !found {
		t.Fatalf("exit %d with %q", exit, help)
	}
	examples, _, _ = strings.Cut(examples, "\n\n")
	for line := range strings.Lines(examples) {
		line, _, _ = strings.Cut(strings.TrimPrefix(line, "  hopdropflip "), ">")
		if exit, _, stderr := runLine(strings.ReplaceAll(line, "4000", "40"), ""); exit != exitAnswer {
			t.Errorf("%s: %s", line, stderr)
		}
	}
	if exit, stdout, stderr := runLine("", ""); exit != exitBadInput || stdout != "" || stderr != help {
		t.Errorf("without arguments: exit %d, %q, %q", exit, stdout, stderr)
	}
}

type failingWriter struct {
	err    error
	writes int
}

func (w *failingWriter) Write([]byte) (int, error) {
	w.writes++
	return 0, w.err
}

func TestAFailedWriteEndsTheAnswer(t *testing.T) {
	for failure, want := range map[error]string{syscall.EPIPE: "141 ", errors.New("disk full"): "1 hopdropflip: disk full\n"} {
		var stderr strings.Builder
		stdout := &failingWriter{err: failure}
		exit := run(strings.Fields("frogs --left 10000 --right 10000 --json"), nil, stdout, &stderr)
		if got := fmt.Sprint(exit, " ", &stderr); got != want || stdout.writes != 1 {
			t.Errorf("got %q after %d writes, want %q", got, stdout.writes, want)
		}
	}
}

func TestProgressBar(t *testing.T) {
	var screen strings.Builder
	early := progressBar{to: &screen, due: time.Now().Add(time.Hour)}
	early.draw(0.1)
	early.erase()
	bar := progressBar{to: &screen}
	bar.draw(0.5)
	bar.erase()
	if want := "\r[###############               ]  50%\r" + strings.Repeat(" ", 39) + "\r"; screen.String() != want {
		t.Errorf("drew %q", &screen)
	}
}
