package natives

import (
	"errors"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

func init() {
	Register("java/lang/ClassLoader", Methods{
		"findBootstrapClass": func(c *interp.Call) (mirror.Value, error) { return findOwn(c, nil, c.Ref(0)) },
		"findLoadedClass0": func(c *interp.Call) (mirror.Value, error) {
			descriptor, ok := classDescriptor(c, c.Ref(1))
			if !ok {
				return 0, nil
			}
			loader := c.Linker.LoaderOf(c.Ref(0))
			return classResult(c.Linker.Asked(loader, descriptor, c.Linker.LookupClass(loader, descriptor)), nil)
		},
	})
	Register("jdk/internal/dextab/Definitions", Methods{
		"isName": OnString(0, func(_ *interp.Call, name string) (mirror.Value, error) {
			return mirror.Bool(!strings.Contains(name, "/") && dex.ValidType(dex.ClassDescriptor(name))), nil
		}),
		"find":    findWithoutJava,
		"findOwn": func(c *interp.Call) (mirror.Value, error) { return findOwn(c, c.Ref(0), c.Ref(1)) },
		"record": func(c *interp.Call) (mirror.Value, error) {
			loader := c.Linker.LoaderOf(c.Ref(0))
			err := c.Linker.Record(loader, c.Class(1))
			return classResult(c.Linker.LookupClass(loader, c.Class(1).Desc()), err)
		},
		"setAppLoader": func(c *interp.Call) (mirror.Value, error) {
			c.Linker.BindLoader(c.Linker.AppLoader(), c.Ref(0))
			return 0, nil
		},
		"convert": convertClassFile,
		"trust": func(c *interp.Call) (mirror.Value, error) {
			cache, _ := definitionAt(c, 0)
			cache.ClassFlags |= mirror.ClassTrusted
			return 0, nil
		},
		"link": func(c *interp.Call) (mirror.Value, error) {
			class, err := c.Linker.Define(definitionAt(c, 0))
			if err == nil && class.Flags&mirror.ClassHidden != 0 {
				// A hidden class is in the nest that it is given, or else in its own.
				class.NestHost.Set(c.Class(1))
				if class.NestHost == 0 {
					class.NestHost.Set(class)
				}
			}
			return classResult(class, err)
		},
		"addDex":                addDex,
		"appClassOfEachPackage": appClassOfEachPackage,
	})
}

// classDescriptor returns the descriptor for the binary name of a class, if it is one.
func classDescriptor(c *interp.Call, name *mirror.Object) (string, bool) {
	if name == nil {
		return "", false
	}
	text := c.Linker.MUTF8(name)
	descriptor := dex.ClassDescriptor(text)
	return descriptor, !strings.Contains(text, "/") && descriptor[0] == 'L' && dex.ValidType(descriptor)
}

func findOwn(c *interp.Call, loader, name *mirror.Object) (mirror.Value, error) {
	descriptor, ok := classDescriptor(c, name)
	if !ok || loader != nil && linker.IsCore(descriptor) {
		return 0, nil
	}
	return classResult(c.Linker.FindOwn(c.Linker.LoaderOf(loader), descriptor))
}

func findWithoutJava(c *interp.Call) (mirror.Value, error) {
	name := c.Ref(0)
	object := c.Ref(1)
	if loader := c.Linker.LoaderOf(object); loader.ID > mirror.AppLoaderID {
		descriptor, _ := classDescriptor(c, name)
		return classResult(c.Linker.LookupClass(loader, descriptor), nil)
	}
	if descriptor, ok := classDescriptor(c, name); ok {
		loader := c.Linker.LoaderOf(object)
		if known := c.Linker.Asked(loader, descriptor, c.Linker.PeekClass(loader, descriptor)); known != nil {
			return classResult(known, nil)
		}
	}
	class, err := findOwn(c, nil, name)
	if class != 0 || err != nil {
		return class, err
	}
	return findOwn(c, object, name)
}

func appClassOfEachPackage(c *interp.Call) (mirror.Value, error) {
	var classes []*mirror.Class
	seen := map[string]bool{}
	for class := range c.Linker.Classes() {
		c.Charge(len(class.Desc()))
		if class.Loader.Must() == c.Linker.AppLoader() && !seen[class.Package()] {
			seen[class.Package()] = true
			classes = append(classes, class)
		}
	}
	return classArray(c, classes), nil
}

// A definition is a class of an open dex file, as a long: the file's cache and the class's index.
func definitionAt(c *interp.Call, i int) (*mirror.DexCache, uint32) {
	return mem.Follow[mirror.DexCache](c.Heap.Base(), mem.Addr(c.Args[i]>>32)), uint32(c.Args[i])
}

// defineCost is how many times the work of copying a byte it is to convert or check one of a class.
const defineCost = 512

func convertClassFile(c *interp.Call) (mirror.Value, error) {
	loader := c.Linker.LoaderOf(c.Ref(0))
	name := c.Ref(1)
	hidden := c.Bool(5)
	c.Charge(defineCost * int(c.Int(4)))
	class, err := classfile.Parse(mirror.Elements[byte](c.Array(2))[c.Int(3):][:c.Int(4)])
	if errors.Is(err, classfile.ErrVersion) {
		return 0, request.Throwf("java.lang.UnsupportedClassVersionError", "%v", err)
	} else if err != nil {
		return 0, request.Throwf(request.ClassFormatError, "%v", err)
	}
	if name != nil && !hidden && dex.ClassDescriptor(c.Linker.MUTF8(name)) != class.Name {
		return 0, request.Throwf(request.NoClassDefFoundError, "%s (wrong name: %s)",
			strings.ReplaceAll(c.Linker.MUTF8(name), ".", "/"), class.Name[1:len(class.Name)-1])
	}
	if loader.ID != mirror.BootLoaderID && linker.IsCore(class.Name) {
		packageName := mirror.NameOf(class.Name[:strings.LastIndexByte(class.Name, '/')] + ";")
		return 0, request.Throwf(securityException, "Prohibited package name: %s", packageName)
	}
	classes, err := dexer.Convert(class)
	if err != nil {
		return 0, request.Throwf(request.VerifyError, "%v", err)
	}
	data, err := writer.Write(classes)
	if err != nil {
		return 0, request.Throwf(request.ClassFormatError, "%v", err)
	}
	file, err := openDex(c, mirror.NameOf(class.Name), data, loader, request.ClassFormatError)
	if err != nil {
		return 0, err
	}
	cache := c.Linker.OpenDex(loader, file)
	if hidden {
		cache.ClassFlags |= mirror.ClassHidden
	}
	index, _ := file.FindClassDef(class.Name)
	return mirror.Value(mem.AddrOf(cache))<<32 | mirror.Value(index), nil
}

// loadedDex counts the bytes of the dex files that a program has loaded. They are never freed.
type loadedDex struct{ bytes uint64 }

// openDex opens a file for a loader, and throws an exception of the given class if it is malformed.
func openDex(c *interp.Call, name string, data []byte, loader *mirror.Loader, exception string) (*dex.File, error) {
	loaded := interp.StateOf[loadedDex](c.Interpreter)
	if loaded.bytes+uint64(len(data)) > c.Heap.Stats().Limit {
		const message = "Metaspace: the loaded classes are as large as the heap may be"
		return nil, request.Throwf(request.OutOfMemoryError, message)
	}
	c.Charge(defineCost / 8 * len(data))
	file, err := dex.Open(name, data)
	if err == nil && loader.ID != mirror.BootLoaderID {
		err = file.Validate()
	}
	if err != nil {
		return nil, request.Throwf(exception, "%v", err)
	}
	loaded.bytes += uint64(len(data))
	return file, nil
}

// DexListener hears of each dex file that a program gives to a class loader, before it is checked. Set Hear through
// interp.StateOf. It must not wait for the host.
type DexListener struct {
	Hear func(data []byte) error
}

func addDex(c *interp.Call) (mirror.Value, error) {
	loader := c.Linker.LoaderOf(c.Ref(0))
	data := slices.Clone(mirror.Elements[byte](c.Array(2)))
	if hear := interp.StateOf[DexListener](c.Interpreter).Hear; hear != nil {
		if err := hear(data); err != nil {
			return 0, err
		}
	}
	file, err := openDex(c, c.Linker.UTF8(c.Ref(1)), data, loader, "java.io.IOException")
	if err == nil {
		c.Linker.AddToPath(loader, file)
	}
	return 0, err
}
