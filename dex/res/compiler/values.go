package compiler

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

const anyNumber = value.FormatDimension | value.FormatFloat | value.FormatFraction

// simpleTypes are the types of resource that are a single value, with what each takes.
var simpleTypes = []struct {
	name   string
	format value.Format
}{
	{"bool", value.FormatBoolean},
	{"color", value.FormatColor},
	{"configVarying", value.FormatAny},
	{"dimen", anyNumber},
	{"drawable", value.FormatColor},
	{"fraction", anyNumber},
	{"integer", value.FormatInteger},
	{"string", value.FormatString},
}

// plain returns an attribute that has no namespace, or "".
func plain(e *bxml.Node, name string) string {
	if a := e.ByName("", name); a != nil {
		return strings.TrimSpace(a.Raw)
	}
	return ""
}

// elements returns the children of an element in a file of values, which may have no text between them.
func (c *compiler) elements(e *bxml.Node, at place, allowed ...string) (found []*bxml.Node) {
	for _, child := range e.Children {
		switch {
		case child.IsText() && strings.TrimSpace(child.Text) != "" && e.Name == "resources":
			c.errorf(at.at(child.Line), "the text %.40q is in no resource", strings.TrimSpace(child.Text))
		case child.IsText(), child.Namespace != "", child.Name == "skip", child.Name == "eat-comment":
		case len(allowed) > 0 && !slices.Contains(allowed, child.Name):
			c.errorf(at.at(child.Line), "<%s> cannot hold <%s>, only <%s>", e.Name, child.Name, allowed[0])
		default:
			found = append(found, child)
		}
	}
	return found
}

func (c *compiler) declareValues(root *bxml.Node, file origin) {
	if root.Name != "resources" {
		c.errorf(file.place.at(root.Line), "the root element is <%s>, and must be <resources>", root.Name)
		return
	}
	for _, e := range c.elements(root, file.place) {
		if product := plain(e, "product"); product == "" || product == "default" {
			c.declareValue(e, file.at(e.Line))
		}
	}
}

func (c *compiler) declareValue(e *bxml.Node, from origin) {
	name := plain(e, "name")
	tag := e.Name
	if tag == "item" || tag == "bag" {
		tag = plain(e, "type")
	}
	switch {
	case name == "" && tag == "public": // This only says that a library has nothing public.
	case name == "":
		c.errorf(from.place, "<%s> has no name", e.Name)
	case tag == "public":
		c.declarePublic(e, from.place)
	case tag == "id":
		c.declareID(name, from.place)
	case tag == "attr":
		c.declareAttribute(e, from)
	case tag == "declare-styleable":
		c.declareStyleable(e, from)
	case tag == "style", tag == "configVarying" && e.Name == "bag":
		c.declare(tag, name, from, func(d *table.Definition) { c.linkStyle(d, e, from.place) })
	case tag == "plurals":
		c.declare(tag, name, from, func(d *table.Definition) { c.linkPlurals(d, e, from.place) })
	case tag == "array" && textOf(e) == "", tag == "string-array", tag == "integer-array":
		c.declare("array", name, from, func(d *table.Definition) { c.linkArray(d, e, from.place) })
	default:
		c.declareSimple(tag, name, e, from)
	}
	c.declareNewIDs(e, from.place)
}

// textOf returns the text that stands directly in an element.
func textOf(e *bxml.Node) string {
	var text strings.Builder
	for _, child := range e.Children {
		text.WriteString(child.Text)
	}
	return strings.TrimSpace(text.String())
}

func (c *compiler) declareSimple(typ, name string, e *bxml.Node, from origin) {
	var allowed value.Format
	if slices.Contains(fileTypes, typ) || typ == "array" {
		allowed = value.FormatReference
	}
	for _, simple := range simpleTypes {
		if simple.name == typ {
			allowed = simple.format
		}
	}
	if allowed == 0 {
		c.errorf(from.place, "%q is not a type of resource", typ)
		return
	}
	f := &format{kinds: cmp.Or(c.parseKinds(e, from.place), allowed), owner: typ + "/" + name}
	c.declare(typ, name, from, func(d *table.Definition) { d.Item = c.linkContent(e, f, from.place) })
}

func (c *compiler) declarePublic(e *bxml.Node, at place) {
	r := c.resource(plain(e, "type"), plain(e, "name"), at)
	r.IsPublic = true
	if text := plain(e, "id"); text != "" {
		id, err := strconv.ParseUint(text, 0, 32)
		if err != nil {
			c.errorf(at, "%q is not a resource ID", text)
		}
		r.ID = value.ID(id)
	}
}

func (c *compiler) linkArray(d *table.Definition, e *bxml.Node, at place) {
	kinds := map[string]value.Format{"string-array": value.FormatString, "integer-array": value.FormatInteger}[e.Name]
	f := &format{kinds: cmp.Or(kinds, c.parseKinds(e, at), value.FormatAny), owner: "array/" + plain(e, "name")}
	d.IsBag = true
	for i, item := range c.elements(e, at, "item") {
		key := value.KeyFirstElement + value.ID(i)
		d.Members = append(d.Members, table.Member{Key: key, Item: c.linkContent(item, f, at)})
	}
}

func (c *compiler) linkPlurals(d *table.Definition, e *bxml.Node, at place) {
	keys := map[string]value.ID{
		"zero": value.KeyZero, "one": value.KeyOne, "two": value.KeyTwo,
		"few": value.KeyFew, "many": value.KeyMany, "other": value.KeyOther,
	}
	f := &format{kinds: value.FormatString}
	d.IsBag = true
	for _, item := range c.elements(e, at, "item") {
		quantity := plain(item, "quantity")
		if keys[quantity] == 0 {
			c.errorf(at.at(item.Line), "%q comes twice, or is not zero, one, two, few, many or other", quantity)
		}
		d.Members = append(d.Members, table.Member{Key: keys[quantity], Item: c.linkContent(item, f, at)})
		delete(keys, quantity)
	}
}

func (c *compiler) linkStyle(d *table.Definition, e *bxml.Node, at place) {
	d.IsBag = true
	d.Parent = c.parentOf(e, at)
	byKey := map[value.ID]value.Item{} // Of two items for one attribute, the last counts.
	for _, item := range c.elements(e, at, "item") {
		here := at.at(item.Line)
		if key := c.lookUp(parseName(plain(item, "name"), "attr"), here); key != 0 {
			byKey[key] = c.linkContent(item, c.formatOf(key), at)
		}
	}
	for key, item := range byKey {
		d.Members = append(d.Members, table.Member{Key: key, Item: item})
	}
	slices.SortFunc(d.Members, func(a, b table.Member) int { return cmp.Compare(a.Key, b.Key) })
}

// parentOf returns a style's parent. Unless it names one, that is the style whose name it continues after a dot.
func (c *compiler) parentOf(e *bxml.Node, at place) value.ID {
	parent := plain(e, "parent")
	if name := plain(e, "name"); e.ByName("", "parent") == nil {
		parent = name[:max(0, strings.LastIndexByte(name, '.'))]
	}
	if parent == "" || parent == "@null" {
		return 0
	}
	return c.lookUp(parseName(strings.TrimLeft(parent, "@?"), "style"), at)
}
