package natives

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// maxAdded is how many bytes of APKs an app may add to its own. They are kept outside its heap.
const maxAdded = 256 << 20

func init() {
	natives.Register(tablesClass, natives.Methods{
		"appArchives": func(c *interp.Call) (mirror.Value, error) {
			return intArray(c, resourcesOf(c.Interpreter).app)
		},
		"addArchive": addArchive,
		"read":       readAsset,
		"list":       listAssets,
		"xml":        onView(readXML),
	})
}

func unreadable(cause error) error { return request.Throwf("java.io.IOException", "%v", cause) }

func addArchive(c *interp.Call) (mirror.Value, error) {
	if c.Ref(1) == nil {
		return 0, interp.ErrNullPointer
	}
	s := resourcesOf(c.Interpreter)
	data := mirror.Elements[byte](c.Array(1))
	c.Charge(len(data))
	isSame := func(a *res.Archive) bool { return a != nil && len(data) > 0 && bytes.Equal(a.Data, data) }
	if index := slices.IndexFunc(s.archives, isSame); index >= 0 {
		return mirror.Int(int32(index) + platformCookie), nil
	}
	a, err := res.OpenArchive(textAt(c, 0), bytes.Clone(data))
	if err != nil {
		return 0, unreadable(err)
	}
	cost := len(data) + int(a.Size(res.TableName))
	if s.added+cost > maxAdded {
		return 0, request.Throwf("java.lang.OutOfMemoryError", "an app may add %d MiB of APKs", maxAdded>>20)
	}
	if _, err := a.Table(); err != nil {
		return 0, unreadable(err)
	}
	s.added += cost
	return mirror.Int(s.add(a)), nil
}

func readAsset(c *interp.Call) (mirror.Value, error) {
	a, err := archiveOf(c, c.Int(0))
	name := textAt(c, 1)
	if err != nil || !a.Has(name) {
		return 0, err
	}
	// The array comes first, so that a file too large for the heap is never inflated.
	array, err := c.TryNewArray(c.Linker.ArrayOf(c.Linker.Primitive('B')), int32(min(a.Size(name), math.MaxInt32)))
	if err != nil {
		return 0, err
	}
	data, err := a.Read(name)
	if err != nil {
		return 0, unreadable(err)
	}
	c.Charge(inflateCost * copy(mirror.Elements[byte](array), data))
	return mirror.Ref(array.AsObject()), nil
}

// inflateCost says how many times the work of copying a byte it is to inflate one.
const inflateCost = 16

func listAssets(c *interp.Call) (mirror.Value, error) {
	a, err := archiveOf(c, c.Int(0))
	if err != nil {
		return 0, err
	}
	folder := textAt(c, 1)
	var children []string
	for _, name := range a.Names() {
		if below, ok := strings.CutPrefix(name, folder); ok {
			child, _, _ := strings.Cut(below, "/")
			children = append(children, child)
		}
		c.Charge(len(name))
	}
	return stringArray(c, slices.Compact(children))
}

func readXML(c *interp.Call, v *view) (mirror.Value, error) {
	source := slices.Index(v.cookies, c.Int(1))
	a, err := archiveOf(c, c.Int(1))
	name := textAt(c, 2)
	if err != nil || source < 0 || !a.Has(name) {
		return 0, err
	}
	root, err := a.XML(name)
	if err != nil {
		return 0, unreadable(err)
	}
	c.Charge(inflateCost * int(a.Size(name)))
	relocate := func(typed value.Value) value.Value { return v.Relocate(typed, source) }
	f := &flatXML{indices: map[string]int32{}, relocate: relocate}
	f.add(root)
	words, err := intArray(c, f.words)
	if err != nil {
		return 0, err
	}
	texts, err := stringArray(c, f.strings)
	if err != nil {
		return 0, err
	}
	parts := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.Object), 2)
	parts.Set(0, c.ObjectOf(words))
	parts.Set(1, c.ObjectOf(texts))
	return mirror.Ref(parts.AsObject()), nil
}

// flatXML is a document as the class CompiledXml walks it.
type flatXML struct {
	words    []int32
	strings  []string
	indices  map[string]int32
	relocate func(value.Value) value.Value
}

// The events of XmlPullParser.
const (
	startTag = 2
	endTag   = 3
	textRun  = 4
)

func (f *flatXML) index(s string) int32 {
	if _, known := f.indices[s]; !known {
		f.indices[s] = int32(len(f.strings))
		f.strings = append(f.strings, s)
	}
	return f.indices[s]
}

func (f *flatXML) optional(s string) int32 {
	if s == "" {
		return -1
	}
	return f.index(s)
}

func (f *flatXML) add(n *bxml.Node) {
	if n.IsText() {
		f.words = append(f.words, textRun, int32(n.Line), -1, f.index(n.Text), 0)
		return
	}
	f.addTag(startTag, n, len(n.Attributes))
	for _, a := range n.Attributes {
		id := f.relocate(value.Value{Type: value.Reference, Data: uint32(a.ID)}).Data
		typed := f.relocate(a.Item.Value)
		raw := f.optional(a.Raw)
		if typed.Type == value.String {
			raw = f.index(a.Item.Text.String)
			typed.Data = uint32(raw)
		}
		f.words = append(f.words, int32(id), raw, f.optional(a.Namespace), f.index(a.Name))
		f.words = append(f.words, int32(typed.Type), int32(typed.Data))
	}
	for _, child := range n.Children {
		f.add(child)
	}
	f.addTag(endTag, n, 0)
}

func (f *flatXML) addTag(event int32, n *bxml.Node, attributes int) {
	f.words = append(f.words, event, int32(n.Line), f.optional(n.Namespace), f.index(n.Name), int32(attributes))
}
