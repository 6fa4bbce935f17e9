package paste

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// Frogs reads a row or a game. It is played under the given rule, unless the
// text says "jump=any" or "jump=other".
func Frogs(typed string, jump frogs.Jump) (Game[frogs.Row], error) {
	if name, found := setting(typed, "jump"); found {
		var err error
		if jump, err = frogs.ReadJump(name); err != nil {
			return Game[frogs.Row]{}, err
		}
	}
	plain := func(typed string) (solver.Position, error) {
		row, err := frogs.Read(typed)
		return row.WithJump(jump), err
	}
	rows := notation{
		plain: plain,
		tidy:  tidyRow,
		open:  func(part string) opening { return openRow(part, plain) },
		move: func(row solver.Position, shown string) string {
			return leading(row, shown, changed(strings.Split(row.String(), ""), strings.Split(shown, ""))...)
		},
	}
	game, err := as[frogs.Row](readRows(rows, typed))
	if refusal, ok := errors.AsType[*solver.Error](err); ok && refusal.Reason == solver.NoGap && strings.Contains(typed, "_") {
		err = input.Refuse(solver.UnknownWay) // only a stretch of the row was understood
	}
	// The last free stone of "LL.RR." may have been meant as a full stop.
	game.Inferred = game.Inferred || strings.HasSuffix(strings.TrimSpace(typed), ".")
	return game, err
}

// tidyRow writes facing arrows as > and <, and a blank in quotes or brackets as _.
// Several brackets with only free stones among them enclose nothing, so they are the frogs.
func tidyRow(line string) string {
	frogMarks := replaced(line, "_", "", ".", "", "-", "", " ", "")
	if len(frogMarks) > len("()") && strings.Trim(frogMarks, "()[]{}") == "" {
		return replaced(line, "(", "A", ")", "B", "[", "C", "]", "D", "{", "E", "}", "F")
	}
	for _, facing := range [...][2]string{{"→", "←"}, {"⇒", "⇐"}, {"⟶", "⟵"}} {
		if strings.Contains(line, facing[0]) && strings.Contains(line, facing[1]) {
			line = replaced(line, facing[0], ">", facing[1], "<")
		}
	}
	for _, quote := range [...]string{`'`, `"`} {
		stretches := strings.Split(line, quote)
		for inside := 1; inside < len(stretches)-1; inside += 2 {
			if strings.TrimSpace(stretches[inside]) == "" {
				stretches[inside] = "_"
			}
		}
		line = strings.Join(stretches, quote)
	}
	return replaced(line, "[ ]", "[_]")
}

func characters(part string) []string { return strings.Split(strings.Join(words(part), ""), "") }

// names gives the words without the numbers that tell one family's frogs apart.
// Where commas part them, a name may have spaces in it.
func names(part string) []string {
	if strings.Count(part, ",") >= kindsOfStone-1 {
		part = replaced(part, " ", "")
	}
	found := withoutUnit(words(part))
	for i, word := range found {
		if name := strings.TrimRight(word, digits); strings.ContainsFunc(name, isLetter) {
			found[i] = name
		}
	}
	return found
}

func distinct(symbols []string) (kinds []string) {
	for _, symbol := range symbols {
		if !slices.Contains(kinds, symbol) {
			kinds = append(kinds, symbol)
		}
		if len(kinds) > kindsOfStone {
			break
		}
	}
	return kinds
}

const kindsOfStone = 3

// splitters lists the ways to cut a part into stones, likeliest first.
func splitters(part string) []func(string) []string {
	all := words(part)
	numbers, short := true, true
	for i, word := range all {
		numbers = numbers && text.AllDigits(strings.TrimPrefix(word, "-"))
		short = short && len(word) <= len("99") && word != "0" && (i == 0 || word != all[i-1])
	}
	named, wordRepeats, allNames := names(part), false, true
	for i, name := range named {
		isLong := len([]rune(name)) > 1
		wordRepeats = wordRepeats || isLong && i > 0 && name == named[i-1]
		allNames = allNames && (!isLong || isProse(name) || isGapMark(name))
	}
	fewCharacters := len(distinct(characters(part))) <= kindsOfStone
	switch {
	case numbers && short:
		return nil // these are moves
	case wordRepeats:
		return []func(string) []string{names, characters}
	case numbers || allNames && !fewCharacters:
		return []func(string) []string{characters, names}
	case !fewCharacters:
		return []func(string) []string{chained, characters}
	}
	return []func(string) []string{characters}
}

