package resolve

import (
	"cmp"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/value"
)

// Theme is the values of attributes that some styles give, one laid over another. It does not change.
type Theme struct {
	resources *Resources
	values    *Bag
}

// NewTheme returns a theme with no values.
func (r *Resources) NewTheme() Theme { return Theme{r, &Bag{}} }

// Apply returns the theme with a style added. The style replaces values that are there only if force is set.
func (t Theme) Apply(style value.ID, force bool) (Theme, error) {
	b, err := t.resources.optionalBag(style)
	if err != nil {
		return t, err
	}
	t.values = merge(t.values, b, func(old, added Member) Member {
		if force || old.IsUndefined() {
			return added
		}
		return old
	})
	return t, nil
}

// Changes returns the aspects of a device on which the theme depends.
func (t Theme) Changes() config.Changes { return t.values.Changes }

// Attribute returns the theme's value for an attribute, which may be a reference. If that is another
// attribute, it returns the value of that. The result is undefined if there is none.
func (t Theme) Attribute(attribute value.ID) Found {
	for range maxHops {
		found := t.values.Get(attribute)
		if found.Type != value.Attribute {
			return found
		}
		attribute = value.ID(found.Data)
	}
	return Found{}
}

// Follow is Resources.Follow for a value that may be an attribute. One that the theme lacks stays.
func (t Theme) Follow(v Found) (Found, error) {
	if v.Type == value.Attribute {
		if themed := t.Attribute(value.ID(v.Data)); !themed.IsUndefined() {
			themed.Changes |= v.Changes
			v = themed
		}
	}
	return t.resources.Follow(v)
}

// Request is where a view's attributes come from, apart from the theme. The first field that has a value wins.
type Request struct {
	Element []Member    // the attributes of its XML element
	Style   value.Value // the element's style attribute
	// DefaultAttribute is an attribute of the theme that names a style. DefaultStyle counts only if that names none.
	DefaultAttribute, DefaultStyle value.ID
}

// Styled returns the value of each of some attributes, as Android's obtainStyledAttributes does: from the element,
// its style, the default style, or else the theme. @null hides the values below it, and comes out as undefined.
func (t Theme) Styled(request Request, attributes []value.ID) ([]Found, error) {
	style := request.Style
	if style.Type == value.Attribute {
		style = t.Attribute(value.ID(style.Data)).Value
	}
	own, err := t.resources.optionalBag(referenceOr(style, 0))
	if err != nil {
		return nil, err
	}
	named := t.Attribute(request.DefaultAttribute)
	defaults, err := t.resources.optionalBag(referenceOr(named.Value, request.DefaultStyle))
	if err != nil {
		return nil, err
	}
	values := make([]Found, len(attributes))
	for i, attribute := range attributes {
		found := cmp.Or(inElement(request.Element, attribute), defined(own.Get(attribute)))
		if found.IsUndefined() {
			found = cmp.Or(defined(defaults.Get(attribute)), defined(t.Attribute(attribute)))
		}
		if values[i], err = t.Finish(found); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// Finish follows a value, and makes @null undefined.
func (t Theme) Finish(v Found) (Found, error) {
	v, err := t.Follow(v)
	if v.Type == value.Reference && v.Data == 0 {
		v.Value = value.Value{}
	}
	return v, err
}

func referenceOr(v value.Value, otherwise value.ID) value.ID {
	if v.Type == value.Reference {
		return value.ID(v.Data)
	}
	return otherwise
}

// defined returns the zero Found for one that is undefined.
func defined(v Found) Found {
	if v.IsUndefined() {
		return Found{}
	}
	return v
}

func inElement(element []Member, attribute value.ID) Found {
	for _, m := range element {
		if m.Key == attribute && attribute != 0 {
			return defined(Found{Value: m.Value, Source: InXML})
		}
	}
	return Found{}
}
