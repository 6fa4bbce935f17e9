package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// solution is a line of moves, taken apart for the time chart.
type solution struct {
	// positions has the start, and then the row after each hop.
	positions []string
	hops      []rows.Hop
	// turns gives the length of each family's turn.
	turns []int
	// followed counts the moves that it shares with the player's timeline.
	followed int
}

func bestMoves(p solver.Position) []string {
	moves, _, _ := solver.Solve(p) // a row's verdict never fails
	return moves
}

func solutionAlong(p solver.Position, moves []string) solution {
	s := solution{positions: []string{p.String()}}
	for i, move := range moves {
		h := rows.HopOf(p, move)
		if i == 0 || h.Family != s.hops[i-1].Family {
			s.turns = append(s.turns, 0)
		}
		s.turns[len(s.turns)-1]++
		p = rows.After(p, move)
		s.hops = append(s.hops, h)
		s.positions = append(s.positions, p.String())
	}
	return s
}

// solutionOf follows the timeline while its moves are best, then the solver.
func solutionOf(game *play.Game) solution {
	followed := game.Len()
	if slips := game.Review(); len(slips) > 0 {
		followed = slips[0].Number - 1
	}
	rest := bestMoves(game.Step(followed).Position)
	s := solutionAlong(game.Setup.Start, append(game.Moves()[:followed], rest...))
	s.followed = followed
	return s
}

// isClassic reports whether the families stand apart, with one gap between them.
func isClassic(row string) bool {
	return rows.SizeOf(row).Gaps == 1 && rows.IsUsual(row)
}

// firstPhase counts the moves up to the alternating row. It is 0 for a start
// whose solutions have no phases.
func (s solution) firstPhase() int {
	size := rows.SizeOf(s.positions[0])
	if !isClassic(s.positions[0]) || min(size.Left, size.Right) == 1 {
		return 0
	}
	moves := 0
	for !alternates(s.positions[moves]) {
		moves++
	}
	return moves
}

// The time chart's measures. It fills a projector's space, and grows to a
// square only for the longest solutions.
const (
	timeLeft, timeRight, timeTop = 34.0, 256.0, 36.0
	timeUsualSpan, timeMostSpan  = 166.0, 250.0
	timeLeastDown                = 3.4
	timeMostDown                 = 30.0
	timeFoot                     = 12.0
	timeLabelSize                = 10.0
	mostStoneLabels              = 16
)

// timeChart has the stones across and time downwards, with a line for each frog.
type timeChart struct {
	solution
	// across is the width of a stone, and down the height of a move.
	across, down float64
}

func timeFigure(tr words.Translator, game *play.Game) []markup.Node {
	s := solutionOf(game)
	moves := float64(len(s.hops))
	down := paint.Clamp(timeUsualSpan/moves, min(timeLeastDown, timeMostSpan/moves), timeMostDown)
	t := timeChart{s, (timeRight - timeLeft) / float64(len(s.positions[0])), down}
	now := min(game.At(), s.followed)

	parts := append(t.phases(tr), t.stoneLabels(tr)...)
	parts = append(parts, t.turnLabels(tr)...)
	parts = append(parts, t.level(now).Stroke(chart.Cursor, 2))
	parts = append(parts, t.lines()...)
	if first := s.firstPhase(); first > 0 {
		parts = append(parts, t.frogsAfter(first)...)
	}
	parts = append(parts, t.frogsAfter(now)...)

	place := words.Say("frogs.chart.place", game.At(), len(s.hops))
	if game.At() > s.followed {
		place = words.Say("frogs.chart.strayed", s.followed)
	}
	alternative := words.Say("frogs.chart.alternative", len(s.hops), s.turns).Then(place)
	return []markup.Node{
		chart.Figure(tr, "frogs", "img", t.y(len(s.hops))+timeFoot, tr.Speak(alternative), parts),
		markup.Paragraph(tr.Speak(words.Say("frogs.chart.legend").Then(place))),
	}
}

func (t timeChart) y(moves int) float64 { return timeTop + float64(moves)*t.down }

func (t timeChart) at(stone, moves int) paint.Point {
	return paint.Pt(timeLeft+(float64(stone)-0.5)*t.across, t.y(moves))
}

