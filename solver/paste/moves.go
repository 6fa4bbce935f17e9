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
	if !ok || len(lines) == 0 || len(typed) > maxTried/(len(p.String())+1) {
		return List{Items: solver.SplitMoves(typed)}, nil
	}
	moves, odd := movesIn(lines)
	if moves == "" {
		moves, odd = movesIn(remarksOf(lines))
	}
	if moves == "" {
		return List{}, input.Refuse(solver.NoMoves)
	}
	items, fromZero, err := slices.Collect(solver.SplitMoves(strings.ReplaceAll(moves, "→", " "))), false, error(nil)
	switch p := p.(type) {
	case frogs.Row:
		items, fromZero, err = hops(p, moves, text.Unchained(text.WithoutUnit(items)))
	case board.Board:
		items, fromZero = boardHops(moves, items)
	case ring.Ring:
		items = text.Unchained(text.WithoutUnit(items))
		if len(items) == 1 && !p.Started() && len(p.Seats()) <= len(digits) && runsTogether(items[0]) {
			items = strings.Split(items[0], "")
		}
		if fromZero = len(items) > 0 && items[0] == "0" && !p.Started(); fromZero {
			items = text.Raised(items, 1)
		}
	}
	if odd != "" && !solves(p, items) {
		items = append(items, odd)
	}
	return List{slices.Values(items), fromZero, !slices.Equal(items, slices.Collect(solver.SplitMoves(typed)))}, err
}

// The words that may stand before a move, or in Korean after it.
const (
	verbs    = `move|slide|jump|hop|drop|swap|then|next`
	nouns    = `frog|stone|seat|the|at|on|from|and|first`
	koNouns  = `번 (?:개구리|돌|자리)`
	numerals = `one|two|three|four|five|six|seven|eight|nine|ten|하나|둘|셋|넷|다섯|[한두세네] 번`
)

var (
	aside    = regexp.MustCompile(`^[-*+•>] |^[Ss]tep \d+ - |\([^()]*\pL\pL[^()]*\)|\.$`)
	labelled = regexp.MustCompile(`^\D*\d*\D*[:=]`)
	figure   = regexp.MustCompile(`^\D+[:=] *[\d.]+ ?\pL*$`)
	// A line of words is no prose if it has a list, a hop, a move with its words, or only a numeral.
	moving = regexp.MustCompile(`(?i)^\d+,\S|\d\pL?(?:, *| +\d+ +| *→ *)\d\d?\b|\d.*(?:\bto\b|에서).*\d` +
		`|^(?:(?:` + verbs + `|` + nouns + `) )+\d|^(?:` + verbs + `) ?[:=]|\b(?:` + verbs + `) \d+$|\d` + koNouns +
		`|^(?:then )?(?:` + numerals + `)$`)
	named = regexp.MustCompile(`(?i)^(?:(?:` + verbs + `|` + nouns + `) )+(\d+)$|^(\d+)` + koNouns + `$` +
		`|^(?:\pL+ )*(?:answer|moves|route|are|is|정답|답) (\d[\d, ]+)$`)
	hop      = regexp.MustCompile(`(\d+)(?: over \d+)?[^\d,]*?(?:→|-|\bto\b|에서|를 )[^\d,]*(\d+)`)
	tuple    = regexp.MustCompile(`\((\d+), *(\d+)\)`)
	fragment = regexp.MustCompile(`^[\p{Ll}\d]|^(?:그 ?)?다음`)
	tally    = regexp.MustCompile(`^\d+ ?(?:moves?|steps?|drops?|수|회|번에|번 만에)`)
	endMove  = regexp.MustCompile(`(?i)^(?:and )?(?:start|begin|first|last|lastly|final|finally|finish|end|시작|처음|첫|마지막)(?: (?:` + verbs + `|` + nouns + `|with|수))*[:= ]+\d+$`)
	stepName = regexp.MustCompile(`^(?:\pL+ \d+ )?\D*$`)
)

