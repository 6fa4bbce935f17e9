package progress

import (
	"slices"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// Day is the date whose puzzle is on the stage, or 0. It stays when midnight passes.
func (p *Progress) Day() calendar.Day { return p.day }

// Today is the player's date.
func (p *Progress) Today() calendar.Day { return p.today() }

// Stage says which setup is showing. One that was opened as a day's puzzle is
// that by whatever way it comes back, until it is both solved and past.
func (p *Progress) Stage(setup play.Setup) {
	if !setup.Is(p.staged) {
		p.staged = setup
		p.day = p.openDayOf(setup)
	}
}

func (p *Progress) openDayOf(setup play.Setup) calendar.Day {
	if !deal.HasDays(setup.Puzzle) {
		return 0
	}
	for _, day := range slices.Backward(p.records.Days(setup.Puzzle.Name)) {
		if day.Setup == setup.Query && (day.Mark == "" || day.Date >= p.today()) {
			return day.Date
		}
	}
	return 0
}

// OpenDay says that the setup that is showing is that date's puzzle.
func (p *Progress) OpenDay(date calendar.Day) {
	p.day = date
	p.addToDay(save.Day{Opened: date == p.today()})
}

// DayAtStake reports whether the game is a day's puzzle that has had no help yet.
func (p *Progress) DayAtStake() bool { return p.day != 0 && !p.stagedDay().Helped }

// KnownDay is the puzzle of a date that has been opened before.
func (p *Progress) KnownDay(puzzle *play.Puzzle, date calendar.Day) (setup play.Setup, known bool) {
	day := p.records.Day(puzzle.Name, date)
	if day.Setup == "" {
		return play.Setup{}, false
	}
	setup, err := puzzle.Open(play.ReadQuery(day.Setup))
	return setup, err == nil
}

func (p *Progress) stagedDay() save.Day { return p.records.Day(p.staged.Puzzle.Name, p.day) }

func (p *Progress) addToDay(gain save.Day) {
	gain.Date = p.day
	gain.Setup = p.staged.Query
	p.records.AddDays(p.staged.Puzzle.Name, gain)
}

// KeepHelp must come before a change of the game, before a win is scored, and last.
// Where help lasts, it passes between the attempt and the day. A replay that wins
// has shown the way too.
func (p *Progress) KeepHelp(game *play.Game, allowed policy.Policy) {
	if game == nil {
		return
	}
	game.HelpLasts = allowed.HelpLasts
	switch attempt := game.Attempt(); {
	case !allowed.HelpLasts:
	case p.stagedDay().Helped:
		game.Help()
	case attempt.Helped || attempt.Advised || attempt.Replay && attempt.Won:
		p.addToDay(save.Day{Helped: true})
	}
}

// earnDay stores a win. It counts for the streak on its date; on the day before,
// as a link from further east may come early; and on the day after if it was
// opened in time, as a game may last past midnight.
func (p *Progress) earnDay(mark save.Mark) {
	late := p.today() - p.day
	p.addToDay(save.Day{Mark: mark, Counts: late == 0 || late == -1 || late == 1 && p.stagedDay().Opened})
}

// streak is the number of days in a row that count. Today's puzzle does not
// break it by being still to solve.
func (p *Progress) streak(puzzle *play.Puzzle) (days int) {
	counts := map[calendar.Day]bool{}
	for _, day := range p.records.Days(puzzle.Name) {
		counts[day.Date] = day.Counts
	}
	last := p.today() - 1
	for counts[last+1] {
		last++
	}
	for counts[last-calendar.Day(days)] {
		days++
	}
	return days
}
