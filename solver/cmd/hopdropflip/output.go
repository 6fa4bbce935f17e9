package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
)

const bufferSize = 64 << 10

// An output buffers what is printed. After a failed write it drops the rest,
// and Flush reports the failure.
type output struct{ *bufio.Writer }

func newOutput(to io.Writer) output { return output{bufio.NewWriterSize(to, bufferSize)} }

func (o output) printf(format string, args ...any) { fmt.Fprintf(o, format, args...) }

// json prints a value on a line of its own.
func (o output) json(value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	o.printf("%s\n", encoded)
	return nil
}

// route prints moves from 1 to most with a separator between them.
func (o output) route(moves iter.Seq[int], most int, separator string) {
	spellings := spell(most, separator)
	block := make([]byte, bufferSize+spellingSize)
	end := 0
	for move := range moves {
		if end >= bufferSize {
			if _, err := o.Write(block[:end]); err != nil {
				return
			}
			end = 0
		}
		end += spellings[move].copyTo(block[end:])
	}
	o.Write(bytes.TrimSuffix(block[:end], []byte(separator)))
}

// A layout is the text round the moves of each route, and between two routes.
type layout struct{ before, between, after, betweenRoutes string }

// routes prints lists of moves from 1 to most.
func (o output) routes(routes iter.Seq[[]int], most int, l layout) {
	spellings := spell(most, l.between)
	var line []byte
	lead := l.before
	for route := range routes {
		line = spellRoute(line, route, spellings)
		o.WriteString(lead)
		o.Write(bytes.TrimSuffix(line, []byte(l.between)))
		if _, err := o.WriteString(l.after); err != nil {
			return
		}
		lead = l.betweenRoutes + l.before
	}
}

// spellRoute writes a route over line, which it grows as needed.
func spellRoute(line []byte, route []int, spellings []spelling) []byte {
	room := len(route) * spellingSize
	line = slices.Grow(line[:0], room)[:room]
	end := 0
	for _, move := range route {
		end += spellings[move].copyTo(line[end:])
	}
	return line[:end]
}

// A spelling is a move's number and the separator after it, with their length
// in the last byte. An answer can have more than a billion moves, so each number
// is formatted only once, and has a fixed size that one instruction copies.
type spelling [spellingSize]byte

const spellingSize = 16

// spell gives the spellings of 0 to most.
func spell(most int, separator string) []spelling {
	spellings := make([]spelling, most+1)
	for n := range spellings {
		spelled := strconv.AppendInt(spellings[n][:0], int64(n), 10)
		spelled = append(spelled, separator...)
		spellings[n][spellingSize-1] = byte(len(spelled))
	}
	return spellings
}

// copyTo fills spellingSize bytes, and gives how many of them count.
func (s *spelling) copyTo(to []byte) int {
	whole := *s
	*(*spelling)(to) = whole
	return int(s[spellingSize-1])
}

// counted gives "1 move" or "15 moves".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
