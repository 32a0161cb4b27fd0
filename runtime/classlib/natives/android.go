package natives

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/mirror"
)

func init() {
	register("jdk/internal/dextab/Android", methods{
		"find": onString(0, func(c *interp.Call, name string) (mirror.Value, error) {
			return classResult(AndroidClass(c.Interpreter, dex.ClassDescriptor(name)))
		}),
	})
}

type androidDex struct{ cache *mirror.DexCache }

// AndroidClass returns our stand-in for a class of the Android framework, or nil. It is for a class
// that a loader has failed to find, and is defined as if it were last on the application's class path.
func AndroidClass(in *interp.Interpreter, descriptor string) (*mirror.Class, error) {
	if !strings.HasPrefix(descriptor, "Landroid/") && !strings.HasPrefix(descriptor, "Lorg/json/") {
		return nil, nil
	}
	l, state := in.Linker, interp.StateOf[androidDex](in)
	if state.cache == nil {
		place, _ := in.Library.FindResource(library.Android, library.AndroidDex)
		data, err := readResource(in, place)
		if err != nil {
			return nil, err
		}
		file, err := dex.Open(library.AndroidDex, data)
		if err != nil {
			return nil, err
		}
		state.cache = l.OpenDex(l.AppLoader(), file)
	}
	index, ok := l.DexFile(state.cache).FindClassDef(descriptor)
	if !ok {
		return nil, nil
	}
	if c, err := l.LoadOwn(l.AppLoader(), descriptor); c != nil || err != nil {
		return c, err
	}
	return l.Define(state.cache, index)
}
