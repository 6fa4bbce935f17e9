package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
)

// maxStdin leaves room for a million seats, generously spaced.
const maxStdin = 32 << 20

// arguments is a command line, taken apart. Package flag would stop at the
// first word of a position, and flags may come after it.
type arguments struct {
	command string
	words   []string // the position, which the shell may have split
	flags   map[string]string
}

// flagIn gives the flag that an argument holds. One dash will do, also the long
// one into which word processors turn two.
func flagIn(arg string) (flag string, ok bool) {
	folded := text.Fold(arg)
	flag = strings.TrimLeft(folded, "-")
	return flag, flag != folded && flag != "" && !text.AllDigits(flag[:1])
}

func isHelp(arg string) bool {
	flag, ok := flagIn(arg)
	return ok && (flag == "h" || flag == "help")
}

func parse(args []string) (arguments, error) {
	a := arguments{flags: map[string]string{}}
	for i := 0; i < len(args); i++ {
		flag, ok := flagIn(args[i])
		if !ok {
			if a.command == "" {
				a.command = args[i]
			} else if args[i] != "--" {
				a.words = append(a.words, args[i])
			}
			continue
		}
		name, value, hasValue := strings.Cut(flag, "=")
		switch name {
		case "count", "all", "json":
			if hasValue {
				return a, fmt.Errorf("--%s takes no value", name)
			}
		case "left", "right", "gaps", "people", "glasses", "goal", "moves", "workers":
			if !hasValue {
				if i++; i == len(args) || strings.HasPrefix(args[i], "--") {
					return a, fmt.Errorf("--%s needs a value", name)
				}
				value = args[i]
			}
		default:
			return a, fmt.Errorf("there is no flag --%s: see --help", text.Excerpt(name))
		}
		if earlier, given := a.flags[name]; given && earlier != value {
			return a, fmt.Errorf("--%s is given twice", name)
		}
		a.flags[name] = value
	}
	return a, nil
}

// only refuses the flags that belong to other subcommands.
func (a arguments) only(allowed []string) error {
	for _, name := range slices.Sorted(maps.Keys(a.flags)) {
		if !slices.Contains(allowed, name) {
			return fmt.Errorf("%s does not take --%s, only --%s", a.command, name, strings.Join(allowed, ", --"))
		}
	}
	return nil
}

func (a arguments) has(flag string) bool {
	_, given := a.flags[flag]
	return given
}

func (a arguments) number(flag string, standard int) (int, error) {
	if !a.has(flag) {
		return standard, nil
	}
	n, err := solver.ReadNumber(a.flags[flag])
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", flag, err)
	}
	return n, nil
}

// agrees refuses a size flag that contradicts the position given with it.
func (a arguments) agrees(flag string, actual int) error {
	n, err := a.number(flag, actual)
	if err == nil && n != actual {
		err = fmt.Errorf("--%s %d contradicts the position, which has %d: give only one of them", flag, n, actual)
	}
	return err
}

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
	if len(data) > maxStdin {
		return "", fmt.Errorf("standard input is longer than %d MB", maxStdin>>20)
	}
	return decode(data), err
}

// decode reads UTF-8, or the UTF-16 that Windows saves with a byte-order mark.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
