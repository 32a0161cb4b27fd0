package resolve

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
)

// ErrNotFound is the cause of an error for a resource that has no value on the device.
var ErrNotFound = errors.New("no such resource")

// maxHops is how many references Android follows, one after another, before it gives up.
const maxHops = 20

// Resources is a Set as one device sees it.
type Resources struct {
	*Set
	Device config.Config

	ranked    map[value.ID][]candidate // by the ID of a type's first entry
	bags      map[value.ID]*Bag
	bagValues int // in all of those
}

// candidate is a variant that suits the device.
type candidate struct {
	*table.Variant
	pkg *loaded
}

// On returns the resources of a device.
func (s *Set) On(device config.Config) *Resources {
	return &Resources{Set: s, Device: device, ranked: map[value.ID][]candidate{}, bags: map[value.ID]*Bag{}}
}

// Found is a value, with where it came from.
type Found struct {
	value.Value
	Source  int            // the table that holds a string, or InXML
	ID      value.ID       // the last resource that was looked up on the way to it, or 0
	Changes config.Changes // on which it depends
	Density uint16         // of its variant
}

// InXML is the Source of a value that stands in an XML element.
const InXML = -1

// candidates returns the variants of a resource's type that suit the device, the best first.
func (r *Resources) candidates(id value.ID) []candidate {
	key := value.NewID(id.Package(), id.Type(), 0)
	ranked, known := r.ranked[key]
	if known {
		return ranked
	}
	for _, p := range r.packages[id.Package()] {
		if t := p.Types[id.Type()]; t != nil {
			for _, v := range t.Variants {
				if v.Config.Suits(&r.Device) {
					ranked = append(ranked, candidate{v, p})
				}
			}
		}
	}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return b.Config.Compare(&a.Config, &r.Device) })
	r.ranked[key] = ranked
	return ranked
}

// entry returns the best variant of a resource, and the package that has it.
func (r *Resources) entry(id value.ID) (table.Entry, *loaded, Found, error) {
	for _, c := range r.candidates(id) {
		e, ok, err := c.Entry(id.Entry())
		if err != nil {
			return e, nil, Found{}, err
		}
		if !ok {
			continue
		}
		found := Found{Source: c.pkg.source, ID: id, Density: c.Config.Axes[config.Density]}
		for _, p := range r.packages[id.Package()] {
			if t := p.Types[id.Type()]; t != nil {
				found.Changes |= t.Changes(id.Entry())
			}
		}
		return e, c.pkg, found, nil
	}
	return table.Entry{}, nil, Found{}, fmt.Errorf("%w: %s", ErrNotFound, id)
}

// Value returns a resource's own value, which may be a reference. That of a bag is a reference to itself.
func (r *Resources) Value(id value.ID) (Found, error) {
	e, p, found, err := r.entry(id)
	switch {
	case err != nil:
	case e.IsBag:
		found.Value = value.Value{Type: value.Reference, Data: uint32(id)}
	default:
		found.Value = r.relocateValue(e.Value, p)
	}
	return found, err
}

// Follow follows references as far as they lead. One to a bag, or to a resource that is missing, stays.
func (r *Resources) Follow(v Found) (Found, error) {
	for hops := 0; v.Type == value.Reference && v.Data != 0 && hops < maxHops; hops++ {
		next, err := r.Value(value.ID(v.Data))
		if errors.Is(err, ErrNotFound) {
			v.ID = value.ID(v.Data)
			break
		}
		if err != nil {
			return v, err
		}
		next.Changes |= v.Changes
		isBag := next.Value == v.Value
		v = next
		if isBag {
			break
		}
	}
	return v, nil
}

// Resolve returns what a resource comes to, once references are followed.
func (r *Resources) Resolve(id value.ID) (Found, error) {
	found, err := r.Value(id)
	if err != nil {
		return found, err
	}
	return r.Follow(found)
}

// Item returns a value apart from its table.
func (r *Resources) Item(v Found) (item value.Item, err error) {
	item.Value = v.Value
	if v.Type == value.String && v.Source != InXML {
		item.Data = 0
		item.Text, err = r.Text(v.Source, v.Data)
	}
	return item, err
}

// UnwrittenError says that a resource is one of Android's that our platform lacks.
type UnwrittenError struct{ Name Name }

func (e *UnwrittenError) Error() string {
	return fmt.Sprintf("@%s is a resource of Android that dextab does not have", e.Name)
}
