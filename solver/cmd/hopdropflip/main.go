// Command hopdropflip solves the three puzzles in a terminal. Run it with
// --help for its usage.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"syscall"

	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/link"
	"hopdropflip/solver/sandglass/hand"
)

//go:embed usage.txt
var usage string

const (
	exitAnswer      = 0
	exitCannotWrite = 1
	exitBadInput    = 2
	exitInterrupted = 130 // what a shell reports for SIGINT
	exitClosedPipe  = 141 // and for SIGPIPE
)

var errInterrupted = errors.New("interrupted")

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// A call is one run of the command. Subcommands find every fault in the input
// before they print, so a refusal never follows half an answer.
type call struct {
	arguments
	stdin  io.Reader
	out    output
	stderr io.Writer
	// notes tell how the input was read. They go before an answer in text.
	notes []string
	// read tells the same to --json. It is nil if nothing was inferred.
	read *readJSON
	// position is the text of the position argument, and link the parameters of a link given for it.
	position string
	link     map[string]string
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (exit int) {
	if len(args) == 0 {
		fmt.Fprint(stderr, usage)
		return exitBadInput
	}
	c := &call{stdin: stdin, out: newOutput(stdout), stderr: stderr}
	if err := c.dispatch(args); err != nil {
		return conclude(err, nil, stderr)
	}
	return conclude(nil, c.out.Flush(), stderr)
}

// conclude reports why a run gave no whole answer, and gives its exit status.
func conclude(refusal, writeFailure error, stderr io.Writer) (exit int) {
	switch {
	case errors.Is(refusal, errInterrupted):
		return exitInterrupted
	case refusal != nil:
		fmt.Fprintln(stderr, "hopdropflip:", refusal)
		return exitBadInput
	case errors.Is(writeFailure, syscall.EPIPE):
		return exitClosedPipe
	case writeFailure != nil:
		fmt.Fprintln(stderr, "hopdropflip:", writeFailure)
		return exitCannotWrite
	}
	return exitAnswer
}

// A subcommand has a function and the flags that it takes.
type subcommand struct {
	run   func() error
	flags string
}

func (c *call) dispatch(args []string) (err error) {
	if args[0] == "help" || slices.ContainsFunc(args, isHelp) {
		c.out.printf("%s", usage)
		return nil
	}
	c.arguments, err = parse(args)
	if err != nil {
		return err
	}
	if fragment, isLink := link.Find(c.command); isLink {
		c.words = append([]string{c.command}, c.words...)
		c.command, _ = splitLink(fragment)
	}
	sub, ok := map[string]subcommand{
		"frogs":     {c.frogs, "left right gaps jump reach back goal board moves count all json"},
		"ring":      {c.ring, "people moves count all json"},
		"sandglass": {c.sandglass, "glasses goal sand moves json"},
		"census":    {c.census, "workers json"},
	}[c.command]
	if !ok {
		return fmt.Errorf("%q is not a command: write frogs, ring, sandglass or census, or see --help", text.Excerpt(c.command))
	}
	if c.command != "census" {
		if err := c.takePosition(strings.Fields(sub.flags)); err != nil {
			return err
		}
	}
	if c.command == "sandglass" && (c.has("sand") || hand.IsIn(c.position)) {
		c.command = "sandglass with --sand"
		sub = subcommand{c.byHand, "sand glasses moves count all json"}
	}
	if err := c.only(strings.Fields(sub.flags)); err != nil {
		return err
	}
	return sub.run()
}