func (t timeChart) level(moves int) chart.Path {
	return chart.Through(paint.Pt(timeLeft-4, t.y(moves)), paint.Pt(timeRight+2, t.y(moves)))
}

func (t timeChart) phases(tr words.Translator) []markup.Node {
	const numberX, numberSize = 15, 15
	first := t.firstPhase()
	if first == 0 {
		return nil
	}
	split, bottom := t.y(first), t.y(len(t.hops))
	return []markup.Node{
		chart.Box(chart.Band, 0, timeTop, chart.Width, split-timeTop),
		t.level(first).Stroke(chart.Ink, 1),
		chart.Text(tr.Say("frogs.chart.phase"), paint.Pt(2, 22), timeLabelSize, "start"),
		chart.Text("1", paint.Pt(numberX, (timeTop+split)/2), numberSize, "middle"),
		chart.Text("2", paint.Pt(numberX, (split+bottom)/2), numberSize, "middle"),
	}
}

func (t timeChart) stoneLabels(tr words.Translator) []markup.Node {
	labels := []markup.Node{chart.Text(tr.Say("frogs.chart.stones"), paint.Pt((timeLeft+timeRight)/2, 8), timeLabelSize, "middle")}
	stones := len(t.positions[0])
	for stone := 1; stone <= stones; stone += 1 + stones/mostStoneLabels {
		labels = append(labels, chart.Text(strconv.Itoa(stone), paint.Pt(t.at(stone, 0).X, 22), timeLabelSize, "middle"))
	}
	return labels
}

// turnLabels brackets each turn. Its length stands in the first of two columns
// where it touches no other, if there is one.
func (t timeChart) turnLabels(tr words.Translator) []markup.Node {
	const inner, outer, firstColumn, columnWidth, inset = timeRight + 5, timeRight + 9, timeRight + 13, 14, 0.6
	labels := []markup.Node{chart.Text(tr.Say("frogs.chart.turns"), paint.Pt(chart.Width-2, 22), timeLabelSize, "end")}
	var lowest [2]float64
	done := 0
	for _, turn := range t.turns {
		from, to := t.y(done)+inset, t.y(done+turn)-inset
		done += turn
		labels = append(labels, chart.Through(paint.Pt(inner, from), paint.Pt(outer, from), paint.Pt(outer, to), paint.Pt(inner, to)).Stroke(chart.Ink, 0.8))
		middle := (from + to) / 2
		for column := range lowest {
			if middle-lowest[column] >= timeLabelSize {
				lowest[column] = middle
				labels = append(labels, chart.Text(strconv.Itoa(turn), paint.Pt(firstColumn+float64(column)*columnWidth, middle), timeLabelSize, "start"))
				break
			}
		}
	}
	return labels
}

func (t timeChart) lines() (lines []markup.Node) {
	for i, family := range []byte(t.positions[0]) {
		if family == rows.Free {
			continue
		}
		stone := i + 1
		line := chart.Through(t.at(stone, 0))
		for move, h := range t.hops {
			if h.From == stone {
				line.Line(t.at(stone, move))
				stone = h.To
				line.Line(t.at(stone, move+1))
			}
		}
		line.Line(t.at(stone, len(t.hops)))
		lines = append(lines, familyLine(line, family, min(t.across/5, 2.6)))
	}
	return lines
}

// familyLine is solid for a green frog and dashed for a red one.
func familyLine(line chart.Path, family byte, width float64) markup.Node {
	if family == rows.Green {
		return line.Stroke(chart.Leaf, width)
	}
	return chart.Dashed(line.Stroke(chart.Berry, width*0.7))
}

// frogsAfter marks the green frogs with discs and the red ones with squares.
func (t timeChart) frogsAfter(moves int) (marks []markup.Node) {
	radius := min(t.across*0.4, 5)
	side := radius * 1.8
	for i, family := range t.positions[moves] {
		switch at := t.at(i+1, moves); family {
		case rows.Green:
			marks = append(marks, chart.Disc(chart.Leaf, at, radius))
		case rows.Red:
			marks = append(marks, chart.Box(chart.Berry, at.X-side/2, at.Y-side/2, side, side))
		}
	}
	return marks
}
