package compiler

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/dextab/dextab/dex/res/value"
)

// Symbol is a field of R: the ID of a resource, or a styleable.
type Symbol struct {
	Type, Name string
	ID         value.ID
	IsPublic   bool
	Attributes []Symbol // of a styleable, in the order of their IDs
}

// Symbols are in the order of their types, and then of their names.
type Symbols []Symbol

const styleableType = "styleable"

func (c *compiler) symbols() (all Symbols) {
	for _, r := range c.resources {
		if !strings.HasPrefix(r.Name, inlinePrefix) {
			all = append(all, Symbol{Type: r.Type, Name: r.Name, ID: r.ID, IsPublic: r.IsPublic})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.styleables)) {
		all = append(all, Symbol{Type: styleableType, Name: name, Attributes: c.attributesOf(c.styleables[name])})
	}
	slices.SortFunc(all, func(a, b Symbol) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func (c *compiler) attributesOf(items []styleableItem) (attributes []Symbol) {
	for _, item := range items {
		name := item.name.Entry
		if item.name.Package != "" && item.name.Package != c.pkg {
			name = item.name.Package + "_" + name
		}
		attributes = append(attributes, Symbol{Name: name, ID: c.lookUp(item.name, item.at)})
	}
	slices.SortStableFunc(attributes, func(a, b Symbol) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(attributes, func(a, b Symbol) bool { return a.ID == b.ID })
}

const javaKeywords = " _ abstract assert boolean break byte case catch char class const continue default do double " +
	"else enum extends false final finally float for goto if implements import instanceof int interface long native " +
	"new null package private protected public return short static strictfp super switch synchronized this throw " +
	"throws transient true try void volatile while "

// fieldName returns what Java calls a resource, or "" if Java has no such name. XML can still use the resource.
func fieldName(name string) string {
	name = strings.NewReplacer(".", "_", "-", "_").Replace(name)
	if name == "" || unicode.IsDigit([]rune(name)[0]) || strings.Contains(javaKeywords, " "+name+" ") {
		return ""
	}
	return name
}

// Java returns the path and the source of a class R that has the symbols.
func (s Symbols) Java(pkg string) (name string, source []byte) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "// Generated from the resources.\npackage %s;\n\npublic final class R {\n", pkg)
	taken := map[string]bool{}
	field := func(typ, name string, number any) {
		name = fieldName(name)
		if name != "" && !taken[name] {
			taken[name] = true
			fmt.Fprintf(&out, "        public static final %s %s = %v;\n", typ, name, number)
		}
	}
	for i, symbol := range s {
		if i == 0 || s[i-1].Type != symbol.Type {
			fmt.Fprintf(&out, "    public static final class %s {\n", symbol.Type)
			clear(taken)
		}
		if symbol.Type == styleableType {
			var ids []string
			for index, attribute := range symbol.Attributes {
				field("int", symbol.Name+"_"+attribute.Name, index)
				ids = append(ids, attribute.ID.String())
			}
			field("int[]", symbol.Name, "{"+strings.Join(ids, ", ")+"}")
		} else {
			field("int", symbol.Name, symbol.ID)
		}
		if i == len(s)-1 || s[i+1].Type != symbol.Type {
			out.WriteString("    }\n")
		}
	}
	out.WriteString("}\n")
	return strings.ReplaceAll(pkg, ".", "/") + "/R.java", out.Bytes()
}
