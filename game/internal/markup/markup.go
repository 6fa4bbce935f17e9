// Package markup describes HTML and SVG as plain values. There is no way to
// give it source text, so text from a user or a link can only ever be text.
package markup

// Node is an element that holds either text or other elements.
type Node struct {
	// Tag is for an element to make, and ID for one that the document has.
	Tag, ID string
	// Attrs alternates names and values. An empty value means no attribute.
	Attrs    []string
	Text     string
	Children []Node
}

// El makes an element from its tag and its attributes' names and values.
func El(tag string, attrs ...string) Node { return Node{Tag: tag, Attrs: attrs} }

// Says returns n holding text.
func (n Node) Says(text string) Node {
	n.Text = text
	return n
}

// With returns n with more children.
func (n Node) With(children ...Node) Node {
	n.Children = append(n.Children[:len(n.Children):len(n.Children)], children...)
	return n
}

// And returns n with more attributes.
func (n Node) And(attrs ...string) Node {
	n.Attrs = append(n.Attrs[:len(n.Attrs):len(n.Attrs)], attrs...)
	return n
}

// Attr returns the value of an attribute, or "".
func (n Node) Attr(name string) string {
	for i := 0; i < len(n.Attrs); i += 2 {
		if n.Attrs[i] == name {
			return n.Attrs[i+1]
		}
	}
	return ""
}

// If returns value when on is true and otherwise "", which drops an attribute.
func If(on bool, value string) string {
	if on {
		return value
	}
	return ""
}

// In describes an element that the document already has. Only the attributes that
// it lists are the app's, and its content only if it has text or children.
func In(id string, attrs ...string) Node { return Node{ID: id, Attrs: attrs} }

// Flag is the value of an attribute that is only there or not.
func Flag(on bool) string { return If(on, "1") }

// HiddenUnless is the value of the attribute "hidden".
func HiddenUnless(shown bool) string { return If(!shown, "hidden") }

// Span is a <span> of text.
func Span(text string) Node { return El("span").Says(text) }

// Icon is one of the page's own symbols.
func Icon(name, class string) Node {
	return El("svg", "class", class, "aria-hidden", "true").With(El("use", "href", "#icon-"+name))
}

// Paragraph is a <p> of text.
func Paragraph(text string) Node { return El("p").Says(text) }

// Button makes a button that sends an action and its argument when pressed.
func Button(action, arg string) Node {
	return El("button", "type", "button", "data-do", action, "data-arg", arg)
}

// Option is one choice of a <select>.
func Option(value, text string) Node { return El("option", "value", value).Says(text) }

// Labelled puts a form control under its label.
func Labelled(label string, control Node) Node {
	return El("label", "class", "field").With(El("span").Says(label), control)
}
