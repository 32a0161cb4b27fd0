// Package bxml reads and writes binary XML, the form in which an APK holds its manifest, its layouts and
// its other XML. It differs from text in that an attribute has a typed value, and often a resource ID.
package bxml

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/value"
)

// AndroidNamespace is the namespace of the platform's attributes.
const AndroidNamespace = "http://schemas.android.com/apk/res/android"

// MaxDepth is how deep elements may nest.
const MaxDepth = 1000

// Node is an element, or a run of text if it has no Name.
type Node struct {
	Namespace, Name string
	Line            int // in the source
	Declarations    []Declaration
	Attributes      []Attribute
	Children        []*Node
	Text            string
}

// Declaration gives a namespace a prefix.
type Declaration struct{ Prefix, URI string }

// Attribute is an attribute of an element.
type Attribute struct {
	Namespace, Name string
	// ID is the resource that defines it, or 0. Android goes by this, so obfuscators may spoil the name.
	ID   value.ID
	Item value.Item
	Raw  string // its text in the source, if the compiler kept that
	Line int    // known only in text
}

// IsText reports whether the node is a run of text.
func (n *Node) IsText() bool { return n.Name == "" }

// ByID returns the attribute that a resource defines, or nil.
func (n *Node) ByID(id value.ID) *Attribute {
	for i := range n.Attributes {
		if n.Attributes[i].ID == id {
			return &n.Attributes[i]
		}
	}
	return nil
}

// ByName returns an attribute, or nil.
func (n *Node) ByName(namespace, name string) *Attribute {
	for i := range n.Attributes {
		if a := &n.Attributes[i]; a.Namespace == namespace && a.Name == name {
			return a
		}
	}
	return nil
}

// Elements returns the children that have a name.
func (n *Node) Elements(name string) (found []*Node) {
	for _, child := range n.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// String returns an outline, for people: a line for each node, indented by its depth.
func (n *Node) String() string {
	var out strings.Builder
	n.outline(&out, "")
	return out.String()
}

func (n *Node) outline(out *strings.Builder, indent string) {
	out.WriteString(indent + n.Name)
	if n.IsText() {
		fmt.Fprintf(out, "%q", n.Text)
	}
	for _, a := range n.Attributes {
		fmt.Fprintf(out, " %s=%q", a.Name, a.Item)
	}
	out.WriteString("\n")
	for _, child := range n.Children {
		child.outline(out, indent+"  ")
	}
}

// Tidy gives an element the form that it has in an APK: its attributes are in the order of their IDs, with those
// that have none last, and no text between its children is only white space.
func (n *Node) Tidy() {
	slices.SortStableFunc(n.Attributes, func(a, b Attribute) int {
		return cmp.Or(cmp.Compare(a.ID-1, b.ID-1), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	isBlank := func(child *Node) bool { return child.IsText() && strings.TrimSpace(child.Text) == "" }
	n.Children = slices.DeleteFunc(n.Children, isBlank)
}
