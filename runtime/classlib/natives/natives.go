// Package natives implements the native methods of the class library.
//
// A file serves one Java class or package, and registers its natives when the program starts;
// the registry never changes after that. A native never calls Java and never blocks. It returns a
// request as its error and is then run again, so it must ask for all that it needs before it
// changes anything. A native method that is not registered throws UnsatisfiedLinkError.
package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Methods holds a class's natives by name or, where it is overloaded, by name and descriptor.
type Methods map[string]interp.Native

var registry = map[string]Methods{}

// Register binds natives to a class of the library, which is named as in "java/lang/Object".
// Packages above this one use it too, from their init functions.
func Register(class string, natives Methods) {
	descriptor := "L" + class + ";"
	if registry[descriptor] == nil {
		registry[descriptor] = Methods{}
	}
	for name, native := range natives {
		if registry[descriptor][name] != nil {
			panic("two natives for " + class + "." + name)
		}
		registry[descriptor][name] = native
	}
}

// Find returns the implementation of a native method, or nil.
func Find(m *mirror.Method) interp.Native {
	if !m.Class().IsBoot() {
		return nil
	}
	return lookUp(m.Class().Desc(), m.Name(), m.Desc())
}

func lookUp(class, name, descriptor string) interp.Native {
	natives := registry[class]
	if native := natives[name+descriptor]; native != nil {
		return native
	}
	if native := natives[name]; native != nil {
		return native
	}
	// These only look up what JNI code needs later.
	if name == "registerNatives" || name == "initIDs" {
		return nothing
	}
	return nil
}

// nothing is a native that has no work to do in this runtime. If it has a result, that is zero or null.
func nothing(*interp.Call) (mirror.Value, error) { return 0, nil }

// constant returns a native whose result is always v.
func constant(v mirror.Value) interp.Native {
	return func(*interp.Call) (mirror.Value, error) { return v, nil }
}
