package proto

import (
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
)

// XML returns the root element of a document.
func XML(name string, data []byte) (*bxml.Node, error) {
	file := open(name, data)
	root := readNode(file, 0)
	if root.IsText() {
		file.fail(0, "the XML has no element")
	}
	if *file.err != nil {
		return nil, *file.err
	}
	return root, nil
}

func readNode(m message, depth int) *bxml.Node {
	const element, text, source = 1, 2, 3
	const declaration, namespace, name, attribute, child = 1, 2, 3, 4, 5
	n := &bxml.Node{Text: m.text(text), Line: int(m.get(source).get(1).number)}
	if depth > bxml.MaxDepth {
		m.fail(0, "elements nest deeper than the limit of %d", bxml.MaxDepth)
		return n
	}
	for tag, f := range m.get(element).fields() {
		switch tag {
		case declaration:
			n.Declarations = append(n.Declarations, bxml.Declaration{Prefix: f.text(1), URI: f.text(2)})
		case namespace:
			n.Namespace = string(f.Data)
		case name:
			n.Name = string(f.Data)
		case attribute:
			n.Attributes = append(n.Attributes, readAttribute(f.message))
		case child:
			n.Children = append(n.Children, readNode(f.message, depth+1))
		}
	}
	n.Tidy()
	return n
}

func readAttribute(m message) bxml.Attribute {
	const namespace, name, raw, id, compiled = 1, 2, 3, 5, 6
	a := bxml.Attribute{Namespace: m.text(namespace), Name: m.text(name), ID: value.ID(m.get(id).number)}
	if item, ok := m.lookup(compiled); ok {
		a.Item = readItem(item.message)
		return a
	}
	// A bundle leaves a string as it was in the source. One with a bad escape stays so.
	a.Raw = m.text(raw)
	if unescaped, err := value.Unescape(a.Raw); err == nil {
		a.Raw = unescaped
	}
	a.Item = value.StringItem(a.Raw)
	return a
}
