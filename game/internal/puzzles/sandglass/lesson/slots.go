package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
)

func showFirstSlot(c learn.Context) []markup.Node { return showSlots(c, false, c.MayTell("trick")) }

func showEndSlots(c learn.Context) []markup.Node { return showSlots(c, true, mayTellBothWays(c)) }

// showSlots pictures the places of an order, some of them fixed, with the number of choices
// for each of the others. A fixed place is a plain block unless its glass is named.
func showSlots(c learn.Context, lastIsFixed, named bool) []markup.Node {
	const (
		margin, glassMiddle, unit       = 6.0, 32.0, 0.44
		tagMiddle, choicesMiddle        = 65.0, 90.0
		productMiddle, height           = 118.0, 136.0
		slotWidth, slotHeight           = 28.0, 42.0
		numberSize, signSize, totalSize = 16.0, 11.0, 20.0
		// The learner works out the choices after these.
		given = 2
	)
	order := classic.TableOf(c.Start).Order()
	free, end := len(order)-1, len(order)-1
	if lastIsFixed {
		free--
		order[end] = quickLast(order)
	} else {
		order[0] = len(order)
	}
	pitch := (chart.Width - 2*margin) / float64(len(order))
	var parts []markup.Node
	for i, capacity := range order {
		x := margin + pitch*(float64(i)+0.5)
		corner := paint.Pt(x-slotWidth/2, glassMiddle-slotHeight/2)
		if i == 0 || i > free {
			if !named {
				parts = append(parts, chart.Box(chart.Honey, corner.X, corner.Y, slotWidth, slotHeight))
				continue
			}
			parts = append(parts, sketch.ReadArt().Glass(paint.At(paint.Pt(x, glassMiddle)).Scale(unit, unit), sketch.Glass{Capacity: capacity, Largest: len(order), Top: capacity})...)
			parts = append(parts, chart.Text(strconv.Itoa(capacity), paint.Pt(x, tagMiddle), numberSize, "middle"))
			continue
		}
		outline := chart.Through(corner, corner.Add(slotWidth, 0), corner.Add(slotWidth, slotHeight), corner.Add(0, slotHeight), corner)
		choices := "?"
		if i <= given || c.Earned {
			choices = strconv.Itoa(free + 1 - i)
		}
		parts = append(parts, outline.Fill(chart.Band), chart.Dashed(outline.Stroke(chart.Ink, 1)),
			chart.Through(paint.Pt(x, corner.Y+slotHeight+6), paint.Pt(x, choicesMiddle-numberSize)).Stroke(chart.Rule, 1.5),
			chart.Text(choices, paint.Pt(x, choicesMiddle), numberSize, "middle"))
		if i > 1 && c.Earned {
			parts = append(parts, chart.Text("×", paint.Pt(x-pitch/2, choicesMiddle), signSize, "middle"))
		}
	}
	total := "?"
	if c.Earned {
		total = strconv.Itoa(factorial(free))
	}
	caption := c.Tr.Say("sandglass.learn.slots.orders", total)
	parts = append(parts, chart.Text(caption, paint.Pt(chart.Width/2, productMiddle), totalSize, "middle"))
	alternative := c.Tr.Say("sandglass.learn.slots", free, free-1) + " " + caption
	return []markup.Node{chart.Figure(c.Tr, "choices", "img", height, alternative, parts)}
}
