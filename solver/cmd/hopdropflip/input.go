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

// position gives the text of the position argument.
func (c *call) position() (string, error) { return c.resolve(strings.Join(c.words, " ")) }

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

// replay plays --moves from a start with the given number of pieces. It keeps no
// list: it goes through the text once to count the moves, so that too many are
// refused before any is played, and once more to play them.
func replay[P playable](c *call, p P, pieces int) (P, error) {
	typed, err := c.resolve(c.flags["moves"])
	if err != nil {
		return p, err
	}
	items, fromZero := paste.Moves(typed, p)
	if fromZero {
		c.note("Read the moves as counting seats from 0. Here they count from 1.")
	}
	count := 0
	for range items {
		count++
	}
	if most := maxReplay / pieces; count > most {
		return p, fmt.Errorf("--moves: %d moves are too many at this size: the limit is %d", count, most)
	}
	number := 0
	for item := range items {
		number++
		move, err := p.ReadMove(item)
		if err != nil {
			return p, unreadable(number, err)
		}
		next, _, err := p.Play(move)
		if err != nil {
			return p, illegal(number, move, shifted(err, fromZero))
		}
		p = next.(P)
	}
	return p, nil
}

func shifted(why error, fromZero bool) error {
	if fromZero {
		return fmt.Errorf("%w (the list begins with 0, so each of its seats was raised by 1)", why)
	}
	return why
}

func illegal(number int, move string, why error) error {
	return fmt.Errorf("--moves: move %d (%s) is illegal: %w", number, move, why)
}

// unreadable calls another puzzle's move illegal, and anything else no move.
func unreadable(number int, why error) error {
	if refusal, ok := errors.AsType[*solver.Error](why); ok && refusal.Reason != solver.BadMove && len(refusal.Args) > 0 {
		return illegal(number, refusal.Args[0], why)
	}
	return fmt.Errorf("--moves: move %d: %w", number, why)
}
