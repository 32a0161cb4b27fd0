package debug

import (
	"path"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Place is a line of one of the user's source files. It is zero for code that comes from none.
type Place struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// PlaceIn returns a line of a file, or the zero Place if either is unknown.
func PlaceIn(source string, line int) Place {
	if source == "" || line <= 0 {
		return Place{}
	}
	return Place{source, line}
}

// Locator finds the source of code.
type Locator struct {
	Linker *linker.Linker
	// Sources names the files that the user has.
	Sources []string
}

// SourceOf returns the one of sources that a class was made from, or "". Among files of the right
// name, that is the one whose folders agree with the class's package.
func SourceOf(sources []string, file *dex.File, def dex.ClassDef) (source string) {
	name := dex.ToUTF8(file.OptionalString(def.SourceFile))
	inPackage := "/" + path.Join(path.Dir(dex.ToUTF8(file.Type(def.Class))[1:]), name)
	for _, candidate := range sources {
		switch {
		case "/"+candidate == inPackage:
			return candidate
		case candidate == name, strings.HasSuffix(candidate, inPackage), source == "" && path.Base(candidate) == name:
			if !strings.HasSuffix(source, inPackage) {
				source = candidate
			}
		}
	}
	return source
}

func (l Locator) sourceOf(c *mirror.Class) string {
	if c.IsBoot() {
		return ""
	}
	file := l.Linker.FileOf(c)
	return SourceOf(l.Sources, file, file.ClassDef(c.ClassDef))
}

func (l Locator) lineOf(m *mirror.Method, dexPC uint32) int {
	if m.CodeOffset == 0 {
		return -1
	}
	code := l.Linker.CodeOf(m)
	return code.Line(dexPC)
}

// PlaceOf returns the source of an instruction.
func (l Locator) PlaceOf(m *mirror.Method, dexPC uint32) Place {
	if source := l.sourceOf(m.Class()); source != "" {
		return PlaceIn(source, l.lineOf(m, dexPC))
	}
	return Place{}
}

// Label names a method for people, as in "Shape.scale(int, double)".
func Label(class, name, proto string) string {
	var params []string
	for descriptor := range dex.Params(proto) {
		params = append(params, SimpleName(descriptor))
	}
	return SimpleName(class) + "." + dex.ToUTF8(name) + "(" + strings.Join(params, ", ") + ")"
}

// LabelOf is Label for a linked method.
func LabelOf(m *mirror.Method) string { return Label(m.Class().Desc(), m.Name(), m.Desc()) }

// SimpleName returns a type as source writes it, without its package.
func SimpleName(descriptor string) string {
	name := dex.PrettyType(dex.ToUTF8(descriptor))
	return name[strings.LastIndexByte(name, '.')+1:]
}
