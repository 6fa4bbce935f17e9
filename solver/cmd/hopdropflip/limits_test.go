package main

import (
	"io"
	"runtime"
	"strings"
	"testing"
)

// An effort is what one run of the command took, in terms that do not depend on
// the machine's speed.
type effort struct {
	exit           int
	stderr         string
	printed, lines int
	megabytes      uint64 // allocated
	allocations    uint64
}

func (e *effort) Write(printed []byte) (int, error) {
	e.printed += len(printed)
	for _, b := range printed {
		if b == '\n' {
			e.lines++
		}
	}
	return len(printed), nil
}

func measure(line, stdin string) effort {
	var e effort
	var stderr strings.Builder
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	e.exit = run(strings.Fields(line), strings.NewReader(stdin), &e, &stderr)
	runtime.ReadMemStats(&after)
	e.stderr = stderr.String()
	e.megabytes = (after.TotalAlloc - before.TotalAlloc) / megabyte
	e.allocations = after.Mallocs - before.Mallocs
	return e
}

// Any search or replay would allocate far more often, or far more, than this allows.
func TestPastALimitIsRefusedBeforeTheWork(t *testing.T) {
	for _, c := range []struct{ line, stdin, cause string }{
		{"frogs --left 10001 --right 10000", "", "too large"},
		{"frogs --left 1000001 --right 1", "", "too large"},
		{"frogs --left 16 --right 15 --gaps 2 --count", "", "too large"},
		{"frogs --left 10 --right 9 --gaps 3 --all", "", "too large"},
		{"frogs --left 5 --right 0 --gaps 52 --json", "", "too large"},
		{"frogs --left 1 --right 0 --gaps 64", "", "too large"},
		{"frogs --left 201 --right 200 --all", "", "401 stones"},
		{"frogs --left 1 --right 25 --all", "", "100000 solutions"},
		{"ring --people 1000001", "", "1 to 1000000"},
		{"ring --people 100001 --count", "", "limit is 100000"},
		{"ring --people 1001 --moves 1", "", "limit is 1000;"},
		{"ring --people 1001 --moves 1 --count", "", "limit is 1000"},
		{"ring --people 1000 --moves 1 --all", "", "64 people"},
		{"ring --people 65 --all", "", "64 people"},
		{"ring --people 64 --all", "", "100000 solutions"},
		{"ring --people 1000 --moves -", strings.Repeat("1,2,", 100_000) + "1", "limit is 200000"},
		{"sandglass --glasses 64 --moves -", strings.Repeat("t,", 3_125_001), "limit is 3125000"},
		{"sandglass --glasses 65 --goal none", "", "1 to 64"},
		{"sandglass -", strings.Repeat("1,", megabyte), "1 to 64"},
		{"sandglass --glasses 14 --goal longest", "", "limit is 13"},
		{"sandglass --glasses 14 --goal 17", "", "limit is 13"},
		{"census 15", "", "1 to 14"},
	} {
		e := measure(c.line, c.stdin)
		if e.exit != exitBadInput || e.printed > 0 || !strings.Contains(e.stderr, c.cause) || e.allocations > 1000 || e.megabytes > 40 {
			t.Errorf("%s: %+v", c.line, e)
		}
	}
}

// A search of all their rows would take 8 MB or more.
func TestTooManySolutionsAreRefusedWithoutAFullSearch(t *testing.T) {
	for _, line := range []string{
		"frogs --left 5 --right 0 --gaps 51 --all",
		"frogs --left 0 --right 51 --gaps 5 --all",
		"frogs --left 21 --right 9 --gaps 2 --all --jump other",
	} {
		if e := measure(line, ""); e.exit != exitBadInput || !strings.Contains(e.stderr, "100000 solutions") || e.megabytes > 3 {
			t.Errorf("%s: %+v", line, e)
		}
	}
}

type endless byte

func (e endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i] = byte(e)
	}
	return len(into), nil
}

func TestStandardInputEndsAtItsLimit(t *testing.T) {
	args := strings.Fields("ring --moves -")
	if exit := run(args, io.LimitReader(endless(' '), 32<<20), io.Discard, io.Discard); exit != exitAnswer {
		t.Errorf("exit %d at the limit", exit)
	}
	var stderr strings.Builder
	if exit := run(args, endless(' '), io.Discard, &stderr); exit != exitBadInput || !strings.Contains(stderr.String(), "32 MB") {
		t.Errorf("exit %d with %q past the limit", exit, &stderr)
	}
}

// A list of the items would alone take 16 bytes for each.
func TestLongInputIsNeverHeldAsAList(t *testing.T) {
	const inputMegabytes = 2
	for _, c := range []struct{ line, repeated string }{
		{"ring --moves -", "1,"},
		{"ring --moves -", "--"},
		{"sandglass --moves -", "1-"},
		{"frogs --moves -", "3,"},
		{"ring -", "1_"},
	} {
		e := measure(c.line, strings.Repeat(c.repeated, inputMegabytes*megabyte/len(c.repeated)))
		if e.exit != exitBadInput || e.megabytes > 7*inputMegabytes {
			t.Errorf("%s with %s repeated: %+v", c.line, c.repeated, e)
		}
	}
}

func TestLargeAnswersTakeLittleMemoryAndFewAllocations(t *testing.T) {
	const shuffled = "51,10,46,21,20,42,53,60,32,35,59,37,16,19,1,17,64,41,3,4,62,8,14,29,36,26,54,9,28,15,50,34," +
		"39,6,55,40,44,33,2,13,31,27,48,11,30,25,23,12,22,7,5,45,24,58,43,18,63,38,61,47,57,52,49,56"
	for _, c := range []struct {
		line                   string
		lines                  int
		megabytes, allocations uint64
	}{
		{"frogs --left 2000 --right 2000", 3 + 2000*2002, 1, 1000},
		{"frogs --left 5 --right 0 --gaps 30 --count --json", 1, 8, 100_000}, // for 324,632 arrangements
		{"frogs --all L_" + strings.Repeat("R", 20) + strings.Repeat("LR", 20) + strings.Repeat("R", 20), 3 + 10_946, 8, 100_000},
		{"ring --people 1000000 --json", 1, 40, 1000},
		{"ring --all " + shuffled, 3 + 91_000, 150, 1_000_000},
	} {
		e := measure(c.line, "")
		if e.exit != exitAnswer || e.lines != c.lines || e.megabytes > c.megabytes || e.allocations > c.allocations {
			t.Errorf("%s: %+v, want %d lines", c.line, e, c.lines)
		}
	}
}
