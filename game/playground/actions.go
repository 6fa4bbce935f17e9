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
	if own, ok := strings.CutPrefix(action, "lesson-"); ok {
		return app.UseLesson{Action: own, Arg: arg}, nil
	}
	if own, ok := strings.CutPrefix(action, "share-"); ok {
		return parseShare(own, arg)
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
	case "record-page":
		return numbered[app.TurnRecord](arg)
	case "slip":
		return numbered[app.ShowSlip](arg)
	case "unfold", "fold":
		return fold(arg, action == "unfold"), nil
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

		"learn":        app.Learn(arg),
		"proof":        app.ShowProof{},
		"leave-lesson": app.LeaveLesson{},
		"answer":       app.Answer(arg),
		"show-answer":  app.ShowAnswer{},

		"language":  app.SetLanguage(arg),
		"theme":     app.SetTheme(arg),
		"shortcuts": app.ToggleShortcuts{},
		"results":   app.ShowResults{},
		"print":     app.Print(arg),
		"sound":     app.ToggleSound{},
		"copy":      app.Copy(arg),
		"share":     app.Share{},
		"help":      app.OpenGuide{},
		"closed":    app.CloseDialog{},
		"dismiss":   app.Dismiss{},
		"hidden":    app.Hide{},
		"drawing":   app.Drawing(arg != "off"),
	}[action]
	if !known {
		return nil, errors.New("playground: no such action: " + action)
	}
	return typed, nil
}

// fold keeps the released Why panel working, whose place the proof has taken.
func fold(panel string, open bool) app.Action {
	switch {
	case panel != "why":
		return app.Fold{Panel: panel, Open: open}
	case open:
		return app.ShowProof{}
	}
	return app.LeaveLesson{}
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
