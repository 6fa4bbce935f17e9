package paste

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// Frogs reads a row or a game. It is played under the given rule, unless the
// text says "jump=any" or "jump=other".
func Frogs(typed string, jump frogs.Jump) (Game[frogs.Row], error) {
	jump, err := setting(typed, "jump", jump, frogs.ReadJump)
	if err != nil {
		return Game[frogs.Row]{}, err
	}
	plain := func(typed string) (solver.Position, error) {
		row, err := frogs.Read(typed)
		return row.WithJump(jump), err
	}
	hop := func(row solver.Position, shown string) string { return leading(row, shown, "", " ") }
	game, err := as[frogs.Row](notation{plain: plain, cut: cutRows, open: openRow, move: hop}.read(typed))
	// The last free stone of "LL.RR." may have been meant as a full stop.
	game.Inferred = game.Inferred || strings.HasSuffix(strings.TrimSpace(typed), ".")
	return game, err
}

// isGapName reports whether a symbol can hardly be anything but a free stone.
func isGapName(symbol string) bool {
	switch strings.ToLower(symbol) {
	case "_", "__", text.Blank, "🪨", "⬜", "gap", "empty", "blank", "none", "null", "빈칸":
		return true
	}
	return false
}

func isGapMark(symbol string) bool { return only(symbol, "_.-0") || isGapName(symbol) }

// cutRows cuts a list at its words, unless those are its stones, and round each
// token that is a row by itself.
func cutRows(l list) (found []list) {
	symbols := names(l)
	repeats := func(name string) bool {
		return isWord(name) && slices.Contains(symbols[slices.Index(symbols, name)+1:], name)
	}
	isLone := len(symbols) == kinds && !slices.ContainsFunc(symbols, isRow) &&
		(slices.ContainsFunc(symbols, isGapName) || isWord(symbols[0]) && isWord(symbols[1]) && isWord(symbols[2]))
	if kindsOfName := distinct(symbols); isLone || len(kindsOfName) <= kinds+1 && slices.ContainsFunc(kindsOfName, repeats) {
		return []list{l}
	}
	isFew := kindsIn(strings.Join(l.items(), "")) <= kinds
	for _, p := range betweenWords(l, func(token string) bool {
		return isWord(token) && !isFew && !isRow(token) && !isGapName(token)
	}) {
		items := p.items()
		rows := slices.DeleteFunc(p.items(), func(item string) bool { return !isRow(item) })
		goesOn := len(rows) == 1 && slices.ContainsFunc(items, func(item string) bool {
			return item != rows[0] && only(item, rows[0]) && !isRule(item) && item != "-"
		})
		found = append(found, p.split(func(i int) bool {
			return (!goesOn || p.markBefore(i) > text.Wide) && (isRow(items[i]) || isRow(items[i-1]))
		})...)
	}
	return found
}

// isRow reports whether a token has the symbols of a row. A word must repeat some, as GGXBB does.
func isRow(token string) bool {
	if isWord(token) {
		return kindsIn(token) <= kinds && len([]rune(token)) > kinds+1 && !isGapName(token)
	}
	return kindsIn(token) >= kinds && kindsIn(name(token)) > 1
}

// name drops the number that tells one family's frogs apart.
func name(token string) string {
	if letters := strings.TrimRight(token, digits); strings.ContainsFunc(letters, unicode.IsLetter) {
		return letters
	}
	return token
}

// names gives a stone for each item. Where commas part words, a name may have spaces in it.
func names(l list) (found []string) {
	items := l.items()
	hasPhrases := l.has(text.Comma) && slices.ContainsFunc(items, isWord)
	for i, item := range items {
		if i > 0 && hasPhrases && l.markBefore(i) == text.Space && isWord(items[i-1]) {
			item, found = items[i-1]+item, found[:len(found)-1]
		}
		found = append(found, name(item))
	}
	return withFreeBlanks(l, found)
}

// characters gives a stone for each character.
func characters(l list) []string {
	items := l.items()
	if kindsIn(strings.Join(items, "")) > kinds {
		items = text.Unchained(items)
	}
	return withFreeBlanks(l, strings.Split(strings.Join(items, ""), ""))
}

// withFreeBlanks keeps the blanks where no other symbol is left to mark a free stone.
func withFreeBlanks(l list, symbols []string) []string {
	others := slices.DeleteFunc(slices.Clone(symbols), func(symbol string) bool { return symbol == text.Blank })
	if count := len(distinct(others)); l.isOwn || count == kinds || count > kinds && slices.ContainsFunc(others, isGapMark) {
		return others
	}
	return symbols
}

// openRow takes items for stones if a longer one is negative or comes twice
// running, or if they are words whose characters are no row.
func openRow(n notation, l list) []opening {
	symbols := names(l)
	mustBe, hasOdd := false, false
	for i, s := range symbols {
		isLong := len([]rune(s)) > 1
		mustBe = mustBe || s[0] == '-' && text.AllDigits(s[1:]) || isLong && i > 0 && s == symbols[i-1]
		hasOdd = hasOdd || isLong && !isWord(s) && !text.AllDigits(s) && !isGapMark(s)
	}
	mayBe := len(symbols) >= kinds && !l.isOwn && (mustBe || !hasOdd)
	if found := n.openSymbols(l, characters); !mayBe || found != nil && !mustBe {
		return found
	}
	return n.openSymbols(l, names)
}

