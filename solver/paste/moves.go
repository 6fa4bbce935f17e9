package paste

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/ring"
)

// List is what a list of moves was read as.
type List struct {
	// Items are for the puzzle's ReadMove, as those of [solver.SplitMoves] are.
	Items iter.Seq[string]
	// FromZero says that the text counts from 0, so its numbers were raised by
	// one, and Inferred that it was not in our own notation.
	FromZero, Inferred bool
}

// Moves is [ReadMoves] without its error. A text that it refuses is one item, which is no move.
func Moves(typed string, p solver.Position) (items iter.Seq[string], fromZero bool) {
	list, err := ReadMoves(typed, p)
	if err != nil {
		return slices.Values([]string{typed + "?"}), false
	}
	return list.Items, list.FromZero
}

// maxTried bounds the bytes of a list times those of its position, since each move copies that.
const maxTried = 200_000_000

// ReadMoves is [solver.SplitMoves] for a list that is to be played from p. It also takes
// labels, remarks, arrows, numbers counted from 0, and a frog's move as "2 to 3".
func ReadMoves(typed string, p solver.Position) (List, error) {
	_, typed = FrogRules(typed) // or reach=2 would be a label and a move
	lines, ok := splitLines(typed)
	if !ok || kindsIn(text.Fold(typed)) == 0 || len(typed) > maxTried/(len(p.String())+1) {
		return List{Items: solver.SplitMoves(typed)}, nil
	}
	if first := tableIn(lines); first != nil {
		return List{}, first.refuse(solver.Columns)
	}
	moves, odd := movesIn(lines)
	if moves == "" { // they may be in a remark
		lines, _ = splitLines(remark.ReplaceAllString(typed, "\n"))
		moves, odd = movesIn(lines)
	}
	if moves == "" {
		return List{}, input.Refuse(solver.NoMoves)
	}
	items, fromZero, err := itemsOf(moves, p)
	if mayBeginWithCount(moves, items) {
		err = &solver.Error{Reason: solver.TwoReadings, Args: []string{text.Line(strings.Join(items, ",")), text.Line(strings.Join(items[1:], ","))}}
	}
	if odd != "" {
		if _, end := replay(p, items, nil); !isOver(end) {
			items = append(items, odd)
		}
	}
	return List{slices.Values(items), fromZero, !slices.Equal(items, slices.Collect(solver.SplitMoves(typed)))}, err
}

// mayBeginWithCount reports whether the first line is the number of the other moves, which are not one to a line.
func mayBeginWithCount(moves string, items []string) bool {
	others := len(items) - 1
	return strings.HasPrefix(moves, strconv.Itoa(others)+"\n") && strings.Count(moves, "\n") < others && !slices.ContainsFunc(items, isWord)
}

// The words that may stand before a move, or in Korean after it.
const verbs, nouns, koNouns = `move|slide|jump|hop|drop|swap|then|next`, `frog|stone|seat|the|at|on|from|and|first`, `번 (?:개구리|돌|자리)`

var (
	aside    = regexp.MustCompile(`^[-*+•>] |^[Ss]tep \d+ - |\([^()]*\pL\pL[^()]*\)|\.$`)
	labelled = regexp.MustCompile(`^\D*\d*\D*[:=]`)
	figure   = regexp.MustCompile(`^\D+[:=] *[\d.]+ ?\pL*$`)
	// A line of words is no prose if it has a list, a hop, a move with its words, or only a numeral.
	moving = regexp.MustCompile(`(?i)^\d+,\S|\d\pL?(?:, *| +\d+ +| *→ *)\d\d?\b|\d.*(?:\bto\b|에서).*\d` +
		`|^(?:(?:` + verbs + `|` + nouns + `) )+\d|^(?:` + verbs + `) ?[:=]|\b(?:` + verbs + `) \d+$|\d` + koNouns +
		`|^(?:then )?(?:one|two|three|four|five|six|seven|eight|nine|ten|하나|둘|셋|넷|다섯|[한두세네] 번)$`)
	endMove = regexp.MustCompile(`(?i)^(?:and )?(?:start|begin|first|last|lastly|final|finally|finish|end|시작|처음|첫|마지막)(?: (?:` + verbs + `|` + nouns + `|with|수))*[:= ]+\d+$`)
	// Below the moves, one more may be in a few words that begin no sentence, or in a line that begins
	// with a move or with "then", unless these close the list.
	fragment = regexp.MustCompile(`^(?:[^ :=!]+|[\p{Ll}\d][^ :=!]*(?: [^ :=!]+){1,2})$|^(?:\d+(?:-\d+)?|[A-HJ-Z])[ ,→]` +
		`|^(?i:(?:and|then|finally|lastly|now)\b|그리고|그래서|마지막으로|그? ?다음)`)
	closing = regexp.MustCompile(`(?i)^\d+ ?(?:moves?|steps?|drops?|수|회|번에|번 만에)|^(?:done|end|thanks|끝)$`)
	named   = regexp.MustCompile(`(?im)^(?:(?:(?:` + verbs + `|` + nouns + `) )+(\d+(?:-\d+)?)|(\d+)` + koNouns +
		`|(?:\pL+ )*(?:answer|moves|route|are|is|정답|답) (\d[\d, ]+)|(t))$`)
	jsonMoves = regexp.MustCompile(`"moves":([^\]]*\])`)
)

