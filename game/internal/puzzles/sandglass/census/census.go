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

// writeReply gives the numbers of all orders and of those that finish, and then a
// line for each minute.
func writeReply(census sandglass.Census) string {
	lines := []string{strconv.FormatInt(census.Orders, 10) + " " + strconv.FormatInt(census.Finishing, 10)}
	for _, minute := range slices.Sorted(maps.Keys(census.ByMinute)) {
		var order []string
		for _, capacity := range census.FirstByMinute[minute] {
			order = append(order, strconv.Itoa(capacity))
		}
		lines = append(lines, strconv.Itoa(minute)+" "+strconv.FormatInt(census.ByMinute[minute], 10)+" "+strings.Join(order, ","))
	}
	return strings.Join(lines, "\n")
}

// Histogram is a finished census.
type Histogram struct {
	// Orders counts them all, and Finishing those in the Bars, which come earliest first.
	Orders, Finishing int64
	Bars              []Bar
}

// Longest is the last bar.
func (h Histogram) Longest() Bar { return h.Bars[len(h.Bars)-1] }

// ReadReply takes any text, as replies are stored. It accepts one whose counts
// add up, and whose orders have that many glasses and finish when it says.
func ReadReply(glasses int, reply string) (h Histogram, ok bool) {
	lines := strings.Split(reply, "\n")
	orders, finishing, _ := strings.Cut(lines[0], " ")
	h = Histogram{Orders: readCount(orders), Finishing: readCount(finishing)}
	uncounted, previous := h.Finishing, 0
	for _, line := range lines[1:] {
		bar, ok := readBar(glasses, line)
		if !ok || bar.Minute <= previous || bar.Orders > uncounted {
			return Histogram{}, false
		}
		h.Bars = append(h.Bars, bar)
		uncounted -= bar.Orders
		previous = bar.Minute
	}
	return h, len(h.Bars) > 0 && uncounted == 0 && h.Finishing <= h.Orders
}

func readBar(glasses int, line string) (bar Bar, ok bool) {
	fields := strings.Fields(line)
	if len(fields) != 3 {
		return Bar{}, false
	}
	first, err := sandglass.Read(fields[2], sandglass.Goal{})
	if err != nil || len(first.Order()) != glasses {
		return Bar{}, false
	}
	bar = Bar{Minute: first.Fate().Finish, Orders: readCount(fields[1]), First: first.String()}
	return bar, fields[0] == strconv.Itoa(bar.Minute) && bar.Orders > 0
}

// readCount gives 0 for a text that is no count.
func readCount(text string) int64 {
	count, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return max(0, count)
}
