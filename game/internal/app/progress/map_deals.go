package progress

import (
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// The map lists this many earlier days at a time.
const daysOnPage = 6

// Heading names the game on the stage.
func (p *Progress) Heading(setup play.Setup) words.Phrase {
	dealt, isDeal := p.DealOf(setup)
	switch level := LevelHeading(setup.Puzzle, setup.Query); {
	case p.day != 0 && p.day == p.today():
		return words.Say("day.today")
	case p.day != 0:
		return p.dateOf(p.day)
	case level.Key != "":
		return level
	case isDeal:
		return words.Say("deal.heading." + string(dealt.Grade))
	}
	return setup.Say("title")
}

// dateOf leaves out the year that the player is in.
func (p *Progress) dateOf(day calendar.Day) words.Phrase {
	year, month, date := day.Date()
	phrase := words.Say("day.date", words.Say("weekday."+strconv.Itoa(day.Weekday()+1)), words.Say("month."+strconv.Itoa(month)), date)
	if thisYear, _, _ := p.today().Date(); year != thisYear {
		return words.Say("day.of-year", phrase, year)
	}
	return phrase
}

// TurnDays goes that many pages back among the earlier days, from the first.
func (p *Progress) TurnDays(page int) { p.daysPage = max(0, min(page, p.lastDaysPage())) }

func (p *Progress) lastDaysPage() int { return int(p.today()-1-calendar.FirstDay)/daysOnPage - 1 }

// days is the map's first part.
func (p *Progress) days(f policy.Facts) []markup.Node {
	today := p.today()
	if !deal.HasDays(f.Setup.Puzzle) || p.lastDaysPage() < 0 {
		return []markup.Node{markup.In("days", "hidden", "hidden")}
	}
	when := p.dateOf(today)
	if streak := p.streak(f.Setup.Puzzle); streak > 1 {
		when = words.Say("day.streak", when, streak)
	}
	var earlier []markup.Node
	for i := range daysOnPage {
		day := today - calendar.Day(p.daysPage*daysOnPage+i+1)
		earlier = append(earlier, markup.El("li").With(p.dayButton(f, day, markup.El("span", "class", "title").Says(f.Tr.Speak(p.dateOf(day))))))
	}
	return []markup.Node{
		markup.In("days", "hidden", ""),
		markup.In("today").With(p.dayButton(f, today,
			markup.Icon("day", "icon"), markup.El("span", "class", "title").With(markup.Span(f.Tr.Say("day.today")), markup.El("small").Says(f.Tr.Speak(when))))),
		markup.In("earlier-days").With(earlier...),
		markup.In("days-back", "data-arg", strconv.Itoa(p.daysPage+1)),
		markup.In("days-on", "data-arg", strconv.Itoa(p.daysPage-1), "aria-disabled", markup.If(p.daysPage == 0, "true")),
	}
}

func (p *Progress) dayButton(f policy.Facts, day calendar.Day, label ...markup.Node) markup.Node {
	button := markup.Button("day", day.String()).And("aria-current", markup.If(day == p.day, "true")).With(label...)
	return withMark(f, button, p.records.Day(f.Setup.Puzzle.Name, day).Mark)
}

// withMark adds stars to a button of the map or, where those are not shown, a tick.
func withMark(f policy.Facts, button markup.Node, mark save.Mark) markup.Node {
	switch {
	case f.Answers:
		return button.And("data-mark", string(mark)).With(Stars(f.Tr, mark))
	case mark != "":
		return button.With(markup.El("span", "role", "img", "aria-label", f.Tr.Say("mark.solved")).With(markup.Icon("tick", "icon")))
	}
	return button
}

// grades follow a mode's levels, each with what has been solved of it.
func (p *Progress) grades(f policy.Facts, mode *play.Mode) []markup.Node {
	if mode.Deals == nil {
		return nil
	}
	solved, stars := map[play.Grade]int{}, map[play.Grade]int{}
	for _, dealt := range p.records.Deals(f.Setup.Puzzle.Name) {
		if dealt.Mark != "" && dealt.Mode == mode.Name {
			solved[dealt.Grade]++
			stars[dealt.Grade] += dealt.Mark.Stars()
		}
	}
	id := "grades-" + mode.Name
	row := markup.El("div", "class", "grades", "role", "group", "aria-labelledby", id)
	for _, grade := range play.Grades() {
		count := markup.El("small").With(markup.Span(f.Tr.Say("deal.solved", solved[grade])))
		if f.Answers && solved[grade] > 0 {
			count = count.With(markup.El("span", "class", "stars", "role", "img", "aria-label", f.Tr.Say("deal.stars", stars[grade])).With(
				markup.Icon("star", "star").And("data-won", "1"), markup.Span(strconv.Itoa(stars[grade]))))
		}
		row = row.With(markup.Button("deal", mode.Name+" "+string(grade)).With(markup.Span(f.Tr.Say("grade."+string(grade))), count))
	}
	return []markup.Node{markup.El("h4", "id", id).Says(f.Tr.Say("setup.deal")), row}
}
