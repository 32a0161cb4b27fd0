package compiler

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dextab/dextab/dex/res/bxml"
	"github.com/dextab/dextab/dex/res/value"
)

// parser reads XML text into a tree. Each attribute has only its Raw text.
type parser struct {
	decoder *xml.Decoder
	text    []byte
	root    *bxml.Node
	open    []openElement
	line    int // where the current token starts
}

type openElement struct {
	*bxml.Node
	tag      xml.Name
	prefixes map[string]string // the namespaces that are in scope
	text     *strings.Builder  // since its last child
	textLine int
}

// parseXML returns the root element, or else the line of an error.
func parseXML(data []byte) (root *bxml.Node, line int, err error) {
	text, err := toUTF8(data)
	if err != nil {
		return nil, 1, err
	}
	p := &parser{decoder: xml.NewDecoder(bytes.NewReader(text)), text: text}
	p.decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	err = p.parse()
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return nil, syntax.Line, errors.New(syntax.Msg)
	}
	return p.root, p.line, err
}

var declaredEncoding = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']*)`)
})

// toUTF8 goes by a byte order mark, or else by the encoding that the file declares, as XML prescribes.
func toUTF8(data []byte) ([]byte, error) {
	declared := encoding.Nop
	if match := declaredEncoding().FindSubmatch(data[:min(len(data), 200)]); match != nil {
		switch name := strings.ToLower(string(match[1])); name {
		case "utf-8", "utf8", "us-ascii", "utf-16": // If this could be read, it is not in UTF-16 any more.
		case "iso-8859-1", "latin1", "windows-1252":
			declared = charmap.Windows1252
		default:
			return nil, fmt.Errorf("the encoding %s is not supported; save the file as UTF-8", match[1])
		}
	} else if bytes.HasPrefix(data, []byte("<\x00")) {
		declared = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	} else if bytes.HasPrefix(data, []byte("\x00<")) {
		declared = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), data)
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))), err
}

func (p *parser) parse() error {
	for {
		p.line, _ = p.decoder.InputPos()
		start := p.decoder.InputOffset()
		token, err := p.decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			err = p.startElement(token, p.text[start:p.decoder.InputOffset()])
		case xml.EndElement:
			err = p.endElement(token.Name)
		case xml.CharData:
			err = p.addText(token)
		case xml.Directive:
			err = p.declareEntities(token)
		}
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF):
			return err
		case p.root == nil:
			return errors.New("the file has no XML element")
		case len(p.open) > 0:
			p.line = p.top().Line
			return fmt.Errorf("<%s> is not closed", p.top().Name)
		default:
			return nil
		}
	}
}

func (p *parser) top() *openElement { return &p.open[len(p.open)-1] }

var entityDeclaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`<!ENTITY\s+(\S+)\s+("[^"]*"|'[^']*')`)
})

// maxEntity is the longest text of an entity, which bounds how far a file can grow by using it.
const maxEntity = 256

// declareEntities takes the entities whose text is in the DOCTYPE itself.
func (p *parser) declareEntities(doctype xml.Directive) error {
	entities := map[string]string{}
	for _, match := range entityDeclaration().FindAllStringSubmatch(string(doctype), -1) {
		decoder := xml.NewDecoder(strings.NewReader("<e text=" + match[2] + "/>"))
		decoder.Entity = entities
		token, err := decoder.RawToken()
		if err != nil || len(token.(xml.StartElement).Attr[0].Value) > maxEntity {
			return fmt.Errorf("the entity %s must be plain text of at most %d bytes", match[1], maxEntity)
		}
		entities[match[1]] = token.(xml.StartElement).Attr[0].Value
	}
	p.decoder.Entity = entities
	return nil
}

func (p *parser) addText(text []byte) error {
	if len(p.open) == 0 {
		if stray := bytes.TrimLeft(text, value.Spaces); len(stray) > 0 {
			p.line += bytes.Count(text[:len(text)-len(stray)], []byte("\n"))
			return errors.New("there is text outside the root element")
		}
		return nil
	}
	e := p.top()
	if e.text.Len() == 0 {
		e.textLine = p.line
	}
	e.text.Write(text)
	return nil
}

