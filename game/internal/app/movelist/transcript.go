package movelist

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/words"
)

// A transcript is a game's timeline as a table. The text field reads each of
// its formats back, in any language.
type transcript struct {
	title string
	head  []string
	rows  []cells
}

// cells is one step. The start has no move and no cost.
type cells struct{ number, move, position, remark, cost, total string }

type format struct {
	// field is the id of the text area that it is copied from.
	field string
	write func(transcript) string
}

func formats() []format {
	return []format{
		{"list-text", transcript.plainText},
		{"list-markdown", transcript.markdown},
		{"list-sheet", transcript.spreadsheet},
	}
}

func headOf(tr words.Translator) []string {
	return []string{tr.Say("list.number"), tr.Say("list.move"), tr.Say("list.position"), tr.Say("list.cost"), tr.Say("list.total")}
}

func rowOf(f policy.Facts, i int) cells {
	step := f.Step(i)
	row := cells{number: strconv.Itoa(i), move: step.Move, position: step.Position.String(), total: strconv.Itoa(step.Spent)}
	if i > 0 {
		row.cost = strconv.Itoa(step.Spent - f.Step(i-1).Spent)
	}
	if write := f.Setup.Mode.WriteMove; write != nil && i > 0 {
		row.move = write(step.Move)
	}
	if annotate := f.Setup.Mode.Annotate; annotate != nil {
		row.remark = f.Tr.Speak(annotate(step.Position))
	}
	return row
}

func transcribe(f policy.Facts) transcript {
	t := transcript{title: f.Say("title") + remarked(f.Setup.Terms), head: headOf(f.Tr)}
	for i := range f.Len() + 1 {
		t.rows = append(t.rows, rowOf(f, i))
	}
	return t
}

func remarked(remark string) string {
	if remark == "" {
		return ""
	}
	return " (" + remark + ")"
}

// table gives the head and the rows, with each move and position as protect writes it.
func (t transcript) table(protect func(string) string) [][]string {
	table := [][]string{t.head}
	for _, row := range t.rows {
		if row.move != "" {
			row.move = protect(row.move)
		}
		table = append(table, []string{row.number, row.move, protect(row.position) + remarked(row.remark), row.cost, row.total})
	}
	return table
}

// plainText lines the columns up, at least two spaces apart.
func (t transcript) plainText() string {
	table := t.table(func(text string) string { return text })
	widths := make([]int, len(t.head))
	for _, row := range table {
		for i, cell := range row {
			widths[i] = max(widths[i], columnsOf(cell))
		}
	}
	lines := []string{t.title}
	for _, row := range table {
		line := ""
		for i, cell := range row {
			line += cell + strings.Repeat(" ", widths[i]-columnsOf(cell)) + "  "
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n") + "\n"
}

// columnsOf is a text's width in a fixed-width font, where Hangul is twice as wide.
func columnsOf(text string) (columns int) {
	for _, r := range text {
		columns++
		if r >= '가' && r <= '힣' {
			columns++
		}
	}
	return columns
}

// markdown writes moves and positions as code, where an underscore is no emphasis.
func (t transcript) markdown() string {
	lines := []string{t.title, ""}
	for i, row := range t.table(func(text string) string { return "`" + text + "`" }) {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
		if i == 0 {
			lines = append(lines, "|--:|:--|:--|--:|--:|")
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

// spreadsheet puts brackets round 1-7 and 2,3,1, which would become a date and a number.
func (t transcript) spreadsheet() string {
	asText := func(text string) string {
		if strings.ContainsAny(text, ",-") {
			return "[" + text + "]"
		}
		return text
	}
	lines := []string{t.title}
	for _, row := range t.table(asText) {
		lines = append(lines, strings.Join(row, "\t"))
	}
	return strings.Join(lines, "\n") + "\n"
}
