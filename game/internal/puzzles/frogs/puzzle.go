package frogs

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "frogs",
		Icon:   "M4.5 11a3.5 3.5 0 1 1 6-3h3a3.5 3.5 0 1 1 6 3c4 5-1 9-7.5 9S.5 16 4.5 11zM8 15q4 3 8 0M7.2 8.3v.1M16.8 8.3v.1",
		Modes:  []*play.Mode{classicMode()},
		Levels: levels(),
	}
}

// Lessons has its lessons.
func Lessons() learn.Lessons { return learn.Lessons{"frogs": Lesson} }

func always(learn.Context) bool { return true }

func classicMode() *play.Mode {
	var m mode
	return &play.Mode{
		Name:        "frogs",
		Parameters:  []string{"left", "right", "gaps", "row", "jump"},
		Carried:     []string{"jump"},
		Open:        m.Open,
		Pieces:      m.Pieces,
		Press:       m.Press,
		Narrate:     m.Narrate,
		Adjust:      m.Adjust,
		Read:        m.Read,
		Deal:        m.Deal,
		Drop:        m.Drop,
		Prompt:      m.Prompt,
		Preview:     m.Preview,
		GoalPicture: m.GoalPicture,
		HowToPlay:   m.HowToPlay,
		Counts:      m.Counts,
		Advise:      m.Advise,
		Stuck:       m.Stuck,
		ExplainLoss: m.ExplainLoss,
		Seconds:     m.Seconds,
		Cues:        m.Cues,
		ReadMove:    func(p solver.Position, item string) (string, error) { return p.(frogs.Row).ReadMove(item) },
		Scene: func(start solver.Position, size paint.Point, dark bool) *play.Scene {
			s := newScene(start, size, dark)
			return &play.Scene{Spots: s.Spots(), Backdrop: s.Backdrop, Draw: s.Draw, Badges: s.Badges, Neighbour: s.Neighbour}
		},
	}
}
