package paste_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/text"
	"hopdropflip/solver/paste"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

// told writes a reading as its start and its moves, or as ! and its refusal.
func told[P solver.Position](game paste.Game[P], err error) string {
	if refusal, ok := errors.AsType[*solver.Error](err); ok {
		return strings.TrimSpace("!" + string(refusal.Reason) + " " + strings.Join(refusal.Args, " "))
	}
	reading := strings.TrimSpace(game.Start.String() + " " + strings.Join(game.Moves, ","))
	if game.More > 0 {
		reading += " and more"
	}
	return reading
}

func asFrogs(typed string) string { return told(paste.Frogs(typed, frogs.JumpAny)) }
func asRing(typed string) string  { return told(paste.Ring(typed)) }
func asOrder(typed string) string { return told(paste.Sandglass(typed, sandglass.Goal{})) }

// expect takes texts by the reading that each should have. A refusal may have more Args than those wanted.
func expect(t *testing.T, read func(string) string, texts map[string][]string) {
	t.Helper()
	for want, all := range texts {
		for _, typed := range all {
			if got := read(typed); got != want && !(want[0] == '!' && strings.HasPrefix(got, want+" ")) {
				t.Errorf("%q is read as %q, want %q", typed, got, want)
			}
		}
	}
}

func TestRows(t *testing.T) {
	expect(t, asFrogs, map[string][]string{
		"LLL_RRR": {
			">>>_<<<", "EEE_WWW", "1 1 1 0 2 2 2", "1110222", "111 0 222", "GGG _ BBB", "RRR_GGG", "OOO-XXX", "LLL-RRR",
			"🐸🐸🐸🪨🐢🐢🐢", "🐸 🐸 🐸 ⬜️ 🐢 🐢 🐢", "➡️➡️➡️⬛⬅️⬅️⬅️", "→→→_←←←", "⇒⇒⇒_⇐⇐⇐", "→ → → _ ← ← ←", "●●●□○○○", "###_@@@", "***.ooo", "GGG=BBB",
			"[1, 1, 1, 0, -1, -1, -1]", "-1 -1 -1 0 1 1 1", "0 0 0 1 2 2 2", "frog frog frog rock toad toad toad", "좌좌좌_우우우", "TTT#FFF",
			"F1 F2 F3 _ T1 T2 T3", "L1,L2,L3,_,R1,R2,R3", "LLL_RRR.", "LLL_RRR -> RRR_LLL", "Start: LLL_RRR\nGoal: RRR_LLL", `///_\\\`,
			"LLL_RRR takes 15 moves.", "초기 상태 L L L _ R R R", "**LLL\\_RRR**", "`GGG_BBB`", "LLL\n_\nRRR", "LLL_\nRRR", "3\nGGG_BBB", "목표 상태: BBB_GGG\n초기 상태: GGG_BBB", "aaabccc",
			"ABC_DEF", "123_456", "1 2 3 0 4 5 6", "1230456", "[3, 2, 1, 0, 4, 5, 6]", "A B C _ 1 2 3", "-3 -2 -1 0 1 2 3", "Start: abc_CBA", "1. 1 2 3 0 4 5 6",
			"int a[7] = {1, 1, 1, 0, 2, 2, 2};", "> > > - < < <", ">>>-<<<", "-> >>>-<<<", "Frogs - a solution\nGGG_BBB", "1  1  1  0  2  2  2",
			"(((_)))", "] ] ] - [ [ [", "[...]\nGGG_BBB", "GGG_!!!", "? ? ? _ ! ! !", "ooo_...", "GGG_BBB!", `\\\_///`, "&gt;&gt;&gt;_&lt;&lt;&lt;", "G&nbsp;G&nbsp;G&nbsp;_&nbsp;B&nbsp;B&nbsp;B",
		},
		"LL_RR": {
			"['G', 'G', '-', 'B', 'B']", "['G', 'G', ' ', 'B', 'B']", `["a","a","","b","b"]`, "[G][G][ ][B][B]", "| G | G | _ | B | B |",
			"왼개굴1 왼개굴2 빈칸 오른개굴1 오른개굴2", "L\nL\n_\nR\nR", "G\r\nG\r\n_\r\nB\r\nB\r\n", "[\n  \"G\",\n  \"G\",\n  null,\n  \"B\",\n  \"B\"\n]",
			"Step 3: LL_RR", "3. LL_RR", "3) GG_BB", "1) 11022", "1. 1 1 0 2 2", "0: 1 1 0 2 2", "#3 LL_RR", "Step 3 G G _ B B", "=> LL_RR", "- GG-BB",
			"LL_RR // 시작", "LL_RR # start: LLL_RRR", "GG_BB (start)", "(start) GG_BB", "LL_RR <- start", "LL_RR - the start", "GG.BB.", "L-L-0-R-R",
			"G\tG\t_\tB\tB", "('G', 'G', None, 'B', 'B')", "1단계: GG_BB", "10 10 0 20 20", "```text\nGG_BB\n```", "L L empty R R",
			"GG_BB ↓", "① GG_BB", "GG_BB -- start", "GG_BB, 0 moves", "+ + 0 - -", "G/G/_/B/B", "Step 1 - 1 1 0 2 2", "Frog 1, Frog 2, _, Toad 1, Toad 2",
			"green frog, green frog, empty, red frog, red frog", "LL_RR\nLL_RR",
			"|G|G| |B|B|", "| G | G |   | B | B |", "L\tL\t\tR\tR\r\n", "G|G| |B|B",
		},
		"LR_LR":               {"><_><", "> < . > <", "LR-LR", "→←_→←"},
		"LLR_R":               {"L L R 0 R (1회 움직임)"},
		"L_R":                 {"1 0 2", "-1 0 1", "frog gap toad", "🐸🪨🐢", "a_b", "tree\nL_R"},
		"LLL__RRR":            {"GGG _ _ BBB", "GGG..BBB"},
		"RRR_LLL":             {"RRR_LLL", "<<<_>>>"},
		"_LLL_RRR_":           {"_LLL_RRR_"},
		"LLLL_RRRR_":          {"LLLL.RRRR."},
		"LLRR_":               {"Start: LLRR.", ">><<_"},
		"!unknown-way":        {"GBG_B", "G B G _ B", "|G|B|G|_|B|", "Step 1: GBG_B", "_GGBB", "1 1 2 2 0", "GG_GG", "GGB _ BG", "<<_BB", "🐸🐸⬜🐸🐸", "🐸>🐸> _ <🐸<🐸"},
		"!no-gap":             {"WWW BBB", "LLL RRR", "frog frog toad toad", ">>><<<", "1 1 2 2", "LRRL"},
		"!bad-stone x":        {"LLx_RR", "L L x _ R R", "LL_R x RR", "Row: L L x _ R R"},
		"!no-position":        {"not a row", "1.5 2.7 3.9\n1.5 3.9 2.7"},
		"!bad-stone 3":        {"3,5,6", "3 5 6 4 2 1"},
		"!bad-stone a":        {"abc", "abc_abc", "abd_efg", "ab_cd_ef", "a_bcd"},
		"!bad-stone 1":        {"12.34", "1.5", "1-2", "1 2 3 4 5 6 0", "1 3 2 0 4 5 6"},
		"!empty":              {"", " \n\n"},
		"!bad-jump sometimes": {"LL_RR jump=sometimes"},
	})
}

