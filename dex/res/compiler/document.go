package compiler

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
)

const (
	packageNamespace = "http://schemas.android.com/apk/res/" // and a package's name
	autoNamespace    = "http://schemas.android.com/apk/res-auto"
	toolsNamespace   = "http://schemas.android.com/tools"
	aaptNamespace    = "http://schemas.android.com/aapt"
)

// inliner names the files that are made of the aapt:attr elements of one source file.
type inliner struct {
	typ, name string
	from      origin
	count     int
}

// addDocument takes an XML file, and declares the resources that stand within it.
func (c *compiler) addDocument(file string, root *bxml.Node, in *inliner) {
	c.prepare(root, in)
	c.declareNewIDs(root, in.from.place)
	c.documents[file] = document{root, in.from.file}
}

// prepare drops what is only for tools, and moves the content of each aapt:attr to a file of its own.
func (c *compiler) prepare(e *bxml.Node, in *inliner) {
	e.Attributes = slices.DeleteFunc(e.Attributes, func(a bxml.Attribute) bool { return a.Namespace == toolsNamespace })
	e.Declarations = slices.DeleteFunc(e.Declarations, func(d bxml.Declaration) bool {
		return d.URI == toolsNamespace || d.URI == aaptNamespace
	})
	var kept []*bxml.Node
	for _, child := range e.Children {
		if child.Namespace == aaptNamespace && child.Name == "attr" {
			c.inline(e, child, in)
		} else {
			c.prepare(child, in)
			kept = append(kept, child)
		}
	}
	e.Children = kept
}

func (c *compiler) inline(owner, e *bxml.Node, in *inliner) {
	from := in.from.at(e.Line)
	content := slices.DeleteFunc(e.Children, (*bxml.Node).IsText)
	attribute := parseName(plain(e, "name"), "attr")
	if len(content) != 1 || attribute.Entry == "" {
		c.errorf(from.place, "<aapt:attr> must have a name, and hold one element")
		return
	}
	name := fmt.Sprintf("%s%s__%d", inlinePrefix, in.name, in.count)
	in.count++
	file := path.Join(path.Dir(from.file), name+".xml")
	c.declareFile(in.typ, name, file, from)
	c.addDocument(file, content[0], in)

	namespace := autoNamespace
	if attribute.Package == platformName {
		namespace = bxml.AndroidNamespace
	}
	a := bxml.Attribute{Namespace: namespace, Name: attribute.Entry, Raw: "@" + in.typ + "/" + name, Line: e.Line}
	owner.Attributes = append(owner.Attributes, a)
}

func (c *compiler) linkElement(e *bxml.Node, file string) {
	if e.IsText() {
		var text value.TextBuilder
		if text.Add(e.Text) == nil { // Unlike a string, it may have a lone apostrophe, and then stays as it is.
			e.Text = text.Text().String
		}
		return
	}
	for i := range e.Attributes {
		c.linkXMLAttribute(&e.Attributes[i], place{file, e.Attributes[i].Line})
	}
	e.Tidy()
	for _, child := range e.Children {
		c.linkElement(child, file)
	}
}

// linkXMLAttribute types a value. An attribute that is no resource takes anything, and keeps its text too.
func (c *compiler) linkXMLAttribute(a *bxml.Attribute, at place) {
	f := &format{kinds: value.FormatAny}
	pkg, isResource := strings.CutPrefix(a.Namespace, packageNamespace)
	if isResource || a.Namespace == autoNamespace {
		ref := parseName(a.Name, "attr")
		if isResource {
			ref.Package = pkg
		}
		a.ID = c.lookUp(ref, at)
		f = c.formatOf(a.ID)
	}
	if v, ok := c.linkTyped(a.Raw, f, at); ok {
		a.Item.Value = v
		if a.ID != 0 {
			a.Raw = ""
		}
		return
	}
	text, err := value.Unescape(a.Raw)
	if err != nil {
		c.errorf(at, "%v", err)
	}
	a.Item = value.StringItem(text)
}