// flushText joins the pieces into which comments and CDATA cut a run of text.
func (e *openElement) flushText() {
	if e.text.Len() > 0 {
		e.Children = append(e.Children, &bxml.Node{Line: e.textLine, Text: e.text.String()})
		e.text.Reset()
	}
}

func (p *parser) startElement(tag xml.StartElement, source []byte) error {
	e := openElement{Node: &bxml.Node{Name: tag.Name.Local, Line: p.line}, tag: tag.Name, text: &strings.Builder{}}
	switch {
	case len(p.open) == bxml.MaxDepth:
		return fmt.Errorf("elements nest deeper than the limit of %d", bxml.MaxDepth)
	case len(p.open) > 0:
		parent := p.top()
		parent.flushText()
		parent.Children = append(parent.Children, e.Node)
		e.prefixes = parent.prefixes
	case p.root != nil:
		return fmt.Errorf("<%s> is a second root element", e.Name)
	default:
		p.root = e.Node
		e.prefixes = map[string]string{"xml": "http://www.w3.org/XML/1998/namespace"}
	}
	if err := p.addAttributes(&e, tag, source); err != nil {
		return err
	}
	p.open = append(p.open, e)
	var err error
	e.Namespace, err = e.namespace(tag.Name.Space)
	return err
}

// maxAttributes is the most that an element may have, and the most namespaces that may be in scope.
const maxAttributes = 1000

func (p *parser) addAttributes(e *openElement, tag xml.StartElement, source []byte) error {
	if len(tag.Attr) > maxAttributes || len(e.prefixes) > maxAttributes {
		return fmt.Errorf("<%s> has more than the limit of %d attributes or namespaces", e.Name, maxAttributes)
	}
	for _, a := range tag.Attr {
		if a.Name.Space == "xmlns" {
			e.Declarations = append(e.Declarations, bxml.Declaration{Prefix: a.Name.Local, URI: a.Value})
		}
	}
	if len(e.Declarations) > 0 {
		e.prefixes = maps.Clone(e.prefixes)
	}
	for _, d := range e.Declarations {
		e.prefixes[d.Prefix] = d.URI
	}
	for _, a := range tag.Attr {
		// Go's decoder tells neither where a value is, nor which of its line breaks were written as such.
		open := bytes.IndexAny(source, `"'`)
		quoted, rest, _ := bytes.Cut(source[open+1:], source[open:open+1])
		p.line += bytes.Count(source[:open], []byte("\n"))
		source = rest
		if bytes.ContainsAny(quoted, "\n\t") {
			a.Value = strings.NewReplacer("\n", " ", "\t", " ").Replace(a.Value)
		}
		if err := e.addAttribute(a, p.line); err != nil {
			return err
		}
		p.line += bytes.Count(quoted, []byte("\n"))
	}
	return nil
}

func (e *openElement) addAttribute(a xml.Attr, line int) error {
	if a.Name.Space == "xmlns" || a.Name == (xml.Name{Local: "xmlns"}) {
		return nil
	}
	namespace, err := e.namespace(a.Name.Space)
	if err == nil && e.ByName(namespace, a.Name.Local) != nil {
		return fmt.Errorf("<%s> has the attribute %s twice", e.Name, a.Name.Local)
	}
	added := bxml.Attribute{Namespace: namespace, Name: a.Name.Local, Raw: a.Value, Line: line}
	e.Attributes = append(e.Attributes, added)
	return err
}

func (e *openElement) namespace(prefix string) (string, error) {
	uri, isDeclared := e.prefixes[prefix]
	if isDeclared || prefix == "" {
		return uri, nil
	}
	usual := map[string]string{"android": bxml.AndroidNamespace, "app": autoNamespace, "tools": toolsNamespace}[prefix]
	return "", fmt.Errorf("the prefix %s is not declared; add xmlns:%s=%q to the root element", prefix, prefix, usual)
}

func (p *parser) endElement(tag xml.Name) error {
	switch {
	case len(p.open) == 0:
		return fmt.Errorf("</%s> closes no element", tag.Local)
	case p.top().tag != tag:
		return fmt.Errorf("</%s> comes before <%s> of line %d is closed", tag.Local, p.top().Name, p.top().Line)
	}
	p.top().flushText()
	p.open = p.open[:len(p.open)-1]
	return nil
}