func TestFrogGames(t *testing.T) {
	expect(t, asFrogs, map[string][]string{
		"LL_RR 2,4": {
			"LL_RR\nL_LRR\nLRL_R", "\r\nGG_BB\r\n\r\nG_GBB\r\n\r\nGBG_B.\r\n", "LL_RR\rL_LRR\rLRL_R", "LL_RR\nl_lrr\n><>_<", "gg_bb\nG_GBB\nGbg_b", "aa_AA\na_aAA\naAa_A",
			"step,row\n0,GG_BB\n1,G_GBB\n2,GBG_B", "step,a,b,c,d,e\n0,G,G,_,B,B\n1,G,_,G,B,B\n2,G,B,G,_,B", `"0","G","G","_","B","B"` + "\n1,G,_,G,B,B\n2,G,B,G,_,B", "The goal is RR_LL.\nLL_RR\nL_LRR\nLRL_R", "LL_RR 0\nL_LRR 1\nLRL_R 2", "GG_BB 0회\nG_GBB 1회\nGBG_B 2회", "Step 1\nGG_BB\n(2 -> 3)\nStep 2\nG_GBB\nGBG_B",
			"12_34\n1_234\n132_4", "1.0,2.0,0.0,3.0,4.0\n1.0,0.0,2.0,3.0,4.0\n1.0,3.0,2.0,0.0,4.0", "[1. 1. 0. 2. 2.]\n[1. 0. 1. 2. 2.]\n[1. 2. 1. 0. 2.]",
			"0: 1 2 0 3 4\n1: 1 0 2 3 4\n2: 1 3 2 0 4", "0 1 2 0 3 4\n1 1 0 2 3 4\n2 1 3 2 0 4", "my_list\nAB_CD\nA_BCD\nACB_D", "Solved in 12.34 s\nGG_BB\nG_GBB\nGBG_B",
			"Step 0: 1 1 0 2 2\nStep 1: 1 0 1 2 2\nStep 2: 1 2 1 0 2", "0 1 1 0 2 2\n1 1 0 1 2 2\n2 1 2 1 0 2", "1 11022\n2 10122\n3 12102",
			"1. >>-<<\n2. >-><<\n3. ><>-<", ">>-<<\n=> >-><<\n-> ><>-<", "0 LL0RR\n1 L0LRR\n2 LRL0R",
			"LL_RR -> L_LRR -> LRL_R", "LL_RR -&gt; L_LRR -&gt; LRL_R", "LL_RR → L_LRR\nL_LRR → LRL_R", "LL_RR\n  ↓\nL_LRR\n  ↓\nLRL_R",
			"Frog puzzle solution\nStart: GG-BB\nGoal: BB-GG\n-----\nMove frog 2 to 3\nG-GBB\nMove frog 4 to 2\nGBG-B\nDone in 2 moves.",
			"| Step | Row | Note |\n|---|---|---|\n| 0 | `LL_RR` | start |\n| 1 | `L_LRR` | slide |\n| 2 | `LRL_R` | jump |",
			"| n | a | b | c | d | e |\n|--|--|--|--|--|--|\n| 0 | G | G | _ | B | B |\n| 1 | G | _ | G | B | B |\n| 2 | G | B | G | _ | B |",
			"L L 0 R R (0회 움직임)\nL 0 L R R (1회 움직임)\nL R L 0 R (2회 움직임)\n총 2회", "##_@@\n#_#@@\n#@#_@",
			"['왼1', '왼2', '빈칸', '오1', '오2']\n['왼1', '빈칸', '왼2', '오1', '오2']\n['왼1', '오1', '왼2', '빈칸', '오2']",
			"🐸🐸⬜🐢🐢\n🐸⬜🐸🐢🐢 # slide\n🐸🐢🐸⬜🐢 # jump", "- GG-BB\n- G-GBB\n- GBG-B", "1 2 3 4 5\nL L _ R R\nL _ L R R\nL R L _ R",
		},
		"LL_RR 2,1":                                  {"G\tG\t\tB\tB\nG\t\tG\tB\tB\n\tG\tG\tB\tB", "|G|G| |B|B|\n|G| |G|B|B|\n| |G|G|B|B|", "RR_LL\nR_RLL\n_RRLL", "G\tG\t\tB\tB\rG\t\tG\tB\tB\r\tG\tG\tB\tB"},
		"!no-move-to-line 2 1 LL_RR":                 {"L_LRR\nLL_RR"},
		"LL_RR_ 2,4":                                 {"LL.RR.\nL.LRR.\nLRL.R."},
		"L_R 1,3,2":                                  {"L . R\n. L R\nR L .\nR . L", "G - B\n- G B\nB G -\nB - G", "1 0 2\n0 1 2\n2 1 0\n2 0 1"},
		"!no-move-to-line 3 2":                       {"LL_RR\nL_LRR\nRL_LR", "GG_BB\nG_GBB\nBG_GB\nBGBG_", "RR_LL\nR_RLL\nLR_RL", "|G|G| |B|B|\n|G| |G|B|B|\n|B|G| |G|B|"},
		"!no-move-to-line 5 3 RL_LR":                 {"LL_RR\n\nL_LRR\n\nRL_LR"},
		"!no-move-to-line 2 1":                       {"LL_RR\nRR_LL", "Step 0: LL_RR\nStep 1: RR_LL", "|G|G| |B|B|\n|B|B| |G|G|"},
		"!no-move-to-line 2 1 L_RR":                  {"LL_RR\nL_RR", "LL_RR\nL_RR\nLR_LR"},
		"!no-move-to-line 3 2 LXL_R":                 {"LL_RR\nL_LRR\nLXL_R"},
		"!no-move-to-line 3 2 _LLRR":                 {"jump=other\nLL_RR\n_LLRR"},
		"!no-move-in-line 1 LL_RR -> L_LRR -> RL_LR": {"LL_RR -> L_LRR -> RL_LR"},
	})
}

