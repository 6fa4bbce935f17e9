package app

// search is the long job that the host is running, if any.
type search struct {
	host     Host
	request  string
	progress float64
	done     func(reply string, finished bool)
}

func (s *search) start(request string, done func(reply string, finished bool)) {
	s.cancel()
	*s = search{host: s.host, request: request, done: done}
	s.host.Work(request)
}

func (s *search) cancel() {
	if s.request != "" {
		s.host.Work("")
		s.end("", false)
	}
}

func (s *search) end(reply string, finished bool) {
	done := s.done
	*s = search{host: s.host}
	done(reply, finished)
}

// Worked is the host's report on a request: its progress and, at 1, the reply.
// A report on a request that was dropped is ignored.
type Worked struct {
	Request  string
	Progress float64
	Reply    string
}

func (w Worked) do(a *App) {
	if w.Request == "" || w.Request != a.search.request {
		return
	}
	a.search.progress = w.Progress
	if w.Progress >= 1 {
		a.search.end(w.Reply, true)
	}
}
