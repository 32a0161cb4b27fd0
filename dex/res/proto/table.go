package proto

import (
	"math"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// maxGaps bounds the unused indices of entries in a table, since each takes room in the binary form.
const maxGaps = 1 << 20

// Table converts a module's resources.pb to a resources.arsc.
func Table(name string, data []byte) ([]byte, error) {
	const packages = 2
	const id, packageName, types = 1, 2, 3
	file := open(name, data)
	var models []table.Model
	gaps := 0
	for p := range file.each(packages) {
		model := table.Model{ID: uint8(p.get(id).get(1).number), Name: p.text(packageName)}
		for t := range p.each(types) {
			resources, unused := readType(t.message, model.ID)
			model.Resources = append(model.Resources, resources...)
			gaps += unused
		}
		if gaps > maxGaps {
			p.fail(0, "the table leaves more than the limit of %d IDs unused", maxGaps)
		}
		models = append(models, model)
	}
	if *file.err != nil {
		return nil, *file.err
	}
	return table.Write(models...), nil
}

func readType(m message, pkg uint8) (resources []*table.Resource, unused int) {
	const id, name, entries = 1, 2, 3
	const visibility, definitions = 3, 6
	const public = 2
	typeID := uint8(m.get(id).get(1).number)
	typeName := m.text(name)
	if typeName == "styleable" || typeName == "macro" { // These are only for compilers.
		return nil, 0
	}
	room := 0
	for e := range m.each(entries) {
		r := &table.Resource{
			ID:       value.NewID(pkg, typeID, uint16(e.get(id).get(1).number)),
			Type:     typeName,
			Name:     e.text(name),
			IsPublic: e.get(visibility).get(1).number == public,
		}
		for d := range e.each(definitions) {
			r.Definitions = append(r.Definitions, readDefinition(d.message))
		}
		room = max(room, int(r.ID.Entry())+1)
		resources = append(resources, r)
	}
	return resources, max(0, room-len(resources))
}

func readDefinition(m message) *table.Definition {
	const configuration, content = 1, 2
	const item, compound = 4, 5
	const attribute, style, array, plural = 1, 2, 4, 5
	d := &table.Definition{Config: readConfig(m.get(configuration).message)}
	bag, isBag := m.get(content).lookup(compound)
	d.IsBag = isBag
	d.Item = readItem(m.get(content).get(item).message)
	for tag, f := range bag.fields() {
		switch tag {
		case attribute:
			d.Members = readFormat(f.message)
		case style:
			d.Parent = readID(f.get(1))
			d.Members = readStyle(f.message)
		case array:
			d.Members = readArray(f.message)
		case plural:
			d.Members = readPlural(f.message)
		}
	}
	return d
}

func readFormat(m message) (members []table.Member) {
	const format, lowest, highest, symbols = 1, 2, 3, 4
	const name, number = 3, 4
	add := func(key value.ID, n uint32) { // A symbol that was written in hexadecimal means the same.
		item := value.Item{Value: value.Value{Type: value.Decimal, Data: n}}
		members = append(members, table.Member{Key: key, Item: item})
	}
	add(value.KeyFormat, m.get(format).number)
	if n := m.get(lowest).number; int32(n) != math.MinInt32 {
		add(value.KeyMin, n)
	}
	if n := m.get(highest).number; n != math.MaxInt32 {
		add(value.KeyMax, n)
	}
	for symbol := range m.each(symbols) {
		add(readID(symbol.get(name)), symbol.get(number).number)
	}
	return members
}

func readStyle(m message) (members []table.Member) {
	const entries, key, item = 3, 3, 4
	for e := range m.each(entries) {
		members = append(members, table.Member{Key: readID(e.get(key)), Item: readItem(e.get(item).message)})
	}
	return members
}

func readArray(m message) (members []table.Member) {
	const elements, item = 1, 3
	for e := range m.each(elements) {
		key := value.KeyFirstElement + value.ID(len(members))
		members = append(members, table.Member{Key: key, Item: readItem(e.get(item).message)})
	}
	return members
}

func readPlural(m message) (members []table.Member) {
	const entries, arity, item = 1, 3, 4
	keys := []value.ID{value.KeyZero, value.KeyOne, value.KeyTwo, value.KeyFew, value.KeyMany, value.KeyOther}
	for e := range m.each(entries) {
		key := keys[min(e.get(arity).number, uint32(len(keys)-1))]
		members = append(members, table.Member{Key: key, Item: readItem(e.get(item).message)})
	}
	return members
}

// configFields gives the axis of each field of a Configuration. Where it lists values, they are what
// the field's 1, 2 and so on stand for.
var configFields = []struct {
	tag    int
	axis   config.Axis
	values []uint16
}{
	{1, config.MCC, nil},
	{2, config.MNC, nil},
	{4, config.LayoutDirection, []uint16{0x40, 0x80}},
	{5, config.WidthPixels, nil},
	{6, config.HeightPixels, nil},
	{7, config.WidthDp, nil},
	{8, config.HeightDp, nil},
	{9, config.SmallestWidthDp, nil},
	{10, config.ScreenSize, nil},
	{11, config.ScreenLong, []uint16{0x20, 0x10}},
	{12, config.ScreenRound, []uint16{2, 1}},
	{13, config.WideColor, []uint16{2, 1}},
	{14, config.HDR, []uint16{8, 4}},
	{15, config.Orientation, nil},
	{16, config.UIMode, nil},
	{17, config.Night, []uint16{0x20, 0x10}},
	{18, config.Density, nil},
	{19, config.Touchscreen, nil},
	{20, config.KeysHidden, nil},
	{21, config.Keyboard, nil},
	{22, config.NavigationHidden, []uint16{4, 8}},
	{23, config.Navigation, nil},
	{24, config.Version, nil},
	{26, config.Gender, nil},
}

func readConfig(m message) (c config.Config) {
	const locale = 3
	c.Locale, _ = config.ParseLocale(m.text(locale))
	for tag, f := range m.fields() {
		for _, known := range configFields {
			switch n := uint16(f.number); {
			case known.tag != int(tag) || n == 0:
			case int(n) <= len(known.values):
				c.Axes[known.axis] = known.values[n-1]
			default:
				c.Axes[known.axis] = n
			}
		}
	}
	return c
}
