package thread

import (
	"slices"

	"github.com/dextab/dextab/runtime/core/heap/mem"
)

// A thread gets new references only while it runs, and an object that lives through agingCollections minor
// collections is old. So a thread that has not run for that long is of no interest to a minor collection, which
// therefore costs no more for each of a great many parked threads.
const agingCollections = 2

// markRecent notes that t may refer to young objects.
func (l *List) markRecent(t *Thread) {
	if t.youngFor == 0 {
		l.recent = append(l.recent, t)
	}
	t.youngFor = agingCollections
}

// VisitRoots visits every reference that threads and monitors hold.
func (l *List) VisitRoots(visit func(slot *mem.Addr)) {
	for _, t := range l.all {
		t.visitRoots(visit)
	}
	l.visitMonitors(visit)
}

// VisitYoungRoots visits those that may be to young objects. Each minor collection calls it once.
func (l *List) VisitYoungRoots(visit func(slot *mem.Addr)) {
	for _, t := range l.recent {
		t.visitRoots(visit)
		if t != l.Current {
			t.youngFor--
		}
	}
	l.recent = slices.DeleteFunc(l.recent, func(t *Thread) bool { return t.youngFor == 0 })
	l.visitMonitors(visit)
}

func (t *Thread) visitRoots(visit func(slot *mem.Addr)) {
	for _, slot := range [...]*mem.Addr{&t.object, &t.Throwing} {
		if *slot != 0 {
			visit(slot)
		}
	}
	t.visitFrames(visit)
}

func (l *List) visitMonitors(visit func(slot *mem.Addr)) {
	for _, m := range l.monitors {
		if m.object != 0 {
			visit(&m.object)
		}
	}
}
