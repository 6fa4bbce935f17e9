package paste

import "strings"

// readRows gives a refused text a second reading where its refusal suggests one.
func readRows(rows notation, typed string) (anyGame, error) {
	game, err := rows.read(typed)
	if err == nil {
		return game, nil
	}
	again := withBlankCellsFree(typed)
	if game.Start != nil && game.Start.Solved() {
		// No move leads on from the goal, so here R stands for "goes right".
		again = strings.NewReplacer("L", "R", "R", "L").Replace(typed)
	}
	if again == typed {
		return game, err
	}
	second, secondErr := rows.read(again)
	getsFurther := len(second.Moves) > len(game.Moves) || MayBeMoves(err) && !MayBeMoves(secondErr)
	if secondErr == nil || getsFurther {
		second.Inferred = true
		return second, secondErr
	}
	return game, err
}

// withBlankCellsFree writes _ in a table's blank cells.
func withBlankCellsFree(typed string) string {
	if len(typed) > maxTextBytes {
		return typed
	}
	lines := strings.Split(oneLineEnd(typed), "\n")
	for i, line := range lines {
		// A spreadsheet writes no border at the ends of its rows.
		if strings.Contains(line, "\t") {
			line = "|" + replaced(line, "\t", "|") + "|"
		}
		cells := strings.Split(line, "|")
		for inside := 1; inside < len(cells)-1; inside++ {
			if strings.TrimSpace(cells[inside]) == "" {
				cells[inside] = "_"
			}
		}
		lines[i] = strings.Join(cells, "|")
	}
	return strings.Join(lines, "\n")
}
