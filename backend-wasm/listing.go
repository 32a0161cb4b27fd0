package backendwasm

import "github.com/dextab/dextab/runtime/compiler/hgraph"

// mark says that the code from an offset on stands for a dex instruction.
type mark struct {
	offset int
	pos    hgraph.Pos
}

// mark makes pos the origin of the code that follows, and returns the origin until now.
func (e *emitter) mark(pos hgraph.Pos) (before hgraph.Pos) {
	if e.marking {
		if len(e.marks) > 0 {
			before = e.marks[len(e.marks)-1].pos
		}
		e.marks = append(e.marks, mark{len(e.code), pos})
	}
	return before
}

// Line is one line of a function's text.
type Line struct {
	Offset int
	Text   string
	// Pos is the dex instruction that it comes from, if any.
	Pos hgraph.Pos
}

// NewLister returns a backend for listings, whose code cannot be installed.
func NewLister() *Backend {
	b := New(nil, Options{})
	b.emitter.marking = true
	return b
}

// Lines returns the function that was emitted last, and its size in bytes.
func (b *Backend) Lines() (lines []Line, size int) {
	marks := b.emitter.marks
	pos := hgraph.Pos{}
	eachLine(b.emitter.code, b.module.functionNames(), func(offset int, text string) {
		for ; len(marks) > 0 && marks[0].offset <= offset; marks = marks[1:] {
			pos = marks[0].pos
		}
		lines = append(lines, Line{offset, text, pos})
	})
	return lines, len(b.emitter.code)
}
