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
	options.Workers, err = c.number("workers", 0)
	if err != nil {
		return err
	}
	if c.has("workers") && options.Workers == 0 {
		return errors.New("--workers must be at least 1")
	}
	result, err := c.countOrders(glasses, options)
	if err != nil {
		return err
	}
	if c.has("json") {
		return c.out.json(censusJSON{result.Orders, result.Finishing, result.Longest, result.LongestOrder, result.ByMinute})
	}
	c.out.printf("Orders that finish: %d of %d.\n", result.Finishing, result.Orders)
	c.out.printf("The longest run is %s, first reached by %s.\n", counted(result.Longest, "minute"), text.Join(result.LongestOrder))
	c.out.printf("\nminute  %10s  first order\n", "orders")
	for _, minute := range slices.Sorted(maps.Keys(result.ByMinute)) {
		c.out.printf("%6d  %10d  %s\n", minute, result.ByMinute[minute], text.Join(result.FirstByMinute[minute]))
	}
	return nil
}

type censusJSON struct {
	Orders       int64          `json:"orders"`
	Finishing    int64          `json:"finishing"`
	Longest      int            `json:"longest"`
	LongestOrder []int          `json:"longestOrder"`
	ByMinute     ordersByMinute `json:"byMinute"`
}

type ordersByMinute map[int]int64

// MarshalJSON keeps the minutes in order. A plain map would put "11" before "2".
func (orders ordersByMinute) MarshalJSON() ([]byte, error) {
	var members []string
	for _, minute := range slices.Sorted(maps.Keys(orders)) {
		members = append(members, fmt.Sprintf(`"%d":%d`, minute, orders[minute]))
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// countOrders draws a progress bar if standard error is a terminal. Only then
// does it catch Ctrl-C, to erase the bar before the command ends.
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
		b.due = now.Add(redrawEvery)
		b.shown = true
	}
}

func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprintf(b.to, "\r%*s\r", barWidth+len("[] 100%^C"), "")
	}
}
