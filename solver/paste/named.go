package paste

import (
	"slices"
	"strconv"
)

// byNames takes frogs that are numbered or lettered in order on each side of
// the gaps, as in 123_456 or C B A _ X Y Z. A point is left to decimal numbers.
func byNames(symbols []string) map[string]string {
	from := slices.IndexFunc(symbols, isGapMark)
	if from < 0 || symbols[from] == "." {
		return nil
	}
	to := from
	for to < len(symbols) && symbols[to] == symbols[from] {
		to++
	}
	left, right := symbols[:from], symbols[to:]
	if !inOrder(left) || !inOrder(right) {
		return nil
	}
	meaning := map[string]string{symbols[from]: "_"}
	for _, name := range left {
		meaning[name] = "L"
	}
	for _, name := range right {
		if meaning[name] != "" {
			return nil
		}
		meaning[name] = "R"
	}
	return meaning
}

// inOrder reports whether two or more names count up, or down, in ones.
func inOrder(names []string) bool {
	var ranks []int
	for _, name := range names {
		rank, err := strconv.Atoi(name)
		if len(name) == 1 && isLatin(rune(name[0])) {
			rank = int(name[0])
		} else if err != nil {
			return false
		}
		ranks = append(ranks, rank)
	}
	if len(ranks) < 2 {
		return false
	}
	if ranks[0] > ranks[1] {
		slices.Reverse(ranks)
	}
	for i, rank := range ranks {
		if rank != ranks[0]+i {
			return false
		}
	}
	return true
}
