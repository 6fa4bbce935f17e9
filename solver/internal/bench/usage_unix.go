//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
	"time"
)

const clockName = "CPU"

// clock gives the CPU time used so far, which other programs disturb less than
// the time of day.
func clock() time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		panic(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func peakMemory(process *os.ProcessState) string {
	peak := uint64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak <<= 10
	}
	return megabytes(peak)
}