func openRow(part string, plain func(string) (solver.Position, error)) (o opening) {
	for _, split := range splitters(part) {
		symbols := split(part)
		meaning, err := meanings(symbols)
		if err != nil && o.size == 0 {
			o = opening{size: len(symbols), err: err}
		}
		if meaning == nil {
			continue
		}
		stones := translate(symbols, meaning)
		if isPlainWord(part, stones) || stones == "L_R" && isDecimal(part) {
			continue
		}
		row, err := plain(stones)
		spell := func(part string) (string, fit) { return spellRow(split(part), meaning, stones) }
		return opening{size: len(symbols), err: err, game: at(row), spell: spell}
	}
	return o
}

// isPlainWord reports whether three runs are only a word such as "tree" or "Good".
func isPlainWord(part, stones string) bool {
	return isProse(part) && part != strings.ToUpper(part) && min(strings.Count(stones, "L"), strings.Count(stones, "R")) == 1
}

func isDecimal(part string) bool {
	whole, fraction, found := strings.Cut(part, ".")
	return found && text.AllDigits(whole) && text.AllDigits(fraction)
}

// translate leaves out the symbols that have no meaning in either case.
func translate(symbols []string, meaning map[string]string) string {
	var row strings.Builder
	for _, symbol := range symbols {
		row.WriteString(cmp.Or(meaning[symbol], meaning[strings.ToUpper(symbol)], meaning[strings.ToLower(symbol)]))
	}
	return row.String()
}

func spellRow(symbols []string, meaning map[string]string, first string) (string, fit) {
	row := translate(symbols, meaning)
	sameCount := func(stone string) bool { return strings.Count(row, stone) == strings.Count(first, stone) }
	switch {
	case len(symbols) == len(first) && sameCount("L") && sameCount("R") && sameCount("_"):
		return row, samePieces
	case row == "" || strings.Trim(row, row[:1]) == "":
		return "", unlike // such as a rule of dashes
	}
	return "", fitOf(len(row), len(symbols), len(first))
}

func isGapMark(symbol string) bool {
	return strings.Trim(symbol, "_.-0") == "" ||
		slices.Contains([]string{"gap", "empty", "blank", "none", "null", "빈칸"}, strings.ToLower(symbol))
}

// meanings says which stone each symbol stands for. Both results are nil for
// symbols that look like no row.
func meanings(symbols []string) (map[string]string, error) {
	kinds := distinct(symbols)
	if len(symbols) < fewestPieces || len(kinds) < 2 {
		return nil, nil
	}
	if len(kinds) > kindsOfStone {
		return byNames(symbols), nil
	}
	if meaning := byDirection(kinds); meaning != nil {
		return meaning, nil
	}
	threeRuns := len(slices.Compact(slices.Clone(symbols))) == kindsOfStone
	if len(kinds) == kindsOfStone && threeRuns {
		return byRuns(symbols, kinds[0], kinds[1], kinds[2])
	}
	mayHaveGap := slices.ContainsFunc(kinds, isGapMark) || threeRuns && !strings.ContainsAny(kinds[1], "LRlr<>")
	if len(kinds) < kindsOfStone && !mayHaveGap {
		return nil, input.Refuse(solver.NoGap)
	}
	return nil, input.Refuse(solver.UnknownWay)
}

// byDirection takes a row in L and R, or in > and <. Its one other symbol is the gap.
func byDirection(kinds []string) map[string]string {
	for _, pair := range [...][2]string{{">", "<"}, {"L", "R"}, {"l", "r"}} {
		families := map[string]string{pair[0]: "L", pair[1]: "R"}
		others := slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool { return families[kind] != "" })
		if len(others) != 1 || len(kinds) < kindsOfStone && !isGapMark(others[0]) {
			continue
		}
		meaning := map[string]string{">": "L", "L": "L", "l": "L", "<": "R", "R": "R", "r": "R", "_": "_"}
		meaning[others[0]] = "_"
		return meaning
	}
	return nil
}

// byRuns takes three runs for a family, the gaps and the other family.
func byRuns(symbols []string, left, middle, right string) (map[string]string, error) {
	meaning := map[string]string{left: "L", middle: "_", right: "R"}
	row := translate(symbols, meaning)
	gapAtEnd := func(symbol string) bool {
		return symbol == "_" || isGapMark(symbol) && strings.Count(row, meaning[symbol]) < strings.Count(row, "_")
	}
	isWriting := func(r rune) bool { return isLetter(r) || isDigit(r) }
	switch {
	case left == "<" || right == ">":
		return nil, input.Refuse(solver.UnknownWay)
	case isGapMark(middle):
	case gapAtEnd(left) || gapAtEnd(right):
		return nil, input.Refuse(solver.UnknownWay)
	case strings.Count(row, "L")+strings.Count(row, "R") == 2 && strings.ContainsFunc(left+right, isWriting):
		return nil, nil // or any three words or letters would be a row
	}
	return meaning, nil
}
