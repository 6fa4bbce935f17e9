package beyond

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/paste"
)

// Extend leads from the classic mode to this one: its Set up offers these rules
// too, and its text field reads them.
func Extend(classic *play.Mode) *play.Mode {
	extended := *classic
	extended.Open = func(q play.Query) (play.Setup, error) {
		setup, err := classic.Open(q)
		if err == nil {
			setup.Fields = append(setup.Fields, ruleFields(choiceOf(setup.Start))...)
		}
		return setup, err
	}
	extended.Adjust = func(s play.Setup, field, value string) (play.Query, words.Phrase) {
		if slices.Contains(selectors(), field) {
			return adjust(s, field, value)
		}
		return classic.Adjust(s, field, value)
	}
	extended.Read = func(s play.Setup, typed string) play.Query {
		if terms, _ := paste.FrogRules(typed); terms != nil || paste.IsBoard(typed) {
			return readTyped(s, typed)
		}
		return classic.Read(s, typed)
	}
	return &extended
}

// choice is a setup of either mode, as Set up shows it.
type choice struct {
	start string
	// goal is "" for the usual one.
	goal  string
	rules board.Rules
}

func choiceOf(start solver.Position) choice {
	if row, isClassic := start.(frogs.Row); isClassic {
		return choice{start: row.String(), rules: board.Rules{Reach: 1, Jump: row.Jump()}}
	}
	b := boardOf(start)
	c := choice{start: b.String(), rules: b.Rules()}
	if !hasUsualGoal(b) {
		c.goal = b.Goal().String()
	}
	return c
}

func (c choice) isRow() bool { return !strings.ContainsAny(c.start, "x/") }

func (c choice) query() play.Query {
	q := rulesQuery(c.rules)
	q["row"], q["goal"] = c.start, c.goal
	return q
}

// The values of the fields "board" and "goal" that are no position.
const inRow, usual = "row", "usual"

// A preset is a board that Set up offers, with the label "beyond.board.NAME".
type preset struct{ name, start string }

func presets() []preset {
	return []preset{{"small", smallBoard}, {"diamond", diamond}, {"wide", wideBoard}, {"fore-and-aft", foreAndAft}}
}

// takingTurns is a goal that the usual row of that size can reach without going back.
func takingTurns(size rows.Size) string {
	pairs := min(size.Left, size.Right)
	return strings.Repeat("L", size.Left-pairs) + strings.Repeat("LR", pairs) + strings.Repeat("_", size.Gaps) + strings.Repeat("R", size.Right-pairs)
}

func option(value, key string, args ...any) play.Option {
	return play.Option{Value: value, Label: words.Say(key, args...)}
}

// choose makes a field that also offers its own value, if that was typed.
func choose(name, value string, own words.Phrase, options ...play.Option) play.Field {
	if !slices.ContainsFunc(options, func(o play.Option) bool { return o.Value == value }) {
		options = append(options, play.Option{Value: value, Label: own})
	}
	return play.Field{Name: name, Value: value, Options: options}
}

func ruleFields(c choice) []play.Field {
	q, typed := rulesQuery(c.rules), words.Say("beyond.as-typed")
	stones, boards := c.start, []play.Option{option(inRow, "beyond.board.row")}
	for _, p := range presets() {
		boards = append(boards, option(p.start, "beyond.board."+p.name))
	}
	goals := []play.Option{option(usual, "beyond.goal.usual")}
	if c.isRow() {
		stones = inRow
		goals = append(goals, option(takingTurns(rows.SizeOf(c.start)), "beyond.goal.turns"))
	}
	return []play.Field{
		choose("reach", q["reach"], words.Say("beyond.reach", c.rules.Reach), option("1", "beyond.reach", 1), option("2", "beyond.reach", 2), option("3", "beyond.reach", 3)),
		choose("back", q["back"], typed, option("0", "beyond.back.no"), option("1", "beyond.back.yes")),
		choose("goal", cmp.Or(c.goal, usual), typed, goals...),
		choose("board", stones, typed, boards...),
	}
}

