package words

import (
	"strings"
	"testing"
)

func TestTemplates(t *testing.T) {
	for _, c := range []struct {
		template string
		arg      any
		want     string
	}{
		{"{0} {0|move|moves}", 1, "1 move"}, {"{0} {0|move|moves}", 0, "0 moves"}, {"{0} {0|move|moves}", "11", "11 moves"},
		{"{0:을}", 1, "1을"}, {"{0:을}", 2, "2를"}, {"{0:이}", 3, "3이"}, {"{0:이}", 4, "4가"}, {"{0:은}", 5, "5는"},
		{"{0:은}", 6, "6은"}, {"{0:과}", 7, "7과"}, {"{0:과}", 9, "9와"}, {"{0:이}", 0, "0이"}, {"{0:을}", 20, "20을"},
		{"{0:으로}", 8, "8로"}, {"{0:으로}", 96, "96으로"}, {"{0:으로}", 12, "12로"}, {"{0:으로}", 100, "100으로"},
		{"{0:이에요}", 15, "15예요"}, {"{0:이에요}", 60, "60이에요"},
		{"{0:이}", "개구리", "개구리가"}, {"{0:을}", "수건", "수건을"}, {"{0:은}", []int{2, 3, 1}, "2, 3, 1은"},
		{"{0:번째}", 1, "첫 번째"}, {"{0:번째}", 11, "11번째"},
		{"say {0}!", "{0}<b>", "say {0}<b>!"},
	} {
		tr := Translator(func(string) string { return c.template })
		if got := tr.Say("key", c.arg); got != c.want {
			t.Errorf("%q with %v = %q, want %q", c.template, c.arg, got, c.want)
		}
	}
}

func TestGrouped(t *testing.T) {
	for digits, want := range map[string]string{"36": "36", "512": "512", "6055": "6055", "40320": "40,320", "26559922791424": "26,559,922,791,424"} {
		if got := Grouped(digits); got != want {
			t.Errorf("Grouped(%s) = %s, want %s", digits, got, want)
		}
	}
}

func TestQuoteCutsLongTextAndMendsBrokenText(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("가", 32): strings.Repeat("가", 32), strings.Repeat("가", 33): strings.Repeat("가", 32) + "…", "a\xffb": "a?b",
	} {
		if got := Quote(text); got != want {
			t.Errorf("Quote(%q) = %q, want %q", text, got, want)
		}
	}
}
