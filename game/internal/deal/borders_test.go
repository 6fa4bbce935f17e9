package deal

import (
	"math/big"
	"testing"

	"hopdropflip/game/internal/play"
)

func TestEachBorderBelongsToOneGrade(t *testing.T) {
	// The long fractions are nearer to a border than a float64 can tell.
	for chance, want := range map[string]play.Grade{
		"1": "", "100000000000000000001/300000000000000000000": "", "1/3": play.Easy,
		"1/20": play.Easy, "99999999999999999999/2000000000000000000000": play.Medium,
		"1/200": play.Medium, "99999999999999999999/20000000000000000000000": play.Hard,
	} {
		exact, _ := new(big.Rat).SetString(chance)
		if got := gradeOf(exact); got != want {
			t.Errorf("a luck of %s is %q, want %q", chance, got, want)
		}
	}
}

// The first outputs of SplitMix64 from the seed 0 are e220a8397b1dcdaf, 6e789e6aa1b965f4 and 06c45d188009454f.
func TestTheDiceAreSplitMix64(t *testing.T) {
	dice := play.NewDice(0)
	for _, want := range []int{0x1dcdaf, 0xb965f4, 0x09454f} {
		if got := dice.Roll(1 << 24); got != want {
			t.Errorf("rolled %x, want %x", got, want)
		}
	}
}
