package bxml

import (
	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/value"
)

type writer struct {
	strings chunk.PoolWriter
	names   map[value.ID]uint32 // the index of the name of each attribute that has an ID
	ids     chunk.Buffer
	nodes   chunk.Buffer
}

// Write returns a document. Android expects the attributes of each element in the order of their IDs.
func Write(root *Node) []byte {
	w := &writer{names: map[value.ID]uint32{}}
	w.addNames(root)
	w.writeNode(root)
	var ids, out chunk.Buffer
	ids.Chunk(chunk.XMLResourceMap, nil, w.ids)
	out.Chunk(chunk.XML, nil, w.strings.Chunk(), ids, w.nodes)
	return out
}

// addNames puts the names that have IDs first in the pool, since the list of IDs runs beside it.
func (w *writer) addNames(n *Node) {
	for _, a := range n.Attributes {
		if _, known := w.names[a.ID]; a.ID != 0 && !known {
			w.names[a.ID] = w.strings.Append(value.Text{String: a.Name})
			w.ids.U32(uint32(a.ID))
		}
	}
	for _, child := range n.Children {
		w.addNames(child)
	}
}

func (w *writer) optional(s string) uint32 {
	if s == "" {
		return chunk.None
	}
	return w.strings.Add(s)
}

func (w *writer) emit(typ chunk.Type, line int, body chunk.Buffer) {
	var header chunk.Buffer
	header.U32(uint32(line), chunk.None)
	w.nodes.Chunk(typ, header, body)
}

func (w *writer) pair(first, second string) (b chunk.Buffer) {
	b.U32(w.optional(first), w.optional(second))
	return b
}

func (w *writer) writeNode(n *Node) {
	if n.IsText() {
		var body chunk.Buffer
		body.U32(w.strings.Add(n.Text))
		body.Value(value.Value{})
		w.emit(chunk.XMLText, n.Line, body)
		return
	}
	for _, d := range n.Declarations {
		w.emit(chunk.XMLStartNamespace, n.Line, w.pair(d.Prefix, d.URI))
	}
	w.emit(chunk.XMLStartElement, n.Line, w.startTag(n))
	for _, child := range n.Children {
		w.writeNode(child)
	}
	w.emit(chunk.XMLEndElement, n.Line, w.pair(n.Namespace, n.Name))
	for _, d := range n.Declarations {
		w.emit(chunk.XMLEndNamespace, n.Line, w.pair(d.Prefix, d.URI))
	}
}

func (w *writer) startTag(n *Node) chunk.Buffer {
	// position counts from 1, and is 0 for an attribute that the element lacks.
	position := func(namespace, name string) uint16 {
		for i, a := range n.Attributes {
			if a.Namespace == namespace && a.Name == name {
				return uint16(i + 1)
			}
		}
		return 0
	}
	b := w.pair(n.Namespace, n.Name)
	b.U16(elementSize, attributeSize, uint16(len(n.Attributes)))
	b.U16(position(AndroidNamespace, "id"), position("", "class"), position("", "style"))
	for _, a := range n.Attributes {
		name, hasID := w.names[a.ID]
		if !hasID {
			name = w.strings.Add(a.Name)
		}
		raw := w.optional(a.Raw)
		typed := a.Item.Value
		if typed.Type == value.String {
			typed.Data = w.strings.Add(a.Item.Text.String)
			raw = typed.Data
		}
		b.U32(w.optional(a.Namespace), name, raw)
		b.Value(typed)
	}
	return b
}