// A key says which stone each symbol stands for.
type key map[string]string

// stones leaves out the symbols that have no meaning in either case.
func (k key) stones(symbols []string) string {
	var row strings.Builder
	for _, symbol := range symbols {
		row.WriteString(cmp.Or(k[symbol], k[strings.ToUpper(symbol)], k[strings.ToLower(symbol)]))
	}
	return row.String()
}

// count gives the frogs going right, the free stones and the frogs going left.
func count(row string) [kinds]int {
	return [...]int{strings.Count(row, "L"), strings.Count(row, "_"), strings.Count(row, "R")}
}

// openSymbols reads a list whose stones split gives.
func (n notation) openSymbols(l list, split func(list) []string) []opening {
	symbols := split(l)
	found, runs := distinct(symbols), len(slices.Compact(slices.Clone(symbols)))
	open := func(k key, err error) opening {
		row := k.stones(symbols)
		start, plainErr := n.plain(row)
		return opening{game: at(start), err: cmp.Or(err, plainErr), rank: rankRow(l, row, found), size: len(row), spell: k.speller(split, count(row))}
	}
	unknownWay := input.Refuse(solver.UnknownWay)
	switch directed := byDirection(found); {
	case len(found) < 2 || len(symbols) < kinds && !l.isOwn:
		return nil
	case directed != nil:
		// No move leads on from the goal, so a game from RR_LL has R going right.
		o, mirrored := open(directed, nil), open(key{"R": "L", "L": "R", found[1]: "_"}, nil)
		if mirrored.rank = none; mirrored.err == nil && o.err == nil && o.game.Start.Solved() && mirrored.size == o.size {
			return []opening{o, mirrored}
		}
		return []opening{o}
	case len(found) > kinds && byNames(symbols) != nil:
		return []opening{open(byNames(symbols), nil)}
	case len(found) > kinds:
		return nil
	case len(found) < kinds && !slices.ContainsFunc(found, isGapMark) && (runs != kinds || strings.ContainsAny(found[1], "LRlr<>")):
		return []opening{open(key{found[0]: "L", found[1]: "R"}, input.Refuse(solver.NoGap))}
	case len(found) < kinds:
		return []opening{open(key{found[0]: "L", found[1]: "R"}, unknownWay)}
	}
	k := key{found[0]: "L", found[1]: "_", found[2]: "R"}
	o, row := open(k, nil), k.stones(symbols)
	if runs > kinds || found[0] == "<" || found[2] == ">" {
		o.err = unknownWay
	} else if !showsGap(found, count(row)) {
		// Only the free stone changes places with both families.
		o.check = func(end solver.Position) error {
			for _, other := range [...]string{"L", "R"} {
				if strings.ReplaceAll(row, other, "_") == strings.ReplaceAll(end.String(), other, "_") {
					return unknownWay
				}
			}
			return nil
		}
	}
	return []opening{o}
}

func (k key) speller(split func(list) []string, want [kinds]int) func(list) (string, int, int) {
	return func(l list) (string, int, int) {
		symbols := split(l)
		row := k.stones(symbols)
		switch {
		case len(row) == len(symbols) && count(row) == want:
			return row, len(row), len(row)
		case only(row, "_") && (len(row) >= kinds || !l.isLine()), (isEveryday(l) || isAbbreviation(l)) && len(row) < len(symbols) && !l.isLine():
			return "", 0, len(symbols) // a blank, or a word that shares some letters
		}
		return "", len(row), len(symbols)
	}
}

// byDirection takes a row in L and R, or in > and <. Its one other symbol is the gap.
func byDirection(symbols []string) key {
	k := key{">": "L", "L": "L", "l": "L", "<": "R", "R": "R", "r": "R"}
	hasSigns := slices.Contains(symbols, "<") || slices.Contains(symbols, ">")
	others := slices.DeleteFunc(slices.Clone(symbols), func(s string) bool { return k[s] != "" && strings.Contains("<>", s) == hasSigns })
	if stones := count(k.stones(symbols)); len(others) != 1 || min(stones[0], stones[2]) == 0 && !isGapMark(others[0]) {
		return nil
	}
	k["_"], k[others[0]] = "_", "_"
	return k
}

// byNames takes frogs that are numbered or lettered in order on each side of
// the gaps, as in 123_456 or C B A _ X Y Z. A point is left to decimal numbers.
func byNames(symbols []string) key {
	gap := slices.IndexFunc(symbols, isGapMark)
	if gap < 0 || symbols[gap] == "." {
		return nil
	}
	k, end := key{symbols[gap]: "_"}, gap
	for end < len(symbols) && symbols[end] == symbols[gap] {
		end++
	}
	if !k.addFamily(symbols[:gap], "L") || !k.addFamily(symbols[end:], "R") {
		return nil
	}
	return k
}

// addFamily reports whether two or more new names count up, or down, in ones.
func (k key) addFamily(names []string, stone string) bool {
	value := func(i int) int {
		if n, err := strconv.Atoi(names[i]); err == nil || len(names[i]) > 1 {
			return n
		}
		return int(names[i][0])
	}
	for i, name := range names {
		if k[name] != "" || i > 0 && value(i)-value(i-1) != cmp.Compare(value(1), value(0)) {
			return false
		}
		k[name] = stone
	}
	return len(names) > 1 && value(0) != value(1)
}
