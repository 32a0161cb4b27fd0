// Package natives implements the native methods of Android's framework.
//
// A file serves one class, and registers its natives with the class library's package natives, whose rules hold
// here too. A native belongs in a class under android.internal. An app can still pass it anything, by reflection
// on the framework's private members, so it must check its arguments, and reach nothing but the app's own data.
package natives

import (
	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	natives.Register("android/internal/Assets", natives.Methods{
		"read": natives.OnString(0, func(c *interp.Call, path string) (mirror.Value, error) {
			data, err := android.ReadResource(c.Interpreter, path)
			if data == nil {
				return 0, err
			}
			return natives.ByteArray(c, data)
		}),
	})
}