func TestOrders(t *testing.T) {
	both := map[string][]string{
		"3,1,4,2,5": {
			"3, 1, 4, 2, 5.", "3, 1, 4, 2 and 5", "3, 1, 4, 2, and 5.", "3-1-4-2-5", "3 > 1 > 4 > 2 > 5", "3/1/4/2/5", "3 - 1 - 4 - 2 - 5", "3→1→4→2→5", "3 -> 1 -> 4 -> 2 -> 5", "3\n1\n4\n2\n5", "3 1 4\n2 5", "5\n3 1 4 2 5",
			"Step 3: 3 1 4 2 5", "3. 3,1,4,2,5", "3) 3 1 4 2 5", "order = [3, 1, 4, 2, 5]  # five", "(3, 1, 4, 2, 5) (2 swaps)", "순서 3 1 4 2 5 입니다",
			"=> {3,1,4,2,5}; // 1 2 3 4 5 6", "| 1 | 3,1,4,2,5 | 9 |", "array([3, 1, 4, 2, 5])", "The order is 3, 1, 4, 2, 5.", "- 3,1,4,2,5",
			"3, 1, 4, 2, 5입니다", "3번, 1번, 4번, 2번, 5번", "3분 → 1분 → 4분 → 2분 → 5분", "3min 1min 4min 2min 5min.", "3.0, 1.0, 4.0, 2.0, 5.0", "[3. 1. 4. 2. 5.]",
		},
		"1,2,3,4":              {"[1, 2, 3, 4] // 술래 0"},
		"!repeated-number 2 3": {"1,2,2,4", "1→2→2→4", "|1|2|2|4|", "Step 1: 1 2 2 4", "1\n2\n2\n4", "1  2  2  4", "1,2,2,4\n1,2,3,4\n2,1,3,4"},
		"!bad-number x":        {"1,2,x,4", "2 1 3 x", "Step 1: 2,1,3,x"},
		"!bad-number 3분":       {"3분, 1초, 2분"},
		"!bad-number 1-2":      {"1-2,3-4"},
		"!bad-number -1":       {"-1 2 3"},
		"!bad-number ...":      {"1 2 3 4 ..."},
		"!lone-number 231":     {"231"},
	}
	expect(t, asRing, both)
	expect(t, asOrder, both)
}

