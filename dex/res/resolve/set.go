// Package resolve finds the values of resources on a device: it chooses among variants, follows
// references, merges bags with their parents, and applies styles and themes.
//
// A Set is the tables of a platform and an app. Resources is a Set as one device sees it. Nothing here is
// for use by several goroutines at once.
package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// Set is some tables, whose packages have been given their numbers. An app's splits add to its package.
type Set struct {
	tables   []*table.Table
	packages map[uint8][]*loaded
	numbers  map[string]uint8 // of packages, by name
	aliases  map[value.ID]value.ID
}

// loaded is a package of a table in a Set.
type loaded struct {
	*table.Package
	number uint8
	source int // the index of its table
}

// NewSet joins tables. A Found's Source is an index among them. One may be nil, for a split that has no table.
func NewSet(tables ...*table.Table) *Set {
	s := &Set{
		tables:   tables,
		packages: map[uint8][]*loaded{},
		numbers:  map[string]uint8{},
		aliases:  map[value.ID]value.ID{},
	}
	nextLibrary := uint8(value.PlatformPackage + 1)
	for source, t := range tables {
		if t == nil {
			continue
		}
		for _, p := range t.Packages {
			number := cmp.Or(p.ID, s.numbers[p.Name])
			if number == value.LibraryPackage {
				number = nextLibrary
				nextLibrary++
			}
			s.numbers[p.Name] = cmp.Or(s.numbers[p.Name], number)
			s.packages[number] = append(s.packages[number], &loaded{p, number, source})
			maps.Copy(s.aliases, p.Aliases)
		}
	}
	return s
}

// relocate turns an ID that a package was built with into the one that the resource has in the Set.
func (s *Set) relocate(id value.ID, from *loaded) value.ID {
	if final, isStaged := s.aliases[id]; isStaged {
		return final
	}
	number := id.Package()
	switch {
	case id.Type() == 0 || number == value.PlatformPackage || number == value.AppPackage:
		return id
	case number == value.LibraryPackage:
		number = from.number
	case from.Libraries[number] != "":
		number = cmp.Or(s.numbers[from.Libraries[number]], number)
	}
	return value.NewID(number, id.Type(), id.Entry())
}

func (s *Set) relocateValue(v value.Value, from *loaded) value.Value {
	switch v.Type {
	case value.Reference, value.DynamicReference:
		return value.Value{Type: value.Reference, Data: uint32(s.relocate(value.ID(v.Data), from))}
	case value.Attribute, value.DynamicAttribute:
		return value.Value{Type: value.Attribute, Data: uint32(s.relocate(value.ID(v.Data), from))}
	}
	return v
}

// Relocate gives the value of an attribute, in the XML that goes with a table, the ID that it has in the Set.
func (s *Set) Relocate(v value.Value, source int) value.Value {
	from := &loaded{Package: &table.Package{}}
	if t := s.tables[source]; t != nil && len(t.Packages) > 0 {
		from.Package = t.Packages[0]
		from.number = cmp.Or(from.ID, s.numbers[from.Name])
	}
	return s.relocateValue(v, from)
}

// Text returns a string of one of the tables.
func (s *Set) Text(source int, index uint32) (value.Text, error) {
	return s.tables[source].Strings.Text(index)
}

// Name is what a resource is called.
type Name struct{ Package, Type, Entry string }

// ParseName reads "package:type/entry". What the text leaves out is taken from defaults.
func ParseName(text string, defaults Name) Name {
	name := defaults
	name.Entry = strings.TrimPrefix(text, "@")
	for range 2 { // The package and the type may come in either order.
		end := strings.IndexAny(name.Entry, ":/")
		if end < 0 {
			break
		}
		if name.Entry[end] == ':' {
			name.Package = cmp.Or(name.Entry[:end], name.Package)
		} else {
			name.Type = name.Entry[:end]
		}
		name.Entry = name.Entry[end+1:]
	}
	return name
}

func (n Name) String() string {
	if n.Package == "" {
		return n.Type + "/" + n.Entry
	}
	return n.Package + ":" + n.Type + "/" + n.Entry
}

// Name returns what a resource is called.
func (s *Set) Name(id value.ID) (Name, bool) {
	for _, p := range s.packages[id.Package()] {
		t := p.Types[id.Type()]
		if t == nil {
			continue
		}
		if entry := t.EntryName(id.Entry()); entry != "" {
			return Name{p.Name, t.Name, entry}, true
		}
	}
	return Name{}, false
}

// Find returns the ID of the resource that has a name, or 0.
func (s *Set) Find(name Name) value.ID {
	for _, p := range s.packages[s.numbers[name.Package]] {
		var found value.ID
		for _, t := range p.Types { // Several types may have one name, and the lowest wins.
			if t.Name != name.Type || found != 0 && found.Type() < t.ID {
				continue
			}
			if index, ok := t.Find(name.Entry); ok {
				found = value.NewID(p.number, t.ID, index)
			}
		}
		if found != 0 {
			return found
		}
	}
	return 0
}

// IsPublic reports whether other packages may refer to a resource.
func (s *Set) IsPublic(id value.ID) bool {
	return slices.ContainsFunc(s.packages[id.Package()], func(p *loaded) bool {
		return p.Types[id.Type()] != nil && p.Types[id.Type()].IsPublic(id.Entry())
	})
}

// Locales returns the locales that any resource is translated for, in order.
func (s *Set) Locales() []config.Locale {
	found := map[config.Locale]bool{}
	for _, packages := range s.packages {
		for _, p := range packages {
			for _, t := range p.Types {
				for _, v := range t.Variants {
					locale := v.Config.Locale
					if locale.Language == "tl" { // Android lists Tagalog as Filipino.
						locale.Language = "fil"
					}
					found[locale] = true
				}
			}
		}
	}
	byTag := func(a, b config.Locale) int { return cmp.Compare(a.String(), b.String()) }
	return slices.SortedFunc(maps.Keys(found), byTag)
}
