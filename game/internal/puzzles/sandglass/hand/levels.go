package hand

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Levels go from one tap to four, and each has one best line. Those with a tip
// teach one idea each. From "plan" on, none falls to one glass tapped again and again.
func Levels() []play.Level {
	return []play.Level{
		{Name: "last", Query: "order=1,1,1&sand=1,1,0", Tip: play.Tip("level.sandglass.last.tip")},
		{Name: "ribbon", Query: "order=1,3,1,1&sand=1,2,0,0", Tip: play.Tip("level.sandglass.ribbon.tip")},
		{Name: "round", Query: "order=3,3,2&sand=2,1,1", Tip: play.Tip("level.sandglass.round.tip")},
		{Name: "wait", Query: "order=3,1,2&sand=3,1,2", Tip: play.Tip("level.sandglass.wait.tip")},
		{Name: "twice", Query: "order=3,2,3&sand=2,0,0", Tip: play.Tip("level.sandglass.twice.tip")},
		{Name: "plan", Query: "order=2,2,3&sand=0,0,1", Tip: play.Tip("level.sandglass.plan.tip")},
		{Name: "pairs", Query: "order=2,2,3,3&sand=0,0,3,2"},
		{Name: "empty", Query: "order=2,3,2&sand=1,0,0", Tip: play.Tip("level.sandglass.empty.tip")},
		{Name: "alike", Query: "order=3,3,3,3&sand=0,1,2,2"},
		{Name: "small", Query: "order=1,3,2,3&sand=0,0,2,1"},
		{Name: "stairs", Query: "order=2,3,3,4&sand=0,1,2,3"},
		{Name: "twins", Query: "order=2,2,3,3&sand=0,1,2,0", Hard: true},
		{Name: "twos", Query: "order=2,2,3,4&sand=2,2,2,2", Hard: true},
		{Name: "nothing", Query: "order=2,3,4,2,3&sand=0,0,0,0,0", Hard: true},
	}
}

func howToPlay(play.Setup) []play.GuideStep {
	return []play.GuideStep{
		{Text: words.Say("hand.guide.turn"), Query: "order=2,3,1,3&sand=0,3,0,3&moves=1&at=0", Pieces: []int{1}},
		{Text: words.Say("hand.guide.round"), Query: "order=2,3,1,3&sand=1,0,0,2&moves=4&at=0", Pieces: []int{4}},
		{Text: words.Say("hand.guide.win"), Query: "order=2,3,1,3&sand=1,2,0,2&moves=2&at=0", Pieces: []int{2}},
	}
}
