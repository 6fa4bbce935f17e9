// Package job runs the playground's long searches. The worker does that, and
// the page itself where the worker cannot be had.
package job

import (
	"time"

	"hopdropflip/game/internal/puzzles/tasks"
)

// Job is one request being worked on.
type Job struct{ step tasks.Stepper }

// Start prepares a request made by the playground.
func Start(request string) *Job { return &Job{tasks.Start(request)} }

// Run works for about the given time. Progress is 1 once the reply is ready.
func (j *Job) Run(budget time.Duration) (progress float64, reply string) {
	for began := time.Now(); ; {
		if progress, reply = j.step(); progress == 1 || time.Since(began) >= budget {
			return progress, reply
		}
	}
}
