package learn

import "hopdropflip/game/internal/markup"

// Table is text in rows, the first cell of each being its heading.
type Table struct {
	Caption string
	Head    []string
	Rows    [][]Cell
}

// Cell is one entry of a Table.
type Cell struct {
	Text string
	// Secret leaves the cell empty until the answers show.
	Secret bool
	// Marked makes it stand out, also without colour.
	Marked bool
}

// Node is the table, with or without its secrets.
func (t Table) Node(answers bool) markup.Node {
	head, body := markup.El("tr"), markup.El("tbody")
	for _, text := range t.Head {
		head = head.With(markup.El("th", "scope", "col").Says(text))
	}
	for _, cells := range t.Rows {
		row := markup.El("tr")
		for i, cell := range cells {
			node := markup.El("td")
			if i == 0 {
				node = markup.El("th", "scope", "row")
			}
			if answers || !cell.Secret {
				node = node.And("data-marked", markup.If(cell.Marked, "1"), "data-secret", markup.If(cell.Secret, "1")).Says(cell.Text)
			}
			row = row.With(node)
		}
		body = body.With(row)
	}
	table := markup.El("table")
	if t.Caption != "" {
		table = table.With(markup.El("caption").Says(t.Caption))
	}
	return table.With(markup.El("thead").With(head), body)
}
