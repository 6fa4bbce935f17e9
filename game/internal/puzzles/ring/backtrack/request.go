package backtrack

import (
	"strconv"
	"strings"
)

// The sizes that can be counted. One more than MostPeople would take billions
// of visits.
const (
	FewestPeople = 3
	MostPeople   = 8
)

const requestWord = "backtrack "

// Visits says how many positions each kind of search visits.
type Visits struct{ CutOff, Bounded int }

// Request asks for the Visits of that many people. ReadReply reads the reply.
func Request(people int) string { return requestWord + strconv.Itoa(people) }

// Start returns a function that searches a slice on each call, until progress
// is 1. It returns nil for any other request than this package's.
func Start(request string) func() (progress float64, reply string) {
	const visitsPerSlice, almostDone = 2000, 0.999
	size, isOurs := strings.CutPrefix(request, requestWord)
	people, err := strconv.Atoi(size)
	if !isOurs || err != nil || people < FewestPeople || people > MostPeople {
		return nil
	}
	// These sizes are within the solver's limits.
	bounded, _ := New(people, true)
	plain, _ := New(people, false)
	return func() (float64, string) {
		for range visitsPerSlice {
			if _, more := bounded.Next(); more {
				continue
			}
			if _, more := plain.Next(); !more {
				return 1, strconv.Itoa(plain.Visited) + " " + strconv.Itoa(bounded.Visited)
			}
		}
		return min(plain.progress(), almostDone), ""
	}
}

// ReadReply gives the zero Visits for a reply that is not one.
func ReadReply(reply string) Visits {
	first, second, _ := strings.Cut(reply, " ")
	cutOff, firstErr := strconv.Atoi(first)
	bounded, secondErr := strconv.Atoi(second)
	if firstErr != nil || secondErr != nil || bounded < 1 || bounded > cutOff {
		return Visits{}
	}
	return Visits{CutOff: cutOff, Bounded: bounded}
}
