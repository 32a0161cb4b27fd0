package xref

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
)

// Pattern is how a user names classes and members: as in Java, "p.C.m", or as in smali, "Lp/C;->m(I)V".
// A star stands for any text, and a descriptor may be left out or cut short.
//
// Nothing says whether "a.b" is a class or a member, so it is taken as both.
type Pattern struct {
	Text string
	// class is the pattern read as the descriptor of a class. It is empty if it can only be a member.
	class string
	// owner, name and descriptor are the pattern read as a member. The name is empty if it can only be a class.
	owner, name, descriptor string
}

// ParsePattern reads a pattern.
func ParsePattern(text string) (Pattern, error) {
	p := Pattern{Text: text}
	rest := dex.FromUTF8(strings.TrimSpace(text))
	if i := strings.IndexAny(rest, "(:"); i >= 0 {
		p.descriptor = strings.TrimPrefix(rest[i:], ":")
		rest = rest[:i]
	}
	owner, name, isSmali := strings.Cut(rest, "->")
	switch dot := strings.LastIndexByte(rest, '.'); {
	case isSmali:
	case strings.HasSuffix(rest, ";"):
		name = ""
	case dot >= 0:
		owner = rest[:dot]
		name = rest[dot+1:]
	default:
		owner = "*"
		name = rest
	}
	if rest == "" || owner == "" || strings.ContainsAny(rest, " \t\n") {
		return p, fmt.Errorf("%q names no class or member: write it as p.C.m, p.C, p.* or Lp/C;->m(I)V", text)
	}
	p.owner = descriptorOf(owner)
	p.name = name
	if !isSmali && p.descriptor == "" {
		p.class = descriptorOf(rest)
	}
	return p, nil
}

func descriptorOf(class string) string {
	if strings.HasSuffix(class, ";") {
		return class
	}
	return "L" + strings.ReplaceAll(class, ".", "/") + ";"
}

// NamesClass reports whether the pattern is that of a whole class, which is given by its descriptor.
func (p Pattern) NamesClass(class string) bool { return p.class != "" && glob(p.class, class) }

// FitsOwner reports whether the pattern is that of a member of a class.
func (p Pattern) FitsOwner(class string) bool { return glob(p.owner, class) }

// FitsMember reports whether the pattern is that of such a method or field, whatever its class.
func (p Pattern) FitsMember(name, descriptor string) bool {
	return p.name != "" && glob(p.name, name) && strings.HasPrefix(descriptor, p.descriptor)
}

// glob matches a text whole. Each piece between two stars may as well be taken at its first place.
func glob(pattern, text string) bool {
	first, pattern, hasStar := strings.Cut(pattern, "*")
	text, fits := strings.CutPrefix(text, first)
	if !hasStar {
		return fits && text == ""
	}
	for fits {
		piece, rest, hasMore := strings.Cut(pattern, "*")
		if !hasMore {
			return strings.HasSuffix(text, piece)
		}
		_, text, fits = strings.Cut(text, piece)
		pattern = rest
	}
	return false
}
