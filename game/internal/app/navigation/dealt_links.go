package navigation

import (
	"maps"
	"slices"

	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// orderOf is what a link's "deal" or "day" asks for, or nil. A date outranks "today".
func (n *Navigator) orderOf(link *play.Link, puzzle *play.Puzzle) *order {
	if puzzle == nil {
		return nil
	}
	word := link.Choice("deal", string(play.Easy), string(play.Medium), string(play.Hard), "today")
	date, mode := link.Query["day"], puzzle.Dealer(puzzle.ModeOf(link.Query))
	day, isDate := calendar.Read(date)
	if date != "" && !isDate {
		link.Complain(words.Say("link.date", words.Quote(date)))
	}
	if word == "today" && !isDate {
		day = n.Progress.Today()
	}
	switch {
	case day == 0 && word == "":
		return nil
	case mode == nil, day != 0 && !deal.HasDays(puzzle), day == 0 && word == "today":
		link.Complain(words.Say("link.no-deals"))
		return nil
	case day == 0:
		return n.orderDeal(deal.Wish{Puzzle: puzzle, Mode: mode, Grade: play.Grade(word), Query: maps.Clone(link.Query)})
	case word != "" && word != "today":
		link.Complain(words.Say("link.ignored", "deal"))
	}
	return n.orderDay(puzzle, day)
}

// fillIn makes the link name what was found for it, and reports whether it could.
// A setup that the link names beside a date stays, even if it is not that day's.
func fillIn(link *play.Link, puzzle *play.Puzzle, o *order) bool {
	if o.err != nil {
		link.Complain(words.Explain(o.err))
		return false
	}
	setupWords := puzzle.Parameters()
	if o.day != 0 && link.Query["deal"] == "" && link.Query.Names(setupWords) {
		named, err := puzzle.Open(link.Query)
		if err == nil && !named.Is(o.found.Setup) {
			link.Complain(words.Say("link.other-day", o.day.String()))
		}
		return err == nil && named.Is(o.found.Setup)
	}
	for _, name := range slices.Concat(setupWords, []string{"moves", "at"}) {
		if link.Query[name] != "" && !o.heeds(name) {
			link.Complain(words.Say("link.ignored", name))
		}
		if !o.heeds(name) || slices.Contains(setupWords, name) {
			delete(link.Query, name)
		}
	}
	maps.Copy(link.Query, play.ReadQuery(o.found.Setup.Query))
	return true
}

// heeds reports whether a parameter of the game has a meaning beside the order.
// A day's puzzle is the same for all, so moves can be made in it but no rules chosen.
func (o *order) heeds(parameter string) bool {
	if o.day != 0 {
		return parameter == "moves" || parameter == "at"
	}
	return slices.Contains(o.wish.Mode.Parameters, parameter)
}
