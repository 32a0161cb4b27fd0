package natives

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	natives.Register(tablesClass, natives.Methods{
		"value": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			found, err := v.Value(value.ID(c.Int(1)))
			if err == nil && c.Bool(2) {
				found, err = v.Follow(found)
			}
			return v.result(c, err, found)
		}),
		"plural": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			found, err := v.Plural(value.ID(c.Int(1)), int(c.Int(2)))
			return v.result(c, err, found)
		}),
		"array":      onView(arrayValues),
		"themeValue": onView(themeValue),
		"styled":     onView(styledValues),
		"themeChanges": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			theme, err := v.theme(c, intsAt(c, 1))
			if err != nil {
				return 0, err
			}
			return mirror.Int(activityChanges(theme.Changes())), nil
		}),
		"requireWritten": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			if found, _ := v.Value(value.ID(c.Int(1))); found.Type == value.Unwritten {
				name, _ := v.Name(found.ID)
				return 0, notFound(&resolve.UnwrittenError{Name: name})
			}
			return 0, nil
		}),
		"text": textAndSpans,
		"name": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			name, found := v.Name(value.ID(c.Int(1)))
			if !found {
				return 0, nil
			}
			return stringArray(c, []string{name.Package, name.Type, name.Entry})
		}),
		"identifier": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			text := strings.TrimPrefix(strings.TrimPrefix(textAt(c, 1), "@"), "*")
			name := resolve.ParseName(text, resolve.Name{Type: textAt(c, 2), Package: textAt(c, 3)})
			return mirror.Int(int32(v.Find(name))), nil
		}),
		"locales": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			var tags []string
			for _, locale := range v.Locales() {
				tags = append(tags, locale.String())
			}
			return stringArray(c, tags)
		}),
		"chooseLocale": onView(func(c *interp.Call, v *view) (mirror.Value, error) {
			var preferred []config.Locale
			for tag := range strings.SplitSeq(textAt(c, 1), ",") {
				locale, _ := config.ParseLocale(tag)
				preferred = append(preferred, locale)
			}
			return mirror.Int(int32(config.ChooseLocale(preferred, v.Locales()))), nil
		}),
	})
}

// result returns values as the words that Tables describes, or null if the resource was not found.
func (v *view) result(c *interp.Call, err error, values ...resolve.Found) (mirror.Value, error) {
	switch {
	case errors.Is(err, resolve.ErrNotFound):
		return 0, nil
	case err != nil:
		return 0, notFound(err)
	}
	const wordsPerValue = 6
	words := make([]int32, 0, wordsPerValue*len(values))
	for _, f := range values {
		if f.Type == value.Unwritten { // Code may pass its ID on. Only what needs its value fails.
			f.Value = value.Value{Type: value.Reference, Data: uint32(f.ID)}
		}
		cookie := int32(resolve.InXML)
		if f.Source != resolve.InXML && f.Type != value.Null {
			cookie = v.cookies[f.Source]
		}
		changes := activityChanges(f.Changes)
		words = append(words, int32(f.Type), int32(f.Data), cookie, int32(f.ID), changes, int32(f.Density))
	}
	return intArray(c, words)
}

// activityChanges returns the CONFIG_ flags of ActivityInfo, which agree with a table's only in the low byte.
func activityChanges(changes config.Changes) int32 {
	flags := int32(changes & 0xff)
	if changes <= 0xff {
		return flags
	}
	// These are the layout, mode, size, smallest width, density, direction, colours and gender.
	for i, inTable := range [...]config.Changes{0x800, 0x1000, 0x200, 0x2000, 0x100, 0x4000, 0x10000, 0x20000} {
		if changes&inTable != 0 {
			flags |= 0x100 << i
		}
	}
	return flags
}

func arrayValues(c *interp.Call, v *view) (mirror.Value, error) {
	bag, err := v.Bag(value.ID(c.Int(1)))
	if err != nil {
		return v.result(c, err)
	}
	values := make([]resolve.Found, len(bag.Members))
	for i, m := range bag.Members {
		if values[i], err = v.NewTheme().Finish(bag.Found(m)); err != nil {
			break
		}
	}
	return v.result(c, err, values...)
}

func themeValue(c *interp.Call, v *view) (mirror.Value, error) {
	theme, err := v.theme(c, intsAt(c, 1))
	if err != nil {
		return 0, err
	}
	found := theme.Attribute(value.ID(c.Int(2)))
	if found.IsUndefined() {
		return 0, nil
	}
	if c.Bool(3) {
		found, err = v.Follow(found)
	}
	return v.result(c, err, found)
}

func styledValues(c *interp.Call, v *view) (mirror.Value, error) {
	theme, err := v.theme(c, intsAt(c, 1))
	element := intsAt(c, 2)
	if err != nil {
		return 0, err
	}
	if len(element) < 2 || c.Ref(5) == nil {
		return 0, interp.ErrNullPointer
	}
	typed := func(words []int32) value.Value {
		return value.Value{Type: value.Type(words[0]), Data: uint32(words[1])}
	}
	request := resolve.Request{
		Style:            typed(element),
		DefaultAttribute: value.ID(c.Int(3)),
		DefaultStyle:     value.ID(c.Int(4)),
	}
	for words := range slices.Chunk(element[2:], 3) {
		if len(words) == 3 {
			request.Element = append(request.Element, resolve.Member{Key: value.ID(words[0]), Value: typed(words[1:])})
		}
	}
	attributes := make([]value.ID, len(intsAt(c, 5)))
	for i, attribute := range intsAt(c, 5) {
		attributes[i] = value.ID(attribute)
	}
	values, err := theme.Styled(request, attributes)
	c.Charge(len(attributes) * len(element))
	return v.result(c, err, values...)
}

func textAndSpans(c *interp.Call) (mirror.Value, error) {
	a, err := archiveOf(c, c.Int(0))
	if err != nil {
		return 0, err
	}
	t, err := a.Table()
	if err != nil || t == nil {
		return 0, notFound(errors.Join(resolve.ErrNotFound, err))
	}
	text, err := t.Strings.Text(uint32(c.Int(1)))
	if err != nil {
		return 0, notFound(err)
	}
	parts := []string{text.String}
	for _, span := range text.Spans {
		parts = append(parts, strconv.Itoa(int(int32(span.First))), strconv.Itoa(int(int32(span.Last))), span.Tag)
	}
	return stringArray(c, parts)
}