// movesIn joins the lines without their labels, or the prose above and below them. Figures
// such as "Total: 8" count only if nothing else does. Odd is a line left out that may be a move.
func movesIn(lines []*line) (joined, odd string) {
	var moves, prose, figures, labels []string
	for _, l := range lines {
		if array := jsonMoves.FindStringSubmatch(l.text); array != nil {
			return array[1], ""
		}
		whole := aside.ReplaceAllString(strings.Join(strings.Fields(l.text), " "), "")
		label := labelled.FindString(whole)
		rest := strings.TrimSpace(whole[len(label):])
		if endMove.MatchString(whole) && !l.isNumbered && !moving.MatchString(whole) {
			odd = whole
		}
		switch {
		case !strings.ContainsFunc(rest, isWriting) && (len(rest) != 1 || rest == "*"):
		case !l.isNumbered && figure.MatchString(whole) && !moving.MatchString(whole):
			figures, labels, prose = append(figures, rest), append(labels, label), append(prose, whole)
		case !l.isNumbered && hasWord(rest) && !moving.MatchString(rest):
			prose = append(prose, whole)
		case moves == nil:
			moves, prose = []string{rest}, nil
		default:
			moves, prose = append(append(moves, prose...), rest), nil
		}
	}
	if moves == nil && len(distinct(labels)) == 1 {
		return strings.Join(figures, ","), ""
	}
	if i := slices.IndexFunc(prose, func(s string) bool { return fragment.MatchString(s) && !closing.MatchString(s) }); i >= 0 {
		odd = prose[i]
	}
	if all := strings.Join(moves, "\n"); len(named.FindAllString(all, -1)) == len(moves) { // every line is the like of "slide 2"
		moves = strings.Split(named.ReplaceAllString(all, "$1$2$3$4"), "\n")
	}
	return strings.Join(moves, "\n"), odd
}

// tableIn finds lines of one width whose first numbers count the steps: three of them, or two under a heading.
func tableIn(lines []*line) (first *line) {
	for i := 0; i+1 < len(lines); i++ {
		isHeaded := i > 0 && len(lines[i-1].words) == len(lines[i].words) && len(those(lines[i-1].words, isWord)) > 1
		rows := 0
		for _, l := range lines[i:min(i+kinds, len(lines))] {
			isAlike := len(l.words) > 1 && len(l.words) == len(lines[i].words) && l.marks[1] != arrow && l.marks[1] != colon && hasDigit(l.words[1]+lines[i].words[1])
			if isAlike && !l.isNumbered && l.words[0] == strconv.Itoa(rows+1) {
				rows++
			}
		}
		if rows == kinds || rows == 2 && isHeaded {
			return lines[i]
		}
	}
	return nil
}

// hasWord takes a lone syllable after a number for its unit.
func hasWord(s string) bool {
	words := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '*' })
	return slices.ContainsFunc(words, func(word string) bool { return isWord(word) && (len([]rune(word)) > 1 || strings.HasPrefix(s, word)) })
}

var (
	hop      = regexp.MustCompile(`(\d+)(?: over \d+)?[^\d,]*?(?:→|-|\bto\b|에서|를 )[^\d,]*(\d+)`)
	tuple    = regexp.MustCompile(`\((\d+), *(\d+)\)`)
	stepName = regexp.MustCompile(`^(?:\pL+ \d+ )?\D*$`)
)

