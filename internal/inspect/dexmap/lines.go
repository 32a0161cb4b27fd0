package dexmap

import (
	"slices"

	"github.com/dextab/dextab/runtime/tools/debug"
)

// Line is the code that a line of source has become.
type Line struct {
	debug.Place
	// Section and Cursor lead to the page that has the first of its instructions, which starts at Offset.
	Section int    `json:"section"`
	Cursor  Cursor `json:"cursor"`
	Offset  uint32 `json:"offset"`
	// Bytes is all of its instructions, though others may lie between them.
	Bytes []byte `json:"bytes"`
}

// Lines returns those of the user's source files that have code in this file.
func (m *Map) Lines() []Line {
	lines, indices := []Line{}, map[debug.Place]int{}
	section := slices.IndexFunc(m.Sections, func(s Section) bool { return s.Name == "code_item" })
	if section < 0 || !m.hasSource() {
		return lines
	}
	for cursor := new(Cursor); cursor != nil; {
		page, err := m.Page(section, *cursor)
		if err != nil {
			break // The section's own listing reports it.
		}
		for _, item := range page.Items {
			for _, f := range item.Fields {
				if f.Line == 0 {
					continue
				}
				if _, ok := indices[f.Place]; !ok {
					indices[f.Place] = len(lines)
					lines = append(lines, Line{Place: f.Place, Section: section, Cursor: *cursor, Offset: f.Offset})
				}
				line := &lines[indices[f.Place]]
				line.Bytes = append(line.Bytes, m.file.Data()[f.Offset:][:f.Length]...)
			}
		}
		cursor = page.Next
	}
	return lines
}

func (m *Map) hasSource() bool {
	for i := range m.file.NumClassDefs() {
		if debug.SourceOf(m.sources, m.file, m.file.ClassDef(i)) != "" {
			return true
		}
	}
	return m.Lined != nil
}
