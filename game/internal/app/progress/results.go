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

// describeSetup has words in it and begins with no sign, so that a spreadsheet takes it as text.
func describeSetup(tr words.Translator, puzzle *play.Puzzle, query string, days []save.Day) words.Phrase {
	setup, err := puzzle.Open(play.ReadQuery(query))
	if err != nil {
		return words.Say("results.start", words.Quote(query), "")
	}
	name := LevelHeading(puzzle, query)
	if at := slices.IndexFunc(days, func(day save.Day) bool { return day.Setup == query }); at >= 0 {
		name = words.Say("day.of", days[at].Date.String())
	}
	if name.Key == "" {
		name = words.Say("results.start", setup.Start.String(), setup.Aim)
	}
	return withRules(tr, name, setup)
}

// withRules adds to a name what a setup's start does not show.
func withRules(tr words.Translator, name words.Phrase, setup play.Setup) words.Phrase {
	var rules []string
	for term := range strings.FieldsSeq(setup.Terms) {
		rules = append(rules, describeTerm(tr, term, setup.Fields))
	}
	if len(rules) == 0 {
		return name
	}
	return words.Say("results.rules", name, strings.Join(rules, "; "))
}

// describeTerm words one such as "jump=other" as Set up does, if it has a field there.
func describeTerm(tr words.Translator, term string, fields []play.Field) string {
	name, value, _ := strings.Cut(term, "=")
	at := slices.IndexFunc(fields, func(field play.Field) bool { return field.Name == name })
	if at < 0 {
		return term
	}
	for _, option := range fields[at].Options {
		if option.Value == value && option.Label.Key != "" {
			return tr.Say("results.about", words.Say("field."+name), option.Label)
		}
	}
	return tr.Say("results.about", words.Say("field."+name), value)
}

// tables has one for each mode of which something is solved, and one for each lesson that has answers.
func (p *Progress) tables(f policy.Facts) (tables []learn.Table) {
	for _, puzzle := range p.puzzles {
		all := p.results(puzzle)
		for _, mode := range puzzle.Modes {
			ofOtherMode := func(r save.Result) bool { return puzzle.ModeOf(play.ReadQuery(r.Setup)) != mode }
			if results := slices.DeleteFunc(slices.Clone(all), ofOtherMode); len(results) > 0 {
				tables = append(tables, p.tableOf(f, puzzle, mode, results))
			}
			if responses := p.Responses(puzzle, mode); len(responses) > 0 {
				tables = append(tables, lessonTable(f.Tr, mode, responses))
			}
		}
	}
	return tables
}

func (p *Progress) tableOf(f policy.Facts, puzzle *play.Puzzle, mode *play.Mode, results []save.Result) learn.Table {
	var counts []string
	if setup, err := puzzle.Open(play.ReadQuery(results[0].Setup)); err == nil && mode.Counts != nil {
		counts = slices.Sorted(maps.Keys(mode.Counts([]play.Step{{Position: setup.Start}})))
	}
	table := learn.Table{Caption: f.Tr.Say(mode.Name + ".title"), Head: []string{f.Tr.Say("results.puzzle"), f.Tr.Say(mode.Name + ".cost")}}
	for _, count := range counts {
		table.Head = append(table.Head, f.Tr.Say(mode.Name+".count."+count))
	}
	table.Head = append(table.Head, f.Tr.Say("results.help"))
	days := p.records.Days(puzzle.Name)
	for _, result := range results {
		if result.Helped && !f.Answers {
			result.Cost = unknownCost
		}
		table.Rows = append(table.Rows, rowOf(f.Tr, describeSetup(f.Tr, puzzle, result.Setup, days), result, counts))
	}
	return table
}

func rowOf(tr words.Translator, name words.Phrase, result save.Result, counts []string) []learn.Cell {
	number := func(n int) learn.Cell {
		return learn.Cell{Text: markup.If(result.Cost != unknownCost, strconv.Itoa(n))}
	}
	row := []learn.Cell{{Text: tr.Speak(name)}, number(result.Cost)}
	for _, count := range counts {
		row = append(row, number(result.Counts[count]))
	}
	help := "results.alone"
	if result.Helped {
		help = "results.helped"
	}
	return append(row, learn.Cell{Text: tr.Say(help)})
}

// lessonTable puts what the learner gave in curly quotes, which keep it text in a spreadsheet.
func lessonTable(tr words.Translator, mode *play.Mode, responses []learn.Response) learn.Table {
	table := learn.Table{
		Caption: tr.Say("results.lesson", words.Say(mode.Name+".title")),
		Head:    []string{tr.Say("results.step"), tr.Say("learn.answer"), tr.Say("results.verdict")},
	}
	for _, response := range responses {
		title, given := response.Title, save.OneLine(response.Given)
		if response.HasRules {
			title = withRules(tr, title, response.Setup)
		}
		table.Rows = append(table.Rows, []learn.Cell{
			{Text: tr.Speak(title)}, {Text: markup.If(given != "", tr.Say("results.given", given))}, {Text: tr.Speak(response.Verdict)},
		})
	}
	return table
}
