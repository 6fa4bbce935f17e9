package scene

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

func uprightPhones() []paint.Point { return []paint.Point{{X: 352, Y: 350}, {X: 382, Y: 490}} }

func phones() []paint.Point {
	return append(uprightPhones(), paint.Pt(312, 270), paint.Pt(360, 300), paint.Pt(560, 330))
}

func stages() []paint.Point {
	return append(phones(), paint.Pt(880, 560), paint.Pt(1400, 760), paint.Pt(270, 280))
}

const fewestStones, mostStones = 3, 25

func eachLayout(visit func(name string, l layout)) {
	for _, size := range stages() {
		for count := fewestStones; count <= mostStones; count++ {
			visit(fmt.Sprintf("%d stones on %v", count, size), arrange(count, size))
		}
	}
}

const slack = 0.01

func overlap(a, b paint.Rect) bool {
	return min(a.X+a.W, b.X+b.W)-max(a.X, b.X) > slack && min(a.Y+a.H, b.Y+b.H)-max(a.Y, b.Y) > slack
}

func onStage(box paint.Rect, size paint.Point) bool {
	return box.X > -slack && box.Y > -slack && box.X+box.W < size.X+slack && box.Y+box.H < size.Y+slack
}

func around(middle paint.Point, width, height float64) paint.Rect {
	return paint.Rect{X: middle.X - width/2, Y: middle.Y - height/2, W: width, H: height}
}

// faceBox holds the eyes and mouth of a frog that looks either way.
func faceBox(l layout, stone int) paint.Rect {
	return around(l.beside(l.stone(stone), 0, -0.58), 0.86*l.cell, 0.5*l.cell)
}

func numberBox(l layout, stone int) paint.Rect {
	const advance = 0.76
	digits := float64(len(fmt.Sprint(stone)))
	return around(l.numberAt(stone), digits*advance*l.numberHeight(), l.numberHeight())
}

func TestSpotsAreLargeApartAndOnTheirFrogs(t *testing.T) {
	eachLayout(func(name string, l layout) {
		spots := l.Spots()
		for i, spot := range spots {
			if !onStage(spot, l.size) || min(spot.W, spot.H) < stage.SmallestTarget {
				t.Errorf("%s: spot %d is %.1f", name, i+1, spot)
			}
			brow, seat := l.beside(l.stones[i], 0, -0.7), l.beside(l.stones[i], 0, 0.15)
			if !spot.Holds(brow) || !spot.Holds(seat) {
				t.Errorf("%s: spot %d misses its frog or its stone", name, i+1)
			}
			for j, other := range spots[:i] {
				if overlap(spot, other) {
					t.Errorf("%s: spots %d and %d overlap", name, j+1, i+1)
				}
			}
		}
	})
	for _, size := range phones() {
		if spot := arrange(7, size).Spots()[0]; min(spot.W, spot.H) < 44 {
			t.Errorf("on %v the classic's spots are %.1f", size, spot)
		}
	}
}

func TestUpToFiveASideIsOneFaceOffOnAnUprightPhone(t *testing.T) {
	for _, size := range uprightPhones() {
		for count := fewestStones; count <= 5+3+5; count++ {
			l := arrange(count, size)
			for stone := 1; stone < count; stone++ {
				degrees := l.stone(stone).Heading(l.stone(stone+1)) * 180 / math.Pi
				if degrees < 0 || degrees > 55 || l.facing(1, stone) != 1 || l.facing(-1, stone+1) != -1 {
					t.Errorf("%d stones on %v: the row runs at %.0f degrees from stone %d", count, size, degrees, stone)
				}
			}
		}
		if level := size.X / 7; arrange(7, size).cell < 1.35*level {
			t.Errorf("on %v the classic's frogs are hardly larger than in a level row", size)
		}
	}
}

func TestAStoneIsNearestToItsNeighboursAndEqualFamiliesFaceEachOther(t *testing.T) {
	eachLayout(func(name string, l layout) {
		var longestStride float64
		for i := 1; i < len(l.stones); i++ {
			longestStride = max(longestStride, l.stones[i-1].Distance(l.stones[i]))
		}
		for i, a := range l.stones {
			for j := i + 2; j < len(l.stones); j++ {
				if a.Distance(l.stones[j]) < 1.4*longestStride {
					t.Errorf("%s: stones %d and %d look like neighbours", name, i+1, j+1)
				}
			}
		}
		if gap := len(l.stones)/2 + 1; len(l.stones)%2 == 1 && l.facing(1, gap-1) == l.facing(-1, gap+1) {
			t.Errorf("%s: the leaders look the same way", name)
		}
	})
}

func TestBadgesHideNoNumberAndNoFace(t *testing.T) {
	eachLayout(func(name string, l layout) {
		width := 30.0
		if l.Spots()[0].W < 40 {
			width = 18
		}
		for i, at := range l.Badges() {
			badge := around(at, width, 18)
			if !onStage(badge, l.size) || at.Distance(l.numberAt(i+1)) > l.cell/3+width {
				t.Errorf("%s: badge %d is off the stage or far from its stone", name, i+1)
			}
			for stone := 1; stone <= len(l.stones); stone++ {
				if overlap(badge, faceBox(l, stone)) || overlap(badge, numberBox(l, stone)) {
					t.Errorf("%s: badge %d hides the face or number at stone %d", name, i+1, stone)
				}
			}
		}
	})
}

func TestArrowKeysFollowTheScreen(t *testing.T) {
	arrows := map[rune]paint.Point{'>': {X: 1}, '<': {X: -1}, 'v': {Y: 1}, '^': {Y: -1}}
	for _, c := range []struct {
		count int
		keys  string
		want  int
	}{
		{7, ">v>", 4}, {7, "<", 7}, {7, "^^", 6}, {7, "vvvvvvv", 1},
		{25, "<^", 1}, {25, strings.Repeat(">", 12), 9}, {25, ">>>>>>>vv<<<", 13}, {25, ">>>>vv", 21}, {25, ">>>>vv^", 13},
	} {
		l, piece := arrange(c.count, uprightPhones()[0]), 1
		for _, key := range c.keys {
			piece = l.Neighbour(piece, arrows[key])
		}
		if piece != c.want {
			t.Errorf("among %d stones, %s leads to %d, want %d", c.count, c.keys, piece, c.want)
		}
	}
	eachLayout(func(name string, l layout) {
		for stone := 1; stone <= len(l.stones); stone++ {
			reached := map[int]bool{}
			for key, arrow := range arrows {
				next := l.Neighbour(stone, arrow)
				reached[next] = true
				gain := (l.stone(next).X-l.stone(stone).X)*arrow.X + (l.stone(next).Y-l.stone(stone).Y)*arrow.Y
				if l.winding && next != stone && gain <= 0 {
					t.Errorf("%s: %c leads from %d to %d", name, key, stone, next)
				}
			}
			if stone > 1 && !reached[stone-1] || stone < len(l.stones) && !reached[stone+1] {
				t.Errorf("%s: from %d the arrows reach only %v", name, stone, reached)
			}
		}
	})
}

func TestTheClassicScalesWithItsStage(t *testing.T) {
	for _, size := range stages() {
		small, large := arrange(7, size), arrange(7, paint.Pt(size.X*1.1, size.Y*1.1))
		for i, at := range small.stones {
			if paint.Pt(at.X*1.1, at.Y*1.1).Distance(large.stones[i]) > 1 {
				t.Errorf("on %v stone %d shifts as the stage grows", size, i+1)
			}
		}
	}
}
