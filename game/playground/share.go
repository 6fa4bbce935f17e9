package playground

import (
	"errors"
	"image"
	"strconv"

	"hopdropflip/game/internal/app"
)

// Studio is a Host that can save pictures as files.
type Studio interface {
	// SavePicture saves a PNG.
	SavePicture(name string, picture *image.RGBA)
	// Record runs a request of package recording in place of any other, and saves
	// the GIF. An empty request only stops the other. It reports later through App.Do:
	//
	//	share-progress   arg runs from 0, when the drawing begins, towards 1
	//	share-recorded   the file is saved, and has arg bytes
	//	share-failed     no file will come
	Record(name, request string)
}

var _ app.Studio = Studio(nil)

// parseShare is parse for the actions that begin with "share-".
func parseShare(action, arg string) (app.Action, error) {
	switch action {
	case "moves":
		return app.ShareMoves{}, nil
	case "answers":
		return app.ShareAnswers{}, nil
	case "unfold":
		return app.UnfoldShare(arg), nil
	case "resize":
		return app.ResizeCode{}, nil
	case "board":
		return app.SaveBoard{}, nil
	case "game", "best":
		return app.Record{Best: action == "best"}, nil
	case "cancel":
		return app.CancelRecording{}, nil
	case "progress":
		progress, err := strconv.ParseFloat(arg, 64)
		return app.Recording(progress), err
	case "recorded":
		return numbered[app.Recorded](arg)
	case "failed":
		return app.RecordingFailed{}, nil
	}
	return nil, errors.New("playground: no such action: share-" + action)
}
