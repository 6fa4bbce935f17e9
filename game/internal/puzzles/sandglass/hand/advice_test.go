package hand

import (
	"flag"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// lists yields every list whose item i is from least to most[i].
func lists(least int, most []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		list := slices.Repeat([]int{least}, len(most))
		for i := 0; i < len(list) && yield(slices.Clone(list)); {
			for i = 0; i < len(list) && list[i] == most[i]; i++ {
				list[i] = least
			}
			if i < len(list) {
				list[i]++
			}
		}
	}
}

func tableFrom(sizes, sand []int) hand.Table {
	table, err := hand.New(sizes, sand)
	if err != nil {
		panic(err)
	}
	return table
}

var long = flag.Bool("long", false, "try larger tables")

// smallTables yields every table of two or three glasses of up to four balls, and of four glasses of up to three.
func smallTables(yield func(hand.Table) bool) {
	largestByGlasses := map[int]int{2: 4, 3: 4, 4: 3}
	if *long {
		largestByGlasses = map[int]int{2: 6, 3: 6, 4: 5, 5: 3}
	}
	for glasses, largest := range largestByGlasses {
		for sizes := range lists(1, slices.Repeat([]int{largest}, glasses)) {
			for sand := range lists(0, sizes) {
				if !yield(tableFrom(sizes, sand)) {
					return
				}
			}
		}
	}
}

func sentences(p words.Phrase) []words.Phrase {
	if p.Key != "join.sentences" {
		return []words.Phrase{p}
	}
	return append(sentences(p.Args[0].(words.Phrase)), sentences(p.Args[1].(words.Phrase))...)
}

// placesIn reads the letters of a value back.
func placesIn(value any) (places []int) {
	text, isText := value.(string)
	if !isText {
		text = fmt.Sprint(value.(words.Phrase).Args...)
	}
	for _, letter := range strings.NewReplacer(",", "", " ", "").Replace(text) {
		places = append(places, int(letter-'A')+1)
	}
	return places
}

func sandIn(value any) (sand []int) {
	for amount := range solver.SplitMoves(value.(string)) {
		sand = append(sand, play.MustNumber(amount))
	}
	return sand
}

// soonest lists the first taps of the shortest ways to some sand, by trying all ways.
func soonest(from hand.Table, sand []int) []int {
	layers := make([]map[string]hand.Table, len(from.Sizes()))
	for i := range layers {
		layers[i] = map[string]hand.Table{"": Tapped(from, i+1)}
	}
	for range 20 {
		var firsts []int
		for i, layer := range layers {
			layers[i] = map[string]hand.Table{}
			for _, table := range layer {
				if table.Solved() {
					continue
				}
				if slices.Equal(table.Sand(), sand) {
					firsts = append(firsts, i+1)
				}
				for place := range len(sand) {
					next := Tapped(table, place+1)
					layers[i][fmt.Sprint(next.Sand(), next.Solved())] = next
				}
			}
		}
		if firsts != nil {
			return firsts
		}
	}
	return nil
}

func turnsAll(t hand.Table, tap int, places []int, turned bool) bool {
	return !slices.ContainsFunc(places, func(place int) bool { return slices.Contains(t.Reach(tap), place) != turned })
}

// isTrue checks one sentence of a hint. Aim is the sand that the hint has named last.
func isTrue(table hand.Table, hinted int, sentence words.Phrase, aim *[]int) bool {
	var turn, leave []int
	switch sentence.Key {
	case "hand.hint.last":
		for i, top := range table.Sand() {
			if slices.Contains(table.Reach(hinted), i+1) {
				top = table.Sizes()[i] - top
			}
			if top != 1 {
				return false
			}
		}
		return placesIn(sentence.Args[0])[0] == hinted
	case "hand.hint.needs":
		*aim = sandIn(sentence.Args[1])
		return Tapped(tableFrom(table.Sizes(), *aim), placesIn(sentence.Args[0])[0]).Solved()
	case "hand.hint.from":
		later := *aim
		*aim = sandIn(sentence.Args[0])
		earlier := tableFrom(table.Sizes(), *aim)
		return slices.ContainsFunc(earlier.Moves(), func(move string) bool {
			return slices.Equal(Tapped(earlier, play.MustNumber(move)).Sand(), later)
		})
	case "hand.hint.there":
		return slices.Equal(Tapped(table, hinted).Sand(), *aim) && placesIn(sentence.Args[0])[0] == hinted
	case "hand.hint.towards":
		leaves := slices.Equal(Tapped(table, hinted).Sand(), sandIn(sentence.Args[1]))
		return leaves && slices.Contains(soonest(table, *aim), hinted) && placesIn(sentence.Args[0])[0] == hinted
	case "hand.hint.turn":
		turn = placesIn(sentence.Args[1])
	case "hand.hint.leave":
		leave = placesIn(sentence.Args[1])
	case "hand.hint.both":
		turn, leave = placesIn(sentence.Args[1]), placesIn(sentence.Args[2])
	}
	// What must be holds of every shortest way, and of no tap that starts none.
	firsts := soonest(table, *aim)
	for tap := 1; tap <= len(*aim); tap++ {
		if obeys := turnsAll(table, tap, turn, true) && turnsAll(table, tap, leave, false); obeys != slices.Contains(firsts, tap) {
			return false
		}
	}
	return slices.Contains(firsts, hinted) && placesIn(sentence.Args[0])[0] == hinted
}

