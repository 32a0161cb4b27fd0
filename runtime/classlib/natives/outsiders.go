package natives

// What packages above this one need to add natives of their own.

import (
	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Methods holds a class's natives by name or, where it is overloaded, by name and descriptor.
type Methods = methods

// Register binds natives to a class of the library. Call it from an init function.
func Register(class string, natives Methods) { register(class, natives) }

// OnString adapts a native whose argument i is a String that must not be null.
func OnString(i int, native func(c *interp.Call, mutf8 string) (mirror.Value, error)) interp.Native {
	return onString(i, native)
}

// RecordAt returns the record whose address is argument i.
func RecordAt[T any](c *interp.Call, i int) *T { return recordAt[T](c, i) }

// NameArray returns a String[] of names in modified UTF-8.
func NameArray(c *interp.Call, names []string) mirror.Value { return nameArray(c, names) }

// ByteArray returns a new byte[] with a copy of data.
func ByteArray(c *interp.Call, data []byte) (mirror.Value, error) { return copyToArray(c, 'B', data) }

// MoreResources lets Java read resources that the library does not have. Set Read through interp.StateOf.
type MoreResources struct {
	// Read returns nil if there is no such resource either. Its error may be a request.
	Read func(module, path string) ([]byte, error)
}

// FileSystem returns the files that the program sees.
func FileSystem(c *interp.Call) *vfs.FS { return filesOf(c) }
