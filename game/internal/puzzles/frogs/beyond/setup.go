package beyond

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/paste"
)

// The page's limits.
const (
	longestRow = 25
	// A board may have this many lines, and as many columns.
	widestBoard = 8
	// The table must cross from the worker without holding the page up.
	mostArrangements = 500_000
	// Up to this many arrangements times free stones, the search takes less than a frame.
	quickSearch = 6_500
)

func fits(b board.Board) bool {
	lines := strings.Split(b.String(), string(board.LineEnd))
	shown := max(len(lines), len(lines[0])) <= widestBoard || isRow(b) && len(b.Stones()) <= longestRow
	return shown && b.Table().Size() <= mostArrangements
}

func isQuick(b board.Board) bool { return b.Table().Size()*rows.SizeOf(b.Stones()).Gaps <= quickSearch }

// tables keeps the last large one, so that other starts with its goal need no search of their own.
type tables struct {
	mutex sync.Mutex
	last  board.Board
}

func (t *tables) share(b board.Board) board.Board {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.last = b.Sharing(t.last)
	return t.last
}

func (t *tables) open(q play.Query) (play.Setup, error) {
	read, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	b := read.Start
	if !fits(b) {
		return play.Setup{}, words.Say("beyond.limits", longestRow, widestBoard, words.Number(mostArrangements))
	}
	setup := play.Setup{
		Query: queryOf(b), Start: b, Aim: aim(b), Rules: rulesOf(b), Terms: termsOf(b),
		Pasted: play.PastedFrom(read), Fields: fieldsOf(b),
	}
	if credit := creditFor(setup.Query); credit != "" {
		setup.Rules = append(setup.Rules, words.Say(credit))
	}
	if !isQuick(b) {
		b = t.share(b)
		setup.Start, setup.Table = b, b.Table()
	}
	return setup, nil
}

func readStart(q play.Query) (read paste.Game[board.Board], err error) {
	rules, err := readRules(q)
	if err != nil {
		return read, err
	}
	typed, reader := q["row"], paste.Row
	switch {
	case q["board"] != "" && typed != "":
		return read, words.Say("beyond.row-and-board")
	case q["board"] != "":
		typed, reader = q["board"], paste.Board
	case typed == "":
		typed, err = usualRow(q)
	case paste.IsBoard(typed):
		reader = paste.Board
	}
	if err != nil {
		return read, err
	}
	if read, err = reader(typed, q["goal"], rules); err != nil {
		return read, err
	}
	size := rows.SizeOf(read.Start.Stones())
	return read, cmp.Or(q.Agrees("left", size.Left), q.Agrees("right", size.Right), q.Agrees("gaps", size.Gaps))
}

func usualRow(q play.Query) (string, error) {
	left, leftErr := q.Number("left", 3, 1, longestRow)
	right, rightErr := q.Number("right", 3, 1, longestRow)
	gaps, gapsErr := q.Number("gaps", 1, 1, longestRow)
	return rows.Size{Left: left, Right: right, Gaps: gaps}.UsualRow(), cmp.Or(leftErr, rightErr, gapsErr)
}

func readRules(q play.Query) (rules board.Rules, err error) {
	if rules.Reach, err = q.Number("reach", 1, 1, longestRow); err != nil {
		return rules, err
	}
	link := play.Link{Query: q}
	if rules.Back = link.Switch("back", false); len(link.Problems) > 0 {
		return rules, link.Problems[0]
	}
	if typed, given := q["jump"]; given {
		rules.Jump, err = frogs.ReadJump(typed)
	}
	return rules, err
}

// hasUsualGoal reports whether the goal is the one that a link means without naming it.
func hasUsualGoal(b board.Board) bool {
	if isRow(b) {
		return b.Goal().String() == rows.SizeOf(b.String()).GoalRow()
	}
	return b.Goal().String() == strings.NewReplacer("L", "R", "R", "L").Replace(b.String())
}

// queryOf names only what is not as usual, and the reach if nothing else selects the mode.
func queryOf(b board.Board) string {
	rules, query := b.Rules(), "board="+b.String()
	if isRow(b) {
		query = "row=" + b.String()
	}
	if rules.Reach > 1 || isRow(b) && !rules.Back && hasUsualGoal(b) {
		query += "&reach=" + strconv.Itoa(rules.Reach)
	}
	if rules.Back {
		query += "&back=1"
	}
	if !hasUsualGoal(b) {
		query += "&goal=" + b.Goal().String()
	}
	if rules.Jump != frogs.JumpAny {
		query += "&jump=" + rules.Jump.String()
	}
	return query
}

// rulesQuery names every rule, so that it selects the mode.
func rulesQuery(rules board.Rules) play.Query {
	back := "0"
	if rules.Back {
		back = "1"
	}
	return play.Query{"reach": strconv.Itoa(max(rules.Reach, 1)), "back": back, "jump": rules.Jump.String()}
}

// rulesText is the same as link parameters.
func rulesText(rules board.Rules) string {
	q := rulesQuery(rules)
	return "reach=" + q["reach"] + "&back=" + q["back"] + "&jump=" + q["jump"]
}

func termsOf(b board.Board) string {
	return strings.ReplaceAll(rulesText(b.Rules()), "&", " ") + " goal=" + b.Goal().String()
}
