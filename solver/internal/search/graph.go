package search

import (
	"iter"
	"math/big"
	"slices"
)

// Rules describe a game over positions of type S, which should be small.
type Rules[S comparable] interface {
	// AppendNext appends the position after each legal move. Two moves that
	// lead to the same position append it twice, and count as two ways.
	AppendNext(list []S, from S) []S
	// Won reports whether the position is a goal.
	Won(S) bool
	// Size bounds the numbers that Number gives, one to each position that the start leads to.
	Size() int
	Number(S) int
}

// Graph holds the positions that a start leads to, and how far each is from a
// win. It never changes, so goroutines may share it. Its methods must be given
// only positions that it holds.
type Graph[S comparable] struct {
	rules     Rules[S]
	positions []S
	// nodes has, by a position's number, one more than its index in positions.
	nodes     []int32
	moves     edges
	distances Distances
}

// edges lists the targets of node i at targets[starts[i]:starts[i+1]].
type edges struct{ starts, targets []int32 }

func (e edges) from(node int32) []int32 { return e.targets[e.starts[node]:e.starts[node+1]] }

// Explore visits all that the start leads to, so the caller must bound that.
// Beside the positions, it takes 4 bytes for each number and 8 for each move.
func Explore[S comparable](rules Rules[S], start S) *Graph[S] {
	g := &Graph[S]{rules: rules, nodes: make([]int32, rules.Size()), moves: edges{starts: []int32{0}}}
	g.add(start)
	var next []S
	var wins []int32
	for node := 0; node < len(g.positions); node++ {
		if rules.Won(g.positions[node]) {
			wins = append(wins, int32(node))
		}
		next = rules.AppendNext(next[:0], g.positions[node])
		for _, position := range next {
			g.moves.targets = append(g.moves.targets, g.add(position))
		}
		g.moves.starts = append(g.moves.starts, int32(len(g.moves.targets)))
	}
	g.distances = g.moves.reversed().distancesFrom(wins)
	return g
}

func (g *Graph[S]) node(position S) int32 { return g.nodes[g.rules.Number(position)] - 1 }

// add gives a position's node, which it makes if the position is new.
func (g *Graph[S]) add(position S) int32 {
	entry := &g.nodes[g.rules.Number(position)]
	if *entry == 0 {
		g.positions = append(g.positions, position)
		*entry = int32(len(g.positions))
	}
	return *entry - 1
}

func (e edges) nodes() int32 { return int32(len(e.starts) - 1) }

func (e edges) reversed() edges {
	back := edges{starts: make([]int32, len(e.starts)), targets: make([]int32, len(e.targets))}
	for _, target := range e.targets {
		back.starts[target+1]++
	}
	for node := range e.nodes() {
		back.starts[node+1] += back.starts[node]
	}
	free := slices.Clone(back.starts)
	for node := range e.nodes() {
		for _, target := range e.from(node) {
			back.targets[free[target]] = node
			free[target]++
		}
	}
	return back
}

// Size, Number and AppendPrevious make edges a Space, whose search follows them.

func (e edges) Size() int           { return int(e.nodes()) }
func (edges) Number(node int32) int { return int(node) }
func (e edges) AppendPrevious(list []int32, node int32) []int32 {
	return append(list, e.from(node)...)
}

func (e edges) distancesFrom(sources []int32) Distances { return Begin(e, sources).Finish() }

// Distance gives the fewest moves to a win, if there is one.
func (g *Graph[S]) Distance(position S) (moves int, winnable bool) {
	return g.distances.Of(int(g.node(position)))
}

// Ways counts the shortest lines to a win: 1 for a won position, 0 for a lost one.
func (g *Graph[S]) Ways(position S) *big.Int {
	moves, winnable := g.Distance(position)
	if !winnable {
		return new(big.Int)
	}
	return Ways(g.node(position), moves, func(best []int32, node int32) []int32 {
		for _, target := range g.moves.from(node) {
			if g.distances[target] == g.distances[node]-1 {
				best = append(best, target)
			}
		}
		return best
	})
}

// Reachable yields the position and all that it leads to, each once.
func (g *Graph[S]) Reachable(position S) iter.Seq[S] {
	return func(yield func(S) bool) {
		for node, distance := range g.moves.distancesFrom([]int32{g.node(position)}) {
			if distance != 0 && !yield(g.positions[node]) {
				return
			}
		}
	}
}
