package frogs

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

type lesson struct{}

// Lesson implements play.Teacher.
func (Puzzle) Lesson() play.Lesson { return lesson{} }

func (lesson) Do(play.LessonHost, string, string) {}

// solution is an optimal line, taken apart for the chart.
type solution struct {
	start string
	hops  []hop
	// followed counts the moves that it shares with the player's timeline.
	followed int
	// runs gives the length of each family's turn.
	runs  []int
	jumps int
}

// solutionOf follows the timeline while that is optimal, then the solver.
func solutionOf(game *play.Game) solution {
	s := solution{start: game.Setup.Start.String(), followed: game.Len()}
	if slips := game.Review(); len(slips) > 0 {
		s.followed = slips[0].Number - 1
	}
	rest, _, _ := solver.Solve(game.Step(s.followed).Position)
	position := game.Setup.Start
	for i, move := range append(game.Moves()[:s.followed], rest...) {
		h := hopOf(position, move)
		if i == 0 || h.family != s.hops[i-1].family {
			s.runs = append(s.runs, 0)
		}
		s.runs[len(s.runs)-1]++
		if h.jumps() {
			s.jumps++
		}
		s.hops = append(s.hops, h)
		position, _, _ = position.Play(move)
	}
	return s
}

// classic reports whether the families start apart, with one gap between them.
func (s solution) classic() bool {
	size := sizeOf(s.start)
	return size.gaps == 1 && s.start == size.usualRow()
}

// firstPhase counts the moves of the runs 1, 2, 3... that interleave the
// families. It is 0 for a start whose solution has no such shape.
func (s solution) firstPhase() int {
	size := sizeOf(s.start)
	loneFrog := min(size.left, size.right) == 1 && size.left != size.right
	if !s.classic() || loneFrog {
		return 0
	}
	moves := 0
	for i := 0; i < len(s.runs) && s.runs[i] == i+1; i++ {
		moves += s.runs[i]
	}
	return moves
}

func (lesson) View(host play.LessonHost, tr words.Translator) []markup.Node {
	game := host.Game()
	if best := game.Best(); !best.Solvable {
		obstacle := Puzzle{}.ExplainLoss(game.Setup.Start).Text
		return []markup.Node{markup.Paragraph(tr.Speak(words.Say("news.impossible").Then(obstacle)))}
	} else if best.Cost == 0 {
		return []markup.Node{markup.Paragraph(tr.Say("news.nothing-to-do"))}
	}
	s := solutionOf(game)
	size, total := sizeOf(s.start), len(s.hops)
	steps, distance := total-s.jumps, total+s.jumps

	count := words.Say("frogs.why.searched", distance, s.jumps, steps, total)
	shape := words.Say("frogs.why.chart")
	if s.classic() {
		count = words.Say("frogs.why.counted", size.left, size.right, s.jumps, distance, steps, total)
	}
	if s.firstPhase() > 0 {
		shape = words.Say("frogs.why.phases", words.List(s.runs, " + "), total)
		if size.left == size.right {
			shape = shape.Then(words.Say("frogs.why.formula", size.left, size.left+2, total))
		}
	}
	place := words.Say("frogs.why.place", game.At(), total)
	if game.At() > s.followed {
		place = words.Say("frogs.why.strayed", s.followed)
	}
	alternative := words.Say("frogs.why.alternative", total, s.runs).Then(place)
	height, parts := s.draw(min(game.At(), s.followed), tr)
	return []markup.Node{
		markup.Paragraph(tr.Speak(count)),
		chart.Figure(tr, "frogs", "img", height, tr.Speak(alternative), parts),
		markup.Paragraph(tr.Speak(shape)),
		markup.Paragraph(tr.Speak(place)),
	}
}

// draw charts the stones across and time downwards, with a line for each frog.
func (s solution) draw(now int, tr words.Translator) (height float64, parts []markup.Node) {
	const left, right, top = 34.0, 250.0, 46.0
	pitch := paint.Clamp(280/float64(len(s.hops)), 3.4, 26)
	across := (right - left) / float64(len(s.start))
	y := func(moves int) float64 { return top + float64(moves)*pitch }
	at := func(stone, moves int) paint.Point { return paint.Pt(left+(float64(stone)-0.5)*across, y(moves)) }
	bottom := y(len(s.hops))

	if split := s.firstPhase(); split > 0 {
		parts = append(parts, chart.Box(chart.Band, 0, top, chart.Width, y(split)-top),
			chart.Text("1", paint.Pt(14, (top+y(split))/2), 15, "middle"),
			chart.Text("2", paint.Pt(14, (y(split)+bottom)/2), 15, "middle"),
			chart.Text(tr.Say("frogs.chart.phase"), paint.Pt(2, 32), 10, "start"))
	}
	parts = append(parts, chart.Text(tr.Say("frogs.chart.stones"), paint.Pt((left+right)/2, 12), 11, "middle"),
		chart.Text(tr.Say("frogs.chart.runs"), paint.Pt(chart.Width-4, 32), 10, "end"))
	for stone := 1; stone <= len(s.start); stone += 1 + len(s.start)/16 {
		parts = append(parts, chart.Text(strconv.Itoa(stone), paint.Pt(at(stone, 0).X, 32), 10, "middle"))
	}

	const labelSize, labelShift = 11, 14.0
	done, shift := 0, 0.0
	for i, run := range s.runs {
		from, to := y(done)+0.8, y(done+run)-0.8
		// A label steps aside where it would touch the one above.
		if i > 0 && shift == 0 && float64(s.runs[i-1]+run)/2*pitch < labelSize {
			shift = labelShift
		} else {
			shift = 0
		}
		parts = append(parts, chart.Through(paint.Pt(right+6, from), paint.Pt(right+11, from), paint.Pt(right+11, to), paint.Pt(right+6, to)).Stroke(chart.Ink, 1),
			chart.Text(strconv.Itoa(run), paint.Pt(right+17+shift, (from+to)/2), labelSize, "start"))
		done += run
	}

	parts = append(parts, chart.Through(paint.Pt(left-4, y(now)), paint.Pt(right+2, y(now))).Stroke(chart.Cursor, 2))
	for i := range s.start {
		if s.start[i] == '_' {
			continue
		}
		stone, stoneNow := i+1, i+1
		line := chart.Through(at(stone, 0))
		for move, h := range s.hops {
			if h.from == stone {
				line.Line(at(stone, move))
				stone = h.to
				line.Line(at(stone, move+1))
			}
			if move < now {
				stoneNow = stone
			}
		}
		line.Line(at(stone, len(s.hops)))
		frog, radius := at(stoneNow, now), min(across*0.4, 6)
		if s.start[i] == 'L' {
			parts = append(parts, line.Stroke(chart.Leaf, min(across/4, 3)), chart.Disc(chart.Leaf, frog, radius))
		} else {
			parts = append(parts, chart.Dashed(line.Stroke(chart.Berry, min(across/6, 2))),
				chart.Box(chart.Berry, frog.X-radius*0.9, frog.Y-radius*0.9, radius*1.8, radius*1.8))
		}
	}
	sum := tr.Say("frogs.chart.sum", s.jumps, len(s.hops)-s.jumps, len(s.hops))
	return bottom + 34, append(parts, chart.Text(sum, paint.Pt(chart.Width/2, bottom+20), 12, "middle"))
}
