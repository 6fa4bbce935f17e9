package app

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// unknownCost is that of a level whose mark was stored without a result.
const unknownCost = -1

// results lists what has been solved of a puzzle, the levels first.
func (p *progress) results(puzzle play.Puzzle) (results []save.Result) {
	name := puzzle.About().Name
	others := p.records.Results(name)
	for _, level := range levelsOf(puzzle) {
		at := slices.IndexFunc(others, func(r save.Result) bool { return r.Setup == level.Query })
		if at >= 0 {
			results = append(results, others[at])
			others = slices.Delete(others, at, at+1)
		} else if mark := p.records.Mark(name, level.Name); mark != "" {
			results = append(results, save.Result{Setup: level.Query, Cost: unknownCost, Helped: mark == save.Helped})
		}
	}
	return append(results, others...)
}

// describeSetup begins with a word, so that a spreadsheet takes it as text.
func describeSetup(puzzle play.Puzzle, query string) words.Phrase {
	for i, level := range levelsOf(puzzle) {
		if level.Query == query {
			return words.Say("level.heading", i+1, levelTitle(puzzle, level))
		}
	}
	setup, err := puzzle.Open(play.ReadQuery(query))
	if err != nil {
		return words.Say("results.start", words.Quote(query), "")
	}
	return words.Say("results.start", setup.Start.String(), setup.Aim)
}

// resultTables has one table for each puzzle of which something is solved.
func (v viewer) resultTables() (tables []learn.Table) {
	for _, puzzle := range v.session.puzzles {
		name, results := puzzle.About().Name, v.progress.results(puzzle)
		if len(results) == 0 {
			continue
		}
		counted := map[string]int{}
		if counter, ok := puzzle.(play.Counter); ok {
			counted = counter.Counts([]play.Step{{Position: play.Classic(puzzle).Start}})
		}
		counts := slices.Sorted(maps.Keys(counted))
		table := learn.Table{Caption: v.tr.Say(name + ".title"), Head: []string{v.tr.Say("results.puzzle"), v.tr.Say(name + ".cost")}}
		for _, count := range counts {
			table.Head = append(table.Head, v.tr.Say(name+".count."+count))
		}
		table.Head = append(table.Head, v.tr.Say("results.help"))
		for _, result := range results {
			table.Rows = append(table.Rows, v.resultRow(puzzle, result, counts))
		}
		tables = append(tables, table)
	}
	return tables
}

func (v viewer) resultRow(puzzle play.Puzzle, result save.Result, counts []string) []learn.Cell {
	number := func(n int) learn.Cell {
		return learn.Cell{Text: markup.If(result.Cost != unknownCost, strconv.Itoa(n))}
	}
	row := []learn.Cell{{Text: v.tr.Speak(describeSetup(puzzle, result.Setup))}, number(result.Cost)}
	for _, count := range counts {
		row = append(row, number(result.Counts[count]))
	}
	help := "results.alone"
	if result.Helped {
		help = "results.helped"
	}
	return append(row, learn.Cell{Text: v.tr.Say(help)})
}

func (v viewer) resultNodes(tables []learn.Table) (nodes []markup.Node) {
	for _, table := range tables {
		nodes = append(nodes, table.Node(true))
	}
	if len(nodes) == 0 {
		return []markup.Node{markup.Paragraph(v.tr.Say("results.none"))}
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

// myResults is worked out only while its dialog is open.
func (v viewer) myResults() []markup.Region {
	if v.dialog != resultsDialog {
		return nil
	}
	tables := v.resultTables()
	return []markup.Region{
		markup.In("results-body").With(v.resultNodes(tables)...),
		markup.In("results-text", "value", tabSeparated(tables)),
		markup.In("results-tools", "hidden", hiddenUnless(len(tables) > 0)),
	}
}