// fieldsOf has the classic mode's fields in their places, so that none moves when the mode changes.
func fieldsOf(b board.Board) (fields []play.Field) {
	const largestFamily, mostGaps = 8, 3
	if size := rows.SizeOf(b.String()); isRow(b) {
		fields = []play.Field{
			play.SizeField("left", size.Left, min(1, size.Left), max(largestFamily, size.Left)),
			play.SizeField("right", size.Right, min(1, size.Right), max(largestFamily, size.Right)),
			play.SizeField("gaps", size.Gaps, 1, max(mostGaps, size.Gaps)),
		}
	}
	return slices.Concat(fields, []play.Field{rows.JumpField(b.Rules().Jump)}, ruleFields(choiceOf(b)))
}

// adjust goes back to the classic mode once every rule is the classic one.
func adjust(s play.Setup, field, value string) (q play.Query, news words.Phrase) {
	c := choiceOf(s.Start)
	switch field {
	case "left", "right", "gaps":
		c = c.resized(field, value)
	case "board":
		c, news = c.onBoard(value)
	case "goal":
		c.goal = strings.TrimPrefix(value, usual)
	default:
		q = rulesQuery(c.rules)
		q[field] = value
		rules, err := readRules(q)
		if err != nil {
			return q, news // Open says what is wrong
		}
		c.rules = rules
	}
	if classic := (play.Query{"row": c.start, "jump": c.rules.Jump.String()}); c.isRow() && c.goal == "" && c.rules.Reach == 1 && !c.rules.Back {
		if _, err := s.Puzzle.Open(classic); err == nil {
			return classic, news
		}
	}
	if fitted := c.fitted(); fitted != c {
		size := rows.SizeOf(fitted.start)
		return fitted.query(), words.Say("beyond.shrunk", size.Left, size.Right)
	}
	return c.query(), news
}

func (c choice) resized(field, value string) choice {
	size := rows.SizeOf(c.start)
	count, _ := strconv.Atoi(value) // what cannot be read is 0
	count = max(0, min(count, longestRow))
	switch field {
	case "left":
		size.Left = count
	case "right":
		size.Right = count
	default:
		size.Gaps = count
	}
	return c.withSize(size)
}

// withSize is the usual row of that size. Only a goal that Set up offers outlasts the change.
func (c choice) withSize(size rows.Size) choice {
	resized := choice{start: size.UsualRow(), rules: c.rules}
	if c.goal == takingTurns(rows.SizeOf(c.start)) {
		resized.goal = takingTurns(size)
	}
	return resized
}

// fitted takes frogs from the larger family until a row is within the page's limits.
func (c choice) fitted() choice {
	for size := rows.SizeOf(c.start); c.isRow() && size.Gaps > 0 && size.Left+size.Right > 1; c = c.withSize(size) {
		if b, err := board.ReadRow(c.start, "", c.rules); err == nil && fits(b) {
			break
		}
		if size.Left > size.Right {
			size.Left--
		} else {
			size.Right--
		}
	}
	return c
}

// onBoard lets the frogs go back where the board cannot be won otherwise.
func (c choice) onBoard(start string) (changed choice, news words.Phrase) {
	switch {
	case start == c.start, start == inRow && c.isRow():
		return c, news
	case start == inRow:
		start = rows.Size{Left: 3, Right: 3, Gaps: 1}.UsualRow()
	}
	changed = choice{start: start, rules: c.rules}
	if b, err := board.Read(start, "", c.rules); err == nil && !c.rules.Back && isQuick(b) && !play.Judge(b).Solvable {
		changed.rules.Back = true
		news = words.Say("beyond.needs-back")
	}
	return changed, news
}

// readTyped keeps the rules of the setup that is showing, unless the text names its own.
func readTyped(s play.Setup, typed string) play.Query {
	c := choiceOf(s.Start)
	terms, rest := paste.FrogRules(typed)
	q := rulesQuery(c.rules)
	maps.Copy(q, terms)
	switch rest = strings.TrimRight(rest, " \t\r\n,;&"); {
	case terms["board"] != "":
	case rest == "" && terms != nil: // new rules, or a new goal, for the same start
		q["row"] = c.start
		q["goal"] = cmp.Or(terms["goal"], c.goal)
	case strings.TrimSpace(rest) == "":
		q["board"] = string(board.LineEnd) // refused as empty, where no row would be the usual one
	case terms == nil && !c.isRow() && strings.Contains(rest, "\n"):
		q["board"] = rest
	default:
		q["row"] = rest
	}
	return q
}