func TestRingGames(t *testing.T) {
	expect(t, asRing, map[string][]string{
		"1,2,3,4,5,6,7,8 1": {"[0, 2, 3, 4, 5, 6, 7, 8]"},
		"1,2,3,4 1,3": {
			"[1, 2, 3, 4]\n=> [0, 2, 3, 4] // 술래 1\n=> [0, 2, 1, 4]", "0 2 3 4\n0 2 1 4", "0;1;2;3;4\n1;0;2;3;4\n2;0;2;1;4", "[[1,2,3,4], [0,2,3,4],[0,2,1,4]]", "[1,2,3,4] → [0,2,3,4] → [0,2,1,4]",
			"0 1 2 3 4\n1 0 2 3 4\n2 0 2 1 4", "1→2→3→4\n0→2→3→4\n0→2→1→4", "1 2 3 4 (runner 0)\n0 2 3 4 (runner 1, 4 run)\n0 2 1 4 (runner 3)\nTotal: 10",
		},
		"!runner-unknown":              {"[0, 1, 5, 4, 3, 6, 7, 8]", "0 2 1 4\n3 2 1 4", "0,1,2,3"},
		"!no-move-to-line 2 1 1,0,3,4": {"1,2,3,4\n1,0,3,4"},
		"!no-move-to-line 3 2 0,2,1":   {"1,2,3,4\n0,2,3,4\n0,2,1"},
		"!no-move-to-line 2 1 4 5 5":   {"1 2 3\n4 5 5"},
	})
}

