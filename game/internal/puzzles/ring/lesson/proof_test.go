package lesson

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets/messages"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func lessonEnglish(t *testing.T) words.Translator { return translator(t, "en") }

func translator(t *testing.T, language string) words.Translator {
	catalogue, err := messages.Catalogue(language)
	if err != nil {
		t.Fatal(err)
	}
	return func(key string) string {
		if catalogue[key] == "" {
			t.Errorf("no message %q", key)
		}
		return catalogue[key]
	}
}

func puzzle() *play.Puzzle {
	return &play.Puzzle{Name: classic.Name, Modes: []*play.Mode{classic.Mode()}}
}

func lessonGame(t *testing.T, seats []int, moves []string, at int) *play.Game {
	setup, err := puzzle().Open(play.Query{"seats": words.List(seats, ",")})
	if err != nil {
		t.Fatal(err)
	}
	game := play.NewGame(setup)
	game.Follow(play.Line{Moves: moves, At: at})
	return game
}

// nodesWith lists everything in a figure that has an attribute.
func nodesWith(attribute string, nodes ...markup.Node) (found []markup.Node) {
	for _, node := range nodes {
		if node.Attr(attribute) != "" {
			found = append(found, node)
		}
		found = append(found, nodesWith(attribute, node.Children...)...)
	}
	return found
}

func everySeating(people int) [][]int {
	if people == 0 {
		return [][]int{{}}
	}
	var all [][]int
	for _, shorter := range everySeating(people - 1) {
		for at := range people {
			all = append(all, slices.Insert(slices.Clone(shorter), at, people))
		}
	}
	return all
}

// observed is what a route really does, found by playing it without the solver.
type observed struct {
	final []int
	// drops is by seat from 0, and walks by child.
	drops, walks []int
	distance     int
}

func observeRoute(first []int, route []string) observed {
	people := len(first)
	o := observed{final: slices.Clone(first), drops: make([]int, people), walks: make([]int, people+1)}
	runner, at := 0, 0
	for _, move := range route {
		seat := play.MustNumber(move) - 1
		walk := (seat - at + people) % people
		o.drops[seat]++
		o.walks[runner] += walk
		o.distance += people + walk
		runner, o.final[seat], at = o.final[seat], runner, seat
	}
	return o
}

// checkProof reads the picture, the bars and the text back, and holds each against the route.
func checkProof(t *testing.T, tr words.Translator, first []int, route []string) {
	people, o := len(first), observeRoute(first, route)
	fail := func(format string, args ...any) {
		t.Helper()
		t.Fatalf("%v by %v: %s", first, route, fmt.Sprintf(format, args...))
	}
	c := learn.Context{Game: lessonGame(t, first, route, len(route)/2), Tr: tr}
	nodes, text := new(proof).show(c), tr.Speak(new(proof).ask(c).Text)

	lettered := map[string][]int{}
	for _, letter := range nodesWith("data-seat", nodes...) {
		lettered[letter.Text] = append(lettered[letter.Text], play.MustNumber(letter.Attr("data-seat"))-1)
	}
	var wantRows []string
	sum := 0
	row := func(cost int, format string, args ...any) {
		sum += cost
		wantRows = append(wantRows, fmt.Sprintf(format, args...)+" | "+strconv.Itoa(sum))
	}
	chords := nodesWith("data-chords", nodes...)
	if len(chords) != len(lettered) {
		fail("%d chords for %d letters", len(chords), len(lettered))
	}
	for i, chord := range chords {
		seats, drops, walk := lettered[cycleName(i)], 0, 0
		for j, seat := range seats {
			if next := seats[(j+1)%len(seats)]; o.final[next] != first[seat] || next == seat {
				fail("the picture sends seat %d to seat %d", seat+1, next+1)
			}
			drops += o.drops[seat]
			walk += o.walks[first[seat]]
		}
		if chord.Attr("data-chords") != strconv.Itoa(len(seats)) {
			fail("chord %d does not join the seats %v", i, seats)
		}
		row(drops*people+walk, "%s: %d drops × %d + walk %d", cycleName(i), drops, people, walk)
	}
	cycles, putOut := sum, o.final[0] == first[0]
	if putOut {
		row(people, "First drop puts %d out: %d", first[0], people)
		row(o.walks[first[0]], "Child %d walks round: %d", first[0], o.walks[first[0]])
		row((o.drops[0]-1)*people, "Child %d sits again: %d", first[0], (o.drops[0]-1)*people)
	}
	if sum != o.distance {
		fail("the causes add up to %d of %d", sum, o.distance)
	}
	row(0, "At least")
	for i, bar := range nodesWith("data-total", nodes...)[:len(wantRows)] {
		if got := bar.Children[0].Text + " | " + bar.Children[1].Text; got != wantRows[i] {
			fail("bar %q, want %q", got, wantRows[i])
		}
	}

	wanted := []string{fmt.Sprintf("in %d cycle", len(chords)), fmt.Sprintf("makes %d;", sum)}
	if putOut {
		wanted = append(wanted, fmt.Sprintf("puts out child %d, who was already home: %d more", first[0], sum-cycles))
	}
	if slices.IsSorted(first) {
		wanted = []string{fmt.Sprintf("at least %d pair", len(chords)), fmt.Sprintf("beats %d × %d = %d.", len(chords), 4*people, sum)}
	}
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			fail("%q lacks %q", text, want)
		}
	}
	if strings.Contains(text, "puts out") != putOut || putOut != (len(nodesWith("data-halo", nodes...)) == 1) {
		fail("put out is %t, against %q or the picture", putOut, text)
	}
	if !strings.Contains(nodes[1].Text, " "+strings.Join(route, ", ")+".") {
		fail("%q names another route", nodes[1].Text)
	}
}

