// Package film shows a game away from the page's stage, at a size of its own:
// one position for a picture, or move after move for an animation.
package film

import (
	"image"
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

const (
	// Width and Height are the stage's, and an animation's size in pixels.
	Width, Height = 640, 420
	// MostSeconds is the longest that an animation's moves may take.
	MostSeconds = 90

	boardScale         = 2
	speedKey, themeKey = "speed", "dark"
)

// Board paints a game's position at rest, a step for each call. It gives nil until the last.
func Board(game *play.Game, dark bool) (step func() *image.RGBA) {
	size, picture := paint.Pt(Width, Height), paint.NewPicture()
	scene := game.Setup.Mode.Scene(game.Setup.Start, size, dark)
	scene.Draw(picture, play.Frame{Before: game.Now(), After: game.Now(), T: 1, Signs: stage.Signs{Pictured: true}})
	return picture.Composing(size, boardScale, scene.Backdrop)
}

// Script says what an animation shows. Its moves are legal from the setup's start.
type Script struct {
	Setup play.Setup
	Moves []string
	// Speed multiplies the moves' usual pace.
	Speed float64
	Dark  bool
}

// Request writes the script as a link, with two parameters of its own.
func (s Script) Request() string {
	request := s.Setup.Fragment(play.Line{Moves: s.Moves, At: len(s.Moves)})
	request += "&" + speedKey + "=" + strconv.FormatFloat(s.Speed, 'f', -1, 64)
	if s.Dark {
		request += "&" + themeKey + "=1"
	}
	return request
}

// Read is the reverse of Request. A link without moves gives the best solution.
func Read(request string, puzzles []*play.Puzzle) (Script, error) {
	link := play.ReadLink(request)
	script := Script{Speed: 1, Dark: link.Switch(themeKey, false)}
	if text, given := link.Query[speedKey]; given {
		script.Speed, _ = strconv.ParseFloat(text, 64) // what cannot be read is 0
	}
	delete(link.Query, speedKey)
	delete(link.Query, themeKey)
	puzzle := play.Named(puzzles, link.Puzzle)
	if puzzle == nil || !(script.Speed >= play.SlowestSpeed && script.Speed <= play.QuickestSpeed) {
		return script, words.Say("share.failed")
	}
	setup, line := link.Read(puzzle)
	if len(link.Problems) > 0 {
		return script, link.Problems[0]
	}
	script.Setup, script.Moves = setup, line.Moves
	if len(script.Moves) == 0 {
		return script.Solved()
	}
	return script, nil
}

// Solved is the script with the best solution as its moves.
func (s Script) Solved() (Script, error) {
	if !play.Judge(s.Setup.Start).Solvable {
		return s, words.Say("share.unsolvable")
	}
	var err error
	s.Moves, _, err = solver.Solve(s.Setup.Start)
	return s, err
}

// Check refuses a script that has nothing to show, or too much.
func (s Script) Check() error {
	if len(s.Moves) == 0 {
		return words.Say("share.no-moves")
	}
	if len(s.Moves) > play.MaxMoves {
		return play.TooLong()
	}
	if seconds := s.Seconds(); seconds > MostSeconds {
		return words.Say("share.too-long", int(math.Ceil(seconds)), MostSeconds)
	}
	return nil
}

// Seconds is how long the moves take.
func (s Script) Seconds() float64 { return s.game().Seconds() / s.Speed }

// game stands at the start, with the moves before it.
func (s Script) game() *play.Game {
	game := play.NewGame(s.Setup)
	game.Show(play.Line{Moves: s.Moves})
	return game
}
