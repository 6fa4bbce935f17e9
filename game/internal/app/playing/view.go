package playing

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/progress"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// View describes what stands over the scene, and the buttons under it.
func View(f policy.Facts, heading words.Phrase) []markup.Node {
	return slices.Concat(brief(f, heading), []markup.Node{standing(f)}, buttons(f))
}

func brief(f policy.Facts, heading words.Phrase) []markup.Node {
	best := ""
	if cost, told := f.Best(); told && f.Score {
		best = strconv.Itoa(cost)
		if cost < 0 {
			best = f.Tr.Say("score.impossible")
		}
	}
	return []markup.Node{
		// A guest page has no other heading.
		markup.In("title", "aria-level", markup.Flag(!f.WholePage)),
		markup.In("level", "disabled", markup.Flag(!f.WholePage)),
		markup.In("heading").Says(f.Tr.Speak(heading)),
		markup.In("cost-name").Says(f.Say("cost")),
		markup.In("cost").Says(strconv.Itoa(f.Now().Spent)),
		markup.In("best-score", "hidden", markup.HiddenUnless(best != "" || f.ScoreWaits)),
		markup.In("best").Says(best),
	}
}

// standing says that the attempt is one with help, or a replay, for as long as it is.
func standing(f policy.Facts) markup.Node {
	attempt, shown := f.Attempt(), markup.In("standing", "hidden", "")
	switch {
	case attempt.Replay && !attempt.Example && f.At() > 0:
		return shown.With(markup.Span(f.Tr.Say("result.replay")), markup.El("small").Says(markup.If(f.Answers, f.Tr.Say("help.no-stars"))))
	case f.Helped() && !attempt.Replay && f.Answers && f.StoresWins && f.Scores(attempt):
		return shown.With(markup.Span(f.Tr.Say("help.used")), markup.El("span", "aria-hidden", "true").With(progress.Stars(f.Tr, save.Helped)))
	case f.Helped() && !attempt.Replay:
		return shown.With(markup.Span(f.Tr.Say("help.used")))
	}
	return markup.In("standing", "hidden", "hidden")
}

func hasSlips(f policy.Facts) bool {
	slips, _ := f.Slips()
	return len(slips) > 0
}

func buttons(f policy.Facts) []markup.Node {
	// A control that is merely aria-disabled keeps the focus, and says why not.
	button := func(id string, enabled bool) markup.Node {
		return markup.In(id, "aria-disabled", markup.If(!enabled, "true"))
	}
	watch := f.Tr.Say("control.watch")
	if f.AutoPlaying {
		watch = f.Tr.Say("control.pause")
	}
	offered := markup.HiddenUnless(f.Answers)
	return []markup.Node{
		button("undo", f.CanUndo()),
		button("redo", f.CanRedo()),
		button("restart", f.CanRestart),
		f.Priced(button("hint", !f.Solved() || hasSlips(f)).And("hidden", offered), f.Tr.Say("control.hint"), true),
		f.Priced(markup.In("watch", "data-watching", markup.Flag(f.AutoPlaying), "hidden", markup.HiddenUnless(f.Answers || f.AutoPlaying)), watch, !f.AutoPlaying),
		markup.In("watch-name").Says(watch),
		f.Priced(markup.In("coach", "aria-checked", strconv.FormatBool(f.Coach), "hidden", offered), f.Tr.Say("control.coach"), !f.Coach),

		markup.In("timeline", "max", strconv.Itoa(f.Len()), "value", strconv.Itoa(f.At()), "aria-valuetext", f.Tr.Say("timeline.value", f.At(), f.Len())),
		markup.In("timeline-count").Says(strconv.Itoa(f.At()) + " / " + strconv.Itoa(f.Len())),
	}
}
