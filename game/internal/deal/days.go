package deal

import (
	"hash/fnv"
	"math/big"

	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// No day's puzzle comes again within a year, by construction:
//
//   - Each weekday has its own range of luck, so two weekdays share no puzzle.
//   - A hash parts the candidates into piles. A run of weeks deals from one pile
//     in one shuffled order, each week the next that suits, so those all differ.
//   - The runs take the piles in turn, and a pile rests for 54 weeks.
//
// So a weekday needs weeksInRun starts in every pile, which any 60 weeks prove.
const (
	piles      = 10
	weeksInRun = 6
	// mostDraws only stops a deck that has too few. The tests show that none has.
	mostDraws = 200_000
)

func modeOfDays(puzzle *play.Puzzle) *play.Mode { return puzzle.Dealer(puzzle.Modes[0]) }

// HasDays reports whether the puzzle has a day's puzzle.
func HasDays(puzzle *play.Puzzle) bool {
	mode := modeOfDays(puzzle)
	return mode != nil && mode.Deals.Week != [calendar.DaysInWeek]int{}
}

// GradeOn is the grade at the hard end of a day's range.
func GradeOn(puzzle *play.Puzzle, day calendar.Day) play.Grade {
	return gradeOf(oneIn(modeOfDays(puzzle).Deals.Week[day.Weekday()]))
}

// OfDay searches for the day's puzzle, of a tab that HasDays.
func OfDay(puzzle *play.Puzzle, day calendar.Day) Search {
	mode := modeOfDays(puzzle)
	run := day.Week() / weeksInRun
	s := &daySearch{day: day, week: mode.Deals.Week, pile: run % piles, earlier: day.Week() % weeksInRun}
	wish := Wish{Puzzle: puzzle, Mode: mode, Grade: GradeOn(puzzle, day), Query: play.Query{}}
	s.dealer, s.err = newDealer(wish, uint64(run*calendar.DaysInWeek+day.Weekday()))
	return s
}

type daySearch struct {
	dealer
	day  calendar.Day
	week [calendar.DaysInWeek]int
	pile int
	// earlier counts the starts still to pass over, which are those of the run's earlier weeks.
	earlier int
	err     error
}

func (s *daySearch) Step() (over bool) {
	switch {
	case s.luck != nil:
		if chance, known := s.measure(); known && s.suitsWeekday(chance) {
			s.earlier--
		}
	case s.err != nil, s.earlier < 0:
		return true
	case s.draws == mostDraws:
		s.err = words.Say("day.none", s.day.String())
	default:
		if candidate := s.draw(); candidate != "" && pileOf(candidate) == s.pile {
			s.take(candidate)
		}
	}
	return false
}

func (s *daySearch) suitsWeekday(chance *big.Rat) bool {
	weekday := s.day.Weekday()
	harderThanYesterday := weekday == 0 || chance.Cmp(oneIn(s.week[weekday-1])) < 0
	return gradeOf(chance) != "" && harderThanYesterday && chance.Cmp(oneIn(s.week[weekday])) >= 0
}

func (s *daySearch) Result() (Deal, error) { return Deal{Setup: s.inHand}, s.err }

func pileOf(candidate string) int {
	hash := fnv.New32()
	hash.Write([]byte(candidate))
	return play.NewDice(uint64(hash.Sum32())).Roll(piles) // a roll mixes all the bits
}
