package main

import (
	"strings"
	"testing"
)

func TestAPastedTextIsShownAsReadAndReviewed(t *testing.T) {
	for _, c := range []struct{ line, stdin, begins string }{
		{"frogs EEE_WWW", "", "Read as LLL_RRR.\nLLL_RRR takes 15 moves"},
		{"frogs >>>_<<<", "", "Read as LLL_RRR.\nLLL_RRR takes 15 moves"},
		{"frogs L L R 0 R (1회 움직임)", "", "Read as LLR_R.\nLLR_R takes 7 moves"},
		{"frogs RRR_LLL", "", "Here L starts on the left and goes right, so the goal is RRR_LLL.\nRRR_LLL is already solved."},
		{"frogs _LLL_RRR_", "", "The goal is RRR___LLL, with the free stones between the families.\n_LLL_RRR_ takes 18 moves"},
		{"frogs LLLL.RRRR.", "", "Read as LLLL_RRRR_.\nThe goal is RRRR__LLLL"},
		{"frogs LL__RR --jump other --count", "", "LL__RR takes 12 moves at best, jumping only the other family (jump=other).\nOptimal solutions: 2100\n"},
		{"frogs -", "LL_RR\nL_LRR\nLRL_R", "Read as a game from LL_RR, with 2 moves: 2,4.\nEvery move so far is a best one.\nLRL_R takes 6 moves"},
		{"frogs - --json", "LL_RR\nL_LRR\nLRL_R", `{"solvable":true,"cost":6,"moves":["5","3","1","2","4","3"],"read":{"start":"LL_RR","moves":["2","4"]}}` + "\n"},
		{"frogs LL_RR --moves - --json", "Title\n1. slide 2 to 3\n2. jump 4 to 2", `{"solvable":true,"cost":6,"moves":["5","3","1","2","4","3"],"read":{"start":"LL_RR","moves":[],"list":["2","4"]}}`},
		{"frogs LL_RR --moves -", "# answer : 1 3 4 2 0 1 3 2", "Read the moves as 2,4,5,3,1,2,4,3.\nThe list counts from 0, so each number was raised by 1.\nRR_LL is already solved."},
		{"frogs -", "G_B\n_GB\nBG_\nB_G\nNext\nG_B\nGB_", "There are more games, from line 6 on. Only the first was read.\nThe game is solved with 3 moves"},
		{"sandglass 4) 2,3,1 --goal none --json", "", `{"finish":9,"read":{"start":"2,3,1","moves":[]}}`},
		{"ring #/ring?seats=3,1,4,2,5&moves=1,2,3", "", "Read as a game from 3,1,4,2,5, with 3 moves: 1,2,3.\n"},
		{"ring -", "Look:\nhttps://example.org/?a=1#/ring?seats=3%2C1%2C4%2C2%2C5&amp;moves=1,2,3&at=2&lang=ko\n", "Read as a game from 3,1,4,2,5, with 2 moves: 1,2.\n"},
		{"#/frogs?left=2&right=2&gaps=2&jump=other", "", "Read as LL__RR.\nLL__RR takes 12 moves"},
		{"sandglass #/sandglass?order=2,2,3,3&sand=0,1,2,0 --json", "", `{"solvable":true,`},
		{"#/sandglass?glasses=8&goal=any&moves=1-8 --moves t,t", "", "The goal \"any\" is already met."},
		{"frogs - --moves 5 --json", "GG-BB\nG-GBB\nGBG-B", `{"solvable":true,"cost":5,`},
		{"frogs -", "GGG-BBB\nGG-GBBB\nG-GGBBB", "Read as a game from LLL_RRR, with 2 moves: 3,2.\nMove 2 (2) loses the game.\nL_LLRRR cannot be solved"},
		{"frogs -", "RRLL_\nRRL_L\nRR_LL", "The goal is RR_LL, with the free stones between the families.\nMove 1 (4) costs 1 move more than the best move, 3.\nThe game is solved with 2 moves. The best is 1.\n"},
		{"ring [0, 2, 3, 4, 5, 6, 7, 8] --json", "", `{"solvable":true,"cost":88,`},
		{"ring - --json", "[1, 2, 3, 4]\n=> [0, 2, 3, 4] // 술래 1\n=> [0, 2, 1, 4]", `{"solvable":true,"cost":6,"moves":["1"],"read":{"start":"1,2,3,4","moves":["1","3"]}}`},
		{"ring --moves 012425160", "", "Read the moves as 1,2,3,5,3,6,2,7,1.\nThe list counts from 0, so each number was raised by 1.\nThe ring is already solved."},
		{"sandglass 2→3→1 --goal none", "", "Read as 2,3,1.\n2,3,1 finishes at minute 9."},
		{"sandglass - --json", "goal=any\n2,1,3\n3,1,2", `{"solvable":true,"cost":0,"moves":["t","t"],"finish":2,"read":{"start":"2,1,3","moves":["1-3"]}}`},
	} {
		_, stdout, stderr := runLine(c.line, c.stdin)
		if !strings.HasPrefix(stdout, c.begins) && !strings.Contains(stdout, ".\n"+c.begins) {
			t.Errorf("%s with %q printed %q and %q", c.line, c.stdin, stdout, stderr)
		}
	}
}

func TestAPastedTextIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ line, stdin, cause string }{
		{"frogs GBG_B", "", "write L and R, or > and <"},
		{"frogs WWW BBB", "", "no free stone is marked"},
		{"frogs - --json", "LL_RR\nL_LRR\nRL_LR", "line 3 does not follow from line 2"},
		{"frogs - --jump any", "LL_RR (jump=other)", "--jump any contradicts the text"},
		{"frogs --jump own", "", "write any or other"},
		{"frogs --jump other --moves 2", "", "may not jump its own family"},
		{"ring [0, 1, 5, 4, 3, 6, 7, 8]", "", "paste the lines before this one too"},
		{"frogs LL__RR --moves 2→3", "", "one move from 2 to 3, or two moves"},
		{"frogs --moves hello", "", "no list of moves was found"},
		{"frogs Lesson 102", "", "no row or list of pieces was found"},
		{"frogs -", "GGG\nGGG\nGG_BB\nBBB\nBBB", "it may be one row or a board"},
		{"frogs -", "G_GBB\nGBG_B", "add the starting row"},
		{"sandglass -", "4\n2,3,1", "this may be 2,3,1 or 4,2,3,1"},
		{"frogs #/ring?people=4", "", `the link is to "ring", not to frogs`},
		{"ring #/ring?people=4 --people 5", "", "--people contradicts the link"},
		{"ring #/ring?peple=4", "", `unknown parameter, "peple"`},
		{"ring #/ring?people=4&moves=1,1", "", "the link: move 2 (1) is illegal"},
		{"ring #/ring?people=4&moves=1&at=2", "", "at must be from 0 to 1"},
		{"ring --moves 0,8", "", "raised by 1"},
	} {
		if exit, stdout, stderr := runLine(c.line, c.stdin); exit != exitBadInput || stdout != "" || !strings.Contains(stderr, c.cause) {
			t.Errorf("%s with %q: exit %d with %q and %q", c.line, c.stdin, exit, stdout, stderr)
		}
	}
}

func TestThePrintedTablesAreReadBack(t *testing.T) {
	for _, line := range []string{
		"frogs", "frogs L_R", "frogs LL__RR --jump other --count", "frogs _LLL_RRR_", "frogs EEE_WWW", "ring", "ring --people 3", "ring --people 12",
		"ring 3,1,4,2,5", "sandglass", "sandglass --glasses 3", "sandglass --glasses 10",
		"sandglass 2,2,3,3 --sand 0,1,2,0", "sandglass 1,12,3 --sand 0,11,2", "sandglass 5,5,5,5,5,5 --sand 1,2,3,0,0,4",
	} {
		_, table, _ := runLine(line, "")
		_, review, stderr := runLine(strings.Fields(line)[0]+" -", table)
		if !strings.Contains(review, "which is the best.") {
			t.Errorf("%s is read back as %q and %q", line, review, stderr)
		}
	}
}
