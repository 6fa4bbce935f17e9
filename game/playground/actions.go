package playground

import (
	"errors"
	"strconv"
	"strings"

	"hopdropflip/game/internal/app"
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
	case "seek":
		return numbered[app.Seek](arg)
	case "slip":
		return numbered[app.ShowSlip](arg)
	case "speed":
		speed, err := strconv.ParseFloat(arg, 64)
		return app.SetSpeed(speed), err
	}
	typed, known := map[string]app.Action{
		"control": app.UseControl(arg),
		"clock":   app.UseControl("clock"), // released under this name
		"unpick":  app.Deselect{},
		"undo":    app.Undo{},
		"redo":    app.Redo{},
		"restart": app.Restart{},
		"back":    app.Step(-1),
		"forward": app.Step(1),
		"watch":   app.ToggleWatch{},
		"hint":    app.Hint{},
		"coach":   app.ToggleCoach{},
		"rescue":  app.Rescue{},

		"address": app.Visit(arg),
		"puzzle":  app.ShowPuzzle(arg),
		"level":   app.OpenLevel(arg),
		"deal":    app.Deal{},
		"start":   app.Type(arg),

		"language":  app.SetLanguage(arg),
		"theme":     app.SetTheme(arg),
		"shortcuts": app.ToggleShortcuts{},
		"fold":      app.Fold{Panel: arg},
		"unfold":    app.Fold{Panel: arg, Open: true},
		"share":     app.OpenDialog(action),
		"help":      app.OpenDialog(action),
		"dismiss":   app.Dismiss{},
		"hidden":    app.Hide{},
		"drawing":   app.Drawing(arg != "off"),
	}[action]
	if !known {
		return nil, errors.New("playground: no such action: " + action)
	}
	return typed, nil
}

func numbered[A interface {
	~int
	app.Action
}](arg string) (app.Action, error) {
	number, err := strconv.Atoi(arg)
	return A(number), err
}
