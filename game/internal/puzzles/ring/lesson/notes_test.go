package lesson

import (
	"slices"
	"testing"

	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/save"
)

func TestTheFiguresOutlastAReload(t *testing.T) {
	l := newLearner(t, "en", false)
	l.follow("mirror").do("turn", "").do("turn", "")
	l.follow("routes").do("page", "2")
	l.follow("search").do("step", "").do("step", "")
	l.follow("cut").do("step", "")
	l.follow("race").do("count", "")

	l.reload().follow("mirror").says("between seats 4 and 5")
	l.follow("routes").says("25 to 36")
	l.follow("search").says("Seats 1, 2: distance 7").do("step", "").says("limit falls to 12")
	l.follow("cut").says("Seats 1: distance 4")
	l.follow("race").says("6 9851 96 6 7 ? ? ?", "Count for 7")
	l.Open("people=9")
	l.follow("routes").says("1 to 12")
}

func TestLookingAtAStepWritesNoNote(t *testing.T) {
	l := newLearner(t, "en", false)
	for _, step := range l.course.Names() {
		l.follow(step).view()
	}
	if notes := save.NewRecords(l.storage).Lesson(classic.Name).Notes; len(notes) > 0 {
		t.Errorf("the notes are %v", notes)
	}
}

func TestJunkNotesAreNoNotes(t *testing.T) {
	views := func(l *learner) (all []string) {
		for _, step := range l.course.Names() {
			all = append(all, l.follow(step).view())
		}
		l.Open("people=24")
		return append(all, l.follow("routes").view(), l.view())
	}
	want := views(newLearner(t, "en", false))
	for _, junk := range []string{
		"x", "-1", "39", "1.5", "99999999999999999999", "5 9", "-5 -9", "9 0", "<b> 1",
		"people=8 3", "people=8 -1", "people=24 99999999", "people=24 9223372036854775807",
	} {
		l := newLearner(t, "en", false)
		notes := map[string]string{mirrorNote: junk, pageNote: junk, "tree-3": junk, "tree-4": junk, visitsNote(6): junk, visitsNote(8): junk}
		save.NewRecords(l.storage).SetLesson(classic.Name, save.Lesson{Notes: notes})
		if got := views(l.reload()); !slices.Equal(got, want) {
			t.Errorf("the note %q changes a step", junk)
		}
	}
}

func TestARunEndsWhenAnotherTabFinishesTheTree(t *testing.T) {
	l := newLearner(t, "en", false).follow("search").do("run", "")
	other := newLearner(t, "en", false)
	other.storage = l.storage
	other.reload().follow("search").finishStep()
	l.course.Reload()
	l.course.Tick(slowestVisit)
	if l.observe().says("Finished after 9 positions").course.Busy() {
		t.Error("the run goes on")
	}
}
