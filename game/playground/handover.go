package playground

import (
	"fmt"
	"image"

	"hopdropflip/game/internal/paint"
)

// Listing is what a page shows of a puzzle before the program runs.
type Listing struct {
	// Name is the puzzle's word in links and the prefix of its messages.
	Name string
	// Icon is SVG path data, to be stroked in a 24 by 24 box.
	Icon string
}

// Puzzles lists the puzzles in the order of their tabs.
func Puzzles() (listings []Listing) {
	for _, puzzle := range puzzles() {
		listings = append(listings, Listing{puzzle.Name(), puzzle.Icon()})
	}
	return listings
}

// Still paints the scene without a GPU, at scale pixels to one CSS pixel.
func (a *App) Still(scale float64) *image.RGBA {
	picture := paint.NewPicture()
	scene := a.Paint(picture)
	return picture.Compose(a.stageSize(), scale, scene.Backdrop)
}

// Suspend gives the coach and the speed as text for Resume.
func (a *App) Suspend() string { return fmt.Sprint(a.coach, a.speed) }

// Resume is New for a program that has had to start again within one page.
func Resume(host Host, fragment, suspended string) *App {
	a := New(host, fragment)
	_, _ = fmt.Sscan(suspended, &a.coach, &a.speed) // without them, the defaults stand
	return a
}
