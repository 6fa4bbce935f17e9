package learn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/words"
)

func asking(want ...int) Question {
	if len(want) > 1 {
		return Question{Kind: Numbers, Want: want}
	}
	return Question{Kind: Number, Want: want}
}

func TestAnswersAreReadAsPupilsWriteThem(t *testing.T) {
	for _, c := range []struct {
		want  []int
		typed string
	}{
		{[]int{24}, "24| 24\t|24.|= 24|24 moves|24 Moves.|24 moves!|It’s 24|I think it is 24?|a total of 24 moves|24 times|x = 24|n=24|answer: 24|+24|024|(24)|“24”"},
		{[]int{24}, "24번|24 번|24번이요|24번입니다.|답: 24|정답은 24번이에요|２４|＝２４번|\ufeff24\u200b|24회~"},
		{[]int{24}, "4!|4×6|4 x 6|4X6|4*6|4 times 6|4 곱하기 6|16+8|16 jumps + 8 steps|4×(4+2)|4²+2×4|4^2 + 8|4 squared plus 8|30 − 6|48÷2|4×6=24|24 = 4 × 6 =|２×１２"},
		{[]int{720}, "6!|6！|6 !|6! orders|6! = 720|6 factorial|6팩토리얼|6×5×4×3×2×1|6·5·4·3·2|7!/7|720가지"},
		{[]int{5040}, "5,040|5 040|5\u202f040|５，０４０|7!|5,040 orders"},
		{[]int{5760}, "5040+720|5,040 + 720 = 5,760|7! + 6!"},
		{[]int{0}, "0|child 0|0번|0번 아이"},
		{[]int{9, 11}, "9 and 11|9, 11|9,11|9 11|9 & 11|9와 11|9랑 11|9개와 11개|9개일 때와 11개일 때|9 glasses and 11 glasses|(9, 11)|９、１１|9; 11."},
		{[]int{2, 0, 3, 3}, "2, 0, 3 and 3|2, 0, 3, and 3|2033|２０３３|[2,0,3,3]|2 0 3 3 balls|2알, 0알, 3알, 3알|2\t0\n3\r\n3"},
	} {
		for typed := range strings.SplitSeq(c.typed, "|") {
			if got, err := asking(c.want...).read(typed); err != nil || !slices.Equal(got, c.want) {
				t.Errorf("%q gives %v (error: %v), want %v", typed, got, err, c.want)
			}
		}
	}
}

func TestAWrongAnswerKeepsItsOwnValue(t *testing.T) {
	for typed, want := range map[string]int{"5!": 120, "6×5×4": 120, "2+3×4": 14, "10-4-3": 3, "2^3^2": 512, "24/4/2": 3, "0!": 1, "1,006": 1006} {
		if got, err := asking(7).read(typed); err != nil || got[0] != want {
			t.Errorf("%q gives %v (error: %v), want %d", typed, got, err, want)
		}
	}
}

func TestWhatIsUnclearGetsAMessageAndNoNumber(t *testing.T) {
	for _, c := range []struct {
		want       []int
		key, typed string
	}{
		{[]int{6}, "learn.factorial", "6!|6!!|= 6!.|24!|2+4!"},
		{[]int{9, 11}, "learn.factorial", "9 and 11!"},
		{[]int{6}, "learn.number", "|six|여섯|-6|minus 6|6.0|6.5|.6|6,5|6 7|6 and 7|6-7|13/2|6/0|6+|6x|(6|6)|2(3)|6:00|6^-1|6,0000|0,006"},
		{[]int{6}, "learn.unread", "6 thousand|6천|6만|6k|6n|6e2|not 6|6 or 7|half of 6|6 laps|6%|√6|<6|6½|6의 2배"},
		{[]int{6}, "learn.unequal", "2×3=7|2+2=4+2=6"},
		{[]int{6}, "learn.too-large", "18446744073709551622|13! moves|99999×99999|999999999! moves"},
		{[]int{9, 11}, "learn.numbers", "9|911|11|9+11|9-11|9.11|9, 10, 11"},
		{[]int{2, 0, 3, 3}, "learn.numbers", "2-0-3-3|203|2,033"},
		{[]int{6}, "learn.number", strings.Repeat("(", 1e6) + "6"},
	} {
		for typed := range strings.SplitSeq(c.typed, "|") {
			if got, err := asking(c.want...).read(typed); err == nil || words.Explain(err).Key != c.key {
				t.Errorf("%.30q gives %v (error: %v), want %s", typed, got, err, c.key)
			}
		}
	}
}

func TestAnyTextGivesItsNumbersOrAMessage(t *testing.T) {
	pieces := strings.Split("0|6|24|999999999| |,|.|+|-|×|/|^|²|!|(|)|=|and|x|times|번|와|'|\xff", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		typed := ""
		for range random.IntN(8) {
			typed += pieces[random.IntN(len(pieces))]
		}
		for _, q := range []Question{asking(6), asking(6, 0)} {
			got, err := q.read(typed)
			if err != nil && !strings.HasPrefix(words.Explain(err).Key, "learn.") || err == nil && (len(got) != len(q.Want) || slices.Min(got) < 0) {
				t.Fatalf("%q gives %v (error: %v)", typed, got, err)
			}
		}
	}
}
