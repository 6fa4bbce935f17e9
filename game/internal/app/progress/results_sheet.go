package progress

import (
	"strings"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// This file gives the results to their dialog, a spreadsheet and paper. A spreadsheet
// works out "=1+1" and drops the zeros of "007", so no cell begins with what was typed.

// SetName takes the name that heads the results.
func (p *Progress) SetName(name string) {
	p.Begun()
	p.records.SetName(name)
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

// tabSeparated is the name and the tables, one under the other.
func tabSeparated(tr words.Translator, name string, tables []learn.Table) string {
	var blocks []string
	if name != "" {
		blocks = append(blocks, tr.Say("results.named", name)+"\n")
	}
	for _, table := range tables {
		lines := []string{table.Caption, strings.Join(table.Head, "\t")}
		for _, row := range table.Rows {
			var cells []string
			for _, cell := range row {
				cells = append(cells, save.OneLine(cell.Text))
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
	name, tables := p.records.Name(), p.tables(f)
	return []markup.Node{
		markup.In("results-name", "value", name),
		markup.In("results-body").With(nodesOf(f.Tr, tables)...),
		markup.In("results-text", "value", tabSeparated(f.Tr, name, tables)),
		markup.In("results-tools", "hidden", markup.HiddenUnless(len(tables) > 0)),
	}
}

// Sheet is the results on paper.
func (p *Progress) Sheet(f policy.Facts) markup.Node {
	under := words.Say("sheet.name")
	if name := p.records.Name(); name != "" {
		under = words.Say("results.sheet-name", name)
	}
	heading := []markup.Node{markup.El("h1").Says(f.Tr.Say("results.title")), markup.Paragraph(f.Tr.Speak(under))}
	return markup.El("article", "class", "sheet").With(heading...).With(nodesOf(f.Tr, p.tables(f))...)
}
