//go:build js && wasm

// Package dom keeps a document equal to the playground's description of it.
// It compares in Go and touches only what differs, so focus stays where it is.
package dom

import (
	"cmp"
	"slices"
	"syscall/js"

	"hopdropflip/game/playground"
)

const svgNamespace = "http://www.w3.org/2000/svg"

// Document patches one document.
type Document struct {
	document js.Value
	regions  map[string]*element
	// words has the short strings that JavaScript has been given.
	words map[string]js.Value
}

// element is a DOM element and what was last applied to it.
type element struct {
	value    js.Value
	node     playground.Node
	children []*element
	svg      bool
	// adopted is set until the first patch of an element found in the
	// document, whose properties are unknown.
	adopted bool
}

// New returns a patcher for a document.
func New(document js.Value) *Document {
	return &Document{document, map[string]*element{}, map[string]js.Value{}}
}

// word hands a string over. Go watches each one for its end, which is most of the cost of a
// figure, so the names and values that recur are handed over once.
func (d *Document) word(s string) js.Value {
	const longest, most = 32, 2000
	value, known := d.words[s]
	if known {
		return value
	}
	if len(d.words) == most {
		clear(d.words)
	}
	value = js.ValueOf(s)
	if len(s) <= longest {
		d.words[s] = value
	}
	return value
}

// Apply updates the regions, each named by its id.
func (d *Document) Apply(regions []playground.Node) {
	for _, region := range regions {
		e := d.regions[region.ID]
		if e == nil {
			e = &element{value: d.document.Call("getElementById", region.ID), adopted: true}
			d.regions[region.ID] = e
		}
		// A region may get its first children long after the start, as a closed dialog does.
		if region.Children != nil && e.children == nil && e.node.Text == "" {
			e.adoptContent()
		}
		d.patch(e, region)
	}
}

// adoptContent takes over what an earlier run left in e. With new elements in
// their place, a press that began before the restart would never be a click.
func (e *element) adoptContent() {
	for found := e.value.Get("firstChild"); !found.IsNull(); found = found.Get("nextSibling") {
		if found.Get("localName").IsUndefined() {
			e.node.Text += found.Get("textContent").String()
			continue
		}
		child := &element{value: found, svg: found.Get("namespaceURI").String() == svgNamespace, adopted: true}
		child.node.Tag = found.Get("localName").String()
		attributes := found.Get("attributes")
		for i := range attributes.Length() {
			name, value := attributes.Index(i).Get("name").String(), attributes.Index(i).Get("value").String()
			// To a node, an empty value would mean no attribute.
			child.node.Attrs = append(child.node.Attrs, name, cmp.Or(value, name))
		}
		child.adoptContent()
		e.children = append(e.children, child)
	}
}

func (d *Document) patch(e *element, node playground.Node) {
	if node.Text != e.node.Text {
		e.value.Set("textContent", node.Text)
		e.children = nil
	}
	d.patchChildren(e, node.Children)
	for i := 0; i < len(e.node.Attrs); i += 2 {
		if name := e.node.Attrs[i]; e.node.Attrs[i+1] != "" && node.Attr(name) == "" {
			d.set(e, name, "")
		}
	}
	for i := 0; i < len(node.Attrs); i += 2 {
		name, value := node.Attrs[i], node.Attrs[i+1]
		if value != e.node.Attr(name) || e.adopted || name == "value" && e.drifted(value) {
			d.set(e, name, value)
		}
	}
	node.Children = nil
	e.node = node
	e.adopted = false
}

// drifted reports whether a list shows another choice than it should, as it
// does after its options change. Typing in a field is left undisturbed.
func (e *element) drifted(value string) bool {
	return e.value.Get("localName").String() == "select" && e.value.Get("value").String() != value
}

// sameElement reports whether one can be patched into the other. A node's
// data-key asks for a new element whenever it changes.
func sameElement(old, now playground.Node) bool {
	return old.Tag == now.Tag && old.Attr("data-key") == now.Attr("data-key")
}

func (d *Document) patchChildren(parent *element, nodes []playground.Node) {
	if len(parent.children) > len(nodes) {
		for _, spare := range parent.children[len(nodes):] {
			spare.value.Call("remove")
		}
		// Delete also clears their places, which would keep them alive.
		parent.children = slices.Delete(parent.children, len(nodes), len(parent.children))
	}
	for i, node := range nodes {
		if i < len(parent.children) && sameElement(parent.children[i].node, node) {
			d.patch(parent.children[i], node)
			continue
		}
		child := &element{svg: parent.svg || node.Tag == "svg"}
		if child.svg {
			child.value = d.document.Call("createElementNS", d.word(svgNamespace), d.word(node.Tag))
		} else {
			child.value = d.document.Call("createElement", d.word(node.Tag))
		}
		d.patch(child, node)
		if i < len(parent.children) {
			parent.children[i].value.Call("replaceWith", child.value)
			parent.children[i] = child
		} else {
			parent.value.Call("append", child.value)
			parent.children = append(parent.children, child)
		}
	}
}

func (d *Document) set(e *element, name, value string) {
	switch {
	case name == "value":
		e.value.Set(name, value)
	case name == "checked":
		e.value.Set(name, value != "")
	case name == "style":
		// The content security policy allows this, but not the attribute.
		e.value.Get("style").Set("cssText", value)
	case value == "":
		e.value.Call("removeAttribute", d.word(name))
	default:
		e.value.Call("setAttribute", d.word(name), d.word(value))
	}
}
