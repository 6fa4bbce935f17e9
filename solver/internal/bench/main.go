// Command bench measures the solvers beside a plain exhaustive search and, if
// the environment variable PEERS names a folder that holds them, beside the
// published programs. Run it from inside the module. Under WebAssembly it
// measures only what the page asks of the solvers.
package main

import (
	"fmt"
	"os"
	"runtime"
)

func main() {
	fmt.Printf("%s, %s/%s, %d cores; medians of %s time unless marked\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), clockName)
	if runtime.GOOS != "js" {
		if err := raceProcesses(os.Getenv("PEERS")); err != nil {
			fmt.Fprintln(os.Stderr, "bench:", err)
			os.Exit(1)
		}
	}
	verdicts()
	slicesOfCensus()
	if runtime.GOOS != "js" {
		largeSizes()
		againstPlainSearch()
	}
}
