package paste

import (
	"cmp"
	"slices"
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
	jump, err := setting(typed, jumpTerm, jump, frogs.ReadJump)
	if err != nil {
		return Game[frogs.Row]{}, err
	}
	plain := func(typed string) (solver.Position, error) {
		row, err := frogs.Read(typed)
		return row.WithJump(jump), err
	}
	game, err := notation{plain: plain, cut: cutRows, open: openRow}.read(typed)
	// The last free stone of "LL.RR." may have been meant as a full stop.
	game.Inferred = game.Inferred || strings.HasSuffix(strings.TrimSpace(typed), ".")
	return as[frogs.Row](game, err)
}

var errUnknownWay = input.Refuse(solver.UnknownWay)

// cutRows cuts a list at its words, unless those are its stones, and round each
// token that is a row by itself.
func cutRows(l list) (found []list) {
	symbols := names(l)
	words := those(symbols, isWord)
	isLone := len(symbols) <= kinds && !slices.ContainsFunc(symbols, isRow) && (len(words) == len(l.words) || len(words) == kinds || slices.ContainsFunc(symbols, isGapName))
	if isLone || len(distinct(symbols)) <= kinds+1 && len(distinct(words)) < len(words) {
		return []list{l}
	}
	isFew := kindsIn(strings.Join(l.items(), "")) <= kinds
	for _, p := range l.betweenWords(func(s string) bool { return isWord(s) && !isFew && !isRow(s) && !isGapName(s) }) {
		items, rows := p.items(), those(p.items(), isRow)
		goesOn := len(rows) == 1 && slices.ContainsFunc(items, func(s string) bool { return s != rows[0] && only(s, rows[0]) && !isRule(s) && s != "-" })
		found = append(found, p.split(func(i int) bool {
			return (!goesOn || p.markBefore(i) > wide) && (isRow(items[i]) || isRow(items[i-1]))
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
	items, hasCommas := l.items(), l.has(comma)
	for i, item := range items {
		if i > 0 && hasCommas && l.markBefore(i) == space && isWord(items[i-1]) {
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
		items = unchained(items)
	}
	return withFreeBlanks(l, strings.Split(strings.Join(items, ""), ""))
}

// withFreeBlanks keeps the blanks where no other symbol is left to mark a free stone.
func withFreeBlanks(l list, symbols []string) []string {
	others := those(symbols, func(symbol string) bool { return symbol != blank })
	if count := len(distinct(others)); l.isOwn || count == kinds || count > kinds && slices.ContainsFunc(others, isGapMark) {
		return others
	}
	return symbols
}

// openRow takes items for stones if one is negative or a longer one comes twice
// running, or if they are words whose characters are no row.
func openRow(n notation, l list) []reading {
	symbols, mustBe, hasOdd := names(l), false, false
	for i, s := range symbols {
		isLong := len([]rune(s)) > 1
		mustBe = mustBe || s[0] == '-' && text.AllDigits(s[1:]) || isLong && i > 0 && s == symbols[i-1]
		hasOdd = hasOdd || isLong && !isWord(s) && !text.AllDigits(s) && !isGapMark(s)
	}
	found := n.openSymbols(l, characters)
	if len(symbols) >= kinds && !l.isOwn && (mustBe || found == nil && !hasOdd) {
		return n.openSymbols(l, names)
	}
	return found
}

// openSymbols reads a list whose stones split gives.
func (n notation) openSymbols(l list, split func(list) []string) []reading {
	symbols := split(l)
	found, runs := distinct(symbols), len(slices.Compact(slices.Clone(symbols)))
	open := func(k key, fault error) reading {
		row := k.stones(symbols)
		start, err := n.plain(row)
		return reading{game: at(start), fault: cmp.Or(fault, err), rank: rankRow(l, row, found), size: len(row), spell: k.speller(split, row)}
	}
	switch directed, named := byDirection(found), byNames(symbols); {
	case len(found) < 2 || len(symbols) < kinds && !l.isOwn:
		return nil
	case directed != nil:
		// No move leads on from the goal, so a game from RR_LL has R going right.
		r, mirrored := open(directed, nil), open(key{"R": "L", "L": "R", found[1]: "_"}, nil)
		if mirrored.rank = none; r.fault == nil && r.game.Start.Solved() && mirrored.size == r.size {
			return []reading{r, mirrored}
		}
		return []reading{r}
	case named != nil:
		return []reading{open(named, nil)}
	case len(found) > kinds:
		return nil
	case len(found) < kinds && !slices.ContainsFunc(found, isGapMark) && (runs != kinds || strings.ContainsAny(found[1], "LRlr<>")):
		return []reading{open(key{found[0]: "L", found[1]: "R"}, input.Refuse(solver.NoGap))}
	case len(found) < kinds:
		return []reading{open(key{found[0]: "L", found[1]: "R"}, errUnknownWay)}
	}
	k := key{found[0]: "L", found[1]: "_", found[2]: "R"}
	r := open(k, nil)
	r.needsBoth = !showsGap(found, k.stones(symbols))
	if runs > kinds || found[0] == "<" || found[2] == ">" {
		r.fault = errUnknownWay
	}
	return []reading{r}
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

func (k key) speller(split func(list) []string, start string) func(list) (string, int, int) {
	return func(l list) (string, int, int) {
		symbols := split(l)
		switch row := k.stones(symbols); {
		case len(row) == len(symbols) && count(row) == count(start):
			return row, len(row), len(row)
		case only(row, "_") && (len(row) >= kinds || !l.isLine()), len(row) < len(symbols) && len(row) <= kinds && isEveryday(l) && !l.isLine(), len(row) < len(symbols)-1 && isWord(l.item(0)):
			return "", 0, len(symbols) // a blank, or a word that shares some letters
		default:
			return "", len(row), len(symbols)
		}
	}
}

// byDirection takes a row in L and R, or in > and <. Its one other symbol is the gap.
func byDirection(symbols []string) key {
	k := key{">": "L", "L": "L", "l": "L", "<": "R", "R": "R", "r": "R"}
	hasSigns := slices.Contains(symbols, "<") || slices.Contains(symbols, ">")
	others := those(symbols, func(s string) bool { return k[s] == "" || strings.Contains("<>", s) != hasSigns })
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
	if gap < 2 || symbols[gap] == "." {
		return nil
	}
	frogs, k := those(symbols, func(s string) bool { return s != symbols[gap] }), key{symbols[gap]: "_"}
	for i, frog := range frogs {
		k[frog] = "R"
		if i < gap {
			k[frog] = "L"
		}
	}
	isParted := len(frogs) > gap && only(strings.Trim(k.stones(symbols), "LR"), "_")
	if !isParted || len(k) <= len(frogs) || stride(frogs[:gap]) == 0 || stride(frogs[gap:]) == 0 {
		return nil
	}
	return k
}
