package paste_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

// A writer writes games as people might, with noise round them.
type writer struct{ *rand.Rand }

func pick[T any](w writer, choices ...T) T { return choices[w.IntN(len(choices))] }

// fill replaces each % by a small number, and each ¤ by one of any size.
func (w writer) fill(template string) string {
	for strings.Contains(template, "%") {
		template = strings.Replace(template, "%", strconv.Itoa(1+w.IntN(9)), 1)
	}
	return strings.ReplaceAll(template, "¤", strconv.Itoa(w.IntN(pick(w, 10, 300, 3000))))
}

func (w writer) noise() (lines []string) {
	for range w.IntN(3) {
		lines = append(lines, w.fill(pick(w, "", "Exercise %", "Lesson ¤", "Exercise %.%", "Homework 2026-1%-2%", "2026-0%-1%", "%/1%/2026",
			"2026. %. %.", "%월 %일 숙제", "%학년 %반 ¤번", "Name: ______", "Name ______ Date ______", "______", "이름: (    )", "Answer: ____", "-----",
			"## Puzzle %", "Page % of %", "Class %-%", "Room ¤", "Total: ¤", "Time: 0.00% s", "Part A - B", "Posted at 1%:3% by Kim", "```",
			"See https://example.org/%/%/%", "We tried it % times.", "문제 %.", "Version %.%.%", "* * *", "===")))
	}
	return lines
}

// page numbers or bullets the lines, adds remarks, and surrounds them with noise.
func (w writer) page(lines []string) string {
	label := pick(w, "", "", "§) ", "§. ", "(§) ", "[§] ", "#§ ", "Step §: ", "§단계: ", "- ", "* ", "• ", "=> ", "  ")
	remark := pick(w, "", "", " // note %", " # note %", " (% points)", " (좋아요)")
	if label == "[§] " && strings.Contains(lines[0], "] [") {
		label = "" // it would be one more piece
	}
	first := pick(w, 0, 1, 1+w.IntN(9))
	all := w.noise()
	for i, line := range lines {
		all = append(all, strings.ReplaceAll(label, "§", strconv.Itoa(first+i))+line+w.fill(remark))
	}
	return strings.Join(append(all, w.noise()...), pick(w, "\n", "\r\n", "\n\n"))
}

// listing gives a way to write a list of items.
func (w writer) listing(separators ...string) func([]string) string {
	separator := pick(w, append(separators, " ", ",", ", ", "\t", " | ", "] [", "', '")...)
	before, after := "", ""
	switch separator {
	case "] [":
		before, after = "[", "]"
	case "', '":
		before, after = "['", "']"
	case ", ":
		before, after = pick(w, "[", "(", "{"), "]"
		after = map[string]string{"[": "]", "(": ")", "{": "}"}[before]
	}
	return func(items []string) string { return before + strings.Join(items, separator) + after }
}

// A sample is a start, a way to write its positions, and their reader.
type sample struct {
	start solver.Position
	write func(solver.Position) string
	read  func(string) string
}

func (w writer) row() sample {
	symbols := pick(w, []string{"L", "_", "R"}, []string{"L", "0", "R"}, []string{"L", ".", "R"}, []string{">", "_", "<"}, []string{"G", "_", "B"},
		[]string{"G", "-", "B"}, []string{"1", "0", "2"}, []string{"🐸", "🪨", "🐢"}, []string{"좌", "_", "우"},
		[]string{"-1", "0", "1"}, []string{"frog", "gap", "toad"})
	list := w.listing()
	if len([]rune(symbols[0])) == 1 {
		list = w.listing("", "", "")
	}
	start := check.Must(frogs.New(1+w.IntN(5), 1+w.IntN(5), pick(w, 1, 1, 2)))
	return sample{start, func(p solver.Position) string {
		var items []string
		for _, stone := range p.String() {
			items = append(items, symbols[strings.IndexRune("L_R", stone)])
		}
		return list(items)
	}, asFrogs}
}

func (w writer) order(isRing bool) sample {
	order := w.Perm(3 + w.IntN(9))
	for i := range order {
		order[i]++
	}
	list := w.listing("-", " → ", ";")
	write := func(p solver.Position) string { return list(strings.Split(p.String(), ",")) }
	if isRing {
		return sample{check.Must(ring.Read(text.Join(order))), write, asRing}
	}
	return sample{check.Must(sandglass.Read(text.Join(order), sandglass.Goal{})), write, asOrder}
}

// wander makes up to so many random moves, other than a sandglass's minute.
func (w writer) wander(p solver.Position, most int) (moves []string, positions []solver.Position) {
	positions = append(positions, p)
	for range most {
		legal := slices.DeleteFunc(p.Moves(), func(move string) bool { return move == "t" })
		if len(legal) == 0 {
			break
		}
		moves = append(moves, pick(w, legal...))
		p, _, _ = p.Play(moves[len(moves)-1])
		positions = append(positions, p)
	}
	return moves, positions
}

// moveLines writes moves as one list, one to a line, or from stone to stone.
func (w writer) moveLines(moves []string, positions []solver.Position) []string {
	if _, isRow := positions[0].(frogs.Row); !isRow || w.IntN(2) == 0 {
		return pick(w, moves, []string{strings.Join(moves, pick(w, ",", ", ", " ", " → "))})
	}
	var lines []string
	format := pick(w, "%d to %d", "%d → %d", "frog on %d hops to %d", "%d번에서 %d번으로")
	for i, move := range moves {
		from := check.Must(strconv.Atoi(move))
		to, _ := positions[i].(frogs.Row).Landing(from)
		lines = append(lines, fmt.Sprintf(format, from, to))
	}
	return lines
}

func TestNoiseNeverGivesAnotherValue(t *testing.T) {
	const texts, mostRefused = 6000, 6000 / 25
	w, refused := writer{rand.New(rand.NewPCG(16, 1))}, 0
	for i := range texts {
		s := pick(w, w.row(), w.row(), w.order(true), w.order(false))
		var typed, got, want string
		if i%3 == 0 {
			moves, positions := w.wander(s.start, 1+w.IntN(8))
			typed, want = w.page(w.moveLines(moves, positions)), strings.Join(moves, ",")
			got = asMoves(s.start)(typed)
		} else {
			moves, positions := w.wander(s.start, pick(w, 0, w.IntN(8)))
			var lines []string
			for _, p := range positions {
				lines = append(lines, s.write(p))
			}
			typed, want = w.page(lines), strings.TrimSpace(s.start.String()+" "+strings.Join(moves, ","))
			got = s.read(typed)
		}
		if strings.HasPrefix(got, "!") {
			refused++
			if testing.Verbose() {
				t.Logf("%q is refused: %s", typed, got)
			}
		} else if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
	if refused > mostRefused {
		t.Errorf("%d of %d texts are refused", refused, texts)
	}
}
