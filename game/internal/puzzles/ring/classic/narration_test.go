package classic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func ordered(t testing.TB, people int) ring.Ring {
	t.Helper()
	r, err := ring.New(people)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func played(t testing.TB, r ring.Ring, moves ...string) ring.Ring {
	t.Helper()
	for _, move := range moves {
		next, _, err := r.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		r = next.(ring.Ring)
	}
	return r
}

// smallPositions is every start of 3 to 5 children, and all that can follow.
func smallPositions(t *testing.T) (all []ring.Ring) {
	seen := map[string]bool{}
	add := func(r ring.Ring) {
		if key := fmt.Sprint(r, r.At(), r.Started()); !seen[key] {
			seen[key] = true
			all = append(all, r)
		}
	}
	for people := 3; people <= 5; people++ {
		add(ordered(t, people))
	}
	for i := 0; i < len(all); i++ {
		r := all[i]
		for _, move := range r.Moves() {
			add(played(t, r, move))
		}
		if start, err := ring.Read(r.String()); err == nil {
			add(start)
		}
	}
	if want := 3*24 + 4*120 + 5*720; len(all) < want {
		t.Fatalf("found %d positions, want at least %d", len(all), want)
	}
	return all
}

// nearlySolved has the ordered start, and a runner behind each seat with nearly all hands joined.
func nearlySolved(t *testing.T, people int) []ring.Ring {
	reversed := ordered(t, people).Seats()
	slices.Reverse(reversed)
	solved, err := ring.Read(fmt.Sprint(reversed))
	if err != nil {
		t.Fatal(err)
	}
	positions := []ring.Ring{ordered(t, people), solved, played(t, solved, "1")}
	for seat := 2; seat <= people; seat++ {
		positions = append(positions, played(t, solved, "1", strconv.Itoa(seat)))
	}
	return positions
}

func translator(t *testing.T, language string) words.Translator {
	templates, err := messages.Catalogue(language)
	if err != nil {
		t.Fatal(err)
	}
	return func(key string) string {
		if templates[key] == "" {
			t.Errorf("no message for %s", key)
		}
		return templates[key]
	}
}

// holding finds who holds hands by reading the goal as text, such as ",3,2,1,3,".
func holding(r ring.Ring) (pairs [][2]int) {
	seats := r.Seats()
	goal := ","
	for child := len(seats); child >= 1; child-- {
		goal += strconv.Itoa(child) + ","
	}
	goal += strconv.Itoa(len(seats)) + ","
	for i, child := range seats {
		next := seats[(i+1)%len(seats)]
		if strings.Contains(goal, fmt.Sprintf(",%d,%d,", child, next)) {
			pairs = append(pairs, [2]int{child, next})
		}
	}
	return pairs
}

func TestPromptsAreTrue(t *testing.T) {
	en := translator(t, "en")
	for _, r := range smallPositions(t) {
		text, seats, hands := en.Speak(prompt(r)), r.Seats(), len(holding(r))
		if r.Solved() {
			if text != "" {
				t.Fatalf("%v is solved, and prompts %q", r, text)
			}
			continue
		}
		_, firstCost, _ := r.Play("1")
		_, nextCost, _ := r.Play("2")
		for _, claim := range []struct {
			says  string
			holds bool
		}{
			{fmt.Sprintf("%d+1 is a lap and one seat", nextCost-1), r.At() == 1 && seats[0] == 0},
			{fmt.Sprintf("Tap child %d, on seat 1. The runner drops the first handkerchief there, and runs a lap of %d seats.", seats[0], firstCost), !r.Started()},
			{"Tap any other seat", len(r.Moves()) == len(seats)-1 && r.Runner() != 0},
			{"The circle is still open", r.Started() && r.Runner() == 0},
			{fmt.Sprintf(": %d of %d", hands, len(seats)), hands > 0 || strings.Contains(text, "who count down join hands")},
			{"Hands joined: 0", false},
		} {
			if strings.Contains(text, claim.says) != claim.holds {
				t.Fatalf("%v, runner at %d: %q; want %q in it: %v", r, r.At(), text, claim.says, claim.holds)
			}
		}
	}
}

func TestNamesSayWhoHoldsHandsAndWhereTheRunnerIs(t *testing.T) {
	en := translator(t, "en")
	for _, r := range smallPositions(t) {
		pairs := holding(r)
		for i, piece := range pieces(r) {
			child := r.Seats()[i]
			var partners []string
			for _, pair := range pairs {
				if pair[1] == child {
					partners = slices.Insert(partners, 0, strconv.Itoa(pair[0]))
				}
				if pair[0] == child {
					partners = append(partners, strconv.Itoa(pair[1]))
				}
			}
			want := fmt.Sprintf("Seat %d: child %d.", i+1, child)
			if partners != nil {
				want += " Holds hands with " + strings.Join(partners, " and ") + "."
			}
			if r.At() == i+1 {
				want += fmt.Sprintf(" The runner, child %d, stands behind it.", r.Runner())
			}
			if got := en.Speak(piece.Name); got != want {
				t.Fatalf("%v: %q, want %q", r, got, want)
			}
		}
	}
}

func TestPreviewsAndReportsGiveTheSolversPrice(t *testing.T) {
	en := translator(t, "en")
	for _, r := range smallPositions(t) {
		seats := r.Seats()
		for i, sitter := range seats {
			move, people := strconv.Itoa(i+1), len(seats)
			next, cost, err := r.Play(move)
			want := fmt.Sprintf("One lap (%d) + %d seats = %d.", people, cost-people, cost)
			switch {
			case err != nil || r.Solved():
				want = ""
			case cost == people:
				want = fmt.Sprintf("The first drop costs one lap (%d).", cost)
			case cost == people+1:
				want = strings.Replace(want, "seats", "seat", 1)
			}
			if got := en.Speak(preview(r, 0, i+1)); got != want {
				t.Fatalf("%v, seat %s: %q, want %q", r, move, got, want)
			}
			if err != nil {
				continue
			}
			want = fmt.Sprintf("Child %d ran a lap and took seat %s.", r.Runner(), move)
			if ahead := cost - len(r.Seats()); ahead > 0 {
				want = fmt.Sprintf("Child %d took seat %s: a lap + %d seats.", r.Runner(), move, ahead)
				want = strings.Replace(want, "+ 1 seats", "+ 1 seat", 1)
			}
			if !next.Solved() {
				want += fmt.Sprintf(" Now child %d runs.", sitter)
			}
			if got := en.Speak(narrate(r, move, next)); got != want {
				t.Fatalf("%v, seat %s: %q, want %q", r, move, got, want)
			}
		}
	}
}

// Each hint is checked against what happens when the later hints are followed.
func TestHintsComeTrue(t *testing.T) {
	en, used := translator(t, "en"), map[int]bool{}
	// Only in a larger ring is it ever best to borrow a seat.
	for _, r := range slices.Concat(smallPositions(t), nearlySolved(t, 8), nearlySolved(t, 11)) {
		if r.Solved() {
			continue
		}
		move := play.Judge(r).Move
		seat, after := play.MustNumber(move), played(t, r, move)
		runner, sitter := r.Runner(), after.Runner()
		end, spent, runsAgain := after, 0, false
		for !end.Solved() {
			next, cost, _ := end.Play(play.Judge(end).Move)
			end = next.(ring.Ring)
			spent += cost
			runsAgain = runsAgain || end.Runner() == runner
		}
		sittersEnd := slices.Index(end.Seats(), sitter) + 1
		left := fmt.Sprintf(". After this drop, %d to go.", spent)
		claims := []struct {
			says  string
			holds bool
		}{
			{". It closes the circle.", len(holding(after)) == len(after.Seats())},
			{": the first drop is always there" + left, slices.Equal(r.Moves(), []string{move})},
			{fmt.Sprintf(": child %d can stay there to the end", runner) + left, !runsAgain},
			{fmt.Sprintf(": child %d only borrows it, and child %d comes back later", runner, sitter) + left, runsAgain && sittersEnd == seat},
			{fmt.Sprintf(": child %d waits there for now, so child %d can move to a new seat", runner, sitter) + left, runsAgain && sittersEnd != seat && sittersEnd > 0},
			{fmt.Sprintf(": child %d waits there for now, and moves on later", runner) + left, runsAgain && end.Seats()[seat-1] != runner},
		}
		hint := advise(r, move, play.Judge(after).Cost)
		text, isTrue := en.Speak(hint.Text.Then(hint.Left)), false
		for i, claim := range claims {
			if text == "Drop behind seat "+move+claim.says {
				isTrue = claim.holds
				used[i] = true
			}
		}
		if !isTrue || !slices.Equal(hint.Pieces, []int{seat}) {
			t.Fatalf("%v, runner at %d: %q at %v, but it ends as %v", r, r.At(), text, hint.Pieces, end)
		}
		if alone := en.Speak(hint.Text); strings.Contains(alone, "to go") || strings.Contains(alone, "closes") {
			t.Fatalf("%v: %q tells what is left", r, alone)
		}
	}
	if len(used) != 6 {
		t.Errorf("only the reasons %v were given", used)
	}
}

func TestCaptionsAreShort(t *testing.T) {
	for language, most := range map[string]int{"en": 125, "ko": 85} {
		tr, r := translator(t, language), ordered(t, MostPeople)
		moves, _, _ := solver.Solve(r)
		for _, move := range moves {
			next := played(t, r, move)
			hint := advise(r, move, play.Judge(next).Cost)
			for _, caption := range []words.Phrase{narrate(r, move, next).Then(prompt(next)), hint.Text.Then(hint.Left)} {
				if text := tr.Speak(caption); utf8.RuneCountInString(text) > most {
					t.Errorf("%q has more than %d characters", text, most)
				}
			}
			r = next
		}
	}
}

func TestTheGuideShowsWhatItSays(t *testing.T) {
	var costs, hands []int
	var last ring.Ring
	for _, step := range howToPlay(play.Setup{}) {
		link := play.ReadLink("#/ring?" + step.Query)
		setup, line := link.Read(puzzle())
		before := played(t, setup.Start.(ring.Ring), line.Moves[:line.At]...)
		move := line.Moves[line.At]
		if !slices.Equal(step.Pieces, []int{play.MustNumber(move)}) {
			t.Errorf("%s points at %v", step.Query, step.Pieces)
		}
		_, cost, _ := before.Play(move)
		last = played(t, before, line.Moves[line.At:]...)
		costs = append(costs, cost)
		hands = append(hands, len(holding(last)))
	}
	if costs[0] != 4 || costs[1] != 4+2 || hands[2] <= hands[1] || !last.Solved() {
		t.Errorf("the steps cost %v, join %v hands and end at %v", costs, hands, last)
	}
}
