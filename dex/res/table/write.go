package table

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf16"

	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/value"
)

// Model is a package that is to be written.
type Model struct {
	ID        uint8
	Name      string
	Resources []*Resource
}

// Resource is a resource that is to be written.
type Resource struct {
	ID          value.ID
	Type, Name  string
	IsPublic    bool
	Definitions []*Definition
}

// Definition is what a resource is in one configuration: an item, or else a bag.
type Definition struct {
	Config  config.Config
	Item    value.Item
	IsBag   bool
	Parent  value.ID
	Members []Member
}

// Member is a value in a bag.
type Member struct {
	Key  value.ID
	Item value.Item
}

type writer struct {
	strings chunk.PoolWriter
	styled  map[*value.Item]uint32 // their indices in strings
}

// Write returns a table of some packages.
func Write(packages ...Model) []byte {
	w := &writer{styled: map[*value.Item]uint32{}}
	for _, p := range packages {
		for _, r := range p.Resources {
			w.addStyled(r)
		}
	}
	var header, body, out chunk.Buffer
	for _, p := range packages {
		w.writePackage(&body, p)
	}
	header.U32(uint32(len(packages)))
	out.Chunk(chunk.Table, header, w.strings.Chunk(), body)
	return out
}

// addStyled puts the strings that have markup at the front of the pool.
func (w *writer) addStyled(r *Resource) {
	add := func(item *value.Item) {
		if len(item.Text.Spans) > 0 {
			w.styled[item] = w.strings.Append(item.Text)
		}
	}
	for _, d := range r.Definitions {
		add(&d.Item)
		for i := range d.Members {
			add(&d.Members[i].Item)
		}
	}
}

func (w *writer) valueOf(item *value.Item) value.Value {
	if item.Type != value.String {
		return item.Value
	}
	index, isStyled := w.styled[item]
	if !isStyled {
		index = w.strings.Add(item.Text.String)
	}
	return value.Value{Type: value.String, Data: index}
}

func (w *writer) writePackage(out *chunk.Buffer, p Model) {
	var byType [256][]*Resource
	var last uint8
	for _, r := range p.Resources {
		byType[r.ID.Type()] = append(byType[r.ID.Type()], r)
		last = max(last, r.ID.Type())
	}
	var typeNames, keys chunk.PoolWriter
	var body chunk.Buffer
	for _, resources := range byType[1 : int(last)+1] {
		name := "?" // for a number that is not used
		if len(resources) > 0 {
			name = resources[0].Type
			w.writeType(&body, resources, &keys)
		}
		typeNames.Append(value.Text{String: name})
	}
	var name [nameUnits]uint16
	copy(name[:nameUnits-1], utf16.Encode([]rune(p.Name)))
	typePool := typeNames.Chunk()
	var header chunk.Buffer
	header.U32(uint32(p.ID))
	header.U16(name[:]...)
	header.U32(packageHeader, 0, uint32(packageHeader+len(typePool)), 0, 0)
	out.Chunk(chunk.TablePackage, header, typePool, keys.Chunk(), body)
}

// placed is a definition with its resource.
type placed struct {
	*Resource
	*Definition
}

func (w *writer) writeType(out *chunk.Buffer, resources []*Resource, keys *chunk.PoolWriter) {
	slices.SortStableFunc(resources, func(a, b *Resource) int { return cmp.Compare(a.ID, b.ID) })
	last := resources[len(resources)-1].ID
	flags := make([]uint32, int(last.Entry())+1)
	variants := map[string][]placed{} // by the binary form of their configuration
	for _, r := range resources {
		if r.IsPublic {
			flags[r.ID.Entry()] = isPublic
		}
		for _, d := range r.Definitions {
			flags[r.ID.Entry()] |= uint32(d.Config.Diff(&r.Definitions[0].Config))
			encoded := string(d.Config.Encode())
			variants[encoded] = append(variants[encoded], placed{r, d})
		}
	}
	var header, body chunk.Buffer
	header.U32(uint32(last.Type()), uint32(len(flags)))
	body.U32(flags...)
	out.Chunk(chunk.TableTypeSpec, header, body)
	for _, encoded := range slices.Sorted(maps.Keys(variants)) {
		w.writeVariant(out, variants[encoded], keys)
	}
}

func (w *writer) writeVariant(out *chunk.Buffer, definitions []placed, keys *chunk.PoolWriter) {
	var entries chunk.Buffer
	starts := make([]uint32, len(definitions))
	for i, d := range definitions {
		starts[i] = uint32(len(entries))
		w.writeEntry(&entries, d, keys.Add(d.Name))
	}
	last := definitions[len(definitions)-1]
	count := int(last.ID.Entry()) + 1
	var flags uint8
	var offsets chunk.Buffer
	if 2*len(definitions) < count && len(entries)/4 <= 0xffff {
		flags = isSparse
		for i, d := range definitions {
			offsets.U16(d.ID.Entry(), uint16(starts[i]/4))
		}
	} else {
		dense := slices.Repeat([]uint32{chunk.None}, count)
		for i, d := range definitions {
			dense[d.ID.Entry()] = starts[i]
		}
		offsets.U32(dense...)
	}
	var header chunk.Buffer
	header.U8(last.ID.Type(), flags, 0, 0)
	header.U32(uint32(len(offsets)/4), uint32(configAt+config.Size+len(offsets)))
	header.U8(last.Config.Encode()...)
	out.Chunk(chunk.TableType, header, offsets, entries)
}

func (w *writer) writeEntry(out *chunk.Buffer, d placed, key uint32) {
	var flags uint16
	if d.IsPublic {
		flags = entryIsPublic
	}
	if !d.IsBag {
		out.U16(entryHeader, flags)
		out.U32(key)
		out.Value(w.valueOf(&d.Item))
		return
	}
	out.U16(bagHeader, flags|entryIsBag)
	out.U32(key, uint32(d.Parent), uint32(len(d.Members)))
	for i := range d.Members {
		out.U32(uint32(d.Members[i].Key))
		out.Value(w.valueOf(&d.Members[i].Item))
	}
}
