package standin

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// Framework returns the provider of our stand-ins for classes of the Android framework. It is for
// linker.StageFallback, and defines a class as if it were last on the application's class path.
func Framework(l *linker.Linker, index *library.Index, assets request.Assets) linker.Provider {
	var cache *mirror.DexCache // opened on first use, which a plain Java program never comes to
	return func(descriptor string) (*mirror.Class, error) {
		if !strings.HasPrefix(descriptor, "Landroid/") && !strings.HasPrefix(descriptor, "Lorg/json/") {
			return nil, nil
		}
		if cache == nil {
			place, found := index.FindResource(library.Android, library.AndroidDex)
			if !found {
				return nil, nil // The library was built without the framework.
			}
			file, err := openFramework(place, assets)
			if err != nil {
				return nil, err
			}
			cache = l.OpenDex(l.AppLoader(), file)
		}
		def, found := l.DexFile(cache).FindClassDef(descriptor)
		if !found {
			return nil, nil
		}
		// Another loader may be asking, and gets the same class as the application does.
		c, err := l.LoadOwn(l.AppLoader(), descriptor)
		if c != nil || err != nil {
			return c, err
		}
		return l.Define(cache, def)
	}
}

func openFramework(place library.Resource, assets request.Assets) (*dex.File, error) {
	data, err := place.Read(assets.Get)
	if err != nil {
		return nil, err
	}
	return dex.Open(library.AndroidDex, data)
}
