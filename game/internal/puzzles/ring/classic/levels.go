package classic

import "hopdropflip/game/internal/play"

// Levels each bring something that none before has, up to the last.
func Levels() []play.Level {
	return []play.Level{
		// A swap takes three drops.
		{Name: "first", Query: "people=3"},
		// The runner passes a child, who can stay.
		{Name: "four", Query: "people=4"},
		// Three children move round in a chain, which no swap does.
		{Name: "chain", Query: "seats=1,2,4,5,3", Tip: play.Tip("level.ring.chain.tip")},
		// Two pairs, and one after the other is too long.
		{Name: "five", Query: "people=5", Tip: play.Tip("level.ring.five.tip")},
		// Child 1 is put out by the first drop, and goes back to the same seat.
		{Name: "back", Query: "seats=1,6,3,4,5,2", Tip: play.Tip("level.ring.back.tip")},
		// Two pairs again, but only if the right ending is chosen: others take three.
		{Name: "six", Query: "people=6", Tip: play.Tip("level.ring.six.tip")},
		// A chain whose walks go twice round the ring.
		{Name: "shuffled", Query: "seats=3,1,4,2,5", Tip: play.Tip("level.ring.shuffled.tip")},
		// Three pairs, one inside another.
		{Name: "classic", Query: "people=8"},
		// The ending that leaves most children in their seats is not the best.
		{Name: "nearly", Query: "seats=1,4,5,3,2", Tip: play.Tip("level.ring.nearly.tip")},
		// Long chains: seven children or more move, and no two of them simply swap.
		{Name: "scramble", Query: "seats=1,5,3,8,2,7,4,9,6", Tip: play.Tip("level.ring.scramble.tip")},
		// The pairs again, as a long run.
		{Name: "class", Query: "people=11", Tip: play.Tip("level.ring.class.tip")},
	}
}
