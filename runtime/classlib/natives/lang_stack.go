package natives

import (
	"strings"

	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/npe"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// nativeLine is the line number that StackTraceElement shows as "Native Method".
const nativeLine = -2

// frameCost is the work of visiting a frame, as that of copying so many bytes.
const frameCost = thread.FrameCost

func init() {
	Register("java/lang/Throwable", Methods{
		"fillInStackTrace": func(c *interp.Call) (mirror.Value, error) {
			c.FillInStackTrace(c.Ref(0), c.Method)
			return c.Args[0], nil
		},
	})
	Register("java/lang/NullPointerException", Methods{"getExtendedNPEMessage": explainNull})
	Register("java/lang/StackStreamFactory", Methods{"checkStackWalkModes": constant(mirror.Bool(true))})
	Register("jdk/internal/dextab/Frames", Methods{"current": currentFrames, "line": lineOf, "sourceFile": sourceFile})
	Register("jdk/internal/reflect/Reflection", Methods{"getCallerClass": getCallerClass})
}

func explainNull(c *interp.Call) (mirror.Value, error) {
	trace := wellknown.ThrowableBacktrace.Ref(c.Ref(0)).AsArray()
	if trace == nil || trace.Length == 0 {
		return 0, nil
	}
	m, dexPC := interp.BacktraceAt(trace, 0)
	explain := npe.Explain
	if c.SpeaksAsART {
		explain = npe.ExplainAsART
	}
	if message := explain(c.Linker.FileOf(m.Class()), m.Encoded(), dexPC); message != "" {
		return mirror.Ref(c.Linker.NewString(message)), nil
	}
	return 0, nil
}

func currentFrames(c *interp.Call) (mirror.Value, error) {
	var trace []uint32
	for m, dexPC := range c.Frames(c.Thread()) {
		if !interp.IsHidden(m) {
			trace = append(trace, uint32(m.Addr()), dexPC)
		}
	}
	return copyToArray(c, 'I', trace)
}

func lineOf(c *interp.Call) (mirror.Value, error) {
	m := RecordAt[mirror.Method](c, 0)
	if m.CodeOffset == 0 {
		return mirror.Int(nativeLine), nil
	}
	code := c.Linker.CodeOf(m)
	line := code.Line(uint32(c.Int(1)))
	if line < 0 && m.Class().IsBoot() {
		line = nativeLine // The build drops the lines of a replacement.
	}
	return mirror.Int(int32(line)), nil
}

func sourceFile(c *interp.Call) (mirror.Value, error) {
	file := c.Linker.FileOf(c.Class(0))
	name := file.OptionalString(file.ClassDef(c.Class(0).ClassDef).SourceFile)
	if name == "" {
		return 0, nil
	}
	return mirror.Ref(c.Linker.Intern(c.Linker.NewString(name))), nil
}

// getCallerClass returns the class that called the method that called it.
func getCallerClass(c *interp.Call) (mirror.Value, error) {
	depth := 0
	for m := range c.Frames(c.Thread()) {
		depth++
		if depth > 2 && !callsForAnother(m) {
			return classResult(m.Class(), nil)
		}
	}
	return 0, nil
}

// callsForAnother reports whether a method is part of how reflection or a method handle makes a
// call. The class of a lambda is hidden too, but it calls in its host's right.
func callsForAnother(m *mirror.Method) bool {
	class := m.Class()
	if !class.IsBoot() {
		return m.Flags&mirror.MethodHidden != 0
	}
	switch desc := class.Desc(); desc {
	case wellknown.ReflectMethod:
		return wellknown.MethodInvoke.Is(m)
	case wellknown.Invoker, wellknown.MethodAccessor:
		return true
	default:
		return interp.IsHidden(m) && strings.HasPrefix(desc, "Ljava/lang/invoke/")
	}
}
