package navigation

import (
	"math"
	"slices"
	"strings"

	"hopdropflip/game/internal/calendar"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// A search has this long before the page is drawn again, and longer while there is no game to draw.
const sliceSeconds, firstSliceSeconds = 0.012, 0.5

// order is a graded deal or a day's puzzle that has been asked for.
type order struct {
	// search is nil once it is over.
	search deal.Search
	// It has a wish or a day.
	wish deal.Wish
	day  calendar.Day

	found deal.Deal
	err   error
	// link is what asked for it, with its entry, or nil for a button.
	link  *play.Link
	entry Entry
}

func (n *Navigator) orderDeal(wish deal.Wish) *order {
	return &order{wish: wish, search: deal.Graded(wish, uint64(n.Random(math.MaxInt32)), n.Progress.Staleness(wish.Puzzle))}
}

func (n *Navigator) orderDay(puzzle *play.Puzzle, day calendar.Day) *order {
	if setup, known := n.Progress.KnownDay(puzzle, day); known {
		return &order{day: day, found: deal.Deal{Setup: setup}}
	}
	return &order{day: day, search: deal.OfDay(puzzle, day)}
}

// work searches for one slice of time, and reports whether the order is ready.
func (n *Navigator) work(o *order) (ready bool) {
	seconds := sliceSeconds
	if n.game() == nil {
		seconds = firstSliceSeconds
	}
	for end := n.Clock() + seconds; o.search != nil; {
		if o.search.Step() {
			o.found, o.err = o.search.Result()
			o.search = nil
		} else if n.Clock() >= end {
			break
		}
	}
	return o.search == nil
}

// Dealing reports whether an order is waiting. A move or another game cancels it.
func (n *Navigator) Dealing() bool { return n.waiting != nil }

// DealingLink reports whether a link's is, so that its game is not yet on the stage.
func (n *Navigator) DealingLink() bool { return n.Dealing() && n.waiting.link != nil }

// Work goes on with it, and reports whether Deliver must follow.
func (n *Navigator) Work() (ready bool) { return n.Dealing() && n.work(n.waiting) }

// Deliver goes to its game.
func (n *Navigator) Deliver() {
	o := n.waiting
	n.waiting = nil
	switch {
	case o.link != nil:
		n.visit(o.entry, *o.link, o)
	case o.err != nil:
		n.welcome(words.Explain(o.err))
	default:
		n.choose(o.found.Setup).Reopen()
		if o.day != 0 {
			n.closeLesson() // a step that shows moves would be lasting help
		}
		n.noteDelivered(o)
		n.welcomeBack(o.news())
		n.Board.TakeFocus()
	}
}

func (n *Navigator) place(o *order) {
	n.wait(o)
	if n.work(o) {
		n.Deliver()
	}
}

func (n *Navigator) wait(o *order) {
	n.waiting = o
	n.Effects.Close = true
	n.game().Settle()
	n.welcome(words.Phrase{})
	n.Notices.Say(words.Say("deal.waiting"))
}

// noteDelivered is for when its setup is on the stage. No level leads back to
// that, so it is the game to open next time.
func (n *Navigator) noteDelivered(o *order) {
	if o.day != 0 {
		n.Progress.OpenDay(o.day)
	} else {
		n.Progress.NoteDeal(o.found.Setup, o.wish.Grade, o.wish.Sized() && !o.found.Resized)
	}
	if n.Policy().Bookmarks && n.game().Len() == 0 {
		n.Progress.Bookmark(o.found.Setup)
	}
}

// news tells how the deal differs from the wish.
func (o *order) news() (news words.Phrase) {
	if o.found.Resized {
		news = words.Say("deal.resized." + string(o.wish.Grade))
	}
	if o.found.Repeat {
		news = news.Then(words.Say("deal.repeat"))
	}
	return news
}

func (n *Navigator) deal(wish deal.Wish) {
	if wish.Mode.Deals != nil && slices.Contains(play.Grades(), wish.Grade) {
		n.place(n.orderDeal(wish))
	}
}

// Deal takes one of the tab's modes and a grade, with a space between. It keeps the rules in hand.
func (n *Navigator) Deal(modeAndGrade string) {
	name, grade, _ := strings.Cut(modeAndGrade, " ")
	setup := n.game().Setup
	for _, mode := range setup.Puzzle.Modes {
		if mode.Name != name {
			continue
		}
		wish := deal.Wish{Puzzle: setup.Puzzle, Mode: mode, Grade: play.Grade(grade), Query: play.Query{}}
		if mode == setup.Mode && mode.Deals != nil {
			wish = n.wishLikeGame(wish.Grade).OfAnySize()
		}
		n.deal(wish)
	}
}

func (n *Navigator) wishLikeGame(grade play.Grade) deal.Wish {
	setup := n.game().Setup
	return deal.Wish{Puzzle: setup.Puzzle, Mode: setup.Mode, Grade: grade, Query: play.ReadQuery(setup.Query)}
}

// DealSized deals that grade at the size and under the rules in hand.
func (n *Navigator) DealSized(grade string) { n.deal(n.wishLikeGame(play.Grade(grade))) }

// DealAnother follows a deal with one like it.
func (n *Navigator) DealAnother() {
	last, dealt := n.Progress.DealOf(n.game().Setup)
	if !dealt || n.game().Setup.Mode.Deals == nil {
		return
	}
	wish := n.wishLikeGame(last.Grade)
	if !last.Sized {
		wish = wish.OfAnySize()
	}
	n.deal(wish)
}

// OpenDay goes to the tab's puzzle of a date.
func (n *Navigator) OpenDay(date string) {
	puzzle := n.game().Setup.Puzzle
	if day, ok := calendar.Read(date); ok && deal.HasDays(puzzle) {
		n.place(n.orderDay(puzzle, day))
	}
}
