package paste

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver/frogs/board"
	"hopdropflip/solver/internal/check"
)

func TestGamesUnderChosenRules(t *testing.T) {
	rules := board.Rules{Reach: 2, Back: true}
	for _, c := range []struct {
		read        func(string, string, board.Rules) (Game[board.Board], error)
		typed, want string
	}{
		{Row, "LL_RR\n_LLRR\nRLL_R\n", "LL_RR 1-3 4-1"},
		{Row, "Frogs (reach=2 goal=RR_LL)\r\n0  `LL_RR` 0\r\n1  [1-3]\t_LLRR 1", "LL_RR 1-3"},
		{Board, "LLx/L_R/xRR\nL_x/LLR/xRR", "LLx/L_R/xRR 2-4"},
		{Board, "LL_\nL_R\n_RR", "LL_/L_R/_RR"},
		{Board, "Frogs\n0  LLx/L_R/xRR  0\n", "LLx/L_R/xRR"},
		{Board, "()\n\nLLx\nL_R\nxRR", "LLx/L_R/xRR"},
		{Row, "my_frogs at this URL\nLL_RR\n_LLRR", "LL_RR 1-3"},
		{Row, "LL_RR\n# mine", "LL_RR"},
		{Board, "llx l_r xrr", "LLx/L_R/xRR"},
		{Row, "LL_RR\n_LLRR\n_LLRR\nRLL_R.", "LL_RR 1-3 4-1"},
		{Row, "LL_RR\n0LLRR\nis it <>>_<?", "LL_RR 1-3 4-1"},
		{Board, "LLx/L_R/xRR\nl.x/llr/xrr", "LLx/L_R/xRR 2-4"},
		{Board, "LLx\r\nL_R\r\nxRR\r\n\r\nL _ x\r\nL L R\r\nx R R\r\n", "LLx/L_R/xRR 2-4"},
		{Board, "LLx\rL_R\rxRR\r\rL_x\rLLR\rxRR", "LLx/L_R/xRR 2-4"},
		{Board, "LLx/L_R/xRR\rL_x/LLR/xRR", "LLx/L_R/xRR 2-4"},
		{Board, "LLx\n\nL_R\n\nxRR", "LLx/L_R/xRR"},
	} {
		game, err := c.read(c.typed, "", rules)
		if err != nil || strings.Join(append([]string{game.Start.String()}, game.Moves...), " ") != c.want {
			t.Errorf("%q: got %v, %v", c.typed, game.Moves, err)
		}
	}
	_, err := Row("LL_RR\n\nRR_LL", "", rules)
	check.Refused(t, err, "no-move-to-line 3 1 RR_LL")
	for _, slip := range []string{"RLQ_R", "BGG_B"} {
		_, err = Row("LL_RR\n_LLRR\n"+slip, "", rules)
		check.Refused(t, err, "no-move-to-line 3 2 "+slip)
	}
	_, err = Board("LLx/L_R/xRR\nLLx/LRR/xRR", "", rules)
	check.Refused(t, err, "no-move-to-line 2 1 LLx/LRR/xRR")
	_, err = Board("LLx\nL_R\nxRR\n\nRRx\nR_L\nxLL", "", rules)
	check.Refused(t, err, "no-move-to-line 5 1 RRx R_L xLL")
	_, err = Row("LL_\nL_L\nRRR", "", rules)
	check.Refused(t, err, "several-lines 3")
}

func TestSlashesAloneMakeNoBoard(t *testing.T) {
	for _, typed := range []string{"Keys: L/R\n1 1 0 2 2", "G/G/_/B/B\nG/_/G/B/B", "L/L/_/R/R\nL/_/L/R/R", "L/L/_/R/R", "LLL/_/RRR"} {
		if IsBoard(typed) {
			t.Errorf("%q is taken for a board", typed)
		}
	}
}

func TestTermsChooseRules(t *testing.T) {
	for typed, want := range map[string]int{
		"Frogs (reach=2 back=1 jump=any goal=RR_LL)": 4, "LL_RR goal=LR_LR": 1, "board=L_/_R": 1,
		"LL_RR goal=RR_LL jump=other": 0, "goal=[8,8,0,5,5]": 0, "feedback=1": 0,
	} {
		if terms, rest := FrogRules(typed); len(terms) != want || strings.Contains(rest, "=") != (want == 0) {
			t.Errorf("%q: got %v and %q", typed, terms, rest)
		}
	}
}

func TestHopsUnderChosenRules(t *testing.T) {
	start := check.Must(board.ReadRow("LL_RR", "", board.Rules{Reach: 2}))
	for _, typed := range []string{"1-3,4-1", "1 – 3 4 – 1", "1→3, 4→1", "1->3 4->1", "1. jump 1 to 3\n2. jump 4 to 1", "0-2,3-0"} {
		list, err := ReadMoves(typed, start)
		if err != nil || !slices.Equal(slices.Collect(list.Items), []string{"1-3", "4-1"}) {
			t.Errorf("%q: got %v, %v", typed, slices.Collect(list.Items), err)
		}
	}
}
