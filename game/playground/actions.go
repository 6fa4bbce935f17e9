package playground

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hopdropflip/game/internal/app"
	"hopdropflip/game/internal/paint"
)

// parse turns a control's data-do and its argument into a typed action. The
// tests pass every control of the page through it.
func parse(action, arg string) (app.Action, error) {
	if field, ok := strings.CutPrefix(action, "field-"); ok {
		return app.SetField{Name: field, Value: arg}, nil
	}
	if strings.HasPrefix(action, "why-") {
		return app.UseLesson{Action: action, Arg: arg}, nil
	}
	switch action {
	case "piece":
		return numbered[app.Press](arg)
	case "focus":
		return numbered[app.Focus](arg)
	case "point":
		return numbered[app.Point](arg)
	case "drag":
		return readDrag(arg)
	case "drop":
		drag, err := readDrag(arg)
		return app.Drop(drag), err
	case "guide":
		return numbered[app.TurnGuide](arg)
	case "seek":
		return numbered[app.Seek](arg)
	case "slip":
		return numbered[app.ShowSlip](arg)
	case "speed":
		speed, err := strconv.ParseFloat(arg, 64)
		return app.SetSpeed(speed), err
	}
	typed, known := map[string]app.Action{
		"control":    app.UseControl(arg),
		"clock":      app.UseControl("clock"), // released under this name
		"unpick":     app.Deselect{},
		"undo":       app.Undo{},
		"redo":       app.Redo{},
		"restart":    app.Restart{},
		"back":       app.Step(-1),
		"forward":    app.Step(1),
		"watch":      app.ToggleWatch{},
		"hint":       app.Hint{},
		"coach":      app.ToggleCoach{},
		"rescue":     app.Rescue{},
		"review":     app.ShowReview{},
		"close-card": app.CloseCard{},

		"address":    app.Visit(arg),
		"puzzle":     app.ShowPuzzle(arg),
		"level":      app.OpenLevel(arg),
		"deal":       app.Deal{},
		"start":      app.Type(arg),
		"reset":      app.Reset{},
		"undo-reset": app.UndoReset{},

		"language":  app.SetLanguage(arg),
		"theme":     app.SetTheme(arg),
		"shortcuts": app.ToggleShortcuts{},
		"fold":      app.Fold{Panel: arg},
		"unfold":    app.Fold{Panel: arg, Open: true},
		"sound":     app.ToggleSound{},
		"share":     app.Share{},
		"help":      app.OpenGuide{},
		"closed":    app.CloseGuide{},
		"dismiss":   app.Dismiss{},
		"hidden":    app.Hide{},
		"drawing":   app.Drawing(arg != "off"),
	}[action]
	if !known {
		return nil, errors.New("playground: no such action: " + action)
	}
	return typed, nil
}

func readDrag(arg string) (drag app.Drag, err error) {
	var x, y int
	_, err = fmt.Sscan(arg, &drag.Piece, &x, &y)
	drag.Offset = paint.Pt(float64(x), float64(y))
	return drag, err
}

func numbered[A interface {
	~int
	app.Action
}](arg string) (app.Action, error) {
	number, err := strconv.Atoi(arg)
	return A(number), err
}
