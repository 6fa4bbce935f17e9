package tasks

import (
	"strings"

	"hopdropflip/game/internal/chart"
)

// drawCodes is for the teachers' page, which has no program of its own. It takes "qr" and
// addresses, with spaces between, and replies with a line for each: the side of its QR
// code, a space and its path. The line is empty for an address that is too long.
func drawCodes(request string) Stepper {
	addresses, isOurs := strings.CutPrefix(request, "qr ")
	if !isOurs {
		return nil
	}
	return func() (float64, string) {
		var lines []string
		for address := range strings.FieldsSeq(addresses) {
			line := ""
			if code, fits := chart.QRCode(address, ""); fits {
				ground, modules := code.Children[0], code.Children[1]
				line = ground.Attr("width") + " " + modules.Attr("d")
			}
			lines = append(lines, line)
		}
		return 1, strings.Join(lines, "\n")
	}
}
