package sandglass

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "sandglass",
		Icon:   "M5 3h14M5 21h14M7 3c0 6 4 6 4 9s-4 3-4 9M17 3c0 6-4 6-4 9s4 3 4 9M10 19h4",
		Modes:  []*play.Mode{classicMode()},
		Levels: levels(),
	}
}

// Lessons has its lessons.
func Lessons() learn.Lessons { return learn.Lessons{"sandglass": Lesson} }

func always(learn.Context) bool { return true }

func classicMode() *play.Mode {
	var m mode
	return &play.Mode{
		Name:        "sandglass",
		Parameters:  []string{"glasses", "order", "goal"},
		Carried:     nil,
		Open:        m.Open,
		Pieces:      m.Pieces,
		Press:       m.Press,
		Narrate:     m.Narrate,
		Adjust:      m.Adjust,
		Read:        m.Read,
		Deal:        m.Deal,
		Controls:    m.Controls,
		Use:         m.Use,
		Drop:        m.Drop,
		Prompt:      m.Prompt,
		Preview:     m.Preview,
		Gauge:       m.Gauge,
		GoalPicture: m.GoalPicture,
		HowToPlay:   m.HowToPlay,
		NameMove:    m.NameMove,
		Annotate:    m.Annotate,
		Counts:      m.Counts,
		Advise:      m.Advise,
		Stuck:       m.Stuck,
		ExplainLoss: m.ExplainLoss,
		Seconds:     m.Seconds,
		Cues:        m.Cues,
		ReadMove:    func(p solver.Position, item string) (string, error) { return tableOf(p).ReadMove(item) },
		Scene: func(start solver.Position, size paint.Point, dark bool) *play.Scene {
			s := newScene(start, size, dark)
			return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Draw: s.Draw, Badges: s.Badges}
		},
	}
}