// movesIn joins the lines without their labels, or the prose above and below them. Figures
// such as "Total: 8" count only if nothing else does. Odd is a line left out that may be a move.
func movesIn(lines []*line) (joined, odd string) {
	var moves, prose, figures, labels []string
	for _, l := range lines {
		if _, array, isJSON := strings.Cut(l.text, `"moves":`); isJSON && strings.Contains(array, "]") {
			return array[:strings.Index(array, "]")+1], ""
		}
		whole := aside.ReplaceAllString(l.text, "")
		label := labelled.FindString(whole)
		rest := strings.TrimSpace(whole[len(label):])
		if !l.isNumbered && endMove.MatchString(whole) && !moving.MatchString(whole) {
			odd = whole
		}
		switch {
		case !strings.ContainsFunc(rest, isWriting) && (len(rest) != 1 || rest == "*"):
			continue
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
	if i := slices.IndexFunc(prose, mayBeMove); i >= 0 {
		odd = prose[i]
	}
	return strings.Join(withoutNames(moves), ","), odd
}

// hasWord takes a lone syllable after a number for its unit.
func hasWord(s string) bool {
	words := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '*' })
	return slices.ContainsFunc(words, func(word string) bool { return isWord(word) && (len([]rune(word)) > 1 || strings.HasPrefix(s, word)) })
}

// mayBeMove reports whether prose is one word, or a few that begin no sentence: "four", "next 4", "4 again".
func mayBeMove(prose string) bool {
	words := strings.Fields(prose)
	return !strings.ContainsAny(prose, ":=!") && (len(words) == 1 || len(words) <= 3 && fragment.MatchString(prose) && !tally.MatchString(prose))
}

// withoutNames leaves the numbers, if every line is the like of "slide 2" or "answer 2,4".
func withoutNames(moves []string) (numbers []string) {
	for _, move := range moves {
		if !named.MatchString(move) {
			return moves
		}
		numbers = append(numbers, named.ReplaceAllString(move, "$1$2$3"))
	}
	return numbers
}

func remarksOf(lines []*line) (remarks []*line) {
	for _, l := range lines {
		remarks = append(remarks, newLine(l.Number, l.remark))
	}
	return remarks
}

func solves(p solver.Position, moves []string) bool {
	for _, move := range moves {
		next, _, err := p.Play(move)
		if err != nil {
			return false
		}
		p = next
	}
	return isOver(p)
}

// pairsIn gives the stones that moves leave and reach, if every move names both.
func pairsIn(moves string) (from, to []string) {
	for move := range strings.SplitSeq(moves, ",") {
		if !stepName.MatchString(hop.ReplaceAllString(move, "")) {
			return nil, nil // a chain such as 3-5-6, or a lone stone
		}
		for _, pair := range hop.FindAllStringSubmatch(move, -1) {
			from, to = append(from, pair[1]), append(to, pair[2])
		}
	}
	return from, to
}

// hops takes the one reading of a frog's moves that is legal: as stones, or as
// pairs of a stone and its landing, counted from 1 or else from 0.
func hops(row frogs.Row, moves string, stones []string) (items []string, fromZero bool, err error) {
	from, to := pairsIn(tuple.ReplaceAllString(moves, "$1→$2"))
	if len(from) == 1 && strings.Contains(moves, "-") && legal(row, from, to) == 1 {
		stones = []string{from[0], to[0]} // 2-3 may be as short a chain as 2→3
	}
	for by := range 2 {
		areStones := (by == 0 || slices.Contains(stones, "0")) && legal(row, text.Raised(stones, by), nil) == len(stones)
		switch arePairs := from != nil && legal(row, text.Raised(from, by), text.Raised(to, by)) == len(from); {
		case arePairs && areStones:
			return nil, false, input.RefuseText(solver.HopOrMoves, from[0], to[0])
		case arePairs:
			return text.Raised(from, by), by == 1, nil
		case areStones:
			return text.Raised(stones, by), by == 1, nil
		}
	}
	if fault := legal(row, from, to); from != nil && fault >= legal(row, stones, nil) {
		return nil, false, input.RefuseText(solver.NoSuchHop, strconv.Itoa(fault+1), from[fault], to[fault])
	}
	return stones, false, nil
}

// legal counts the moves before the first that is illegal, or has another landing than given.
func legal(row frogs.Row, moves, landings []string) int {
	for i, move := range moves {
		stone, _ := text.Number(move)
		to, ok := row.Landing(stone)
		if !ok || landings != nil && landings[i] != strconv.Itoa(to) {
			return i
		}
		next, _, _ := row.Play(move)
		row = next.(frogs.Row)
	}
	return len(moves)
}

// runsTogether tells a route without separators from one number, such as 001,
// and from a seating, which repeats no digit.
func runsTogether(route string) bool {
	repeats := func(digit rune) bool { return strings.Count(route, string(digit)) > 1 }
	return text.AllDigits(route) && strings.TrimLeft(route, "0") != "1" && (route[0] == '0' || strings.ContainsFunc(digits, repeats))
}
