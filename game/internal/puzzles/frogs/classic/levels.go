package classic

import "hopdropflip/game/internal/play"

// Levels each bring something that none before has, up to the last.
func Levels() []play.Level {
	return []play.Level{
		// A step and a jump. Nothing can go wrong.
		{Name: "first", Query: "left=1&right=1&gaps=1"},
		// The frogs can jam.
		{Name: "pairs", Query: "left=2&right=2&gaps=1"},
		// The pattern: the runs of jumps grow, and shrink again.
		{Name: "classic", Query: "left=3&right=3&gaps=1"},
		// The pattern wins, but a jump over a frog's own family is quicker.
		{Name: "own", Query: "left=2&right=1&gaps=2", Tip: play.Tip("level.frogs.own.tip")},
		// The runs stop growing, and one length repeats.
		{Name: "uneven", Query: "left=2&right=5&gaps=1", Tip: play.Tip("level.frogs.uneven.tip")},
		// With three gaps, one frog can cross the whole row in three moves running.
		{Name: "triple", Query: "row=LL_L_R_", Tip: play.Tip("level.frogs.triple.tip")},
		// Both families jump their own.
		{Name: "two-gaps", Query: "left=3&right=3&gaps=2", Tip: play.Tip("level.frogs.two-gaps.tip")},
		// The families start mixed, so no opening can be remembered.
		{Name: "muddle", Query: "row=LL_RL_LRRR", Tip: play.Tip("level.frogs.muddle.tip")},
		// Two whole families play leapfrog, which saves a move for every frog.
		{Name: "three-gaps", Query: "left=5&right=5&gaps=3", Tip: play.Tip("level.frogs.three-gaps.tip")},
		// The pattern again, as a long run.
		{Name: "crowd", Query: "left=5&right=5&gaps=1", Tip: play.Tip("level.frogs.crowd.tip")},
	}
}
