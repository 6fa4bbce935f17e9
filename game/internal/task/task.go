// Package task defines the long searches as text requests and text replies,
// so that the same code serves in a worker and, sliced, on the main thread.
package task

import (
	"strconv"
	"strings"

	"hopdropflip/solver/sandglass"
)

// Census asks for the census of that many glasses. ReadCensus reads the reply.
func Census(glasses int) string { return "census " + strconv.Itoa(glasses) }

// Stepper does a slice of the work on each call. When it is done, and also
// when the request is not understood, progress is 1.
type Stepper func() (progress float64, reply string)

// Start prepares a request.
func Start(request string) Stepper {
	kind, subject, _ := strings.Cut(request, " ")
	if glasses, err := strconv.Atoi(subject); kind == "census" && err == nil {
		if counter, err := sandglass.NewCounter(glasses); err == nil {
			return func() (float64, string) {
				if counter.Step() {
					return 1, writeCensus(counter.Result())
				}
				return min(counter.Progress(), 0.999), ""
			}
		}
	}
	return func() (float64, string) { return 1, "" }
}

// Bar is the orders that finish at one minute.
type Bar struct {
	Minute int
	Orders int64
	// First is the lexicographically first of them, as a link writes it.
	First string
}

// writeCensus gives the number of all orders and then a line for each minute.
func writeCensus(census sandglass.Census) string {
	text := strconv.AppendInt(nil, census.Orders, 10)
	for minute := 1; minute <= census.Longest; minute++ {
		if census.ByMinute[minute] == 0 {
			continue
		}
		text = strconv.AppendInt(append(text, '\n'), int64(minute), 10)
		text = strconv.AppendInt(append(text, ' '), census.ByMinute[minute], 10)
		separator := byte(' ')
		for _, capacity := range census.FirstByMinute[minute] {
			text, separator = strconv.AppendInt(append(text, separator), int64(capacity), 10), ','
		}
	}
	return string(text)
}

// ReadCensus returns the number of all orders and the bars, earliest first.
func ReadCensus(reply string) (orders int64, bars []Bar) {
	lines := strings.Split(reply, "\n")
	orders, _ = strconv.ParseInt(lines[0], 10, 64)
	for _, line := range lines[1:] {
		fields := strings.Fields(line)
		bar := Bar{First: fields[2]}
		bar.Minute, _ = strconv.Atoi(fields[0])
		bar.Orders, _ = strconv.ParseInt(fields[1], 10, 64)
		bars = append(bars, bar)
	}
	return orders, bars
}
