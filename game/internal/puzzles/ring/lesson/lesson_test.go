package lesson

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/solver"
)

func TestASwapWithChildOneCostsFourLaps(t *testing.T) {
	for people := classic.FewestPeople; people <= classic.MostPeople; people++ {
		for seat := 2; seat <= people; seat++ {
			want := inOrder(people).Seats()
			want[0], want[seat-1] = seat, 1
			o := observeRoute(inOrder(people).Seats(), exchangeMoves(seat))
			if !slices.Equal(o.final, want) || o.distance != 4*people || exchangeCost(people) != o.distance {
				t.Errorf("%d people, seat %d: %+v", people, seat, o)
			}
		}
	}
}

func TestAMirrorSeatsOnlyThoseOnItsLine(t *testing.T) {
	tr := lessonEnglish(t)
	want := []string{"through seats 1 and 5", "between seats 1 and 2, and between 5 and 6", "through seats 2 and 6", "between seats 2 and 3, and between 6 and 7",
		"through seats 3 and 7", "between seats 3 and 4, and between 7 and 8", "through seats 4 and 8", "between seats 4 and 5, and between 8 and 1"}
	for m := range mirror(classicPeople) {
		var seated []int
		if m%2 == 0 {
			seated = []int{int(m)/2 + 1, int(m)/2 + 5}
		}
		a := m.account()
		if line := tr.Speak(m.line()); !strings.Contains(line, want[m]) || !slices.Equal(a.seated(), seated) || 2*len(a.cycles)+len(seated) != classicPeople {
			t.Errorf("mirror %d: %q seats %v, with %d pairs", m, line, a.seated(), len(a.cycles))
		}
		if !lessonGame(t, a.final, nil, 0).Solved() {
			t.Errorf("mirror %d does not reverse the ring", m)
		}
	}
	if counts, total := routesByMirror(); counts != [classicPeople]int{2: 12, 4: 12, 6: 12} || total != 36 {
		t.Errorf("the routes by mirror are %v, %d in all", counts, total)
	}
}

func TestOnlyChildZeroWastesAnything(t *testing.T) {
	for people := classic.FewestPeople; people <= classic.MostPeople; people++ {
		plan, distance := obviousPlan(people)
		if waste := observeRoute(inOrder(people).Seats(), plan).walks[0]; distance != 4*people*((people-1)/2)+waste {
			t.Errorf("%d people: the plan runs %d, and child 0 walks %d", people, distance, waste)
		}
	}
	for route := range solver.Solutions(inOrder(classicPeople)) {
		if observeRoute(inOrder(classicPeople).Seats(), route).walks[0] != 0 {
			t.Errorf("child 0 walks in %v", route)
		}
	}
}

func TestEachBranchOfATreeIsToldTruly(t *testing.T) {
	for _, people := range []int{smallTreePeople, largeTreePeople} {
		first := inOrder(people).Seats()
		tr, search := lessonEnglish(t), tree{notes: &learn.Notes{}, people: people, game: lessonGame(t, first, nil, 0)}
		limit := 5 * people
		for i, b := range search.all() {
			search.growTo(i + 1)
			distance, want := observeRoute(first, b.moves).distance, "go deeper"
			switch solved := search.game.Solved(); {
			case distance > limit:
				want = "so cut"
			case solved && distance < limit:
				want = "limit falls"
			case solved:
				want = "right at the limit"
			}
			report := tr.Speak(search.report())
			if !strings.Contains(report, want) || b.limit != limit || b.Distance != distance || search.game.Now().Spent != distance {
				t.Errorf("%d people, %v at %d with the limit %d: %q", people, b.moves, distance, limit, report)
			}
			if marks := nodesWith("data-visit", search.draw(tr, report)); len(marks) != i+1 || marks[i].Attr("data-visit") != strings.Join(b.moves, ",") {
				t.Errorf("%d people: the picture of visit %d has %d marks", people, i+1, len(marks))
			}
			if search.game.Solved() {
				limit = min(limit, distance)
			}
		}
		if limit != 4*people || len(search.all()) != new(race).visits(people).CutOff {
			t.Errorf("%d people: %d visits end at %d", people, len(search.all()), limit)
		}
	}
}

func TestTheBranchThatIsForeseen(t *testing.T) {
	spent, left, best := strayBranch(learn.Context{})
	_, _, end := trace(inOrder(classicPeople), strayOpening())
	if spent != 41 || best != 96 || left > play.Judge(end).Cost || spent+left <= best || left != backtrack.AtLeast(end) {
		t.Errorf("%d run and %d left, against %d", spent, left, best)
	}
}

func TestTheWorksheetsKey(t *testing.T) {
	sheet := New(&learn.Notes{}).Worksheet(lessonEnglish(t))
	row := func(cells []learn.Cell) (text string) {
		for _, cell := range cells[1:] {
			text += cell.Text + " "
		}
		return strings.TrimSpace(text)
	}
	for _, check := range []struct {
		exercise, row int
		want          string
	}{
		{0, 3, "4 10 16"}, {3, 0, "1 1 2 2 3 3 4 4"}, {3, 2, "12 16 40 48 84 96 144 160"}, {4, 3, "8 22 32 41 53 65 74 84 98"},
		{5, 0, "1 2 3 5 3 6 2 7 1"}, {6, 1, "7 go on"}, {6, 2, "12 solved"}, {6, 4, "15 cut"}, {6, 7, "12 solved"}, {6, 8, "13 cut"},
	} {
		if got := row(sheet[check.exercise].Table.Rows[check.row]); got != check.want {
			t.Errorf("exercise %d, row %d: %s, want %s", check.exercise+1, check.row+1, got, check.want)
		}
	}
}
