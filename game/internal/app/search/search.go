// Package search keeps track of the long job that the host is running.
package search

// Search runs one request at a time.
type Search struct {
	work     func(request string)
	request  string
	progress float64
	done     func(reply string, finished bool)
}

// New hands each request to work, and "" to stop it.
func New(work func(request string)) *Search { return &Search{work: work} }

// InHand is the request, or "", and its share done.
func (s *Search) InHand() (request string, progress float64) { return s.request, s.progress }

// Start runs a request in place of any other. Done is called once.
func (s *Search) Start(request string, done func(reply string, finished bool)) {
	s.Cancel()
	*s = Search{work: s.work, request: request, done: done}
	s.work(request)
}

// Cancel stops the one in hand.
func (s *Search) Cancel() {
	if s.request != "" {
		s.work("")
		s.end("", false)
	}
}

// Report takes the host's word on a request: its progress and, at 1, the reply.
// A report on a request that was dropped is ignored.
func (s *Search) Report(request string, progress float64, reply string) {
	if request == "" || request != s.request {
		return
	}
	s.progress = progress
	if progress >= 1 {
		s.end(reply, true)
	}
}

func (s *Search) end(reply string, finished bool) {
	done := s.done
	*s = Search{work: s.work}
	done(reply, finished)
}
