// Package effects collects what the parts ask the browser to do once.
package effects

// Effects wait for the next description of the page.
type Effects struct {
	// NewEntry asks for a new entry in the browser's history.
	NewEntry bool
	// Reveal asks for the scene and its caption to be scrolled into view.
	Reveal bool
	// Focus is the selector of an element to focus, and Dialog the id of one to open.
	Focus, Dialog string
	// Close asks for the open dialog to be closed first.
	Close bool
	// Print asks for the browser's Print.
	Print bool
	// File is one to save, if it has a name.
	File File
	// Persist asks the browser not to clear the site's storage by itself.
	Persist bool
	// Select asks for a part of the Set up panel's text to be selected and shown.
	Select Span
}

// Span is a part of a text, in UTF-16 units. The zero Span is none.
type Span struct{ From, To int }

// File is JSON for the player to keep.
type File struct{ Name, Text string }

// Take hands them over.
func (e *Effects) Take() Effects {
	taken := *e
	*e = Effects{}
	return taken
}
