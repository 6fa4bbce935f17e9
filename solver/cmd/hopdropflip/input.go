package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hopdropflip/solver"
	"hopdropflip/solver/paste"
)

const (
	megabyte  = 1 << 20
	maxStdin  = 32 * megabyte // room for a million seats, generously spaced
	maxReplay = 200_000_000   // moves times pieces, since each move copies the position
)

// resolve gives a value itself, or standard input if it is "-".
func (c *call) resolve(value string) (string, error) {
	if value != "-" {
		return value, nil
	}
	if c.stdin == nil {
		return "", errors.New("the position and --moves cannot both come from standard input")
	}
	data, err := io.ReadAll(io.LimitReader(c.stdin, maxStdin+1))
	c.stdin = nil
	if err != nil {
		return "", err
	}
	if len(data) > maxStdin {
		return "", fmt.Errorf("standard input is longer than %d MB", maxStdin/megabyte)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

// playable is a position that reads its own moves.
type playable interface {
	solver.Position
	ReadMove(item string) (string, error)
}

// replay plays --moves from a position.
func replay[P playable](c *call, p P) (P, error) {
	typed, err := c.resolve(c.flags["moves"])
	if err != nil {
		return p, err
	}
	list, err := paste.ReadMoves(typed, p)
	if err != nil {
		return p, fmt.Errorf("--moves: %w", err)
	}
	var inferred []string
	end, err := play(p, list, func(move string) {
		if list.Inferred {
			inferred = append(inferred, move)
		}
	})
	if err != nil {
		return p, fmt.Errorf("--moves: %w", err)
	}
	if list.Inferred {
		c.noteList(p, inferred, list.FromZero)
	}
	return end, nil
}

// play keeps no list: it goes through the items once to count them, so that too
// many are refused before any is played, and once more to play and report each.
func play[P playable](p P, list paste.List, played func(move string)) (P, error) {
	count := 0
	for range list.Items {
		count++
	}
	if count == 0 {
		return p, nil
	}
	if most := maxReplay / pieces(p); count > most {
		return p, fmt.Errorf("%d moves are too many at this size: the limit is %d", count, most)
	}
	number := 0
	for item := range list.Items {
		number++
		move, err := p.ReadMove(item)
		if err != nil {
			return p, unreadable(number, err)
		}
		next, _, err := p.Play(move)
		if err != nil {
			return p, illegal(number, move, shifted(err, list.FromZero))
		}
		p = next.(P)
		played(move)
	}
	return p, nil
}

// pieces counts the stones of a row, or the numbers of a list.
func pieces(p solver.Position) int {
	shown := p.String()
	if commas := strings.Count(shown, ","); commas > 0 {
		return commas + 1
	}
	return len(shown)
}

func shifted(why error, fromZero bool) error {
	if fromZero {
		return fmt.Errorf("%w (the list counts from 0, so each number was raised by 1)", why)
	}
	return why
}

func illegal(number int, move string, why error) error {
	return fmt.Errorf("move %d (%s) is illegal: %w", number, move, why)
}

// unreadable calls another puzzle's move illegal, and anything else no move.
func unreadable(number int, why error) error {
	if refusal, ok := errors.AsType[*solver.Error](why); ok && refusal.Reason != solver.BadMove && len(refusal.Args) > 0 {
		return illegal(number, refusal.Args[0], why)
	}
	return fmt.Errorf("move %d: %w", number, why)
}
