package classic

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
)

func TestTheGoalPictureHasTheRedFrogsFirstAndCountsThem(t *testing.T) {
	colours := map[string]string{"#de532eff": "R", "#9bd64cff": "L", "#f3e9d6ff": "o"}
	for query, want := range map[string]string{
		"left=1&right=1":        "oR o oL",
		"":                      "oooRRR o oooLLL",
		"left=2&right=5&gaps=2": "oR×5 oo ooLL",
		"row=LL_RL_LRRR":        "oR×4 oo oL×4",
	} {
		setup, err := open(play.ReadQuery(query))
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for _, part := range goalPicture(setup).Children {
			got += part.Text
			i := slices.IndexFunc(part.Children, func(shape markup.Node) bool { return colours[shape.Attr("fill")] != "" })
			if isArrow := len(part.Children) == 1; i >= 0 && !isArrow {
				got += colours[part.Children[i].Attr("fill")]
			}
		}
		if got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%q is pictured as %s, want %s", query, got, want)
		}
	}
}
