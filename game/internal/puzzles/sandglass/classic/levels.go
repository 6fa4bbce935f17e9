package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// Levels climb by the tries that a player needs who keeps each swap that brings
// the lanes no further from the goal. With eight glasses no reasoning leads
// there, so those levels are runs to explore.
func Levels() []play.Level {
	const quick, exact = FirstSlowMinute - 1, 17
	return []play.Level{
		{Name: "first", Query: "order=2,1,3&goal=any", Tip: play.Tip("level.sandglass.first.tip")},
		{Name: "slow", Query: "order=3,1,2&goal=slow"},
		{Name: "square", Query: "order=2,3,1,4&goal=slow"},
		{Name: "five", Query: "glasses=5&goal=slow"},
		{Name: "six", Query: "order=3,1,5,6,4,2&goal=slow"},
		{Name: "four", Query: "glasses=4&goal=longest"},
		toExplore("trick", "glasses=8&goal=any", func(c sandglass.Census) any { return words.Number(c.ByMinute[quick]) }),
		toExplore("classic", "glasses=8&goal=slow", func(c sandglass.Census) any { return words.Number(c.Finishing) }),
		toExplore("exact", "glasses=8&goal=17", func(c sandglass.Census) any { return words.Number(c.ByMinute[exact]) }),
		toExplore("longest", "glasses=8&goal=longest", func(c sandglass.Census) any { return c.Longest }),
	}
}

// toExplore makes a level whose tip tells one figure of the census, beside the number of orders.
func toExplore(name, query string, figure func(sandglass.Census) any) play.Level {
	return play.Level{Name: name, Query: query, Explore: true, Tip: func() words.Phrase {
		counter, _ := sandglass.NewCounter(UsualGlasses) // within its limit
		for !counter.Step() {
		}
		census := counter.Result()
		return words.Say("level.sandglass."+name+".tip", figure(census), words.Number(census.Orders))
	}}
}
