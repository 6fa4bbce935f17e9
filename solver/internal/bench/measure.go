package main

import (
	"fmt"
	"runtime"
	"slices"
	"time"
)

// must unwraps a result for input that the benchmark itself chose.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// same stops the run if two programs disagree: their race would mean nothing.
func same[T comparable](what string, a, b T) {
	if a != b {
		panic(fmt.Sprintf("%s: %v against %v", what, a, b))
	}
}

func timed(work func()) time.Duration {
	before := clock()
	work()
	return clock() - before
}

// typical gives the median time of work. It repeats quick work within each
// sample, to stay well above the clock's resolution.
func typical(work func()) time.Duration {
	const samples, longEnough = 5, 20 * time.Millisecond
	runtime.GC()
	var times []time.Duration
	for repeats := 1; len(times) < samples; {
		took := timed(func() {
			for range repeats {
				work()
			}
		})
		if took < longEnough && times == nil {
			repeats *= 4
		} else {
			times = append(times, took/time.Duration(repeats))
		}
	}
	return median(times)
}

func median[T time.Duration | float64](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// allocated gives the bytes that work allocates.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func section(title string, headings ...any) {
	fmt.Println()
	row(title, headings...)
}

func row(name string, cells ...any) {
	fmt.Printf("%-46s", name)
	for _, cell := range cells {
		if d, ok := cell.(time.Duration); ok {
			cell = duration(d)
		}
		fmt.Printf(" %12v", cell)
	}
	fmt.Println()
}

func duration(d time.Duration) string {
	switch {
	case d >= time.Second:
		return figure(d.Seconds()) + " s"
	case d >= time.Millisecond:
		return figure(d.Seconds()*1e3) + " ms"
	}
	return figure(d.Seconds()*1e6) + " us"
}

func figure(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func ratio(slow, fast time.Duration) string { return figure(float64(slow)/float64(fast)) + "x" }

func spread(ratios []float64) string {
	return figure(slices.Min(ratios)) + "-" + figure(slices.Max(ratios))
}

func megabytes(bytes uint64) string { return fmt.Sprintf("%.2f MB", float64(bytes)/1e6) }
