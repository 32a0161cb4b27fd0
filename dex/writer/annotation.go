package writer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// annotationSet is a set on its way into the file.
type annotationSet struct {
	source []model.Annotation
	items  []uint32
	off    uint32
}

// annotated is a member with one set, or a method with one for each parameter.
type annotated struct {
	index uint32
	sets  []*annotationSet
	off   uint32
}

type directory struct {
	class                       *annotationSet
	fields, methods, parameters []annotated
}

// writeAnnotations writes four sections, each of which points into the one before.
func (w *writer) writeAnnotations() {
	var sets []*annotationSet
	newSet := func(source []model.Annotation) *annotationSet {
		sets = append(sets, &annotationSet{source: source})
		return sets[len(sets)-1]
	}
	directories := make([]directory, len(w.classes))
	for i, c := range w.classes {
		directories[i] = collectDirectory(c, newSet)
	}
	for _, s := range sets {
		sorted := slices.Clone(s.source)
		slices.SortStableFunc(sorted, func(a, b model.Annotation) int { return dex.CompareStrings(a.Type, b.Type) })
		for i := range sorted {
			item := w.appendAnnotation([]byte{byte(sorted[i].Visibility)}, &sorted[i])
			s.items = append(s.items, w.sharedItem(mapAnnotations, item))
		}
	}
	for _, s := range sets {
		if len(s.items) > 0 {
			s.off = w.sharedItem(mapSets, appendWords(appendWords(nil, uint32(len(s.items))), s.items...))
		}
	}
	for _, d := range directories {
		for i, method := range d.parameters {
			b := appendWords(nil, uint32(len(method.sets)))
			for _, s := range method.sets {
				b = appendWords(b, s.off)
			}
			d.parameters[i].off = w.sharedItem(mapSetLists, b)
		}
	}
	for i, d := range directories {
		w.classes[i].annotationsOff = w.writeDirectory(d)
	}
}

func collectDirectory(c *class, newSet func([]model.Annotation) *annotationSet) directory {
	d := directory{class: newSet(c.Annotations)}
	for _, f := range c.fields {
		if len(f.Annotations) > 0 {
			d.fields = append(d.fields, annotated{index: f.index, sets: []*annotationSet{newSet(f.Annotations)}})
		}
	}
	for _, m := range c.methods {
		if len(m.Annotations) > 0 {
			d.methods = append(d.methods, annotated{index: m.index, sets: []*annotationSet{newSet(m.Annotations)}})
		}
		if len(m.ParameterAnnotations) > 0 {
			entry := annotated{index: m.index}
			for _, set := range m.ParameterAnnotations {
				entry.sets = append(entry.sets, newSet(set))
			}
			d.parameters = append(d.parameters, entry)
		}
	}
	return d
}

func (w *writer) writeDirectory(d directory) uint32 {
	if d.class.off == 0 && len(d.fields)+len(d.methods)+len(d.parameters) == 0 {
		return 0
	}
	b := appendWords(nil, d.class.off, uint32(len(d.fields)), uint32(len(d.methods)), uint32(len(d.parameters)))
	for _, m := range slices.Concat(d.fields, d.methods) {
		b = appendWords(b, m.index, m.sets[0].off)
	}
	for _, m := range d.parameters {
		b = appendWords(b, m.index, m.off)
	}
	return w.sharedItem(mapDirectories, b)
}