func TestEveryHintOnASmallTableIsTrue(t *testing.T) {
	en, ko := glasstest.English(t), glasstest.Language(t, "ko")
	said := map[string]int{}
	for table := range smallTables {
		best := play.Judge(table)
		if !best.Solvable {
			continue
		}
		hint := advise(table, best.Move, best.Cost-1)
		var aim []int
		for _, sentence := range sentences(hint.Text) {
			said[sentence.Key]++
			if !isTrue(table, hint.Pieces[0], sentence, &aim) || strconv.Itoa(hint.Pieces[0]) != best.Move {
				t.Fatalf("%v: %q is untrue in %q (%q)", table, en.Speak(sentence), en.Speak(hint.Text), ko.Speak(hint.Text))
			}
		}
	}
	if len(said) != 8 {
		t.Errorf("not every sentence was said: %v", said)
	}
}

func TestWithinThreeTapsEveryHintOnALevelNamesTheGlassesThatDecide(t *testing.T) {
	for _, level := range Levels() {
		for table := startOf(t, level.Query); !table.Solved(); {
			best := play.Judge(table)
			hint := sentences(advise(table, best.Move, best.Cost-1).Text)
			if best.Cost <= 3 && hint[len(hint)-1].Key == "hand.hint.towards" {
				t.Errorf("%s: no reason is given at %v", level.Name, table)
			}
			table = Tapped(table, play.MustNumber(best.Move))
		}
	}
}

// Whether the glasses named are apart is the solver's to test. The cause is tested here.
func TestEveryCauseOfALossIsTrue(t *testing.T) {
	said := map[string]int{}
	for table := range smallTables {
		if play.Judge(table).Solvable {
			continue
		}
		remark := explainLoss(table)
		cause := remark.Text.Key
		said[cause]++
		if !slices.Equal(placesIn(remark.Text.Args[0]), table.Apart()) {
			t.Fatalf("%v: %v", table, remark)
		}
		if cause == "hand.apart" {
			continue
		}
		for taps := range lists(1, []int{len(table.Sizes()), len(table.Sizes())}) {
			if cause == "hand.apart.one" {
				if !turnsAll(table, taps[0], remark.Pieces, true) {
					t.Fatalf("%v: a tap at %d leaves %v", table, taps[0], remark.Pieces)
				}
				continue
			}
			deciding := map[string]int{"hand.apart.twos": taps[0], "hand.apart.ones": taps[1]}[cause]
			for _, place := range remark.Pieces {
				runsOut := Tapped(table, taps[0]).Turned(taps[1])[place-1] == 1
				if turnsAll(table, deciding, remark.Pieces, true) || runsOut && !turnsAll(table, deciding, []int{place}, true) {
					t.Fatalf("%v: %s is untrue after %v", table, cause, taps)
				}
			}
		}
	}
	if len(said) != 4 {
		t.Errorf("not every cause was given: %v", said)
	}
}

func TestOneBallOnTopOfEachWinsOnlyBeforeTheDrop(t *testing.T) {
	oneEach := func(sand []int) bool { return slices.Min(sand) == 1 && slices.Max(sand) == 1 }
	told := 0
	for table := range smallTables {
		for _, move := range table.Moves() {
			after, _, _ := table.Play(move)
			if oneEach(table.Turned(play.MustNumber(move))) != after.Solved() {
				t.Fatalf("%v, tap %s: solved is %v", table, move, after.Solved())
			}
			says := slices.ContainsFunc(sentences(narrate(table, move, after)), func(p words.Phrase) bool { return p.Key == "hand.not-yet" })
			if says != oneEach(tableOf(after).Sand()) {
				t.Fatalf("%v, tap %s: the remark is made: %v", table, move, says)
			}
			if says {
				told++
			}
		}
	}
	if told == 0 {
		t.Error("the remark is never made")
	}
}
