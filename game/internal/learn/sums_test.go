package learn

import (
	"strings"
	"testing"
)

func TestSumsStayTogetherAndTheTextStaysWhole(t *testing.T) {
	for _, want := range []string{
		"",
		"No sum in a well-known step.",
		"One lap of walking: [4 × 8 = 32.] Nothing beats [3 × 32 = 96.]",
		"[60 - 2 × 25 = 10] steps, so [n × (n + 2)] moves.",
		"[5040 + 720 = 5760가지입니다.] 끝.",
	} {
		got := ""
		for _, span := range keepSums(strings.NewReplacer("[", "", "]", "").Replace(want)) {
			if span.Attr("class") == "sum" {
				got += "[" + span.Text + "]"
			} else {
				got += span.Text
			}
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
