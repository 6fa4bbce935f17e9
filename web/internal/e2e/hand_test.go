//go:build !js

package e2e

import (
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestAHeldFingerPreviewsAndATapTurns(t *testing.T) {
	v := onAPhone(t, "#/sandglass?order=2,2,3&sand=0,0,1")
	lift := v.Touch(v.Centre(browser.Piece(2)))
	v.says("#preview", "A tap on B turns B and C,")
	lift()
	v.Wait(browser.Element("#preview") + ".hidden")
	v.Tap(browser.Piece(3))
	v.is("playing 2,2,3 sand 1,1,1 1").Tap(browser.Piece(1))
	v.is("solved 2,2,3 sand 0,0,0 2").says("#result", "Perfect!")
}
