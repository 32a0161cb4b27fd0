package container

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dextab/dextab/dex"
)

// definitions holds the file that first defines each class, by descriptor.
type definitions map[string]*unit

// hiding counts the classes of one input that others hide, and describes the first.
type hiding struct {
	first string
	count int
}

// hidings gathers what is hidden, so that each input gets one warning.
type hidings map[*source]*hiding

func (h hidings) add(class string, hidden *unit, by string) {
	if hidden.input.Implied { // The user did not choose it, and a JVM says nothing.
		return
	}
	if h[hidden.input] == nil {
		name := dex.PrettyType(dex.ToUTF8(class))
		h[hidden.input] = &hiding{first: fmt.Sprintf("%s: %s is already defined in %s", hidden.name, name, by)}
	}
	h[hidden.input].count++
}

func (h hidings) warnings() (texts []string) {
	for _, input := range slices.SortedFunc(maps.Keys(h), func(a, b *source) int { return a.index - b.index }) {
		more := ""
		if h[input].count > 1 {
			more = fmt.Sprintf(", and %d more are hidden too", h[input].count-1)
		}
		texts = append(texts, h[input].first+more+"; of two classes with one name, the first is used")
	}
	return texts
}

// isFirst notes where a class is defined, and reports whether no earlier file defines it.
func (l *loader) isFirst(class string, u *unit) bool {
	earlier := l.definitions[class]
	if earlier == nil {
		l.definitions[class] = u
		return true
	}
	// Within one input, a jar or a dex file is often made from the classes beside it.
	sameKind := earlier.archive == u.archive && earlier.kind != kindDex && u.kind != kindDex
	if earlier.input != u.input || sameKind {
		l.hidden.add(class, u, earlier.name)
	}
	return false
}

// noteClassesOf is isFirst for each class of a dex file.
func (l *loader) noteClassesOf(u *unit) {
	if l.input.index == 0 { // One input alone needs no list of what may be 100,000 classes.
		return
	}
	for i := range u.dex.NumClassDefs() {
		l.isFirst(u.dex.Type(u.dex.ClassDef(i).Class), u)
	}
}

// Prepend puts the classes that were compiled from its Sources at the front of a class path.
func (p *ClassPath) Prepend(compiled *ClassPath) {
	hidden := hidings{}
	for _, class := range slices.Sorted(maps.Keys(compiled.definitions)) {
		// Beside their sources, class files are only what an earlier compilation left.
		if u := p.definitions[class]; u != nil && !u.input.hasJava {
			hidden.add(class, u, "the Java source")
		}
	}
	p.Warnings = append(p.Warnings, hidden.warnings()...)
	p.Dex = append(compiled.Dex, p.Dex...)
}
