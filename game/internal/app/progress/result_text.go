package progress

import (
	"strings"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// A move's mark tells by its shape, and a long game's are cut off.
const (
	bestMark, dearerMark = "✓", "+"
	marksInGroup         = 5
	mostMarks            = 100
)

// resultText is a win for the player to pass on. It names no move, and the link has none.
func (p *Progress) resultText(f policy.Facts, link string) string {
	name := p.Heading(f.Setup)
	if p.day != 0 {
		name = words.Say("day.of", p.day.String())
	}
	score := f.Tr.Speak(costOf(f))
	if stars := f.Mark().Stars(); stars > 0 {
		score = strings.Repeat("★", stars) + strings.Repeat("☆", save.MostStars-stars) + " " + score
	}
	if f.Helped() {
		score += " · " + f.Tr.Say("help.used")
	}
	lines := []string{f.Tr.Say("app.name") + " · " + f.Tr.Say(f.Setup.Puzzle.Name+".tab") + " · " + f.Tr.Speak(name), score}
	if slips, told := f.Slips(); told && f.Now().Spent > 0 {
		lines = append(lines, marksOf(f.Steps(), slips))
	}
	return strings.Join(append(lines, link), "\n")
}

// marksOf has one for each move that cost anything.
func marksOf(steps []play.Step, slips []play.Slip) string {
	slipped := map[int]bool{}
	for _, slip := range slips {
		slipped[slip.Number] = true
	}
	var text strings.Builder
	marks := 0
	for number := 1; number < len(steps); number++ {
		if steps[number].Spent == steps[number-1].Spent {
			continue
		}
		if marks == mostMarks {
			return text.String() + " …"
		}
		if marks > 0 && marks%marksInGroup == 0 {
			text.WriteString(" ")
		}
		mark := bestMark
		if slipped[number] {
			mark = dearerMark
		}
		text.WriteString(mark)
		marks++
	}
	return text.String()
}
