package play

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// MaxMoves is the longest game, in a link or by hand.
const MaxMoves = 10_000

// Link is an address's fragment, taken apart but not yet checked.
type Link struct {
	// Puzzle is "" where the address names none.
	Puzzle string
	Query  Query
	// Problems lists what is wrong with the link, as far as is known.
	Problems []words.Phrase
}

// ReadLink takes apart a fragment such as "#/ring?people=8&moves=1,2".
func ReadLink(fragment string) Link {
	path, parameters, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "?")
	link := Link{Puzzle: strings.ToLower(strings.Trim(unescape(path), "/ ")), Query: Query{}}
	// Links pasted from a page's source keep its escaped ampersands.
	for _, pair := range strings.Split(strings.ReplaceAll(parameters, "&amp;", "&"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		name, value = strings.ToLower(unescape(name)), unescape(value)
		if earlier, seen := link.Query[name]; seen && earlier != value {
			link.complain(words.Say("link.twice", words.Quote(name)))
		} else if name != "" && value != "" {
			link.Query[name] = value
		}
	}
	return link
}

// unescape decodes %XX and +, and leaves a stray % as it is.
func unescape(text string) string {
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '+' {
			c = ' '
		} else if c == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		out = append(out, c)
	}
	return strings.TrimSpace(string(out))
}

func (l *Link) complain(problem words.Phrase) {
	const enough = 3
	if len(l.Problems) < enough {
		l.Problems = append(l.Problems, problem)
	}
}

// Choice returns a parameter that must be one of the allowed values, or "".
func (l *Link) Choice(name string, allowed ...string) string {
	value := strings.ToLower(l.Query[name])
	if value != "" && !slices.Contains(allowed, value) {
		l.complain(words.Say("link.choice", name, words.Quote(value), strings.Join(allowed, ", ")))
		return ""
	}
	return value
}

func pageParameters() []string { return []string{"watch", "lang", "embed"} }

// DescribesGame reports whether the link says anything about a setup or moves.
func (l *Link) DescribesGame() bool {
	for name := range l.Query {
		if !slices.Contains(pageParameters(), name) {
			return true
		}
	}
	return false
}

// Game plays the link as far as it is valid and notes the rest in Problems.
// Where the link has the setup of a known game, that game's tables are reused.
func (l *Link) Game(puzzle Puzzle, known *Game) *Game {
	l.checkNames(append(append(puzzle.Parameters(), "moves", "at"), pageParameters()...))
	setup, err := puzzle.Open(l.Query)
	if err != nil {
		l.complain(words.Explain(err).Then(words.Say("link.classic")))
		return Classic(puzzle)
	}
	if known != nil && known.Setup.Query == setup.Query {
		setup = known.Setup
	}
	game := NewGame(puzzle, setup)
	if !l.replay(game) {
		return game
	}
	if at, err := l.Query.Number("at", game.Len(), 0, game.Len()); err != nil {
		l.complain(words.Explain(err))
	} else {
		game.line.at = at
	}
	return game
}

func (l *Link) checkNames(known []string) {
	unknown := ""
	for name := range l.Query {
		if !slices.Contains(known, name) && (unknown == "" || name < unknown) {
			unknown = name
		}
	}
	if unknown != "" {
		l.complain(words.Say("link.parameter", words.Quote(unknown)))
	}
}

// replay makes the link's moves and reports whether all of them were valid.
// If not, "at" still holds when it lies among the moves that were.
func (l *Link) replay(game *Game) bool {
	moves, err := solver.ReadMoves(l.Query["moves"])
	for _, move := range moves {
		if refusal := game.line.extend(move); refusal != nil {
			err = refusal
			break
		}
	}
	if err == nil {
		return true
	}
	l.complain(words.Say("link.move", game.Len()+1, words.Explain(err), game.Len()))
	if at, err := l.Query.Number("at", game.Len(), 0, game.Len()); err == nil {
		game.line.at = at
	}
	return false
}

// Fragment is the link to this game, with its redo list.
func (g *Game) Fragment() string {
	fragment := "#/" + g.Puzzle.Name() + "?" + g.Setup.Query
	if g.Len() > 0 {
		fragment += "&moves=" + strings.Join(g.Moves(), ",")
	}
	if g.At() < g.Len() {
		fragment += "&at=" + strconv.Itoa(g.At())
	}
	return fragment
}
