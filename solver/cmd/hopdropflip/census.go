package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"time"

	"golang.org/x/term"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/sandglass"
)

func (c *call) census() error {
	if len(c.words) != 1 {
		return errors.New("census needs one number of glasses, as in: hopdropflip census 8")
	}
	glasses, err := solver.ReadNumber(c.words[0])
	if err != nil {
		return err
	}
	var options sandglass.Options
	if options.Workers, err = c.number("workers", 0); err != nil {
		return err
	}
	if c.has("workers") && options.Workers == 0 {
		return errors.New("--workers must be at least 1")
	}
	result, err := c.countOrders(glasses, options)
	if err != nil {
		return err
	}
	minutes := slices.Sorted(maps.Keys(result.ByMinute))
	if c.has("json") {
		c.out.printf(`{"orders":%d,"finishing":%d,"longest":%d,"longestOrder":[%s],"byMinute":{`,
			result.Orders, result.Finishing, result.Longest, text.Join(result.LongestOrder))
		for i, minute := range minutes {
			c.out.printf(`%s"%d":%d`, ","[:min(i, 1)], minute, result.ByMinute[minute])
		}
		c.out.printf("}}\n")
		return nil
	}
	c.out.printf("Orders that finish: %d of %d.\n", result.Finishing, result.Orders)
	c.out.printf("The longest run is %s, first reached by %s.\n", counted(result.Longest, "minute"), text.Join(result.LongestOrder))
	c.out.printf("\nminute  %10s  first order\n", "orders")
	for _, minute := range minutes {
		c.out.printf("%6d  %10d  %s\n", minute, result.ByMinute[minute], text.Join(result.FirstByMinute[minute]))
	}
	return nil
}

// countOrders catches Ctrl-C when it draws a bar, to take the bar away first.
// Anywhere else the signal's own effect is all that is needed.
func (c *call) countOrders(glasses int, options sandglass.Options) (sandglass.Census, error) {
	file, ok := c.stderr.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return sandglass.Count(context.Background(), glasses, options)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	bar := progressBar{to: file, due: time.Now().Add(redrawEvery)}
	defer bar.erase()
	options.Progress = bar.draw
	result, err := sandglass.Count(ctx, glasses, options)
	if ctx.Err() != nil {
		err = errInterrupted
	}
	return result, err
}

const (
	barWidth    = 30
	redrawEvery = 100 * time.Millisecond
)

// A progressBar stays hidden until it is due, so a short census shows none.
type progressBar struct {
	to    io.Writer
	due   time.Time
	shown bool
}

func (b *progressBar) draw(done float64) {
	if now := time.Now(); !now.Before(b.due) {
		fmt.Fprintf(b.to, "\r[%-*s] %3d%%", barWidth, strings.Repeat("#", int(done*barWidth)), int(done*100))
		b.due, b.shown = now.Add(redrawEvery), true
	}
}

func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprintf(b.to, "\r%*s\r", barWidth+len("[] 100%^C"), "")
	}
}
