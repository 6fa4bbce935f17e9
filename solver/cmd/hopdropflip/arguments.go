package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
)

// arguments is a command line, taken apart. Package flag would stop at the
// first word of a position, and flags may come after it.
type arguments struct {
	command string
	words   []string // the position, which the shell may have split
	flags   map[string]string
}

// flagIn gives the flag that an argument holds. It may begin with one dash or
// two, or with the long dash that word processors put in place of two.
func flagIn(arg string) (flag string, ok bool) {
	folded := text.Fold(arg)
	flag = strings.TrimLeft(folded, "-")
	return flag, flag != folded && flag != "" && !text.AllDigits(flag[:1])
}

func isHelp(arg string) bool {
	flag, ok := flagIn(arg)
	return ok && (flag == "h" || flag == "help")
}

// isSwitch reports whether a flag takes no value.
func isSwitch(name string) bool { return name == "count" || name == "all" || name == "json" }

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
		switch {
		case isSwitch(name), name == "back" && !hasValue:
			if hasValue {
				return a, fmt.Errorf("--%s takes no value", name)
			}
		case slices.Contains(strings.Fields("left right gaps jump reach back board people glasses goal sand moves workers"), name):
			if !hasValue {
				i++
				if i == len(args) || strings.HasPrefix(args[i], "--") {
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

func (a arguments) number(flag string, fallback int) (int, error) {
	if !a.has(flag) {
		return fallback, nil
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
