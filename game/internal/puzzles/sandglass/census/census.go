// Package census is the census as a text request and a text reply, so that the
// same code serves in a worker and, sliced, on the main thread. It writes no
// JSON, which would make the worker's download much larger.
package census

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/solver/sandglass"
)

const requestWord = "census "

// Request asks for the census of that many glasses. ReadReply reads the reply.
func Request(glasses int) string { return requestWord + strconv.Itoa(glasses) }

// Start returns a function that counts a slice on each call, until progress is
// 1. It returns nil for a request that is not a census.
func Start(request string) func() (progress float64, reply string) {
	const almostDone = 0.999
	size, isCensus := strings.CutPrefix(request, requestWord)
	glasses, err := strconv.Atoi(size)
	if !isCensus || err != nil {
		return nil
	}
	counter, err := sandglass.NewCounter(glasses)
	if err != nil {
		return nil
	}
	return func() (float64, string) {
		if counter.Step() {
			return 1, writeReply(counter.Result())
		}
		return min(counter.Progress(), almostDone), ""
	}
}

// Bar is the orders that finish at one minute.
type Bar struct {
	Minute int
	Orders int64
	// First is the lexicographically first of them, as a link writes it.
	First string
}

// writeReply gives the number of all orders and then a line for each minute.
func writeReply(census sandglass.Census) string {
	lines := []string{strconv.FormatInt(census.Orders, 10)}
	for _, minute := range slices.Sorted(maps.Keys(census.ByMinute)) {
		var order []string
		for _, capacity := range census.FirstByMinute[minute] {
			order = append(order, strconv.Itoa(capacity))
		}
		lines = append(lines, strconv.Itoa(minute)+" "+strconv.FormatInt(census.ByMinute[minute], 10)+" "+strings.Join(order, ","))
	}
	return strings.Join(lines, "\n")
}

// ReadReply returns the number of all orders and the bars, earliest first.
func ReadReply(reply string) (orders int64, bars []Bar) {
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
