// Package frogs presents the stubborn frogs.
package frogs

import (
	"cmp"
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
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

type mode struct{}

type size struct{ left, right, gaps int }

func sizeOf(row string) size {
	return size{strings.Count(row, "L"), strings.Count(row, "R"), strings.Count(row, "_")}
}

func (s size) largestFamily() int {
	if s.gaps > 1 {
		return mostWithSeveral
	}
	return mostWithOneGap
}

func (s size) fits() bool {
	return min(s.left, s.right, s.gaps) >= 1 && s.gaps <= mostGaps && max(s.left, s.right) <= s.largestFamily()
}

func (s size) usualRow() string {
	return strings.Repeat("L", s.left) + strings.Repeat("_", s.gaps) + strings.Repeat("R", s.right)
}

func (s size) goalRow() string {
	return strings.Repeat("R", s.right) + strings.Repeat("_", s.gaps) + strings.Repeat("L", s.left)
}

func (s size) tooLarge() error {
	return words.Say("frogs.limits", s.left, s.right, s.gaps, mostWithOneGap, mostWithSeveral, mostGaps)
}

func (mode) Open(q play.Query) (play.Setup, error) {
	read, err := readStart(q)
	if err != nil {
		return play.Setup{}, err
	}
	row, jump := read.Start, read.Start.Jump()
	s := sizeOf(row.String())
	if !s.fits() {
		return play.Setup{}, s.tooLarge()
	}
	query := "row=" + row.String()
	if row.String() == s.usualRow() {
		query = "left=" + strconv.Itoa(s.left) + "&right=" + strconv.Itoa(s.right) + "&gaps=" + strconv.Itoa(s.gaps)
	}
	setup := play.Setup{Query: query, Start: row, Aim: words.Say("frogs.aim"), Fields: []play.Field{
		play.SizeField("left", s.left, 1, s.largestFamily()),
		play.SizeField("right", s.right, 1, s.largestFamily()),
		play.SizeField("gaps", s.gaps, 1, mostGaps),
		jumpField(jump),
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
		return words.Say("frogs.assumed.gaps", sizeOf(stones).goalRow())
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
	s := sizeOf(read.Start.String())
	return read, cmp.Or(err, q.Agrees("left", s.left), q.Agrees("right", s.right), q.Agrees("gaps", s.gaps))
}

func usualStart(q play.Query) (frogs.Row, error) {
	left, leftErr := q.Number("left", 3, 1, mostWithOneGap)
	right, rightErr := q.Number("right", 3, 1, mostWithOneGap)
	gaps, gapsErr := q.Number("gaps", 1, 1, mostGaps)
	if err := cmp.Or(leftErr, rightErr, gapsErr); err != nil {
		return frogs.Row{}, err
	}
	if s := (size{left, right, gaps}); !s.fits() {
		return frogs.Row{}, s.tooLarge()
	}
	return frogs.New(left, right, gaps)
}

// Adjust: More gaps may shrink the families to fit.
func (mode) Adjust(setup play.Setup, field, value string) (play.Query, words.Phrase) {
	if field == "jump" {
		return play.Query{"row": setup.Start.String(), "jump": value}, words.Phrase{}
	}
	s := sizeOf(setup.Start.String())
	q := keepingRule(setup, play.Query{"left": strconv.Itoa(s.left), "right": strconv.Itoa(s.right), "gaps": strconv.Itoa(s.gaps)})
	q[field] = value
	var news words.Phrase
	shrink := func(family string, frogs int) {
		if frogs > mostWithSeveral {
			q[family] = strconv.Itoa(mostWithSeveral)
			news = news.Then(words.Say("frogs.lowered", words.Say("field."+family), mostWithSeveral))
		}
	}
	if field == "gaps" && value != "1" {
		shrink("left", s.left)
		shrink("right", s.right)
	}
	return q, news
}

func (mode) Read(setup play.Setup, typed string) play.Query {
	return keepingRule(setup, play.Query{"row": typed})
}

// Deal: Hardly any long row with one gap can be won,
// so it picks a small size of its own.
func (mode) Deal(setup play.Setup, random func(int) int) play.Query {
	const smallestFamily, familySizes, gapCounts = 3, 3, 2
	left := smallestFamily + random(familySizes)
	right := smallestFamily + random(familySizes)
	usual := size{left, right, 1 + random(gapCounts)}.usualRow()
	row := make([]byte, len(usual))
	for i, from := range play.Shuffled(len(usual), random) {
		row[i] = usual[from-1]
	}
	return keepingRule(setup, play.Query{"row": string(row)})
}

func levels() []play.Level {
	return []play.Level{
		{Name: "first", Query: "left=1&right=1&gaps=1"},
		{Name: "pairs", Query: "left=2&right=2&gaps=1"},
		{Name: "classic", Query: "left=3&right=3&gaps=1"},
		{Name: "uneven", Query: "left=2&right=5&gaps=1"},
		{Name: "crowd", Query: "left=5&right=5&gaps=1"},
		{Name: "two-gaps", Query: "left=3&right=3&gaps=2"},
		{Name: "muddle", Query: "row=LL_RL_LRRR"},
		{Name: "three-gaps", Query: "left=5&right=5&gaps=3"},
	}
}
