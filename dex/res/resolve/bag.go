package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/feature/plural"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/value"
)

const (
	// maxAncestors is how many parents a bag may have above it. Material's themes have about 20.
	maxAncestors = 200
	// maxBagValues is how many values of bags are kept for later use.
	maxBagValues = 1 << 19
)

// Bag is a style, an array, a plural or an attribute's definition, with what it inherits. It does not change.
type Bag struct {
	Members []Member // in the order of their keys
	Changes config.Changes
}

// Member is a value in a bag.
type Member struct {
	Key value.ID
	value.Value
	Source int32
}

// Found returns a member's value, which depends on all that its bag depends on.
func (b *Bag) Found(m Member) Found {
	return Found{Value: m.Value, Source: int(m.Source), Changes: b.Changes}
}

// Get returns the value under a key, which is undefined if there is none.
func (b *Bag) Get(key value.ID) Found {
	byKey := func(m Member, key value.ID) int { return cmp.Compare(m.Key, key) }
	i, ok := slices.BinarySearchFunc(b.Members, key, byKey)
	if !ok {
		return Found{}
	}
	return b.Found(b.Members[i])
}

// Bag returns a resource that is a bag, or that refers to one.
func (r *Resources) Bag(id value.ID) (*Bag, error) { return r.bag(id, nil) }

// bag takes the bags that are waiting for this one, so that it can tell a circle.
func (r *Resources) bag(id value.ID, heirs []value.ID) (*Bag, error) {
	if b := r.bags[id]; b != nil {
		return b, nil
	}
	if slices.Contains(heirs, id) {
		return &Bag{}, nil
	}
	if len(heirs) > maxAncestors {
		return nil, fmt.Errorf("style %s has more than the limit of %d ancestors", heirs[0], maxAncestors)
	}
	e, p, found, err := r.entry(id)
	switch target := r.relocateValue(e.Value, p); {
	case err != nil:
		return nil, err
	case target.Type == value.Unwritten:
		name, _ := r.Name(id)
		return nil, &UnwrittenError{name}
	case target.Type == value.Reference:
		return r.bag(value.ID(target.Data), append(heirs, id))
	case !e.IsBag:
		return nil, fmt.Errorf("%w: %s is a single value", ErrNotFound, id)
	}
	b := &Bag{Changes: found.Changes}
	for key, v := range e.Members() {
		b.Members = append(b.Members, Member{r.relocate(key, p), r.relocateValue(v, p), int32(p.source)})
	}
	slices.SortStableFunc(b.Members, func(a, b Member) int { return cmp.Compare(a.Key, b.Key) })
	if e.Parent != 0 {
		parent, err := r.bag(r.relocate(e.Parent, p), append(heirs, id))
		if err != nil {
			return nil, err
		}
		b = merge(parent, b, func(_, own Member) Member { return own })
	}
	r.remember(id, b)
	return b, nil
}

func (r *Resources) remember(id value.ID, b *Bag) {
	if r.bagValues > maxBagValues {
		clear(r.bags)
		r.bagValues = 0
	}
	r.bags[id] = b
	r.bagValues += len(b.Members)
}

// merge returns the members of two bags. Where both have a key, choose picks one.
func merge(under, over *Bag, choose func(under, over Member) Member) *Bag {
	members := make([]Member, 0, len(under.Members)+len(over.Members))
	rest := under.Members
	for _, m := range over.Members {
		for len(rest) > 0 && rest[0].Key < m.Key {
			members = append(members, rest[0])
			rest = rest[1:]
		}
		if len(rest) > 0 && rest[0].Key == m.Key {
			m = choose(rest[0], m)
			rest = rest[1:]
		}
		members = append(members, m)
	}
	return &Bag{append(members, rest...), under.Changes | over.Changes}
}

// optionalBag returns an empty bag for a style that is 0 or missing, since Android ignores such a style.
func (r *Resources) optionalBag(id value.ID) (*Bag, error) {
	if id == 0 {
		return &Bag{}, nil
	}
	b, err := r.Bag(id)
	if errors.Is(err, ErrNotFound) {
		return &Bag{}, nil
	}
	return b, err
}

var pluralKeys = [...]value.ID{
	plural.Other: value.KeyOther,
	plural.Zero:  value.KeyZero,
	plural.One:   value.KeyOne,
	plural.Two:   value.KeyTwo,
	plural.Few:   value.KeyFew,
	plural.Many:  value.KeyMany,
}

// Plural returns the form of a plural that the device's language uses for a quantity, by CLDR's rules.
func (r *Resources) Plural(id value.ID, quantity int) (Found, error) {
	b, err := r.Bag(id)
	if err != nil {
		return Found{}, err
	}
	form := plural.Cardinal.MatchPlural(r.Device.Locale.Tag(), max(quantity, -quantity), 0, 0, 0, 0)
	for _, key := range []value.ID{pluralKeys[form], value.KeyOther} {
		if found := b.Get(key); !found.IsUndefined() {
			return r.Follow(found)
		}
	}
	return Found{}, fmt.Errorf("%w: plural %s has no form for %d", ErrNotFound, id, quantity)
}
