package compiler

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// resource is a resource that has been declared. Its Definitions are filled in when it is linked.
type resource struct {
	table.Resource
	declarations []declaration
	first        place // where it was first named
	isWeak       bool  // it is an attribute that has no format yet, and another declaration may give it one
}

// origin is where a declaration stands, and the variant that it is for.
type origin struct {
	place
	variant config.Config
}

func (o origin) at(line int) origin { return origin{o.place.at(line), o.variant} }

// declaration is a resource's value in one variant.
type declaration struct {
	origin
	link func(*table.Definition)
}

// inlinePrefix starts the names of the resources that stand within other files. R does not have them.
const inlinePrefix = "$"

func isValidName(name string) bool {
	isForbidden := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-$", r)
	}
	return name != "" && !strings.ContainsFunc(name, isForbidden)
}

// resource returns the resource of a name, which it adds if it is new.
func (c *compiler) resource(typ, name string, at place) *resource {
	key := resolve.Name{Type: typ, Entry: name}
	if c.resources[key] == nil {
		if !isValidName(name) {
			c.errorf(at, "%q cannot be the name of a resource; use letters, digits and underscores", name)
		}
		c.resources[key] = &resource{Resource: table.Resource{Type: typ, Name: name}, first: at}
	}
	return c.resources[key]
}

func (c *compiler) declare(typ, name string, from origin, link func(*table.Definition)) {
	r := c.resource(typ, name, from.place)
	for _, earlier := range r.declarations {
		if earlier.variant == from.variant {
			c.errorf(from.place, "%s/%s is already defined in %s", typ, name, earlier.file)
			return
		}
	}
	r.declarations = append(r.declarations, declaration{from, link})
}

// declareID declares a resource that is only a number, which may be done any number of times.
func (c *compiler) declareID(name string, at place) { c.resource("id", name, at) }

func (c *compiler) linkResource(r *resource) {
	for _, declared := range r.declarations {
		d := &table.Definition{Config: declared.variant}
		declared.link(d)
		r.Definitions = append(r.Definitions, d)
	}
	if len(r.Definitions) > 0 {
		return
	}
	d := &table.Definition{Item: value.Item{Value: value.Bool(false)}}
	if r.Type != "id" {
		d.Item.Value = value.Value{Type: value.Unwritten}
		if r.ID.Package() != value.PlatformPackage {
			c.errorf(r.first, "%s/%s is declared public, but is not defined", r.Type, r.Name)
		}
	}
	r.Definitions = append(r.Definitions, d)
}

// privateTypes is the first number of a type for the platform's private resources. They are kept apart, so
// that none has an ID that a later Android gives to a public one.
const privateTypes = 0x40

// number gives an ID to each resource that no public element has given one. Attributes come first, and the
// rest is in alphabetical order.
func (c *compiler) number(pkg uint8) {
	all := slices.SortedFunc(maps.Values(c.resources), func(a, b *resource) int {
		order := func(r *resource) string { return strings.TrimPrefix(r.Type, "attr") }
		return cmp.Or(cmp.Compare(order(a), order(b)), cmp.Compare(a.Name, b.Name))
	})
	owners := map[value.ID]*resource{}
	typeNames := map[uint8]string{}
	next := map[string]value.ID{}
	for _, r := range all {
		if r.ID == 0 {
			continue
		}
		typeNames[r.ID.Type()] = cmp.Or(typeNames[r.ID.Type()], r.Type)
		if owners[r.ID] != nil || r.ID.Package() != pkg || r.ID.Type() == 0 || typeNames[r.ID.Type()] != r.Type {
			c.errorf(r.first, "%s/%s cannot have the ID %s, which is taken or of another kind", r.Type, r.Name, r.ID)
		}
		owners[r.ID] = r
		next[r.Type] = max(next[r.Type], r.ID+1)
	}
	freeType := uint8(1)
	if pkg == value.PlatformPackage {
		clear(next)
		freeType = privateTypes
	}
	for _, r := range all {
		if r.ID != 0 {
			continue
		}
		if next[r.Type] == 0 {
			for typeNames[freeType] != "" && freeType < 0xff {
				freeType++
			}
			typeNames[freeType] = r.Type
			next[r.Type] = value.NewID(pkg, freeType, 0)
		}
		r.ID = next[r.Type]
		next[r.Type]++
		if typeNames[r.ID.Type()] != r.Type || r.ID.Entry() == 0xffff {
			c.errorf(r.first, "there is no ID left for %s/%s", r.Type, r.Name)
			return
		}
	}
}
