package bxml

import (
	"bytes"

	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/value"
)

const (
	nodeHeader    = 16 // with the line and a comment
	elementSize   = 20 // what follows it, before the attributes
	attributeSize = 20
	// maxExpansion bounds the text of the tree, in multiples of the file's size. Many nodes can share one string.
	maxExpansion = 256
)

// reader builds the tree from the row of chunks that a document is.
type reader struct {
	strings      *chunk.Pool
	ids          chunk.Bytes // the resource ID of each of the first strings
	declarations []Declaration
	root         *Node
	open         []*Node
	text         int64 // the length of all strings so far
}

// Parse returns the root element of a document. Like Android, it ignores the type of the outer chunk,
// chunks that it does not know, the names in end tags, and all that follows the root.
func Parse(name string, data []byte) (*Node, error) {
	file := chunk.Bytes{File: name, Data: data}
	document, err := chunk.Read(file)
	if err != nil {
		if bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("<")) {
			return nil, file.Errorf(0, "it is XML text, and Android takes only compiled XML")
		}
		return nil, err
	}
	var r reader
	for c, err := range document.Children() {
		if err == nil {
			err = r.add(c)
		}
		if err == nil && r.text > maxExpansion*int64(len(data)) {
			err = c.Errorf(0, "the XML holds more text than the limit of %d times its size", maxExpansion)
		}
		if err != nil {
			return nil, err
		}
		if r.root != nil && len(r.open) == 0 {
			break
		}
	}
	if r.root == nil {
		return nil, file.Errorf(0, "the XML has no element")
	}
	return r.root, nil
}

func (r *reader) add(c chunk.Chunk) (err error) {
	switch {
	case c.Type == chunk.StringPool && r.root == nil:
		r.strings, err = chunk.ReadPool(c)
		return err
	case c.Type == chunk.XMLResourceMap && r.root == nil:
		r.ids = c.Body()
		return nil
	case c.Type < chunk.XMLStartNamespace || c.Type > chunk.XMLText:
		return nil
	case r.strings == nil:
		return c.Errorf(0, "the XML has no strings")
	}
	if err := c.NeedHeader(nodeHeader, "a node"); err != nil {
		return err
	}
	body := c.Body()
	switch {
	case c.Type == chunk.XMLStartNamespace:
		r.declarations = append(r.declarations, Declaration{r.optional(body.U32(0)), r.optional(body.U32(4))})
	case c.Type == chunk.XMLStartElement:
		return r.startElement(c)
	case c.Type == chunk.XMLEndElement && len(r.open) > 0:
		r.open = r.open[:len(r.open)-1]
	case c.Type == chunk.XMLText && len(r.open) > 0:
		r.addChild(&Node{Line: int(c.U32(8)), Text: r.optional(body.U32(0))})
	}
	return nil
}

// optional returns "" for a string that is absent or unreadable. Android minds only if it uses the string.
func (r *reader) optional(index uint32) string {
	if index == chunk.None {
		return ""
	}
	s, _ := r.strings.String(index)
	r.text += int64(len(s))
	return s
}

func (r *reader) addChild(n *Node) {
	parent := r.open[len(r.open)-1]
	parent.Children = append(parent.Children, n)
}

func (r *reader) startElement(c chunk.Chunk) error {
	body := c.Body()
	start := int(body.U16(8))
	size := int(body.U16(10))
	count := body.U16(12)
	switch {
	case !body.Has(0, 1, elementSize):
		return body.Errorf(0, "an element is cut short")
	case count > 0 && (size < attributeSize || !body.Has(start, uint32(count), size)):
		return body.Errorf(8, "an element has no room for %d attributes", count)
	case len(r.open) == MaxDepth:
		return c.Errorf(0, "elements nest deeper than the limit of %d", MaxDepth)
	}
	name, err := r.strings.String(body.U32(4))
	if err != nil {
		return err
	}
	r.text += int64(len(name))
	if name == "" {
		name = " " // Obfuscators add such elements, which must not pass for text.
	}
	n := &Node{Namespace: r.optional(body.U32(0)), Name: name, Line: int(c.U32(8)), Declarations: r.declarations}
	r.declarations = nil
	for i := range int(count) {
		n.Attributes = append(n.Attributes, r.attribute(body.From(start+i*size)))
	}
	if r.root == nil {
		r.root = n
	} else {
		r.addChild(n)
	}
	r.open = append(r.open, n)
	return nil
}

func (r *reader) attribute(b chunk.Bytes) Attribute {
	name := b.U32(4)
	a := Attribute{Namespace: r.optional(b.U32(0)), Name: r.optional(name), Raw: r.optional(b.U32(8))}
	if name < uint32(len(r.ids.Data)/4) {
		a.ID = value.ID(r.ids.U32(4 * int(name)))
	}
	a.Item.Value = b.Value(12)
	if a.Item.Type == value.String {
		a.Item = value.StringItem(r.optional(a.Item.Data))
	}
	return a
}