func TestSandglassGames(t *testing.T) {
	expect(t, asOrder, map[string][]string{
		"1,2,3,4 1-2,3-4":                         {"1,2,3,4\n2,1,3,4\n2,1,4,3", "1-2-3-4\n2-1-3-4\n2-1-4-3"},
		"3,1,2 t,t":                               {"3 1 2\n1 1 1\n0 0 0", "3,1,2\n3,1,2 (sand 1,1,1)\n3,1,2 (sand 0,0,0)"},
		"!no-move-to-line 2 1 2,3,1,4":            {"1,2,3,4\n2,3,1,4"},
		"!no-move-to-line 3 2 1 3 2":              {"3 1 2\n1 1 1\n1 3 2"},
		"!no-move-to-line 2 1 3,1,2 (sand 2,2,2)": {"3,1,2\n3,1,2 (sand 2,2,2)"},
	})
	if game := check.Must(paste.Sandglass("Glasses (goal=17)\n2,3,1", sandglass.Goal{})); game.Start.Goal().Minute() != 17 {
		t.Errorf("read the goal %v", game.Start.Goal())
	}
}

func TestTextsAsPeopleWriteThem(t *testing.T) {
	sections := strings.Split(string(check.Must(os.ReadFile("testdata/texts.txt"))), "\n@ ")[1:]
	if len(sections) == 0 {
		t.Fatal("there are no texts")
	}
	for _, section := range sections {
		lines := strings.Split(strings.TrimSpace(section), "\n")
		reader, want, _ := strings.Cut(lines[0], ": ")
		read := map[string]func(string) string{"frogs": asFrogs, "ring": asRing, "sandglass": asOrder}[reader]
		switch name, start, _ := strings.Cut(reader, " "); name {
		case "frogs-moves":
			read = asMoves(check.Must(frogs.Read(start)))
		case "ring-moves":
			read = asMoves(check.Must(ring.Read(start)))
		case "sandglass-moves":
			read = asMoves(check.Must(sandglass.Read(start, sandglass.Goal{})))
		}
		for _, line := range lines[1:] {
			expect(t, read, map[string][]string{want: {strings.NewReplacer("⏎", "\n", "⇥", "\t").Replace(line)}})
		}
	}
}

func TestARefusalNamesItsLineAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Title\r\n\r\nStep 1: G G _ B B\r\nStep 2:\tB G _ G B": `4: line 4 does not follow from line 3: no legal move leads to "Step 2: B G _ G B"`,
		"Exercise 1.2\nRow: GGG BBB":                           `2: no free stone is marked: a row needs at least one, as in LLL_RRR (line 2: "Row: GGG BBB")`,
		"\nGGG BBB":                                            "2: no free stone is marked: a row needs at least one, as in LLL_RRR",
	} {
		_, err := paste.Frogs(typed, frogs.JumpAny)
		if fault, ok := errors.AsType[*solver.LineError](err); !ok || fmt.Sprint(fault.Line, ": ", err) != want {
			t.Errorf("%q is refused with %#v: %v", typed, err, err)
		}
	}
}

func TestOnlyAForeignNotationIsInferred(t *testing.T) {
	for typed, want := range map[string]bool{"LLL_RRR": false, "l l 0 r r\n": false, "EEE_WWW": true, "LLLL.RRRR.": true, "L\n_\nR": true, "1) L_R": true, "Name\nL_R": true} {
		if got := check.Must(paste.Frogs(typed, frogs.JumpAny)).Inferred; got != want {
			t.Errorf("%q: inferred is %v", typed, got)
		}
	}
}

