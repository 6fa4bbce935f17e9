package board

import (
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
)

func TestBoardsAsPeopleTypeThem(t *testing.T) {
	const start, goal = "LLx/L_R/xRR", "RRx/R_L/xLL"
	spellings := func(board string) []string {
		lines := strings.Split(board, "/")
		spaced := func(between, lineEnd string) string {
			var spread []string
			for _, line := range lines {
				spread = append(spread, strings.Join(strings.Split(line, ""), between))
			}
			return strings.Join(spread, lineEnd)
		}
		return []string{
			board, strings.ToLower(board), strings.ToUpper(board), " " + board + "/ ", "\ufeff" + spaced("", "\r\n") + "\r\n\r\n",
			spaced(" ", "\n"), spaced("\t", "\n"), spaced(" ", " / "), spaced("", " "), spaced("", ","), spaced(" ", " | "), spaced(",", ";"),
			spaced("", "／"), "[[" + spaced(", ", "], [") + "]]", `["` + spaced("", `", "`) + `"]`, "|" + spaced("|", "|\n|") + "|",
			strings.ReplaceAll(board, "_", "."), strings.ReplaceAll(board, "_", "0"), strings.ReplaceAll(board, "x", "×"),
			strings.NewReplacer("L", ">", "R", "<").Replace(board), strings.NewReplacer("L", "Ｌ", "_", "＿").Replace(board),
		}
	}
	for _, typed := range spellings(start) {
		for _, typedGoal := range append(spellings(goal), "", " ") {
			if b, err := Read(typed, typedGoal, Rules{}); err != nil || b.String() != start || b.Goal().String() != goal {
				t.Fatalf("%q to %q: got %v", typed, typedGoal, err)
			}
		}
	}
}

func TestOtherSymbolsAndRows(t *testing.T) {
	for _, c := range []struct {
		read            func(string, string, Rules) (Board, error)
		typed, goal     string
		back            bool
		start, wantGoal string
	}{
		{Read, "GGx/G_B/xBB", "BGx/G.b/xBG", false, "LLx/L_R/xRR", "RLx/L_R/xRL"},
		{Read, "LLL _ RRR", "", false, "LLL_RRR", "RRR_LLL"},
		{Read, "L R _ L R", "", false, "LR_LR", "RL_RL"},
		{Read, "LL __ RR", "", false, "LL/__/RR", "RR/__/LL"},
		{ReadRow, "LL __ RR", "", false, "LL__RR", "RR__LL"},
		{ReadRow, "LR_LRR", "", false, "LR_LRR", "RRR_LL"},
		{ReadRow, "RR_GG", "", false, "LL_RR", "RR_LL"},
		{ReadRow, "1 1 0 2 2", "2 1 0 2 1", false, "LL_RR", "RL_RL"},
		{ReadRow, "🐸🐸_🐢\ufe0f", "🐢_🐸🐸", false, "LL_R", "R_LL"},
		{ReadRow, "WWW*BBB", "BBB*WWW", true, "LLL_RRR", "RRR_LLL"},
		{ReadRow, "*BWBW", "WW*BB", true, "_LRLR", "RR_LL"},
	} {
		b, err := c.read(c.typed, c.goal, Rules{Back: c.back})
		if err != nil || b.String() != c.start || b.Goal().String() != c.wantGoal {
			t.Errorf("%q to %q: got %v", c.typed, c.goal, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{" /\n", "", "empty"},
		{"LLx/L_R/RR", "", "ragged 3 2 3"},
		{"LLx L_R RR", "", "ragged 3 2 3"},
		{"LLL\nLL_RR\n  RRR", "", "ragged 2 5 3"},
		{"LLx/L?R/xRR", "", "bad-cell ?"},
		{"LLx/L_R/xRT", "", "bad-cell T"},
		{"XX_OO", "", "bad-cell O"},
		{"L_.R", "", "mixed-gaps _ ."},
		{"0,0,-1,1,1", "", "mixed-gaps 0 -"},
		{"1-4", "", "bad-cell -"},
		{"*GGBB", "", "unknown-way"},
		{"LL/RR", "", "no-gap"},
		{"x_/_x", "", "no-frogs"},
		{"LLx/L_R/xRx", "", "unequal-families 3 2"},
		{"LL_RR", "RR_LR", "goal-pieces 1 3 1 2 2 1"},
		{"LL_RR", "RR_LL_", "goal-shape LL_RR"},
		{"LL_RR", "R_L", "goal-shape LL_RR"},
		{"LL_RR", "any", "bad-cell a"},
		{"GG_BB", "RR_LL", "bad-cell R"},
		{"LLx/L_R/xRR", "xRR/R_L/LLx", "goal-shape LLx/L_R/xRR"},
		{"LL_/_RR", "RR/__/LL", "goal-shape LL_/_RR"},
		{"LLLLL/LLLLL/LL_RR/RRRRR/RRRRR", "", "too-many-arrangements 20000000 1"},
		{"LLLL" + strings.Repeat("_", 60), "", "too-many-arrangements 333333 60"},
		{strings.Repeat("L_______R/", 8), "", "board-too-large 64"},
		{"L_R" + strings.Repeat("x", 1<<20), "", "board-too-large 64"},
		{"L_R" + strings.Repeat("/xxx", 1<<16), "", "board-too-large 64"},
	} {
		_, err := Read(c[0], c[1], Rules{})
		check.Refused(t, err, c[2])
	}
	_, err := ReadRow("*WWBB\nWWBB*", "", Rules{Back: true})
	check.Refused(t, err, "several-lines 2")
}

func TestBoardsAreToldFromRowsAndGames(t *testing.T) {
	for typed, want := range map[string]bool{
		"LLx/L_R/xRR": true, "llx\nl.r\nxrr": true, "LLx L_R xRR": true, "LL_/_RR": true, "LLx/L_R/RR": true,
		"LL_RR": false, "LL_RR/L_LRR": false, "LL_\n_RR": false, "XX_RR": false, "xx_oo": false, "2/3": false, "Box LL_RR": false, "": false,
	} {
		if IsOne(typed) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}
