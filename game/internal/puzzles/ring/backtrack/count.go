package backtrack

// Visits says how many positions each kind of search visits.
type Visits struct{ CutOff, Bounded int }

// Count runs only the bounded search. Both find the same routes in the same order,
// so they differ only where the bound cuts. No route ends below such a cut, so what
// the other search visits there depends on nothing but the distance to spare.
func Count(people int) (Visits, error) {
	search, err := New(people, true)
	if err != nil {
		return Visits{}, err
	}
	spared, known := 0, map[int]int{}
	for visit, more := search.Next(); more; visit, more = search.Next() {
		if visit.Outcome == Cut {
			spared += visitsWithin(search.Limit-visit.Distance, search.last().choices, known)
		}
	}
	return Visits{CutOff: search.Visited + spared, Bounded: search.Visited}, nil
}

// visitsWithin counts the visits below a position from which no route ends within the
// distance to spare. The choices have the same prices from every seat.
func visitsWithin(spare int, choices []choice, known map[int]int) int {
	if spare >= 0 && known[spare] == 0 {
		for _, next := range choices {
			known[spare] += 1 + visitsWithin(spare-next.cost, choices, known)
		}
	}
	return known[spare]
}
