package value

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
)

// TextBuilder makes a Text from XML source, by Android's rules. A backslash escapes the next character,
// or starts \n, \t or \uXXXX. Double quotes are dropped. Outside them, a run of white space becomes one
// space, and an apostrophe is an error. The zero TextBuilder is ready for use.
type TextBuilder struct {
	units      []uint16
	spans      []Span
	verbatim   bool // only escapes are special
	quoted     bool
	afterSpace bool
}

// Unescape reads the value of an XML attribute, in which only escapes are special.
func Unescape(source string) (string, error) {
	if !strings.Contains(source, `\`) {
		return source, nil
	}
	b := TextBuilder{verbatim: true}
	err := b.Add(source)
	return b.Text().String, err
}

// Add appends source text.
func (b *TextBuilder) Add(source string) error {
	for rest := []rune(source); len(rest) > 0; {
		r := rest[0]
		rest = rest[1:]
		isSpace := strings.ContainsRune(Spaces, r) && !b.quoted && !b.verbatim
		switch {
		case r == '\\':
			var err error
			if rest, err = b.addEscape(rest); err != nil {
				return err
			}
		case b.verbatim:
			b.units = utf16.AppendRune(b.units, r)
		case r == '"':
			b.quoted = !b.quoted
		case r == '\'' && !b.quoted:
			return errors.New(`an apostrophe must be written \' unless the text is in double quotes`)
		case !isSpace:
			b.units = utf16.AppendRune(b.units, r)
		case !b.afterSpace:
			b.units = append(b.units, ' ')
		}
		b.afterSpace = isSpace
	}
	return nil
}

// Spaces are the characters that are white space in XML.
const Spaces = " \t\r\n"

func (b *TextBuilder) addEscape(source []rune) (rest []rune, err error) {
	if len(source) == 0 {
		return nil, nil
	}
	rest = source[1:]
	switch source[0] {
	case 'n':
		b.units = append(b.units, '\n')
	case 't':
		b.units = append(b.units, '\t')
	case 'u':
		const digits = 4
		unit, err := strconv.ParseUint(string(rest[:min(digits, len(rest))]), 16, 16)
		if err != nil || len(rest) < digits {
			return nil, errors.New(`\u must be followed by four hexadecimal digits`)
		}
		b.units = append(b.units, uint16(unit))
		rest = rest[digits:]
	default:
		b.units = utf16.AppendRune(b.units, source[0])
	}
	return rest, nil
}

// StartSpan opens markup, and returns the function that closes it. Quotes do not reach across either.
func (b *TextBuilder) StartSpan(tag string) (end func()) {
	index := len(b.spans)
	b.spans = append(b.spans, Span{Tag: tag, First: uint32(len(b.units))})
	b.breakRun()
	return func() {
		b.spans[index].Last = uint32(len(b.units) - 1)
		b.breakRun()
	}
}

func (b *TextBuilder) breakRun() {
	b.quoted = false
	b.afterSpace = false
}

// Text returns what has been built.
func (b *TextBuilder) Text() Text { return Text{string(utf16.Decode(b.units)), b.spans} }
