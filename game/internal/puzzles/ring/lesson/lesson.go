// Package lesson teaches why the ring's best is best, and how a computer would search for it.
package lesson

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/solver/ring"
)

// lesson holds what the learner has done to its figures.
type lesson struct {
	mirror mirror
	proof  proof
	// small and large are the searches that are drawn as trees.
	small, large tree
	race         race
	// mayPlay is mayShow of the step in hand, which a control is not told.
	mayPlay bool
}

// The rings that the lesson uses.
const (
	classicPeople   = classic.UsualPeople
	swapPeople      = 4
	smallTreePeople = 3
	largeTreePeople = 4
)

func always(learn.Context) bool { return true }

func New(*learn.Notes) learn.Lesson {
	return &lesson{mirror: gapMirror(), small: tree{people: smallTreePeople}, large: tree{people: largeTreePeople}}
}

// Steps implements learn.Lesson.
func (l *lesson) Steps() []learn.Step {
	usual := queryOf(classicPeople)
	toTheBest := []string{"exchange", "mirror", "bound", "obvious", "waste", "nest"}
	return []learn.Step{
		{Name: "swap", Query: queryOf(swapPeople), Ask: askSwap, Show: showOwnDrops},
		{Name: "exchange", Query: usual, Ask: askExchange, Show: showExchange},
		{Name: "partner", Query: queryOf(classicPeople, "1"), HidesForecast: true, Ask: askPartner, Show: showPartner},
		{Name: "mirror", Query: usual, Needs: []string{"partner"}, Ask: askMirror, Show: l.mirror.show, Do: l.mirror.do},
		{Name: "bound", Query: usual, Needs: toTheBest[:2], Ask: askBound, Show: showBound},
		{Name: "obvious", Query: usual, Needs: toTheBest[:3], Helps: always, Ask: askObvious, Show: showObvious,
			Observe: l.observe, Do: l.unlessHidden(playObvious)},
		{Name: "waste", Query: usual, Needs: toTheBest[:4], Helps: always, Ask: askWaste, Show: showWaste, Do: playObvious},
		{Name: "nest", Query: usual, Needs: toTheBest[:5], Helps: always, Ask: askNest, Show: showNest,
			Observe: l.observe, Do: l.unlessHidden(playNested)},
		{Name: "count", Query: usual, Needs: toTheBest[:3], Ask: askCount, Show: showCount},
		{Name: "routes", Needs: append([]string{"count"}, toTheBest...), Helps: always, Ask: l.proof.askRoutes, Show: l.proof.showRoutes, Do: l.proof.do},
		{Name: "proof", Proof: true, Needs: toTheBest, Helps: always, Ask: l.proof.ask, Show: l.proof.show, Do: l.proof.do},
		l.small.step("search", l.small.askToFinish),
		l.large.step("cut", l.large.askWhyCut),
		{Name: "foresee", Query: queryOf(classicPeople, strayOpening()...), Needs: toTheBest, Ask: askForesee, Show: showForesee},
		{Name: "race", Query: usual, Needs: []string{"nest", "search"}, InFigure: true, Ask: l.race.ask, Show: l.race.show, Do: l.race.do},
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

// mayShow reports whether a step may play its solution for the learner.
func mayShow(c learn.Context) bool { return c.Earned || !c.HideAnswers }

func (l *lesson) observe(c learn.Context) { l.mayPlay = mayShow(c) }

func (l *lesson) unlessHidden(do func(learn.Host, string, string)) func(learn.Host, string, string) {
	return func(host learn.Host, action, arg string) {
		if l.mayPlay {
			do(host, action, arg)
		}
	}
}

func numberCell(number int) learn.Cell { return learn.Cell{Text: strconv.Itoa(number)} }

func secretCell(number int) learn.Cell { return learn.Cell{Text: strconv.Itoa(number), Secret: true} }
