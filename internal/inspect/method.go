package inspect

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/tools/debug"
)

const (
	// maxListed bounds the methods of one answer. A search finds the others.
	maxListed = 300
	// maxUnits bounds the code that is listed, drawn or stepped.
	maxUnits = 10_000
)

// method is a method of the program that has code.
type method struct {
	dex.EncodedMethod
	file *dex.File
	def  dex.ClassDef
}

func (m method) ref() dex.MethodRef { return m.file.MethodRef(m.Index) }

func (m method) code() dex.Code { return m.file.Code(m.CodeOff) }

func (m method) label() string { return debug.Label(m.ref().Class, m.ref().Name, m.ref().Proto) }

func methodsOf(file *dex.File, def dex.ClassDef) iter.Seq[method] {
	return func(yield func(method) bool) {
		for _, m := range file.ClassData(def.ClassDataOff).Methods() {
			if m.CodeOff != 0 && !yield(method{m, file, def}) {
				return
			}
		}
	}
}

// classes yields the program's classes, in the order of its class path.
func (s *session) classes() iter.Seq2[*dex.File, dex.ClassDef] {
	return func(yield func(*dex.File, dex.ClassDef) bool) {
		for _, file := range s.Path.Dex {
			for i := range file.NumClassDefs() {
				if !yield(file, file.ClassDef(i)) {
					return
				}
			}
		}
	}
}

// find returns a method by its name in smali's form.
func (s *session) find(name string) (method, error) {
	class, _, _ := strings.Cut(name, "->")
	for _, file := range s.Path.Dex {
		index, ok := file.FindClassDef(dex.FromUTF8(class))
		if !ok {
			continue
		}
		for m := range methodsOf(file, file.ClassDef(index)) {
			if dex.ToUTF8(m.ref().String()) != name {
				continue
			}
			if units := len(m.code().Insns); units > maxUnits {
				const format = "%s has %d code units, and at most %d can be shown here; " +
					"`dextab dump` and `dextab compile` take any size"
				return m, fmt.Errorf(format, m.label(), units, maxUnits)
			}
			return m, nil
		}
	}
	return method{}, fmt.Errorf("there is no method %s", name)
}

type methodInfo struct {
	debug.Place
	ID       string `json:"id"`
	Label    string `json:"label"`
	Class    string `json:"class"`
	Name     string `json:"name"`
	LastLine int    `json:"lastLine"`
	// Generated says that no one wrote it.
	Generated bool `json:"generated"`
}

type methodList struct {
	Methods []methodInfo `json:"methods"`
	// More counts those that match and are not listed.
	More int `json:"more"`
}

// methods lists those whose qualified name holds a text. Those in source files come in the files' order.
func (s *session) methods(search string) methodList {
	list, search := methodList{Methods: []methodInfo{}}, strings.ToLower(search)
	for file, def := range s.classes() {
		class, source := dex.PrettyType(dex.ToUTF8(file.Type(def.Class))), debug.SourceOf(s.Sources, file, def)
		for m := range methodsOf(file, def) {
			name := dex.ToUTF8(file.String(file.Method(m.Index).Name))
			switch {
			case search != "" && !strings.Contains(strings.ToLower(class+"."+name), search):
			case len(list.Methods) == maxListed:
				list.More++
			default:
				info := methodInfo{
					ID:        dex.ToUTF8(m.ref().String()),
					Label:     m.label(),
					Class:     class,
					Name:      name,
					Generated: (m.Access|def.Access)&dex.AccSynthetic != 0,
				}
				if lines := linesOf(m); source != "" && len(lines) > 0 {
					info.Place = debug.Place{File: source, Line: slices.Min(lines)}
					info.LastLine = slices.Max(lines)
				}
				list.Methods = append(list.Methods, info)
			}
		}
	}
	rank := func(m methodInfo) uint { return uint(slices.Index(s.Sources, m.File)) } // none comes last
	slices.SortStableFunc(list.Methods, func(a, b methodInfo) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Line, b.Line))
	})
	return list
}

func linesOf(m method) (lines []int) {
	code := m.code()
	for e := range code.DebugEvents() {
		if e.Op == dex.DebugPosition && int32(e.Line) > 0 {
			lines = append(lines, int(e.Line))
		}
	}
	return lines
}

// settle moves each breakpoint that is on a line without code to the next line that has some.
func (s *session) settle(breakpoints []debug.Breakpoint) []debug.Breakpoint {
	lines := map[string][]int{}
	for file, def := range s.classes() {
		if source := debug.SourceOf(s.Sources, file, def); source != "" {
			for m := range methodsOf(file, def) {
				lines[source] = append(lines[source], linesOf(m)...)
			}
		}
	}
	settled := slices.Clone(breakpoints)
	for i, b := range settled {
		isEarlier := func(line int) bool { return line < b.Line }
		if later := slices.DeleteFunc(slices.Clone(lines[b.File]), isEarlier); len(later) > 0 {
			settled[i].Line = slices.Min(later)
		}
	}
	return settled
}
