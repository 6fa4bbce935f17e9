package play

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/words"
)

// Link is an address's fragment, taken apart but not yet checked.
type Link struct {
	// Puzzle is "" where the address names none.
	Puzzle string
	Query  Query
	// Problems lists what is wrong with the link, as far as it has been read.
	Problems []words.Phrase
	// News says how Read understood a position or moves in another notation.
	News words.Phrase
}

// ReadLink takes apart a fragment such as "#/ring?people=8&moves=1,2".
// url.ParseQuery would refuse the semicolons that people put between moves.
func ReadLink(fragment string) Link {
	path, parameters, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	link := Link{Puzzle: strings.ToLower(strings.Trim(unescape(path), "/ ")), Query: Query{}}
	// Links pasted from a page's source keep its escaped ampersands.
	for pair := range strings.SplitSeq(strings.ReplaceAll(parameters, "&amp;", "&"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		name = strings.ToLower(unescape(name))
		value = unescape(value)
		if earlier, seen := link.Query[name]; seen && earlier != value {
			link.Complain(words.Say("link.twice", words.Quote(name)))
		} else if name != "" && value != "" {
			link.Query[name] = value
		}
	}
	return link
}

// unescape leaves text with a stray % as it is, for a message to quote.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		text = plain
	}
	return strings.TrimSpace(text)
}

// Complain notes a problem, unless there are enough to tell already.
func (l *Link) Complain(problem words.Phrase) {
	const enough = 3
	if len(l.Problems) < enough {
		l.Problems = append(l.Problems, problem)
	}
}

// Choice returns a parameter that must be one of the allowed values, or "".
func (l *Link) Choice(name string, allowed ...string) string {
	value := strings.ToLower(l.Query[name])
	if value != "" && !slices.Contains(allowed, value) {
		l.Complain(words.Say("link.choice", name, words.Quote(value), strings.Join(allowed, ", ")))
		return ""
	}
	return value
}

// Switch reads a parameter that is on or off.
func (l *Link) Switch(name string, fallback bool) bool {
	value := l.Choice(name, "1", "0", "true", "false")
	if value == "" {
		return fallback
	}
	return value == "1" || value == "true"
}

func pageParameters() []string {
	return []string{"watch", "lang", "theme", "embed", "answers", "learn"}
}

// DescribesGame reports whether the link says anything about a setup or moves.
func (l *Link) DescribesGame() bool { return l.firstUnknown(pageParameters()) != "" }

func (l *Link) firstUnknown(known []string) string {
	for _, name := range slices.Sorted(maps.Keys(l.Query)) {
		if !slices.Contains(known, name) {
			return name
		}
	}
	return ""
}

// Line is a timeline as a link has it.
type Line struct {
	Moves []string
	At    int
}

// Read gives the link's game as far as it is valid, and notes the rest in Problems.
func (l *Link) Read(puzzle *Puzzle) (Setup, Line) {
	known := slices.Concat(puzzle.ModeOf(l.Query).Parameters, []string{"moves", "at", "deal", "day"}, pageParameters())
	if unknown := l.firstUnknown(known); unknown != "" {
		l.Complain(words.Say("link.parameter", words.Quote(unknown)))
	}
	setup, err := puzzle.Open(l.Query)
	if err != nil {
		l.Complain(words.Explain(err).Then(words.Say("link.classic")))
		return puzzle.Classic(), Line{}
	}
	moves, news, moveErr := readLine(setup, l.Query["moves"])
	l.News = news
	if len(moves) == 0 {
		l.News = news.Then(setup.Pasted.Assumed)
	}
	if moveErr != nil {
		l.Complain(words.Say("link.move", len(moves)+1, words.Explain(moveErr), len(moves)))
	}
	at, atErr := l.Query.Number("at", len(moves), 0, len(moves))
	if atErr != nil {
		at = len(moves)
	}
	// An "at" among the moves that were refused is not a second fault.
	if atErr != nil && moveErr == nil {
		l.Complain(words.Explain(atErr))
	}
	return setup, Line{moves, at}
}

// CarriedRules gives the parameters by which the setup chooses a rule, such as "jump=other".
func (s Setup) CarriedRules() string {
	var rules []string
	own := ReadQuery(s.Query)
	for _, name := range s.Mode.Carried {
		if own[name] != "" {
			rules = append(rules, name+"="+own[name])
		}
	}
	return strings.Join(rules, "&")
}

// Variation reads the link parameters of another game of the same puzzle, which
// keeps this game's rules unless it names its own.
func (g *Game) Variation(parameters string) (Setup, Line) {
	link := Link{Query: ReadQuery(g.Setup.CarriedRules())}
	maps.Copy(link.Query, ReadQuery(parameters))
	return link.Read(g.Setup.Puzzle)
}

// Fragment is the link to this game, with its redo list.
func (g *Game) Fragment() string { return g.Setup.Fragment(g.Attempt().Line()) }

// Fragment is the link to a timeline.
func (s Setup) Fragment(line Line) string {
	fragment := "#/" + s.Puzzle.Name + "?" + s.Query
	if len(line.Moves) > 0 {
		fragment += "&moves=" + strings.Join(line.Moves, ",")
	}
	if line.At < len(line.Moves) {
		fragment += "&at=" + strconv.Itoa(line.At)
	}
	return fragment
}
