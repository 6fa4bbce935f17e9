package plain

import (
	"fmt"
	"strings"
)

// BoardRules are the frogs' chosen rules, for boards such as "LLx/L_R/xRR".
type BoardRules struct {
	Reach           int
	Back, OnlyOther bool
}

// A BoardMove leads from one cell of a board's text to another, and gives Next.
type BoardMove struct {
	From, To int
	Next     string
}

// Name gives the move by its stones, such as "3-4".
func (m BoardMove) Name() string {
	stone := func(cell int) int {
		return cell + 1 - strings.Count(m.Next[:cell], "x") - strings.Count(m.Next[:cell], "/")
	}
	return fmt.Sprintf("%d-%d", stone(m.From), stone(m.To))
}

// Moves lists the legal moves, in the order of their cells.
func (r BoardRules) Moves(board string) (moves []BoardMove) {
	down := strings.IndexByte(board+"/", '/') + 1
	for from, frog := range []byte(board) {
		if frog != 'L' && frog != 'R' {
			continue
		}
		for _, step := range [...]int{-down, -1, 1, down} {
			if !r.Back && (frog == 'L') != (step > 0) {
				continue
			}
			if to, ok := r.landing(board, from, step); ok {
				next := []byte(board)
				next[from], next[to] = '_', frog
				moves = append(moves, BoardMove{from, to, string(next)})
			}
		}
	}
	return moves
}

func (r BoardRules) landing(board string, from, step int) (to int, ok bool) {
	to = from + step
	for jumped := 0; jumped <= r.Reach && to >= 0 && to < len(board); jumped++ {
		if board[to] == '_' {
			return to, true
		}
		if board[to] == 'x' || board[to] == '/' || r.OnlyOther && board[to] == board[from] {
			break
		}
		to += step
	}
	return 0, false
}

// Value searches forwards from the start, a move at a time, until it meets the goal.
func (r BoardRules) Value(start, goal string) Value {
	values := map[string]Value{start: {Ways: 1}}
	for queue := []string{start}; len(queue) > 0 && queue[0] != goal; queue = queue[1:] {
		here := values[queue[0]]
		for _, move := range r.Moves(queue[0]) {
			switch there, met := values[move.Next]; {
			case !met:
				values[move.Next] = Value{Cost: here.Cost + 1, Ways: here.Ways}
				queue = append(queue, move.Next)
			case there.Cost == here.Cost+1:
				values[move.Next] = Value{Cost: there.Cost, Ways: there.Ways + here.Ways}
			}
		}
	}
	return values[goal]
}
