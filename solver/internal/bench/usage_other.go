//go:build !unix

package main

import (
	"os"
	"time"
)

const clockName = "elapsed"

func clock() time.Duration { return time.Duration(time.Now().UnixNano()) }

func peakMemory(*os.ProcessState) string { return "unknown" }
