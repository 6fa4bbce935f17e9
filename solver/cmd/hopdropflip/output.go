package main

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

const flushAt = 64 << 10

// An output buffers what is printed. After a failed write it drops the rest,
// and loops that print a lot watch err to stop early.
type output struct {
	to     io.Writer
	buffer []byte
	err    error
}

func (o *output) printf(format string, args ...any) {
	if o.buffer = fmt.Appendf(o.buffer, format, args...); len(o.buffer) >= flushAt {
		o.flush()
	}
}

func (o *output) flush() {
	if o.err == nil {
		_, o.err = o.to.Write(o.buffer)
	}
	o.buffer = o.buffer[:0]
}

// numbers prints numbers from 0 to most with a separator of up to three bytes
// between them. A route can have 100 million, so each is spelled only once.
func (o *output) numbers(numbers iter.Seq[int], most int, separator string) {
	type spelling struct {
		bytes  [15]byte
		length uint8
	}
	spellings := make([]spelling, most+1)
	for n := range spellings {
		s := &spellings[n]
		s.length = uint8(len(strconv.AppendInt(append(s.bytes[:0], separator...), int64(n), 10)))
	}
	o.flush()
	block := new([flushAt + 16]byte)
	from, end := len(separator), 0
	for n := range numbers {
		s := &spellings[n]
		*(*[15]byte)(block[end:]) = s.bytes
		if end += int(s.length); end >= flushAt {
			o.buffer = append(o.buffer, block[from:end]...)
			if o.flush(); o.err != nil {
				return
			}
			from, end = 0, 0
		}
	}
	o.buffer = append(o.buffer, block[min(from, end):end]...)
}

// jsonArray spells moves, which never need escaping.
func jsonArray(moves []string) string {
	if len(moves) == 0 {
		return "[]"
	}
	return `["` + strings.Join(moves, `","`) + `"]`
}

// counted gives "1 move" or "15 moves".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
