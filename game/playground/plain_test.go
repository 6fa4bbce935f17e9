package playground

import "testing"

func TestPlainPiecesTellWhatTheSceneWould(t *testing.T) {
	for fragment, want := range map[string]string{"#/ring?moves=1,3": "Runner: 3", "#/sandglass?moves=t,t": "Minute 2", "#/frogs": ""} {
		if got := open(t, fragment).region("pieces").Attr("data-note"); got != want {
			t.Errorf("%s has the note %q, want %q", fragment, got, want)
		}
	}
}

func TestPlainFrogsTurnRoundWithTheRow(t *testing.T) {
	tab := open(t, "#/frogs?left=12&right=12")
	tab.app.Adapt(Surroundings{Width: 344, Height: 340})
	equal(t, "the middle stretch", tab.do("drawing", "off").marked("data-leftward"),
		[]int{10, 11, 12, 13, 14, 15, 16})
}