func TestTextBarsAndPictureAgreeOnEveryBestRoute(t *testing.T) {
	tr, random := lessonEnglish(t), rand.New(rand.NewPCG(11, 7))
	rings := slices.Concat(everySeating(3), everySeating(4), everySeating(5), everySeating(6), [][]int{inOrder(7).Seats(), inOrder(8).Seats()})
	for range 60 {
		rings = append(rings, play.Shuffled(7, random.IntN))
	}
	checked := 0
	for _, first := range rings {
		for route := range solver.Solutions(lessonGame(t, first, nil, 0).Setup.Start) {
			if len(route) > 0 {
				checkProof(t, tr, first, route)
				checked++
			}
		}
	}
	t.Logf("%d routes of %d rings", checked, len(rings))
}

func TestTheProofsOfTwoAwkwardRings(t *testing.T) {
	tr := lessonEnglish(t)
	says := func(first []int, index int, want string) {
		route := slices.Collect(solver.Solutions(lessonGame(t, first, nil, 0).Setup.Start))[index]
		if text := tr.Speak(new(proof).ask(learn.Context{Game: lessonGame(t, first, route, 0)}).Text); !strings.Contains(text, want) {
			t.Errorf("%v, route %d: %q lacks %q", first, index+1, text, want)
		}
	}
	says([]int{1, 5, 2, 3, 4, 6}, 0, "in 1 cycle.")
	says([]int{1, 5, 2, 3, 4, 6}, 2, "in 2 cycles.")
	says([]int{1, 6, 2, 4, 3, 5}, 0, "puts out child 1, who was already home: 18 more")
}

// The list under the proof claims the least cost of each ending.
func TestEachEndingCostsWhatTheProofLists(t *testing.T) {
	tr := lessonEnglish(t)
	for _, first := range slices.Concat(everySeating(4), everySeating(5)) {
		game := lessonGame(t, first, nil, 0)
		if game.Solved() || slices.IsSorted(first) {
			continue
		}
		listed := regexp.MustCompile(`gives (.*)\.$`).FindStringSubmatch(new(proof).show(learn.Context{Game: game, Tr: tr})[1].Text)
		if want := words.List(leastByEnding(game.Setup.Start.(ring.Ring)), ", "); listed[1] != want {
			t.Errorf("%v: listed %s, want %s", first, listed[1], want)
		}
	}
}

// leastByEnding is by the seat on which child 1 ends.
func leastByEnding(start ring.Ring) (costs []int) {
	people := len(start.Seats())
	least := leastToSeat(start, math.MaxInt)
	for seat := range people {
		costs = append(costs, least[words.List(ending(people, seat), ",")])
	}
	return costs
}

func TestTheProofExplainsABestRouteWhereverThePlayerIs(t *testing.T) {
	tr, random := lessonEnglish(t), rand.New(rand.NewPCG(3, 5))
	for people := classic.FewestPeople; people <= classic.MostPeople; people++ {
		for _, first := range [][]int{inOrder(people).Seats(), play.Shuffled(people, random.IntN)} {
			game := lessonGame(t, first, nil, 0)
			if game.Solved() {
				continue
			}
			for range 5 {
				s := explainedRouteOf(game)
				if o := observeRoute(first, s.route); o.distance != game.Best().Cost || s.account.total() != o.distance {
					t.Fatalf("%v after %v: the route %v costs %d, and its account %d", first, game.Moves(), s.route, o.distance, s.account.total())
				}
				checkProof(t, tr, first, s.route)
				moves := game.Now().Position.Moves()
				game.Do(play.Move(moves[random.IntN(len(moves))]), 0)
			}
		}
	}
}
