// Package sandglass is the tab of the sandglasses: first those that are turned
// by hand, and then the book's puzzle.
package sandglass

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/hand"
	handlesson "hopdropflip/game/internal/puzzles/sandglass/hand/lesson"
	"hopdropflip/game/internal/puzzles/sandglass/lesson"
	handrules "hopdropflip/solver/sandglass/hand"
)

// Puzzle is the tab. A link means the book's puzzle unless it gives the sand.
func Puzzle() *play.Puzzle {
	book, byHand := classic.Mode(), hand.Mode()
	book.Read = readEither(book.Read, byHand.Read)
	byHand.Read = book.Read
	return &play.Puzzle{
		Name:   "sandglass",
		Icon:   "M5 3h14M5 21h14M7 3c0 6 4 6 4 9s-4 3-4 9M17 3c0 6-4 6-4 9s4 3 4 9M10 19h4",
		Modes:  []*play.Mode{book, byHand},
		Levels: slices.Concat(hand.Levels(), classic.Levels()),
	}
}

// Lessons has its lessons.
func Lessons() learn.Lessons {
	return learn.Lessons{classic.Name: lesson.New, hand.Name: handlesson.New}
}

type reader = func(s play.Setup, typed string) play.Query

// readEither lets a typed position choose its game, whichever is showing.
func readEither(book, byHand reader) reader {
	return func(s play.Setup, typed string) play.Query {
		if handrules.IsIn(typed) {
			return byHand(s, typed)
		}
		if s.Mode.Name != classic.Name {
			s = s.Puzzle.Classic()
		}
		return book(s, typed)
	}
}
