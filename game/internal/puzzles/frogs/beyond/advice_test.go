package beyond

import (
	"slices"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// reachable lists a position and all that it leads to.
func reachable(start solver.Position) []solver.Position {
	all, met := []solver.Position{start}, map[solver.Position]bool{start: true}
	for i := 0; i < len(all); i++ {
		for _, move := range all[i].Moves() {
			if next := rows.After(all[i], move); !met[next] {
				met[next] = true
				all = append(all, next)
			}
		}
	}
	return all
}

func mustOpen(t *testing.T, query string) play.Setup {
	t.Helper()
	setup, err := Mode().Open(play.ReadQuery(query))
	if err != nil {
		t.Fatal(query, err)
	}
	return setup
}

func keysOf(phrase words.Phrase) []string {
	keys := []string{phrase.Key}
	for _, arg := range phrase.Args {
		if inner, ok := arg.(words.Phrase); ok {
			keys = append(keys, keysOf(inner)...)
		}
	}
	return keys
}

func TestEveryClaimHoldsWhereverItIsMade(t *testing.T) {
	made := map[string]bool{}
	for _, query := range []string{
		"row=LLL_RRR&reach=2", "row=LL__RR&goal=LR__LR", "row=LL_RR&back=1&jump=other", "board=LL_/_RR", "board=LL_/_RR&reach=2&jump=other",
		"board=" + diamond, "board=" + diamond + "&back=1", "board=L_/R_&goal=_R/_L", "board=LRx_&goal=RLx_", "board=L_x_R&back=1",
	} {
		for _, p := range reachable(mustOpen(t, query).Start) {
			key, holds := claimAbout(p)
			made[key] = true
			if !holds {
				t.Fatalf("%s at %v: %s is untrue", query, p, key)
			}
		}
	}
	if len(made) != 11 { // six reasons, four losses and the goal
		t.Errorf("only these claims were met: %v", made)
	}
}

// claimAbout checks what a hint or a loss says against the positions that follow.
func claimAbout(p solver.Position) (key string, holds bool) {
	b, best := boardOf(p), play.Judge(p)
	if p.Solved() {
		return "", true
	}
	if !best.Solvable {
		remark, later := explainLoss(p), reachable(p)
		comesBack := func(q solver.Position) bool { return q != p && slices.Contains(reachable(q), p) }
		switch key = remark.Text.Key; key {
		case "beyond.lost.stray":
			return key, !b.Rules().Back && !canGoHome(p, remark.Pieces[0])
		case "beyond.lost.stuck":
			return key, len(later) == 1
		case "beyond.lost.jam":
			return key, !slices.ContainsFunc(later, comesBack)
		}
		return key, b.Rules().Back
	}
	var extras []int
	for _, move := range p.Moves() {
		if after := play.Judge(rows.After(p, move)); move != best.Move && after.Solvable {
			extras = append(extras, after.Cost+1-best.Cost)
		}
	}
	others, reason := len(p.Moves())-1, reasonFor(p, best.Move, best.Cost-1)
	return reason.Key, map[string]bool{
		"beyond.because.last":   rows.After(p, best.Move).Solved(),
		"beyond.because.only":   others == 0,
		"beyond.because.jam":    others > 0 && len(extras) == 0 && !b.Rules().Back,
		"beyond.because.longer": len(extras) == others && !slices.Contains(extras, 0),
		"beyond.because.worse":  !slices.Contains(extras, 0),
		"beyond.because.among":  len(reason.Args) == 1 && reason.Args[0] == len(slices.DeleteFunc(slices.Clone(extras), func(extra int) bool { return extra > 0 })),
	}[reason.Key]
}

// canGoHome follows one frog through all games, to a stone that the goal gives its family.
func canGoHome(p solver.Position, stone int) bool {
	if b := boardOf(p); b.Stones()[stone-1] == b.Goal().Stones()[stone-1] {
		return true
	}
	return slices.ContainsFunc(p.Moves(), func(move string) bool {
		if h := hopOf(p, move); h.from == stone {
			return canGoHome(rows.After(p, move), h.to)
		}
		return canGoHome(rows.After(p, move), stone)
	})
}

func TestAHintNamesItsMoveAsItIs(t *testing.T) {
	p := mustOpen(t, "row=RLL_RRL&reach=2&back=1").Start
	for move, want := range map[string]string{
		"3-4": "hint.step", "2-4": "hint.jump", "6-4": "hint.jump", "1-4": "hint-back.long", "7-4": "hint-back.long",
	} {
		if keys := keysOf(advise(p, move, 1).Text); !slices.Contains(keys, "beyond."+want) {
			t.Errorf("%s: got %v", move, keys)
		}
	}
}

func TestTheLevelsAreAsTheirWordsSay(t *testing.T) {
	var costs []int
	for _, level := range Levels() {
		setup := mustOpen(t, level.Query)
		if setup.Query != level.Query || (setup.Table != nil) != (level.Name == "fore-and-aft") {
			t.Errorf("%s opens as %s, with the table %v", level.Query, setup.Query, setup.Table != nil)
		}
		costs = append(costs, play.Judge(setup.Start).Cost)
	}
	if !slices.Equal(costs, []int{5, 10, 8, 7, 7, 15, 10, 25, 46}) {
		t.Errorf("the levels take %v", costs)
	}
	if !isStuck(mustOpen(t, "row=LLRR_&reach=1").Start) || play.Judge(mustOpen(t, "board="+diamond).Start).Solvable {
		t.Error("a level that is said to need going back does not")
	}
	for _, size := range []rows.Size{{Left: 1, Right: 1, Gaps: 1}, {Left: 5, Right: 2, Gaps: 2}, {Left: 2, Right: 4, Gaps: 3}, {Left: 4, Right: 4, Gaps: 1}} {
		if !play.Judge(mustOpen(t, "jump=other&"+size.Query()+"&goal="+takingTurns(size)).Start).Solvable {
			t.Errorf("%v cannot take turns", size)
		}
	}
}
