package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

func howToPlay(setup play.Setup) []play.GuideStep {
	return []play.GuideStep{
		{Text: words.Say("frogs.guide.step"), Query: "left=2&right=2&moves=2&at=0", Pieces: []int{2}},
		{Text: sayUnderRule(setup.Start, "frogs.guide.jump"), Query: "left=2&right=2&moves=2,4&at=1", Pieces: []int{4}},
		{Text: words.Say("frogs.guide.jam"), Query: "left=2&right=2&moves=2,1&at=1", Pieces: []int{1}},
		{Text: words.Say("frogs.guide.win"), Query: "left=1&right=1&moves=1,3,2&at=0", Pieces: []int{1}},
	}
}
