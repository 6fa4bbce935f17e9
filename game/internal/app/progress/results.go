package progress

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// unknownCost is that of a level whose mark was stored without a result, or of a
// result that may not be told.
const unknownCost = -1

// ListResults says that their dialog is open. They are worked out only then.
func (p *Progress) ListResults() { p.listing = true }

// results lists what has been solved of a puzzle, the levels first.
func (p *Progress) results(puzzle *play.Puzzle) (results []save.Result) {
	others := p.records.Results(puzzle.Name)
	for _, level := range puzzle.Levels {
		at := slices.IndexFunc(others, func(r save.Result) bool { return r.Setup == level.Query })
		if at >= 0 {
			results = append(results, others[at])
			others = slices.Delete(others, at, at+1)
		} else if mark := p.records.Mark(puzzle.Name, level.Name); mark != "" {
			results = append(results, save.Result{Setup: level.Query, Cost: unknownCost, Helped: mark == save.Helped})
		}
	}
	return append(results, others...)
}

// describeSetup begins with a word, so that a spreadsheet takes it as text.
func describeSetup(puzzle *play.Puzzle, query string) words.Phrase {
	if heading := LevelHeading(puzzle, query); heading.Key != "" {
		return heading
	}
	setup, err := puzzle.Open(play.ReadQuery(query))
	if err != nil {
		return words.Say("results.start", words.Quote(query), "")
	}
	return words.Say("results.start", setup.Start.String(), setup.Aim)
}

// tables has one for each mode of which something is solved.
func (p *Progress) tables(f policy.Facts) (tables []learn.Table) {
	for _, puzzle := range p.puzzles {
		all := p.results(puzzle)
		for _, mode := range puzzle.Modes {
			ofOtherMode := func(r save.Result) bool { return puzzle.ModeOf(play.ReadQuery(r.Setup)) != mode }
			if results := slices.DeleteFunc(slices.Clone(all), ofOtherMode); len(results) > 0 {
				tables = append(tables, tableOf(f, puzzle, mode, results))
			}
		}
	}
	return tables
}

func tableOf(f policy.Facts, puzzle *play.Puzzle, mode *play.Mode, results []save.Result) learn.Table {
	var counts []string
	if setup, err := puzzle.Open(play.ReadQuery(results[0].Setup)); err == nil && mode.Counts != nil {
		counts = slices.Sorted(maps.Keys(mode.Counts([]play.Step{{Position: setup.Start}})))
	}
	table := learn.Table{Caption: f.Tr.Say(mode.Name + ".title"), Head: []string{f.Tr.Say("results.puzzle"), f.Tr.Say(mode.Name + ".cost")}}
	for _, count := range counts {
		table.Head = append(table.Head, f.Tr.Say(mode.Name+".count."+count))
	}
	table.Head = append(table.Head, f.Tr.Say("results.help"))
	for _, result := range results {
		if result.Helped && !f.Answers {
			result.Cost = unknownCost
		}
		table.Rows = append(table.Rows, rowOf(f.Tr, puzzle, result, counts))
	}
	return table
}

func rowOf(tr words.Translator, puzzle *play.Puzzle, result save.Result, counts []string) []learn.Cell {
	number := func(n int) learn.Cell {
		return learn.Cell{Text: markup.If(result.Cost != unknownCost, strconv.Itoa(n))}
	}
	row := []learn.Cell{{Text: tr.Speak(describeSetup(puzzle, result.Setup))}, number(result.Cost)}
	for _, count := range counts {
		row = append(row, number(result.Counts[count]))
	}
	help := "results.alone"
	if result.Helped {
		help = "results.helped"
	}
	return append(row, learn.Cell{Text: tr.Say(help)})
}

func nodesOf(tr words.Translator, tables []learn.Table) (nodes []markup.Node) {
	for _, table := range tables {
		nodes = append(nodes, table.Node(true))
	}
	if len(nodes) == 0 {
		return []markup.Node{markup.Paragraph(tr.Say("results.none"))}
	}
	return nodes
}

// tabSeparated is tables as a spreadsheet takes them, one under the other.
func tabSeparated(tables []learn.Table) string {
	var blocks []string
	for _, table := range tables {
		lines := []string{table.Caption, strings.Join(table.Head, "\t")}
		for _, row := range table.Rows {
			var cells []string
			for _, cell := range row {
				cells = append(cells, strings.Join(strings.Fields(cell.Text), " "))
			}
			lines = append(lines, strings.Join(cells, "\t"))
		}
		blocks = append(blocks, strings.Join(lines, "\n")+"\n")
	}
	return strings.Join(blocks, "\n")
}

func (p *Progress) resultsDialog(f policy.Facts) []markup.Node {
	if !p.listing {
		return nil
	}
	tables := p.tables(f)
	return []markup.Node{
		markup.In("results-body").With(nodesOf(f.Tr, tables)...),
		markup.In("results-text", "value", tabSeparated(tables)),
		markup.In("results-tools", "hidden", markup.HiddenUnless(len(tables) > 0)),
	}
}

// Sheet is the results on paper.
func (p *Progress) Sheet(f policy.Facts) markup.Node {
	heading := []markup.Node{markup.El("h1").Says(f.Tr.Say("results.title")), markup.Paragraph(f.Tr.Say("sheet.name"))}
	return markup.El("article", "class", "sheet").With(heading...).With(nodesOf(f.Tr, p.tables(f))...)
}
