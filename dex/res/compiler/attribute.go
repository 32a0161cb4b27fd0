package compiler

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// format says which texts an attribute or a resource takes, and what they mean.
type format struct {
	owner           string // for messages
	kinds           value.Format
	symbols         map[string]uint32 // the names of an enum or of flags
	lowest, highest *int32
}

// kindName is what a format attribute calls a kind of value.
type kindName struct {
	name    string
	kind    value.Format
	example string
}

var kindNames = []kindName{
	{"reference", value.FormatReference, "a reference such as @drawable/icon"},
	{"string", value.FormatString, "text"},
	{"integer", value.FormatInteger, "a whole number"},
	{"boolean", value.FormatBoolean, "true or false"},
	{"color", value.FormatColor, "a colour such as #ff8800"},
	{"float", value.FormatFloat, "a number"},
	{"dimension", value.FormatDimension, "a size with its unit, such as 16dp"},
	{"fraction", value.FormatFraction, "a fraction such as 50%"},
	{"enum", value.FormatEnum, ""},
	{"flags", value.FormatFlags, ""},
}

// parseKinds reads an element's format attribute.
func (c *compiler) parseKinds(e *bxml.Node, at place) (kinds value.Format) {
	for word := range strings.FieldsFuncSeq(plain(e, "format"), func(r rune) bool { return r == '|' || r == ' ' }) {
		if i := slices.IndexFunc(kindNames, func(k kindName) bool { return k.name == word }); i >= 0 {
			kinds |= kindNames[i].kind
		} else {
			c.errorf(at, "%q is not a format", word)
		}
	}
	return kinds
}

// describe lists what the format takes.
func (f *format) describe() string {
	var choices []string
	for _, known := range kindNames {
		if f.kinds&known.kind != 0 && known.example != "" {
			choices = append(choices, known.example)
		}
	}
	if len(f.symbols) > 0 {
		choices = append(choices, strings.Join(slices.Sorted(maps.Keys(f.symbols)), ", "))
	}
	return strings.Join(choices, ", or ")
}

// parse reads a value that is neither a reference nor a string.
func (f *format) parse(text string) (value.Value, bool) {
	if n, ok := f.symbols[strings.TrimSpace(text)]; ok && f.kinds&value.FormatEnum != 0 {
		return value.Value{Type: value.Decimal, Data: n}, true
	}
	if v, ok := value.ParseLiteral(text, f.kinds); ok || f.kinds&value.FormatFlags == 0 {
		return v, ok
	}
	flags := value.Value{Type: value.Hex}
	for word := range strings.SplitSeq(text, "|") {
		n, ok := f.symbols[strings.TrimSpace(word)]
		if !ok && strings.TrimSpace(text) != "" {
			return value.Value{}, false
		}
		flags.Data |= n
	}
	return flags, true
}

func (f *format) checkRange(v value.Value) error {
	switch n := int32(v.Data); {
	case v.Type != value.Decimal:
	case f.lowest != nil && n < *f.lowest:
		return fmt.Errorf("%s must be at least %d", f.owner, *f.lowest)
	case f.highest != nil && n > *f.highest:
		return fmt.Errorf("%s must be at most %d", f.owner, *f.highest)
	}
	return nil
}

// add takes a member of an attribute's bag. If it is a symbol, name is its name.
func (f *format) add(key value.ID, name string, n uint32) {
	switch key {
	case value.KeyFormat:
		f.kinds = value.Format(n)
	case value.KeyMin:
		f.lowest = new(int32(n))
	case value.KeyMax:
		f.highest = new(int32(n))
	default:
		f.symbols[name] = n
	}
}

// formatOf returns the format of an attribute of the app, which has been linked, or of the platform.
func (c *compiler) formatOf(attribute value.ID) *format {
	if c.formats[attribute] == nil {
		name, _ := c.platform.Name(attribute)
		f := &format{owner: "android:" + name.Entry, kinds: value.FormatAny, symbols: map[string]uint32{}}
		if bag, err := c.platform.Bag(attribute); err == nil {
			for _, m := range bag.Members {
				symbol, _ := c.platform.Name(m.Key)
				f.add(m.Key, symbol.Entry, m.Data)
			}
		}
		c.formats[attribute] = f
	}
	return c.formats[attribute]
}

// declareAttribute takes an attr element. Several may name one attribute, and the first with a format defines it.
func (c *compiler) declareAttribute(e *bxml.Node, from origin) {
	r := c.resource("attr", plain(e, "name"), from.place)
	symbols := c.elements(e, from.place, "enum", "flag")
	for _, symbol := range symbols {
		c.declareID(plain(symbol, "name"), from.place.at(symbol.Line))
	}
	if len(r.declarations) > 0 && !r.isWeak {
		return
	}
	r.isWeak = plain(e, "format") == "" && len(symbols) == 0
	link := func(d *table.Definition) { c.linkAttribute(d, r, e, from.place) }
	r.declarations = []declaration{{origin{place: from.place}, link}}
}

func (c *compiler) linkAttribute(d *table.Definition, r *resource, e *bxml.Node, at place) {
	f := &format{owner: r.Name, symbols: map[string]uint32{}}
	add := func(key value.ID, name string, v value.Value) {
		f.add(key, name, v.Data)
		d.Members = append(d.Members, table.Member{Key: key, Item: value.Item{Value: v}})
	}
	number := func(e *bxml.Node, name string) value.Value {
		v, ok := value.ParseLiteral(plain(e, name), value.FormatInteger)
		if !ok {
			c.errorf(at.at(e.Line), "the %s of <%s> must be a whole number", name, e.Name)
		}
		return v
	}
	kinds := c.parseKinds(e, at)
	symbols := c.elements(e, at)
	for _, symbol := range symbols {
		kinds |= map[string]value.Format{"enum": value.FormatEnum, "flag": value.FormatFlags}[symbol.Name]
	}
	add(value.KeyFormat, "", value.Value{Type: value.Decimal, Data: uint32(cmp.Or(kinds, value.FormatAny))})
	if plain(e, "min") != "" {
		add(value.KeyMin, "", number(e, "min"))
	}
	if plain(e, "max") != "" {
		add(value.KeyMax, "", number(e, "max"))
	}
	for _, symbol := range symbols {
		name := plain(symbol, "name")
		add(c.resource("id", name, at).ID, name, number(symbol, "value"))
	}
	d.IsBag = true
	c.formats[r.ID] = f
}

// styleableItem is an attribute that a declare-styleable lists.
type styleableItem struct {
	name reference
	at   place
}

func (c *compiler) declareStyleable(e *bxml.Node, from origin) {
	name := plain(e, "name")
	if !isValidName(name) {
		c.errorf(from.place, "%q cannot be the name of a styleable; use letters, digits and underscores", name)
	}
	items := c.styleables[name]
	for _, attribute := range c.elements(e, from.place, "attr") {
		item := styleableItem{parseName(plain(attribute, "name"), "attr"), from.place.at(attribute.Line)}
		if item.name.Package == "" {
			c.declareAttribute(attribute, from.at(attribute.Line))
		}
		items = append(items, item)
	}
	c.styleables[name] = items
}
