// Package calltrace prints the calls of chosen methods on stderr, with their arguments and outcomes.
//
// Values are read from memory, as the debugger reads them, so tracing runs no Java and the program cannot tell.
package calltrace

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
	"github.com/dextab/dextab/runtime/tools/xref"
)

const (
	// maxIndent keeps the output of a deep recursion from growing with the square of its depth.
	maxIndent = 40
	// plumbingFolder holds the runtime's own Java, and callerClass is the frame from which a session calls.
	plumbingFolder = "Ljdk/internal/dextab/"
	callerClass    = "Ljdk/internal/reflect/Caller;"
	// hookedSuffix marks the JDK's body of a method that has a hook in front. It is the hook that is traced.
	hookedSuffix = "$jdk"
)

// Tracer traces one VM.
type Tracer struct {
	in       *interp.Interpreter
	patterns []xref.Pattern
	// settled says of each pattern that it has matched a method, or that the user has been told that it has not.
	settled []bool
	// depths counts the calls that are open in each thread.
	depths map[*thread.Thread]int
	main   *thread.Thread
}

// Attach puts a tracer on a VM whose program has yet to run.
func Attach(in *interp.Interpreter, patterns []xref.Pattern) *Tracer {
	t := &Tracer{in: in, patterns: patterns, settled: make([]bool, len(patterns)), main: in.Threads.Current}
	t.depths = map[*thread.Thread]int{}
	in.Tracer = t
	changesLibrary := false
	for c := range in.Linker.Classes() {
		changesLibrary = t.choose(c) || changesLibrary
	}
	if changesLibrary && in.Compiler != nil {
		in.Compiler.LibraryChanged()
	}
	linked := in.Linker.Linked
	in.Linker.Linked = func(c *mirror.Class) {
		t.choose(c)
		if linked != nil {
			linked(c)
		}
	}
	return t
}

// choose traces the methods of a class that match, and reports whether there are any.
func (t *Tracer) choose(c *mirror.Class) (found bool) {
	if c.Desc() == callerClass {
		return false
	}
	methods := c.Methods.All()
	for i := range methods {
		m := &methods[i]
		if m.IsAbstract() || interp.IsHidden(m) || c.IsBoot() && strings.HasSuffix(m.Name(), hookedSuffix) {
			continue
		}
		for p, pattern := range t.patterns {
			if matches(pattern, m) {
				t.in.Trace(m)
				t.settled[p] = true
				found = true
			}
		}
	}
	return found
}

// matches reports whether a pattern names a method. It may do so through a supertype: the user cannot know which
// classes implement Context, say.
func matches(pattern xref.Pattern, m *mirror.Method) bool {
	class := m.Class()
	if pattern.NamesClass(class.Desc()) {
		return true
	}
	if !pattern.FitsMember(m.Name(), m.Desc()) {
		return false
	}
	if pattern.FitsOwner(class.Desc()) {
		return true
	}
	if m.AccessFlags&(dex.AccStatic|dex.AccPrivate|dex.AccConstructor) != 0 {
		return false
	}
	isOverridden := func(c *mirror.Class) bool {
		return pattern.FitsOwner(c.Desc()) && c.DeclaredMethod(m.Name(), m.Desc()) != nil
	}
	for super := class.Super.Get(); super != nil; super = super.Super.Get() {
		if isOverridden(super) {
			return true
		}
	}
	interfaces := class.AllInterfaces.All()
	for i := range interfaces {
		if isOverridden(interfaces[i].Must()) {
			return true
		}
	}
	return false
}

// Unmatched returns the patterns that have matched no method yet. Each is returned only once.
func (t *Tracer) Unmatched() (texts []string) {
	for i, pattern := range t.patterns {
		if !t.settled[i] {
			t.settled[i] = true
			texts = append(texts, pattern.Text)
		}
	}
	return texts
}

// isForProgram reports whether the top frame works for the program. The runtime uses the library too, as when it
// loads a class or reads a session's call, and nobody wants to see that.
func (t *Tracer) isForProgram() bool {
	for m := range t.in.Frames(t.in.Thread()) {
		switch class := m.Class().Desc(); {
		case !m.Class().IsBoot(), standin.IsAndroids(class):
			return true
		case class == wellknown.Invoker: // Its natives are the way into a method that someone has asked for.
			return m.IsNative()
		case strings.HasPrefix(class, plumbingFolder), class == wellknown.DynamicLinker:
			return false
		}
	}
	return false
}

// Entered implements interp.Tracer.
func (t *Tracer) Entered(f *thread.ShadowFrame) (follow bool, err error) {
	if !t.isForProgram() {
		return false, nil
	}
	m := f.Method.Must()
	values := t.arguments(f)
	receiver := ""
	if !m.IsStatic() {
		if m.Name() != "<init>" {
			receiver = " on " + values[0]
		}
		values = values[1:]
	}
	err = t.print("-> " + nameOf(m) + "(" + strings.Join(values, ", ") + ")" + receiver)
	t.depths[t.in.Thread()]++
	return true, err
}

// Left implements interp.Tracer.
func (t *Tracer) Left(f *thread.ShadowFrame, result mirror.Value, exception *mirror.Object) error {
	current := t.in.Thread()
	t.depths[current]--
	if t.depths[current] == 0 {
		delete(t.depths, current)
	}
	m := f.Method.Must()
	outcome := ""
	switch shorty := m.Shorty()[0]; {
	case exception != nil:
		outcome = " threw " + t.object(exception)
	case shorty != 'V':
		outcome = " = " + t.value(shorty, result)
	case m.Name() == "<init>" && t.keepsReceiver(m):
		outcome = " = " + t.value('L', mirror.Value(uint32(f.Args()[0])))
	}
	return t.print("<- " + nameOf(m) + outcome)
}

func nameOf(m *mirror.Method) string { return printable(m.Class().Name() + "." + m.Name()) }

func (t *Tracer) print(text string) error {
	current := t.in.Thread()
	label := ""
	if current != t.main {
		label = fmt.Sprintf("[%s] ", t.threadName(current))
	}
	indent := strings.Repeat("  ", min(t.depths[current], maxIndent))
	return t.in.Host.Write(host.Stderr, []byte(label+indent+text+"\n"))
}

func (t *Tracer) threadName(current *thread.Thread) string {
	if object := t.in.Threads.Object(current); object != nil && wellknown.ThreadName.Ref(object) != nil {
		if name := t.in.Linker.MUTF8(wellknown.ThreadName.Ref(object)); name != "" {
			return printable(name)
		}
	}
	return fmt.Sprint("thread ", current.ID)
}
