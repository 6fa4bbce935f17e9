package classic

import (
	"cmp"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/paste"
)

// The page's limits. Several gaps take a search, so the families are smaller.
const (
	mostGaps        = 3
	mostWithOneGap  = 12
	mostWithSeveral = 6
)

func largestFamily(s rows.Size) int {
	if s.Gaps > 1 {
		return mostWithSeveral
	}
	return mostWithOneGap
}

func fits(s rows.Size) bool {
	return min(s.Left, s.Right, s.Gaps) >= 1 && s.Gaps <= mostGaps && max(s.Left, s.Right) <= largestFamily(s)
}

func tooLarge(s rows.Size) error {
	return words.Say("frogs.limits", s.Left, s.Right, s.Gaps, mostWithOneGap, mostWithSeveral, mostGaps)
}

func open(q play.Query) (play.Setup, error) {
	read, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	row, jump := read.Start, read.Start.Jump()
	s := rows.SizeOf(row.String())
	if !fits(s) {
		return play.Setup{}, tooLarge(s)
	}
	query := "row=" + row.String()
	if row.String() == s.UsualRow() {
		query = s.Query()
	}
	setup := play.Setup{Query: query, Start: row, Aim: words.Say("frogs.aim"), Fields: []play.Field{
		play.SizeField("left", s.Left, 1, largestFamily(s)),
		play.SizeField("right", s.Right, 1, largestFamily(s)),
		play.SizeField("gaps", s.Gaps, 1, mostGaps),
		rows.JumpField(jump),
	}}
	setup.Terms = "jump=" + jump.String()
	setup.Pasted = play.PastedFrom(read)
	setup.Pasted.Assumed = assumedGoal(row)
	if jump == frogs.JumpOther {
		setup.Query += "&" + setup.Terms
		setup.Rules = []words.Phrase{words.Say("frogs.rule.1"), words.Say("frogs.rule-other"), words.Say("frogs.rule.3")}
	}
	return setup, nil
}

// assumedGoal shows the goal where the row's writer may have had another in mind.
func assumedGoal(row frogs.Row) words.Phrase {
	switch stones := row.String(); {
	case row.Solved():
		return words.Say("frogs.assumed.sides", stones)
	case strings.Trim(stones, "_") != stones:
		return words.Say("frogs.assumed.gaps", rows.SizeOf(stones).GoalRow())
	}
	return words.Phrase{}
}

func readStart(q play.Query) (read paste.Game[frogs.Row], err error) {
	jump, err := readJump(q)
	if err != nil {
		return read, err
	}
	text, given := q["row"]
	if !given {
		row, err := usualStart(q)
		read.Start = row.WithJump(jump)
		return read, err
	}
	read, err = paste.Frogs(text, jump)
	s := rows.SizeOf(read.Start.String())
	return read, cmp.Or(err, q.Agrees("left", s.Left), q.Agrees("right", s.Right), q.Agrees("gaps", s.Gaps))
}

func usualStart(q play.Query) (frogs.Row, error) {
	left, leftErr := q.Number("left", 3, 1, mostWithOneGap)
	right, rightErr := q.Number("right", 3, 1, mostWithOneGap)
	gaps, gapsErr := q.Number("gaps", 1, 1, mostGaps)
	if err := cmp.Or(leftErr, rightErr, gapsErr); err != nil {
		return frogs.Row{}, err
	}
	if s := (rows.Size{Left: left, Right: right, Gaps: gaps}); !fits(s) {
		return frogs.Row{}, tooLarge(s)
	}
	return frogs.New(left, right, gaps)
}

// adjust shrinks the families where more gaps leave no room for them.
func adjust(setup play.Setup, field, value string) (play.Query, words.Phrase) {
	if field == "jump" {
		return play.Query{"row": setup.Start.String(), "jump": value}, words.Phrase{}
	}
	s := rows.SizeOf(setup.Start.String())
	q := keepingRule(setup, play.Query{"left": strconv.Itoa(s.Left), "right": strconv.Itoa(s.Right), "gaps": strconv.Itoa(s.Gaps)})
	q[field] = value
	var news words.Phrase
	shrink := func(family string, frogs int) {
		if frogs > mostWithSeveral {
			q[family] = strconv.Itoa(mostWithSeveral)
			news = news.Then(words.Say("frogs.lowered", words.Say("field."+family), mostWithSeveral))
		}
	}
	if field == "gaps" && value != "1" {
		shrink("left", s.Left)
		shrink("right", s.Right)
	}
	return q, news
}

func readTyped(setup play.Setup, typed string) play.Query {
	return keepingRule(setup, play.Query{"row": typed})
}
