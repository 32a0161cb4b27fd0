package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	Register("jdk/internal/dextab/Invoker", Methods{"invokeObject": invoke, "invokeLong": invoke, "invokeInt": invoke})
}

// invoke hands over to a method. Java has checked the receiver and the arguments.
func invoke(c *interp.Call) (mirror.Value, error) {
	m := RecordAt[mirror.Method](c, 0)
	references := c.Array(2)
	primitives := c.Array(3)
	receiver := c.Ref(1)
	args := c.Args[:0]
	if !m.IsStatic() {
		var err error
		if m, err = c.Linker.Select(receiver.Class(), m); err != nil {
			return 0, err
		}
		args = append(args, mirror.Ref(receiver))
	}
	for i, shorty := range []byte(m.Shorty()[1:]) {
		switch {
		case shorty == 'L':
			args = append(args, mirror.Ref(references.At(i)))
		case mirror.IsWide(shorty):
			args = append(args, mirror.Elements[mirror.Value](primitives)[i])
		default:
			args = append(args, mirror.Int(int32(mirror.Elements[int64](primitives)[i])))
		}
	}
	return 0, c.TailCall(m, args)
}
