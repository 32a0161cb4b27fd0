package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	register("jdk/internal/dextab/Replacements", methods{"replace": replace})
}

// replace makes a method hand its arguments to the class Replacements.
func replace(c *interp.Call) (mirror.Value, error) {
	m, rule := recordAt[mirror.Method](c, 0), c.Args[1]
	name, result := "runInt", "I"
	if m.Shorty()[0] == 'L' {
		name = "runObject"
		result = "Ljava/lang/Object;"
	} else if mirror.IsWide(m.Shorty()[0]) {
		name = "runLong"
		result = "J"
	}
	run := c.Method.Class().DeclaredMethod(name, "(II[Ljava/lang/Object;[J)"+result)
	kinds := m.Shorty()[1:]
	if !m.IsStatic() {
		kinds = "L" + kinds
	}
	if m.IsAbstract() {
		return 0, request.Throwf(request.IllegalArgumentException, "%s is abstract: replace a method that implements it", m)
	}
	return 0, c.Rebind(m, func(c *interp.Call) (mirror.Value, error) {
		references := c.NewArray(c.Linker.ArrayOf(c.Linker.Known.Object), len(kinds))
		primitives := c.NewArray(c.Linker.ArrayOf(c.Linker.Primitive('J')), len(kinds))
		for i, kind := range []byte(kinds) {
			if kind == 'L' {
				references.Set(i, c.Ref(i))
			} else {
				mirror.Elements[mirror.Value](primitives)[i] = c.Args[i]
			}
		}
		args := []mirror.Value{rule, mirror.Value(m.Addr()), mirror.Ref(references.AsObject()), mirror.Ref(primitives.AsObject())}
		return 0, &request.Call{Method: run, Args: args, Tail: true}
	})
}