func TestMoves(t *testing.T) {
	from := func(p solver.Position) func(string) string {
		return func(typed string) string {
			items, fromZero := paste.Moves(typed, p)
			return fmt.Sprint(slices.Collect(items), fromZero)
		}
	}
	expect(t, from(check.Must(ring.New(8))), map[string][]string{
		"[1 2 3 5 3 6 2 7 1] false": {
			"1, 2, 3, 5, 3, 6, 2, 7, 1", "123536271", "1-2-3-5-3-6-2-7-1", "1 → 2 → 3 → 5 → 3 → 6 → 2 → 7 → 1.", "Route 1: 1 2 3 5 3 6 2 7 1 (96 units)",
			`{"solvable":true,"cost":96,"moves":["1","2","3","5","3","6","2","7","1"]}`, "1. 1 2 3\n2. 5 3 6 # half\n3. 2 7 1 // 끝",
		},
		"[1 2 3 5 3 6 2 7 1] true": {"0 1 2 4 2 5 1 6 0", "012425160", "[0, 1, 2, 4, 2, 5, 1, 6, 0]"},
		"[001] false":              {"001"},
		"[1234] false":             {"1234"},
	})
	expect(t, from(check.Must(frogs.New(3, 3, 1))), map[string][]string{"[3 5 6] false": {"3-5-6", "3 => 5 => 6", "3번, 5번, 6번"}, "[0 1] false": {"0 1"}})
	expect(t, from(check.Must(sandglass.New(3, sandglass.Goal{}))), map[string][]string{"[1-2 t t] false": {"1 - 2 -> t -> t", "(1-2) (t, t)"}})
}

// holds asserts that a refusal can be shown, that a game is legal, and that a
// line which the puzzle's own reader takes keeps its meaning, unless brackets, a
// bar, a tab, a numbering or a blank set a part of it apart.
func holds[P solver.Position](t *testing.T, typed string, read func(string) (paste.Game[P], error), plain func(string) (P, error)) {
	game, err := read(typed)
	if p, plainErr := plain(typed); plainErr == nil && !setsApart.MatchString(strings.ReplaceAll(text.Fold(strings.ReplaceAll(typed, "\t", "|")), "\ufe0f", "")) && !strings.ContainsAny(typed, "\r\n\u2028") && told(game, err) != p.String() {
		t.Fatalf("%q was %v and is now %s", typed, p, told(game, err))
	}
	if err != nil {
		if _, ok := errors.AsType[*solver.Error](err); !ok || len([]rune(err.Error())) > 300 || strings.ContainsAny(err.Error(), "\x1b\r\n") {
			t.Fatalf("%q is not fit to show", err)
		}
		return
	}
	if end, _ := check.Play(t, game.Start, game.Moves...); end.String() != game.End.String() {
		t.Fatalf("%q ends in %v, not %v", typed, end, game.End)
	}
	if again := told(read(game.Start.String())); again != game.Start.String() {
		t.Fatalf("%v is read back as %s", game.Start, again)
	}
}

var setsApart = regexp.MustCompile(`[][(){}|\t]|___|^ *0+\.`)

func FuzzPaste(f *testing.F) {
	for _, seed := range []string{
		"Step 1: ['G', 'G', ' ', 'B', 'B'] // a\n2. G _ G B B (b)", "| 0 | >>-<< |\n| 1 | >-><< -> ><>-< |", "012425160",
		"[1, 2, 3, 4]\n=> [0, 2, 3, 4] # 술래 1", "goal=any\n3-1-2\n1  1 1 1.", "**L\\_R** jump=other", "R\t\tL\n\tR\tL",
		"4) 2,3,1", "Name: ____\n2026-10-12\na o b\no a b", "Title\n1. slide 2 to 3\n# 0 1", "Seat 1 2 3\n- 3\n- 1\n- 2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		holds(t, typed, func(s string) (paste.Game[frogs.Row], error) { return paste.Frogs(s, frogs.JumpAny) }, frogs.Read)
		holds(t, typed, paste.Ring, ring.Read)
		for _, start := range []solver.Position{check.Must(frogs.New(2, 2, 2)), check.Must(ring.New(4))} {
			if items, _ := paste.Moves(typed, start); slices.Contains(slices.Collect(items), "") {
				t.Fatalf("%q has an empty move", typed)
			}
		}
		holds(t, typed, func(s string) (paste.Game[sandglass.Table], error) { return paste.Sandglass(s, sandglass.Goal{}) },
			func(s string) (sandglass.Table, error) { return sandglass.Read(s, sandglass.Goal{}) })
	})
}

// asMoves plays a list from p, and writes its moves, or ! and its refusal.
func asMoves(p solver.Position) func(string) string {
	return func(typed string) string {
		list, err := paste.ReadMoves(typed, p)
		if err != nil {
			return told(paste.Game[ring.Ring]{}, err)
		}
		now := p
		for item := range list.Items {
			if now, _, err = now.Play(item); err != nil {
				return told(paste.Game[ring.Ring]{}, err)
			}
		}
		return strings.Join(slices.Collect(list.Items), ",")
	}
}
