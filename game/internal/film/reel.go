package film

import (
	"image"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// Reel plays a script by a clock of its own, and paints any instant of it.
type Reel struct {
	game     *play.Game
	speed    float64
	scene    *play.Scene
	picture  *paint.Picture
	composer *paint.Composer
}

// Reel stands before the first move.
func (s Script) Reel() *Reel {
	size := paint.Pt(Width, Height)
	scene := s.Setup.Mode.Scene(s.Setup.Start, size, s.Dark)
	reel := &Reel{game: s.game(), speed: s.Speed, scene: scene, picture: paint.NewPicture(), composer: paint.NewComposer(size, 1, scene.Backdrop)}
	reel.game.Act()
	return reel
}

// Over reports whether the moves, and any celebration, have ended.
func (r *Reel) Over() bool { return !r.game.Busy() }

// Advance lets time pass.
func (r *Reel) Advance(seconds float64) {
	r.game.Tick(seconds, r.speed)
	r.game.TakeEvents()
}

// Paint returns this instant, in an image that the next call reuses, and a box
// round all that has changed since the last.
func (r *Reel) Paint() (*image.RGBA, image.Rectangle) {
	frame := r.game.Frame(false)
	frame.Pictured = true
	r.picture.Clear()
	r.scene.Draw(r.picture, frame)
	if frame.Cheer > 0 {
		r.picture.Confetti(paint.Pt(Width, Height), frame.Cheer)
	}
	changed := r.composer.Paint(r.picture)
	return r.composer.Image, changed
}
