package smali

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/dextab/dextab/dex"
)

// scanner reads tokens as the parser asks for them, because what a word is
// depends on where it stands. It always rests at the start of a token. On an
// error it keeps the first and jumps to the end, which stops every loop.
type scanner struct {
	file, src string
	pos       int
	tokenEnd  int // of the last token that was read
	err       *Error
}

func (s *scanner) failAt(pos int, format string, args ...any) {
	if s.err == nil {
		before := s.src[:pos]
		line := before[strings.LastIndexAny(before, "\r\n")+1:]
		breaks := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
		s.err = &Error{s.file, breaks + 1, utf8.RuneCountInString(line) + 1, fmt.Sprintf(format, args...)}
	}
	s.pos = len(s.src)
}

func (s *scanner) expected(what string) {
	found := "the end of the file"
	if !s.atEnd() {
		token := s.rest()[:min(len(s.rest()), 40)]
		if end := strings.IndexAny(token, " \t\r\n"); end > 0 {
			token = token[:end]
		}
		found = strconv.Quote(token)
	}
	s.failAt(s.pos, "expected %s, found %s", what, found)
}

func (s *scanner) atEnd() bool  { return s.pos == len(s.src) }
func (s *scanner) rest() string { return s.src[s.pos:] }

func (s *scanner) sees(prefix string) bool { return strings.HasPrefix(s.rest(), prefix) }

// advance moves past n bytes, and then past spaces and comments.
func (s *scanner) advance(n int) {
	s.tokenEnd = min(s.pos+n, len(s.src))
	for s.pos = s.tokenEnd; !s.atEnd(); s.pos++ {
		switch s.src[s.pos] {
		case ' ', '\t', '\r', '\n', '\f':
		case '#':
			for s.pos+1 < len(s.src) && s.src[s.pos+1] != '\n' && s.src[s.pos+1] != '\r' {
				s.pos++
			}
		default:
			return
		}
	}
}

func (s *scanner) accept(punctuation string) bool {
	ok := s.sees(punctuation)
	if ok {
		s.advance(len(punctuation))
	}
	return ok
}

func (s *scanner) expect(punctuation string) {
	if !s.accept(punctuation) {
		s.expected(strconv.Quote(punctuation))
	}
}

// until reports whether a list goes on, and takes the directive that ends it if not.
func (s *scanner) until(end string) bool {
	if s.directive(end) {
		return false
	}
	if s.atEnd() {
		s.expected(end)
	}
	return s.err == nil
}

// run returns the name characters, and those in extra, that the text starts with.
func run(text, extra string) string {
	for i, r := range text {
		if !isNameChar(r) && !strings.ContainsRune(extra, r) || strings.HasPrefix(text[i:], "->") {
			return text[:i]
		}
	}
	return text
}

func (s *scanner) word(extra string) string {
	w := run(s.rest(), extra)
	s.advance(len(w))
	return w
}

// directive takes a directive of one or two words, such as ".end method", if it is next.
func (s *scanner) directive(name string) bool {
	first, second, _ := strings.Cut(name, " ")
	start, tokenEnd := s.pos, s.tokenEnd
	if s.sees(first) && s.word(".") == first && (second == "" || s.word("") == second) {
		return true
	}
	s.pos = start
	s.tokenEnd = tokenEnd
	return false
}

// nameLen returns the length of the name that the text starts with, plain, in backquotes or as <init>.
func nameLen(text string) int {
	if strings.HasPrefix(text, "`") {
		if end := strings.IndexAny(text[1:], "`\r\n"); end > 0 && text[1+end] == '`' {
			return end + 2
		}
	}
	if inner, ok := strings.CutPrefix(text, "<"); ok {
		if n := len(run(inner, "")); n > 0 && strings.HasPrefix(inner[n:], ">") {
			return n + 2
		}
	}
	return len(run(text, ""))
}

func (s *scanner) name() string {
	n := nameLen(s.rest())
	if n == 0 {
		s.expected("a name")
	}
	name := strings.Trim(s.rest()[:n], "`")
	s.advance(n)
	return dex.FromUTF8(name)
}

// seesMember reports whether a name with a field's or a method's type is next.
func (s *scanner) seesMember() bool {
	n := nameLen(s.rest())
	after := strings.TrimLeft(s.rest()[n:], " \t")
	return n > 0 && (strings.HasPrefix(after, ":") || strings.HasPrefix(after, "("))
}

// typeLen returns the length of the descriptor that the text starts with, or 0.
func typeLen(text string) int {
	n := len(text) - len(strings.TrimLeft(text, "["))
	switch {
	case n == len(text):
		return 0
	case strings.IndexByte("VZBCSIJFD", text[n]) >= 0:
		return n + 1
	case text[n] != 'L':
		return 0
	}
	for n++; ; n++ {
		n += nameLen(text[n:])
		if n == len(text) || text[n] != '/' && text[n] != ';' {
			return 0
		} else if text[n] == ';' {
			return n + 1
		}
	}
}

// anyType reads a descriptor, which may be void.
func (s *scanner) anyType() string {
	n := typeLen(s.rest())
	t := dex.FromUTF8(strings.ReplaceAll(s.rest()[:n], "`", ""))
	if !dex.ValidType(t) {
		s.expected("a type descriptor")
		return "Ljava/lang/Object;"
	}
	s.advance(n)
	return t
}

func (s *scanner) valueType() string {
	if s.sees("V") {
		s.expected("a type other than void")
	}
	return s.anyType()
}

func (s *scanner) classType() string {
	if !s.sees("L") {
		s.expected("a class descriptor")
	}
	return s.anyType()
}

func (s *scanner) proto() string {
	var b strings.Builder
	for s.expect("("); s.err == nil && !s.accept(")"); {
		b.WriteString(s.valueType())
	}
	return "(" + b.String() + ")" + s.anyType()
}

// quoted reads a string or a character, and returns its UTF-16 units.
func (s *scanner) quoted(quote byte) (units []uint16) {
	start := s.pos
	if !s.sees(string(quote)) {
		s.expected("a string")
		return nil
	}
	for s.pos++; s.err == nil; {
		r, size := utf8.DecodeRuneInString(s.rest())
		switch {
		case s.atEnd() || r == '\n' || r == '\r':
			s.failAt(start, "the quote is not closed")
		case r == rune(quote):
			s.advance(1)
			return units
		case r == '\\':
			units = append(units, s.escape())
		default:
			units = utf16.AppendRune(units, r)
			s.pos += size
		}
	}
	return nil
}

func (s *scanner) escape() uint16 {
	text := s.rest()[1:]
	if len(text) >= 5 && text[0] == 'u' {
		if unit, err := strconv.ParseUint(text[1:5], 16, 16); err == nil {
			s.pos += 6
			return uint16(unit)
		}
	}
	if text != "" {
		if i := strings.IndexByte(escapeLetters, text[0]); i >= 0 {
			s.pos += 2
			return uint16(escaped[i])
		}
	}
	s.failAt(s.pos, "unknown escape sequence")
	return 0
}

func (s *scanner) str() string { return string(dex.AppendMUTF8(nil, s.quoted('"')...)) }
