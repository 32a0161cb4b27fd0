package compiler

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/value"
)

const platformName = "android"

// reference is the name of a resource, as a source file writes it.
type reference struct {
	resolve.Name
	isPrivate bool // it has a star, which allows a private resource of the platform
}

// parseName reads a reference without its @ or ?.
func parseName(text, defaultType string) reference {
	text, isPrivate := strings.CutPrefix(strings.TrimPrefix(text, "+"), "*")
	return reference{resolve.ParseName(text, resolve.Name{Type: defaultType}), isPrivate}
}

// lookUp returns the ID of a resource, or 0 after an error.
func (c *compiler) lookUp(ref reference, at place) value.ID {
	if ref.Package == platformName && c.pkg != platformName {
		id := c.platform.Find(ref.Name)
		if id == 0 || !ref.isPrivate && !c.platform.IsPublic(id) {
			c.errorf(at, "Android has no public resource %s", ref.Name)
			return 0
		}
		return id
	}
	r := c.resources[resolve.Name{Type: ref.Type, Entry: ref.Entry}]
	if r == nil {
		c.errorf(at, "there is no resource %s%s", ref.Name, c.adviceFor(ref))
		return 0
	}
	return r.ID
}

func (c *compiler) adviceFor(ref reference) string {
	ref.Package = platformName
	isOfLibrary := func(mark string) bool { return strings.Contains(ref.Entry, mark) }
	libraryMarks := []string{"AppCompat", "MaterialComponents", "Material3", "layout_constraint"}
	switch {
	case c.platform.IsPublic(c.platform.Find(ref.Name)):
		return "; Android's own is " + ref.String()
	case ref.Type == "id":
		return "; write @+id/" + ref.Entry + " where it is first used"
	case slices.ContainsFunc(libraryMarks, isOfLibrary):
		return "; it belongs to a library, and a folder has none; use Android's own, or an APK"
	}
	return ""
}

// linkReference reads text that starts with @ or ?. It reports whether the text has the form of a reference.
func (c *compiler) linkReference(text string, at place) (value.Value, bool) {
	text = strings.Trim(text, value.Spaces)
	switch {
	case text == "@null":
		return value.Value{Type: value.Reference}, true
	case text == "@empty":
		return value.Empty, true
	case strings.HasPrefix(text, "@"):
		if ref := parseName(text[1:], ""); ref.Type != "" && isValidName(ref.Type) && ref.Entry != "" {
			return value.Value{Type: value.Reference, Data: uint32(c.lookUp(ref, at))}, true
		}
	case strings.HasPrefix(text, "?"):
		if ref := parseName(text[1:], "attr"); ref.Type == "attr" && isValidName(ref.Entry) {
			return value.Value{Type: value.Attribute, Data: uint32(c.lookUp(ref, at))}, true
		}
	}
	return value.Value{}, false
}

// linkTyped reads any value but a string. It reports false if the text is a string, and the format takes one.
func (c *compiler) linkTyped(text string, f *format, at place) (value.Value, bool) {
	if v, ok := c.linkReference(text, at); ok {
		return v, true
	}
	v, ok := f.parse(text)
	if err := f.checkRange(v); ok && err != nil {
		c.errorf(at, "%v", err)
	}
	if !ok && f.kinds&value.FormatString == 0 {
		c.errorf(at, "%s cannot be %q; it takes %s", f.owner, strings.TrimSpace(text), f.describe())
		return v, true
	}
	return v, ok
}

// linkContent returns the value that an element in a file of values holds.
func (c *compiler) linkContent(e *bxml.Node, f *format, file place) value.Item {
	at := file.at(e.Line)
	runs, hasMarkup := runsOf(e)
	if !hasMarkup {
		var source strings.Builder
		for _, run := range runs {
			source.WriteString(run.Text)
		}
		if strings.TrimSpace(source.String()) == "" && f.kinds&(value.FormatString|value.FormatFlags) == 0 {
			return value.Item{Value: value.Value{Type: value.Reference}}
		}
		if v, ok := c.linkTyped(source.String(), f, at); ok {
			return value.Item{Value: v}
		}
		if len(runs) > 0 { // Android trims only a text without markup.
			runs[0].Text = strings.TrimLeft(runs[0].Text, value.Spaces)
			runs[len(runs)-1].Text = strings.TrimRight(runs[len(runs)-1].Text, value.Spaces)
		}
	}
	var text value.TextBuilder
	if err := addContent(&text, e); err != nil {
		c.errorf(at, "%v", err)
	}
	return value.Item{Value: value.Value{Type: value.String}, Text: text.Text()}
}

// isMarkup reports whether an element within a text styles it. Those of a namespace are notes for translators.
func isMarkup(e *bxml.Node) bool { return !e.IsText() && e.Namespace == "" }

// runsOf returns the runs of text within an element, at any depth.
func runsOf(e *bxml.Node) (runs []*bxml.Node, hasMarkup bool) {
	for _, child := range e.Children {
		if child.IsText() {
			runs = append(runs, child)
			continue
		}
		inner, innerMarkup := runsOf(child)
		runs = append(runs, inner...)
		hasMarkup = hasMarkup || innerMarkup || isMarkup(child)
	}
	return runs, hasMarkup
}

func addContent(text *value.TextBuilder, e *bxml.Node) error {
	for _, child := range e.Children {
		endSpan := func() {}
		if isMarkup(child) {
			tag := []string{child.Name}
			for _, a := range child.Attributes {
				tag = append(tag, a.Name+"="+a.Raw)
			}
			endSpan = text.StartSpan(strings.Join(tag, ";"))
		}
		if err := text.Add(child.Text); err != nil {
			return err
		}
		if err := addContent(text, child); err != nil {
			return err
		}
		endSpan()
	}
	return nil
}

// declareNewIDs declares what is written as @+id/name in an element, or within it.
func (c *compiler) declareNewIDs(e *bxml.Node, file place) {
	declare := func(text string, line int) {
		if rest, isNew := strings.CutPrefix(strings.TrimSpace(text), "@+"); isNew {
			ref := parseName(rest, "")
			if ref.Type == "id" && (ref.Package != platformName || c.pkg == platformName) {
				c.declareID(ref.Entry, file.at(line))
			}
		}
	}
	declare(e.Text, e.Line)
	for _, a := range e.Attributes {
		declare(a.Raw, a.Line)
	}
	for _, child := range e.Children {
		c.declareNewIDs(child, file)
	}
}
