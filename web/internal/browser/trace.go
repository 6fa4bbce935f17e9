//go:build !js

package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// Task is one turn of the page's main thread.
type Task struct {
	// After is the name of the last Mark before the task ended.
	After string
	// Elapsed includes waiting, as for the graphics process or for a free core.
	Elapsed, CPU time.Duration
}

// markPrefix tells these marks from the browser's own.
const markPrefix = "mark: "

// Mark is a script's statement that names the tasks from this one on.
func Mark(name string) string { return "performance.mark(" + strconv.Quote(markPrefix+name) + ");" }

// traceEvent has its times in microseconds.
type traceEvent struct {
	Name, Cat     string
	PID, TID      int
	TS, Dur, TDur float64
}

// Tasks lists those that run during a function, from the first Mark on.
func (t *Tab) Tasks(during func()) (tasks []Task) {
	t.Helper()
	const markCategory = "blink.user_timing"
	var mark traceEvent
	events := t.trace(during, "disabled-by-default-devtools.timeline", markCategory)
	slices.SortFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.TS+a.Dur, b.TS+b.Dur) })
	for _, event := range events {
		if event.Cat == markCategory && strings.HasPrefix(event.Name, markPrefix) {
			mark = event
		} else if event.Name == "RunTask" && event.PID == mark.PID && event.TID == mark.TID {
			tasks = append(tasks, Task{mark.Name[len(markPrefix):], time.Duration(event.Dur) * time.Microsecond, time.Duration(event.TDur) * time.Microsecond})
		}
	}
	if len(tasks) == 0 {
		t.Fatalf("the trace has no tasks")
	}
	return tasks
}

func (t *Tab) trace(during func(), categories ...string) (events []traceEvent) {
	t.Helper()
	listening, stop := context.WithCancel(t.ctx)
	defer stop()
	complete := make(chan struct{})
	t.must(chromedp.Listen(listening, func(message any) {
		switch message := message.(type) {
		case *tracing.EventDataCollected:
			for _, text := range message.Value {
				var event traceEvent
				if json.Unmarshal(text, &event) == nil {
					events = append(events, event)
				}
			}
		case *tracing.EventTracingComplete:
			close(complete)
		}
	}))
	Call(t, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: categories, ExcludedCategories: []string{"*"}}})
	during()
	Call(t, tracing.End, cdp.Empty{})
	<-complete
	return events
}
