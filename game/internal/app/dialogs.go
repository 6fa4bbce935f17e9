package app

// The dialogs' ids.
const (
	helpDialog    = "help"
	shareDialog   = "share"
	resultsDialog = "results"
)

// These actions open and close dialogs.
type (
	// ShowResults opens the list of what has been solved.
	ShowResults struct{}
	// CloseDialog says that the open one has closed.
	CloseDialog struct{}
)

func (a *App) openDialog(id string) {
	a.dialog = id
	a.effects.Dialog = id
}

func (ShowResults) do(a *App) { a.openDialog(resultsDialog) }

func (CloseDialog) do(a *App) {
	a.dialog = ""
	a.closeShare()
	a.guide = guide{}
}
