package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hopdropflip/solver/sandglass"
)

// A finished run of a program.
type finished struct {
	cpu, elapsed time.Duration
	memory       string
	printed      string
}

// execute runs a command. With keep false its output is thrown away unread.
func execute(command *exec.Cmd, keep bool) finished {
	var printed bytes.Buffer
	if keep {
		command.Stdout = &printed
	}
	command.Stderr = os.Stderr
	began := time.Now()
	if err := command.Run(); err != nil {
		panic(fmt.Sprintf("%v: %v", command, err))
	}
	state := command.ProcessState
	return finished{state.UserTime() + state.SystemTime(), time.Since(began), peakMemory(state), printed.String()}
}

func medianCPU(runs int, run func() finished) time.Duration {
	times := make([]time.Duration, runs)
	for i := range times {
		times[i] = run().cpu
	}
	return median(times)
}

// raceProcesses goes first: a child's peak memory starts from its parent's.
func raceProcesses(peers string) error {
	folder, err := os.MkdirTemp("", "hopdropflip-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	ours := filepath.Join(folder, "hopdropflip")
	if err := build("go", "build", "-o", ours, "hopdropflip/solver/cmd/hopdropflip"); err != nil {
		return err
	}
	cores(ours)
	if peers == "" {
		fmt.Println("\nSet PEERS to a folder with frogs.cpp and sandglass.c to race the published programs.")
		return nil
	}
	frogsPeer, sandglassPeer := filepath.Join(folder, "frogs"), filepath.Join(folder, "sandglass")
	if err := build("c++", "-O2", "-o", frogsPeer, filepath.Join(peers, "frogs.cpp")); err != nil {
		return err
	}
	if err := build("cc", "-O2", "-DN=10", "-o", sandglassPeer, filepath.Join(peers, "sandglass.c")); err != nil {
		return err
	}
	section("Against the published programs", "published", "solver", "ratio", "range")
	raceFrogs(ours, frogsPeer)
	raceCensus(ours, sandglassPeer)
	return nil
}

func build(command ...string) error {
	if printed, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, printed)
	}
	return nil
}

func census(ours, glasses, workers string) finished {
	return execute(exec.Command(ours, "census", glasses, "--workers", workers, "--json"), true)
}

func cores(ours string) {
	section("Cores (elapsed time, in pairs)", "one", "two", "ratio", "range", "peak memory")
	command := func(glasses string) func(int) finished {
		return func(workers int) finished { return census(ours, glasses, strconv.Itoa(workers)) }
	}
	oneAndTwo("hopdropflip census 13", 5, command("13"))
	oneAndTwo("hopdropflip census 10", 51, command("10"))
	oneAndTwo("  the library call alone", 51, func(workers int) finished {
		began := time.Now()
		result := must(sandglass.Count(context.Background(), 10, sandglass.Options{Workers: workers}))
		return finished{elapsed: time.Since(began), printed: fmt.Sprint(result)}
	})
}

func oneAndTwo(name string, pairs int, run func(workers int) finished) {
	var one, two []time.Duration
	var ratios []float64
	var memory string
	for range pairs {
		a, b := run(1), run(2)
		same("the census on one core and on two", a.printed, b.printed)
		one = append(one, a.elapsed)
		two = append(two, b.elapsed)
		memory = b.memory
		ratios = append(ratios, float64(a.elapsed)/float64(b.elapsed))
	}
	row(name, median(one), median(two), figure(median(ratios))+"x", spread(ratios), memory)
}

// raceFrogs takes turns between the programs, so that both meet the same noise.
func raceFrogs(ours, peer string) {
	var theirs, streamed []time.Duration
	var ratios []float64
	for range 101 {
		command := exec.Command(peer)
		command.Stdin = strings.NewReader("4000\n")
		run := execute(command, true)
		same("the published count of moves", strings.Contains(run.printed, fmt.Sprint(4000*4002)), true)
		took := timed(func() { streamFrogs(4000) })
		theirs = append(theirs, run.cpu)
		streamed = append(streamed, took)
		ratios = append(ratios, float64(run.cpu)/float64(took))
	}
	published := median(theirs)
	row("frogs 4,000: every move, none printed", published, median(streamed), figure(median(ratios))+"x", spread(ratios))
	printed := medianCPU(5, func() finished {
		return execute(exec.Command(ours, "frogs", "--left", "4000", "--right", "4000", "--json"), false)
	})
	row("  the command, which also prints them as JSON", "", printed, ratio(published, printed))
}

// raceCensus takes turns as raceFrogs does.
func raceCensus(ours, peer string) {
	var published, command, library []time.Duration
	for range 3 {
		run := execute(exec.Command(peer), true)
		published = append(published, run.cpu)
		command = append(command, medianCPU(15, func() finished { return census(ours, "10", "1") }))
		library = append(library, typical(func() {
			result := must(sandglass.Count(context.Background(), 10, sandglass.Options{Workers: 1}))
			same("the published census", strings.HasSuffix(strings.TrimSpace(run.printed), fmt.Sprint(" ", result.Finishing)), true)
		}))
	}
	row("census 10, one core, whole process", median(published), median(command), ratio(median(published), median(command)))
	row("  the library call alone", "", median(library), ratio(median(published), median(library)))
}
