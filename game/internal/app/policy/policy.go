// Package policy decides, in one place, what the page may show, score and store.
// No other part asks whether a link hides the answers or embeds the page.
package policy

// Circumstances is all that a policy depends on.
type Circumstances struct {
	// HideAnswers and Embedded are the link's answers=0 and embed=1.
	HideAnswers, Embedded bool
	CoachOn               bool
	// InLesson says that a step is showing, and Proving that it is one which
	// tells the best of the game on the stage.
	InLesson, Proving bool
	// Studying says that the game's verdicts are not yet known.
	Studying bool
	// Daily says that the game is a day's puzzle.
	Daily bool
}

// Policy is what is allowed. The zero Policy allows nothing.
type Policy struct {
	// Answers offers what the solver knows: Hint, Watch, the coach, the way back
	// from a loss, stars, and a lesson's answers and key.
	Answers bool
	// Coach labels every move, and tells of a loss before it can be seen.
	Coach bool
	// Costs lets the status, a hint and the review tell the least cost. A lesson
	// asks for that number before it tells.
	Costs bool
	// Score shows the best beside the cost, and Card puts a win's card on the scene.
	Score, Card bool
	// HelpLasts makes help in one attempt count in all that follow, on any visit.
	HelpLasts bool
	// ScoreWaits shows the search's progress in place of that best.
	ScoreWaits bool

	// WholePage has the panels and the ways to other games and steps, and uses
	// the browser's history. Without it the page is a guest in someone else's.
	WholePage bool
	// StoresGames keeps attempts and a lesson's answers beyond the visit, and
	// Bookmarks makes the game on the stage the one that the next visit opens.
	StoresGames, Bookmarks bool
	// StoresWins counts a win among the visitor's own results and marks.
	StoresWins bool
	// ScoresWatching counts one in which they made no move. A guest page may have played by itself.
	ScoresWatching bool
}

// Decide gives the policy for some circumstances.
func Decide(c Circumstances) Policy {
	answers := !c.HideAnswers
	return Policy{
		Answers:        answers,
		Coach:          answers && c.CoachOn,
		Costs:          answers && !c.Studying && (!c.InLesson || c.Proving),
		Score:          answers && !c.InLesson,
		ScoreWaits:     answers && !c.InLesson && c.Studying,
		Card:           !c.InLesson,
		HelpLasts:      c.Daily,
		WholePage:      !c.Embedded,
		StoresGames:    !c.Embedded,
		Bookmarks:      !c.Embedded && !c.InLesson,
		StoresWins:     !c.Embedded || !c.InLesson,
		ScoresWatching: !c.Embedded,
	}
}