// itemsOf spells the moves as p's puzzle does.
func itemsOf(moves string, p solver.Position) (items []string, fromZero bool, err error) {
	moves = strings.ReplaceAll(moves, "\n", ",")
	items = slices.Collect(solver.SplitMoves(strings.ReplaceAll(moves, "→", " ")))
	switch p := p.(type) {
	case frogs.Row:
		return hops(p, moves, unchained(withoutUnit(items)))
	case board.Board:
		if from, to, other := pairsIn(moves); from != nil && other == "" {
			fromZero = slices.Contains(from, "0") || slices.Contains(to, "0")
			items, to = raised(from, fromZero), raised(to, fromZero)
			for i := range items {
				items[i] += "-" + to[i]
			}
		}
	case ring.Ring:
		items = unchained(withoutUnit(items))
		if len(items) == 1 && !p.Started() && len(p.Seats()) <= len(digits) && runsTogether(items[0]) {
			items = strings.Split(items[0], "")
		}
		fromZero = len(items) > 0 && items[0] == "0" && !p.Started()
		items = raised(items, fromZero)
	}
	return items, fromZero, nil
}

// pairsIn gives the stones that moves leave and reach, up to the first that is something other.
func pairsIn(moves string) (from, to []string, other string) {
	for move := range strings.SplitSeq(moves, ",") {
		if !stepName.MatchString(hop.ReplaceAllString(move, "")) {
			return from, to, move // a chain such as 3-5-6, or a lone stone
		}
		for _, pair := range hop.FindAllStringSubmatch(move, -1) {
			from, to = append(from, pair[1]), append(to, pair[2])
		}
	}
	return from, to, ""
}

// hops takes the one reading of a frog's moves that is legal: as stones, or as
// pairs of a stone and its landing, counted from 1 or else from 0.
func hops(row frogs.Row, moves string, stones []string) (items []string, fromZero bool, err error) {
	legal := func(moves, landings []string, fromZero bool) int {
		made, _ := replay(row, raised(moves, fromZero), raised(landings, fromZero))
		return made
	}
	from, to, other := pairsIn(tuple.ReplaceAllString(moves, "$1→$2"))
	if from != nil && hasWord(other) {
		stones = append(from, other) // so that the refusal names it
	}
	if other != "" {
		from, to = nil, nil
	}
	if len(from) == 1 && strings.Contains(moves, "-") && legal(from, to, false) == 1 {
		stones = []string{from[0], to[0]} // 2-3 may be as short a chain as 2→3
	}
	for _, fromZero := range [...]bool{false, true} {
		areStones := (!fromZero || slices.Contains(stones, "0")) && legal(stones, nil, fromZero) == len(stones)
		switch arePairs := from != nil && legal(from, to, fromZero) == len(from); {
		case arePairs && areStones:
			return nil, false, input.RefuseText(solver.HopOrMoves, from[0], to[0])
		case arePairs:
			return raised(from, fromZero), fromZero, nil
		case areStones:
			return raised(stones, fromZero), fromZero, nil
		}
	}
	if fault := legal(from, to, false); from != nil && fault >= legal(stones, nil, false) {
		return nil, false, input.RefuseText(solver.NoSuchHop, strconv.Itoa(fault+1), from[fault], to[fault])
	}
	return stones, false, nil
}

// replay makes the moves up to the first that is illegal, or has another landing than given.
func replay(p solver.Position, moves, landings []string) (made int, end solver.Position) {
	for i, move := range moves {
		next, _, err := p.Play(move)
		if err != nil || landings != nil && (landings[i] == move || !slices.Contains(changed(p.String(), next.String()), landings[i])) {
			return i, p
		}
		p = next
	}
	return len(moves), p
}

// raised counts from 1 where the items count from 0.
func raised(items []string, fromZero bool) []string {
	items = slices.Clone(items)
	for i, item := range items {
		if n, ok := text.Number(item); ok && fromZero {
			items[i] = strconv.Itoa(n + 1)
		}
	}
	return items
}

// runsTogether tells a route without separators from one number, such as 001,
// and from a seating, which repeats no digit.
func runsTogether(route string) bool {
	repeats := func(digit rune) bool { return strings.Count(route, string(digit)) > 1 }
	return text.AllDigits(route) && strings.TrimLeft(route, "0") != "1" && (route[0] == '0' || strings.ContainsFunc(digits, repeats))
}
