// Package lesson teaches why the ring's best is best, and how a computer would search for it.
package lesson

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/ring"
)

// lesson holds the figures that the learner can work.
type lesson struct {
	dial  mirrorDial
	proof proof
	// small and large are the searches that are drawn as trees.
	small, large tree
	race         race
}

// The rings that the lesson uses.
const (
	classicPeople   = classic.UsualPeople
	swapPeople      = 4
	smallTreePeople = 3
	largeTreePeople = 4
)

// New keeps in the notes the mirror's place, the page of routes, how far each
// tree has grown, and the race's counts.
func New(notes *learn.Notes) learn.Lesson {
	return &lesson{
		dial:  mirrorDial{notes},
		proof: proof{notes: notes},
		small: tree{notes: notes, people: smallTreePeople},
		large: tree{notes: notes, people: largeTreePeople},
		race:  race{notes: notes},
	}
}

// Steps implements learn.Lesson.
func (l *lesson) Steps() []learn.Step {
	usual := queryOf(classicPeople)
	toTheBest := []string{"exchange", "mirror", "bound", "obvious", "waste", "nest"}
	return []learn.Step{
		{Name: "swap", Query: queryOf(swapPeople), Helps: listsTheSwap, Ask: askSwap, Show: showOwnDrops},
		{Name: "exchange", Query: usual, Ask: askExchange, Show: showExchange},
		{Name: "partner", Query: queryOf(classicPeople, "1"), HidesForecast: true, Ask: askPartner, Show: showPartner},
		{Name: "mirror", Query: usual, Needs: []string{"partner"}, Ask: askMirror, Show: l.dial.show, Do: l.dial.do},
		{Name: "bound", Query: usual, Needs: toTheBest[:2], Ask: askBound, Show: showBound},
		{Name: "obvious", Query: usual, Needs: toTheBest[:3], Helps: dictatesAWin, Ask: askObvious, Show: showObvious, Do: onceTold("obvious", playObvious)},
		{Name: "waste", Query: usual, Needs: toTheBest[:4], Helps: dictatesAWin, Ask: askWaste, Show: showWaste, Do: playObvious},
		{Name: "nest", Query: usual, Needs: toTheBest[:5], Ask: askNest, Show: showNest, Do: onceTold("nest", playNested)},
		{Name: "count", Query: usual, Needs: toTheBest[:3], Ask: askCount, Show: showCount},
		{
			Name: "routes", Method: words.Say("ring.routes.method"), Helps: hasRoute,
			Ask: l.proof.askRoutes, Show: l.proof.showRoutes, Do: l.proof.do,
		},
		{
			Name: "proof", Proof: true, Method: words.Say("ring.proof.method"), Helps: hasRoute,
			Ask: l.proof.ask, Show: l.proof.show, Do: l.proof.do,
		},
		l.small.step("search", nil, l.small.askToFinish),
		// This tree finds the first step's route.
		l.large.step("cut", []string{"swap"}, l.large.askWhyCut),
		{Name: "foresee", Query: queryOf(classicPeople, strayOpening()...), Needs: toTheBest, Ask: askForesee, Show: showForesee},
		{Name: "race", Query: usual, Needs: []string{"nest", "search"}, InFigure: true, Ask: l.race.ask, Guesses: l.race.guesses, Show: l.race.show, Do: l.race.do},
	}
}

// queryOf is the link's parameters for an ordered ring after some moves.
func queryOf(people int, moves ...string) string {
	query := "people=" + strconv.Itoa(people)
	if len(moves) > 0 {
		query += "&moves=" + strings.Join(moves, ",")
	}
	return query
}

// inOrder is the ordered start of one of the lesson's own sizes.
func inOrder(people int) ring.Ring {
	start, err := ring.New(people)
	if err != nil {
		panic("ring: the lesson uses a size that the solver refuses: " + err.Error())
	}
	return start
}

// onceTold guards a control that plays a step's answer.
func onceTold(step string, do func(learn.Host, string, string)) func(learn.Host, string, string) {
	return func(host learn.Host, action, arg string) {
		if host.Context.MayTell(step) {
			do(host, action, arg)
		}
	}
}

func numberCell(number int) learn.Cell { return learn.Cell{Text: strconv.Itoa(number)} }

func secretCell(number int) learn.Cell { return learn.Cell{Text: strconv.Itoa(number), Secret: true} }
