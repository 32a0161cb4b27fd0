package session

import (
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/standin"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func init() {
	natives.Register("jdk/internal/dextab/Replacements", natives.Methods{"replace": replace})
	natives.Register("jdk/internal/dextab/Original", natives.Methods{"bodyOf": bodyOf})
}

// rebind gives a method another body, and keeps its own for bodyOf.
func rebind(in *interp.Interpreter, m *mirror.Method, body interp.Native) error {
	originals := interp.StateOf[state](in).originals
	if originals[m] == nil {
		originals[m] = in.Linker.CopyMethod(m)
	}
	return in.Rebind(m, body)
}

// bodyOf returns the copy of a method that has been replaced.
func bodyOf(c *interp.Call) (mirror.Value, error) {
	original := interp.StateOf[state](c.Interpreter).originals[natives.RecordAt[mirror.Method](c, 0)]
	if original.Flags&mirror.MethodTraced != 0 {
		c.Trace(original)
	}
	return mirror.Value(original.Addr()), c.Linker.VerifyCopy(original)
}

// runnerFor returns the method of Replacements that has the kind of result that m has.
func runnerFor(m *mirror.Method) *wellknown.Method {
	switch result := m.Shorty()[0]; {
	case result == 'L':
		return wellknown.RunObjectReplacement
	case mirror.IsWide(result):
		return wellknown.RunLongReplacement
	}
	return wellknown.RunIntReplacement
}

// replace makes a method hand its arguments to the class Replacements.
func replace(c *interp.Call) (mirror.Value, error) {
	m := natives.RecordAt[mirror.Method](c, 0)
	rule := c.Args[1]
	body := replacement(m, runnerFor(m).In(c.Method.Class()), rule)
	switch {
	case !m.IsAbstract():
		return 0, rebind(c.Interpreter, m, body)
	case standin.IsAndroids(m.Class().Desc()):
		replaceInFramework(c.Interpreter, m, body)
		return 0, nil
	}
	const format = "%s is abstract: replace a method that implements it"
	return 0, request.Throwf(request.IllegalArgumentException, format, m)
}

// replaceInFramework replaces an abstract method of Android's wherever the framework implements it, now or later.
// The user cannot know those classes.
func replaceInFramework(in *interp.Interpreter, abstract *mirror.Method, body interp.Native) {
	replaceIn := func(c *mirror.Class) {
		m := c.DeclaredMethod(abstract.Name(), abstract.Desc())
		if m != nil && !m.IsAbstract() && standin.IsAndroids(c.Desc()) && c.IsSubtypeOf(abstract.Class()) {
			_ = rebind(in, m, body) // It fails only past 65,535 natives, and the method then throws.
		}
	}
	for c := range in.Linker.Classes() {
		replaceIn(c)
	}
	linked := in.Linker.Linked
	in.Linker.Linked = func(c *mirror.Class) {
		replaceIn(c)
		if linked != nil {
			linked(c)
		}
	}
}

// replacement returns the body that passes the arguments of m to run.
func replacement(m, run *mirror.Method, rule mirror.Value) interp.Native {
	kinds := m.Shorty()[1:]
	if !m.IsStatic() {
		kinds = "L" + kinds
	}
	return func(c *interp.Call) (mirror.Value, error) {
		references := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.Object), len(kinds))
		primitives := c.NewArray(c.Linker.ArrayOf(c.Linker.Primitive('J')), len(kinds))
		for i, kind := range []byte(kinds) {
			if kind == 'L' {
				references.Set(i, c.Ref(i))
			} else {
				mirror.Elements[mirror.Value](primitives)[i] = c.Args[i]
			}
		}
		args := []mirror.Value{
			rule, mirror.Value(c.Method.Addr()), mirror.Ref(references.AsObject()), mirror.Ref(primitives.AsObject()),
		}
		return 0, &request.Call{Method: run, Args: args, Tail: true}
	}
}
