package frogs

import (
	"strconv"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver"
)

type scene struct {
	layout
	spots                 []paint.Rect
	dark                  bool
	art                   paint.Sheet
	spotted, striped      poses
	ripple, target, gloom *paint.Sprite
}

func newScene(start solver.Position, size paint.Point, dark bool) *scene {
	l := arrange(len(start.String()), size)
	art := paint.ReadSheet(assets.Art("frogs"))
	unit := l.cell / artUnits
	return &scene{
		layout: l, spots: l.Spots(), dark: dark, art: art,
		spotted: posesOf(green, art, unit),
		striped: posesOf(red, art, unit),
		ripple:  art.Sprite(unit, nil, "ripple"),
		target:  art.Sprite(unit, nil, "target"),
		gloom:   art.Sprite(unit, nil, "gloom"),
	}
}

func (s *scene) poses(family byte) poses {
	if family == red {
		return s.striped
	}
	return s.spotted
}

func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	// Taking a frog in hand cuts a move short.
	if _, holding := hopFrom(frame.After.Position, frame.Held.Piece); holding {
		frame = play.Frame{Before: frame.After, After: frame.After, T: 1, Signs: stage.Signs{Held: frame.Held, Pointed: frame.Held.Piece}}
	} else {
		frame.Held = stage.Grip{}
	}
	d := drawing{scene: s, picture: picture, frame: frame}
	if frame.T >= touchDown {
		d.stuck = isStuck(frame.After.Position)
		d.won = frame.After.Position.Solved()
	}
	if frame.T >= 1 {
		d.shown, _ = hopFrom(frame.After.Position, frame.Pointed)
	}

	// The frogs of a page's row fit in this, so that a frame allocates nothing.
	var room [2 * mostWithOneGap]hop
	hops := appendHops(room[:0], frame)
	if frame.Move != "" {
		d.drawRipple(hopOf(frame.Before.Position, frame.Move).to)
	}
	for stone := 1; stone <= len(s.stones); stone++ {
		picture.Label(strconv.Itoa(stone), s.numberAt(stone), s.numberHeight(), paint.Ink)
	}
	d.drawLanding()
	for _, h := range hops {
		d.drawOnGround(h)
	}
	d.drawWay()
	for _, h := range hops {
		d.drawInAir(h)
	}
}

// appendHops lists every frog's way through the frame. That of a frog that
// stays ends where it starts. Without a move, the frogs of a family keep their order.
func appendHops(hops []hop, frame play.Frame) []hop {
	before, after := frame.Before.Position.String(), frame.After.Position.String()
	var moving hop
	if frame.Move != "" {
		moving = hopOf(frame.Before.Position, frame.Move)
	}
	var lastGreen, lastRed int
	for i := range len(before) {
		h := hop{from: i + 1, to: i + 1, family: before[i]}
		switch {
		case h.family == free:
			continue
		case h.from == moving.from:
			h = moving
		case frame.Move != "":
		case h.family == green:
			lastGreen += strings.IndexByte(after[lastGreen:], green) + 1
			h.to = lastGreen
		default:
			lastRed += strings.IndexByte(after[lastRed:], red) + 1
			h.to = lastRed
		}
		hops = append(hops, h)
	}
	return hops
}
