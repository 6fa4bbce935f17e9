package lesson

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/puzzles/frogs/model"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
)

// These tests follow every winning line, for the sentences that say "every" or "always".

// eachWin visits the rows of each winning line, and the stones that its frogs leave.
func eachWin(known model.Player, line []string, stones []int, visit func(line []string, stones []int)) {
	row := line[len(line)-1]
	if row == model.GoalOf(row) {
		visit(line, stones)
	}
	for _, stone := range known.Movers(row) {
		if next := model.Moved(row, stone); known.Of(next).Wins {
			eachWin(known, append(slices.Clip(line), next), append(slices.Clip(stones), stone), visit)
		}
	}
}

// journeys follows each frog, known by the stone that it starts on.
type journeys struct {
	travelled map[int]int
	meetings  map[[2]int]int
	ownJumps  int
	turns     []int
}

func journeysOf(line []string, stones []int) journeys {
	j := journeys{travelled: map[int]int{}, meetings: map[[2]int]int{}}
	seated := map[int]int{}
	for stone := 1; stone <= len(line[0]); stone++ {
		seated[stone] = stone
	}
	for i, stone := range stones {
		row, frog := line[i], seated[stone]
		j.travelled[frog] += model.Reach(row, stone)
		switch over := stone + model.Way(row, stone); model.On(row, over) {
		case '_':
		case model.On(row, stone):
			j.ownJumps++
		default:
			j.meetings[[2]int{min(frog, seated[over]), max(frog, seated[over])}]++
		}
		if i == 0 || model.On(row, stone) != model.On(line[i-1], stones[i-1]) {
			j.turns = append(j.turns, 0)
		}
		j.turns[len(j.turns)-1]++
		seated[model.Landing(row, stone)] = frog
	}
	return j
}

func TestEachPairMeetsOnceAndEachFrogPassesItsRivalsAndTheGaps(t *testing.T) {
	eachClass(t, func(c class) {
		sizes := []rows.Size{uneven(), even(applied)}
		for frogs := 1; frogs <= derived; frogs++ {
			sizes = append(sizes, even(frogs))
		}
		if c.known.Jump == frogs.JumpOther {
			sizes = append(sizes, twoGaps())
		}
		for _, s := range sizes {
			wins, start := 0, s.UsualRow()
			eachWin(c.known, []string{start}, nil, func(line []string, stones []int) {
				wins++
				j, pairs, frogs := journeysOf(line, stones), s.Left*s.Right, s.Left+s.Right
				if len(j.meetings) != pairs || slices.Max(slices.Collect(maps.Values(j.meetings))) != 1 || len(stones) != pairs+frogs*s.Gaps {
					c.Errorf("%s by %v: the pairs meet %v", start, stones, j.meetings)
				}
				for frog, distance := range j.travelled {
					if rivals := frogs - strings.Count(start, start[frog-1:frog]); distance != rivals+s.Gaps {
						c.Errorf("%s by %v: the frog from stone %d travels %d", start, stones, frog, distance)
					}
				}
			})
			if wins < 2 {
				c.Errorf("%s has %d wins", start, wins)
			}
		}
	})
}

func TestTheFormulasHoldForEverySize(t *testing.T) {
	for m := 1; m <= largestFamily; m++ {
		for n := 1; n <= largestFamily; n++ {
			best := bestMakeup(startOf(rows.Size{Left: m, Right: n, Gaps: 1}))
			if best.jumps != m*n || best.distance() != 2*m*n+m+n || best.steps != m+n || m == n && best.moves() != n*(n+2) {
				t.Errorf("%d against %d takes %+v", m, n, best)
			}
		}
	}
}

func TestTheKeyForThreeASideIsTrueOfBothSolutions(t *testing.T) {
	eachClass(t, func(c class) {
		var key string
		for _, exercise := range New(&learn.Notes{}).Worksheet(c.tr) {
			key += c.tr.Speak(exercise.Answer) + " "
		}
		var routes [][]int
		eachWin(c.known, []string{"LLL_RRR"}, nil, func(line []string, stones []int) {
			routes = append(routes, stones)
			first := slices.IndexFunc(line, func(row string) bool { return strings.Trim(row, "_") == "LRLRLR" })
			turns := journeysOf(line, stones).turns
			contains(c.T, key, "The turns are "+words.List(turns, ", ")+".", fmt.Sprintf("alternate after move %d,", first))
			phase := words.List(journeysOf(line, stones[:first]).turns, " + ")
			contains(c.T, c.tr.Speak(c.step("alternate").Ask(c.context("", true)).Answer), fmt.Sprintf("%s = %d moves", phase, first))
		})
		var mirrored []int
		for _, stone := range routes[0] {
			mirrored = append(mirrored, 8-stone)
		}
		if len(routes) != 2 || !slices.Equal(mirrored, routes[1]) {
			c.Errorf("the solutions are %v", routes)
		}
		contains(c.T, key, "stones "+words.List(routes[0], ", ")+". Its mirror image works too")
	})
}

func TestEveryWinFromTheAlternatingRowBeginsWithTheJumpersAskedFor(t *testing.T) {
	eachClass(t, func(c class) {
		context := c.context(c.step("run").Query, false)
		want, wins := c.step("run").Ask(context).Question.Want, 0
		eachWin(c.known, []string{context.Start.String()}, nil, func(line []string, stones []int) {
			wins++
			if turns := journeysOf(line, stones).turns; !slices.Equal(stones[:turns[0]], want) || !slices.Equal(turns, []int{3, 3, 2, 1}) {
				c.Errorf("%v has the turns %v, and the step wants %v", stones, turns, want)
			}
		})
		if wins == 0 {
			c.Error("the row cannot be won")
		}
	})
}

func TestAMoveAgainstTheTipLosesInPhaseOne(t *testing.T) {
	eachClass(t, func(c class) {
		for frogs := 2; frogs <= predicted; frogs++ {
			eachWin(c.known, []string{even(frogs).UsualRow()}, nil, func(line []string, _ []int) {
				for _, row := range line[:frogs*(frogs+1)/2] {
					for _, stone := range c.known.Movers(row) {
						next, to := model.Moved(row, stone), model.Landing(row, stone)
						touches := model.On(next, to-1) == model.On(next, to) || model.On(next, to+1) == model.On(next, to)
						if touches && c.known.Of(next).Wins {
							c.Errorf("the tip is wrong about %s to %s", row, next)
						}
					}
				}
			})
		}
	})
}

func TestEachJumpOverTheOwnFamilySavesAMoveAndThereIsRoomForTwo(t *testing.T) {
	most := 0
	eachWin(model.BothRules()[0], []string{twoGaps().UsualRow()}, nil, func(line []string, stones []int) {
		own := journeysOf(line, stones).ownJumps
		most = max(most, own)
		if len(stones) != 12-own {
			t.Errorf("%v has %d such jumps", stones, own)
		}
	})
	if most != 2 {
		t.Errorf("there is room for %d", most)
	}
}
