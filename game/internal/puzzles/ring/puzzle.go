package ring

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "ring",
		Icon:   "M12 2c3 4 6 5 10 9-4 3-6 7-9 11-3-4-7-5-11-9 4-3 7-7 10-11zM12 3c0 5-1 9-4 13M12 3c1 5 3 8 4 12",
		Modes:  []*play.Mode{classicMode()},
		Levels: levels(),
	}
}

// Lessons has its lessons.
func Lessons() learn.Lessons { return learn.Lessons{"ring": Lesson} }

func always(learn.Context) bool { return true }

func classicMode() *play.Mode {
	var m mode
	return &play.Mode{
		Name:        "ring",
		Parameters:  []string{"people", "seats"},
		Carried:     nil,
		Open:        m.Open,
		Pieces:      m.Pieces,
		Press:       m.Press,
		Narrate:     m.Narrate,
		Adjust:      m.Adjust,
		Read:        m.Read,
		Deal:        m.Deal,
		Prompt:      m.Prompt,
		Preview:     m.Preview,
		GoalPicture: m.GoalPicture,
		HowToPlay:   m.HowToPlay,
		Counts:      m.Counts,
		Advise:      m.Advise,
		Seconds:     m.Seconds,
		Cues:        m.Cues,
		ReadMove:    func(p solver.Position, item string) (string, error) { return p.(ring.Ring).ReadMove(item) },
		Scene: func(start solver.Position, size paint.Point, dark bool) *play.Scene {
			s := newScene(start, size, dark)
			return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Draw: s.Draw, Badges: s.Badges}
		},
	}
}
