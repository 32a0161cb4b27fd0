package install

// Does a call need the app to have started? Starting can take seconds, or fail for want of a native library, so a
// method that can do without should not wait for it. But a decoder whose key is set by Application.onCreate would
// give a wrong answer.
//
// What start-up leaves behind for a static method is in static fields. So the call needs it if the code that the
// method can reach reads a static field which
//
//   - the code that start-up can reach writes, and
//   - neither it nor an earlier call writes itself, as it would a cache or a lazy singleton.
//
// Static initialisers run in either case, so what they write counts for neither side. This misses a collection
// that start-up fills, and code that is reached only by reflection.

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res/manifest"
)

// Needs answers that question for one call after another.
type Needs struct {
	manifest *manifest.Manifest
	classes  classes
	// calls has followed the methods of all calls so far. The other is nil until one of them leaves a doubt.
	calls, startUp *reach
}

// NewNeeds returns the Needs of a session on an app's class path.
func NewNeeds(m *manifest.Manifest, files []*dex.File) *Needs {
	n := &Needs{manifest: m, classes: classes{files: files, known: map[string]*class{}}}
	n.calls = newReach(&n.classes)
	return n
}

// StartUp reports whether a call of a method needs the app to have started.
func (n *Needs) StartUp(method dex.MethodRef) bool {
	n.calls.call(method.Class, method.Name+method.Proto)
	n.calls.follow()
	for field := range n.calls.reads {
		if !n.calls.writes[field] && n.followStartUp().writes[field] {
			return true
		}
	}
	return false
}

func (n *Needs) followStartUp() *reach {
	if n.startUp != nil {
		return n.startUp
	}
	n.startUp = newReach(&n.classes)
	started := []manifest.Info{n.manifest.Application.Info}
	for _, c := range n.manifest.Components {
		if c.Kind == manifest.Provider {
			started = append(started, c.Info)
		}
	}
	for _, info := range started {
		names := []string{info.Name}
		for _, entry := range info.MetaData { // That is where a provider finds the classes that it is to start.
			names = append(names, entry.Name)
		}
		for _, name := range names {
			descriptor := dex.FromUTF8("L" + strings.ReplaceAll(name, ".", "/") + ";")
			n.startUp.call(descriptor, "<init>()V")
			n.startUp.instantiate(descriptor)
		}
	}
	n.startUp.follow()
	return n.startUp
}
