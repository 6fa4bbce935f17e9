package beyond

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// The boards of the levels and of Set up.
const (
	smallBoard = "LL_/_RR"
	diamond    = "LLx/L_R/xRR"
	wideBoard  = "LLLxx/LL_RR/xxRRR"
	foreAndAft = "LLLxx/LLLxx/LL_RR/xxRRR/xxRRR"
)

const educatedFrogs = "row=_LLLRRR&reach=2&back=1&goal=RRRLLL_"

// Levels bring one new rule at a time, which the tip tells, and end on the published puzzles.
func Levels() []play.Level {
	return []play.Level{
		{Name: "long-jump", Query: "row=LL_RR&reach=2", Tip: play.Tip("beyond.tip.long-jump")},
		{Name: "long-three", Query: "row=LLL_RRR&reach=2"},
		{Name: "turn-round", Query: "row=LLRR_&back=1", Tip: play.Tip("beyond.tip.turn-round")},
		{Name: "pattern", Query: "row=LLL_RRR&back=1&goal=LRL_RLR", Tip: play.Tip("beyond.tip.pattern")},
		{Name: "small-board", Query: "board=" + smallBoard, Tip: play.Tip("beyond.tip.small-board")},
		{Name: "diamond", Query: "board=" + diamond + "&back=1", Tip: play.Tip("beyond.tip.diamond")},
		{Name: "educated", Query: educatedFrogs, Tip: play.Tip("beyond.credit.educated")},
		{Name: "wide-board", Query: "board=" + wideBoard, Hard: true, Tip: play.Tip("beyond.ways.board.forward")},
		{Name: "fore-and-aft", Query: "board=" + foreAndAft, Hard: true, Tip: play.Tip("beyond.credit.fore-and-aft")},
	}
}

// creditFor is the key of the message that names a published setup's authors, or "".
func creditFor(query string) string {
	switch query {
	case educatedFrogs:
		return "beyond.credit.educated"
	case "board=" + foreAndAft:
		return "beyond.credit.fore-and-aft"
	}
	return ""
}

// howToPlay acts out the setup's own rules, on rows and boards of its own.
func howToPlay(setup play.Setup) []play.GuideStep {
	b := boardOf(setup.Start)
	rules := b.Rules()
	step := func(text words.Phrase, game string, piece int) play.GuideStep {
		return play.GuideStep{Text: text, Query: rulesText(rules) + "&at=0&" + game, Pieces: []int{piece}}
	}
	jump := step(words.Say("beyond.guide.jump", jumped(rules)), "row=LLR_R&moves=2-4", 2)
	if rules.Reach > 1 {
		jump.Query = rulesText(rules) + "&at=0&row=LLRR_R&moves=2-5"
	}
	var way play.GuideStep
	switch {
	case isRow(b) && rules.Back:
		way = step(ways(b), "row=L_LRR&moves=3-2", 3)
	case isRow(b):
		way = step(ways(b), "row=LL_RR&moves=2-3", 2)
	case rules.Back:
		way = step(ways(b), "board="+smallBoard+"&moves=1-4,4-1", 1)
	default:
		way = step(ways(b), "board="+smallBoard+"&moves=1-4,6-3", 1)
	}
	return []play.GuideStep{
		way, jump,
		step(words.Say("beyond.guide.choose"), "board=L_/_R&moves=1-3", 1),
		step(words.Say("beyond.guide.win"), "row=L_R&moves=1-2,3-1,2-3", 1),
	}
}
