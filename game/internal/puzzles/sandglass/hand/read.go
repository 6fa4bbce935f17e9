package hand

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

var (
	// typedTable is the whole of a text: the sizes, a mark and the sand.
	typedTable = regexp.MustCompile(`(?i)^\s*(?:order|sizes|크기)?[\s:=]*([^\pL/]*?)[\s,;&]*(?:-*(?:sand|on top|모래)[\s:=]*|[/／])([^\pL/]+)$`)
	// listedTable is a line of the list of moves: its number and its move, if any, and the table.
	listedTable = regexp.MustCompile(`(?:\d[^\w,]+(\d)[^\w,]+)?(\d+(?:,\d+)+) sand (\d+(?:,\d+)+)`)
)

// Names reports whether a typed text gives sand beside the sizes, and so is meant for this game.
func Names(typed string) bool { return typedTable.MatchString(typed) || listedTable.MatchString(typed) }

// read takes a link's two lists. Without sizes, the sand may be a whole typed
// text: a table such as "2,2,3 sand 0,1,2", or a game with one on each line.
func read(sizes, sand string) (start hand.Table, pasted play.Pasted, err error) {
	if sizes == "" {
		if halves := typedTable.FindStringSubmatch(sand); halves != nil {
			sizes, sand = halves[1], halves[2]
		} else if listedTable.MatchString(sand) {
			return readGame(sand)
		}
	}
	start, err = readTable(sizes, sand)
	return start, pasted, err
}

// readGame finds the tap that leads to each table from the one before.
func readGame(typed string) (start hand.Table, pasted play.Pasted, err error) {
	var now hand.Table
	lineBefore := 0
	for i, line := range strings.Split(typed, "\n") {
		found := listedTable.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		next, err := readTable(found[2], found[3])
		if err != nil {
			return start, pasted, err
		}
		if lineBefore == 0 {
			start = next
			now = next
		} else {
			place, ok := tapBetween(now, next, found[1])
			if !ok {
				return start, pasted, &solver.Error{Reason: solver.NoMoveToLine, Args: []string{strconv.Itoa(i + 1), strconv.Itoa(lineBefore), next.String()}}
			}
			now = Tapped(now, place)
			pasted.Moves = append(pasted.Moves, strconv.Itoa(place))
			pasted.News = words.Say("input.game", start.String(), len(pasted.Moves))
		}
		lineBefore = i + 1
	}
	return start, pasted, nil
}

// tapBetween chooses among the taps that leave the same sand: the one that the
// line names, or else one that wins, or else the first.
func tapBetween(from, to hand.Table, named string) (place int, ok bool) {
	fitting := slices.DeleteFunc(from.Moves(), func(move string) bool {
		return Tapped(from, play.MustNumber(move)).String() != to.String()
	})
	if len(fitting) == 0 {
		return 0, false
	}
	if slices.Contains(fitting, named) {
		return play.MustNumber(named), true
	}
	wins := slices.IndexFunc(fitting, func(move string) bool { return Tapped(from, play.MustNumber(move)).Solved() })
	return play.MustNumber(fitting[max(0, wins)]), true
}
