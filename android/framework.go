package android

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// The framework's assets lie beside the library's, and have an index of their own in the same format.
const (
	AssetPrefix = "android-"
	IndexName   = AssetPrefix + "index.bin"
)

// ResourceModule stands in the index in place of a module, for the files that ReadResource returns.
const ResourceModule = "android"

// PlatformResources is the resource that holds the package "android", as an APK.
const PlatformResources = "resources.apk"

// InternalFolder holds the framework's own classes, in it and beneath it. An app can neither link to them nor
// reflect on them.
const InternalFolder = "android/internal/"

// folders lists where the framework may have classes. No other name makes a VM fetch the index.
var folders = []string{
	"android/", "com/android/internal/", "com/android/org/conscrypt/", "dalvik/system/", "javax/microedition/khronos/",
	"org/json/", "org/xmlpull/",
}

func isInFolders(path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path, folder) })
}

// framework is a VM's view of the framework's assets. Each is opened on first use.
type framework struct {
	in     *interp.Interpreter
	loader *mirror.Loader
	index  *library.Index
	chunks map[int]*mirror.DexCache
}

// Attach gives a VM the framework. On the platform android it is boot code, which comes before an app's classes.
// On a JVM it comes after the class path, and is found only by code that names it.
func Attach(in *interp.Interpreter, isBootCode bool) {
	l := in.Linker
	f := interp.StateOf[framework](in)
	*f = framework{in: in, loader: l.AppLoader(), chunks: map[int]*mirror.DexCache{}}
	stage := linker.StageFallback
	if isBootCode {
		f.loader = l.BootLoader()
		stage = linker.StageBoot
	}
	l.AddProvider(stage, f.define)
	l.MissingMember = f.missingMember
	exported := l.Exported
	l.Exported = func(c *mirror.Class) bool { return !strings.HasPrefix(c.Desc(), "L"+InternalFolder) && exported(c) }
	interp.StateOf[natives.MoreResources](in).Read = f.readStubs
}

func (f *framework) openIndex() (*library.Index, error) {
	if f.index != nil {
		return f.index, nil
	}
	data, err := f.in.Assets.Get(IndexName)
	if err != nil {
		return nil, err
	}
	f.index, err = library.Open(data)
	return f.index, err
}

// findChunk reports which chunk has a class, if any does.
func (f *framework) findChunk(descriptor string) (chunk int, found bool, _ error) {
	if !isInFolders(descriptor[1:]) {
		return 0, false, nil
	}
	index, err := f.openIndex()
	if err != nil {
		return 0, false, err
	}
	chunk, found = index.FindClass(descriptor)
	return chunk, found, nil
}

func (f *framework) openChunk(chunk int) (*mirror.DexCache, error) {
	if f.chunks[chunk] == nil {
		name := f.index.ChunkName(chunk)
		data, err := f.in.Assets.Get(name)
		if err != nil {
			return nil, err
		}
		file, err := dex.Open(name, data)
		if err != nil {
			return nil, err
		}
		f.chunks[chunk] = f.in.Linker.OpenDex(f.loader, file)
	}
	return f.chunks[chunk], nil
}

// define is the framework's linker.Provider.
func (f *framework) define(descriptor string) (*mirror.Class, error) {
	chunk, found, err := f.findChunk(descriptor)
	if !found {
		return nil, err
	}
	l := f.in.Linker
	if f.loader == l.AppLoader() { // Another loader may be asking, and gets the same class as the application does.
		if c, err := l.LoadOwn(f.loader, descriptor); c != nil || err != nil {
			return c, err
		}
	}
	cache, err := f.openChunk(chunk)
	if err != nil {
		return nil, err
	}
	if cache, err = f.withReplacements(cache, descriptor); err != nil {
		return nil, err
	}
	return l.DefineFrom(cache, descriptor)
}

// missingMember words the error for a member that is not even in the API's table, or is a field with no value here.
func (f *framework) missingMember(c *mirror.Class, name, descriptor string) error {
	if f.index == nil || c.Loader.Must() != f.loader {
		return nil
	}
	if _, isOurs := f.index.FindClass(c.Desc()); !isOurs {
		return nil
	}
	if descriptor[0] == '(' {
		return request.Throwf(request.NoSuchMethodError, "%s%s->%s%s%s", lacks, c.Desc(), name, descriptor, replaceIt)
	}
	return request.Throwf(request.NoSuchFieldError, "%s%s->%s:%s%s", lacks, c.Desc(), name, descriptor, replaceUser)
}

// The class android.internal.Absent words its errors likewise.
const (
	lacks       = "dextab's Android framework lacks "
	replaceIt   = ". Replace it" + replaceHow
	replaceUser = ". Replace the method that uses it" + replaceHow
	replaceHow  = " (--replace, an API's option replace, or Options in the playground)"
)

func (f *framework) read(module, path string) ([]byte, error) {
	index, err := f.openIndex()
	if err != nil {
		return nil, err
	}
	place, found := index.FindResource(module, path)
	if !found {
		return nil, nil
	}
	return place.Read(f.in.Assets.Get)
}

// readStubs lets javac compile against a package of the framework.
func (f *framework) readStubs(module, folder string) ([]byte, error) {
	if module != library.Stubs || !isInFolders(folder+"/") {
		return nil, nil
	}
	return f.read(module, folder)
}

// ReadResource returns PlatformResources, or a file under android/java that is not Java source, or else nil.
// It is for a native: its error may be a request to fetch an asset. The caller must not change the bytes.
func ReadResource(in *interp.Interpreter, path string) ([]byte, error) {
	return interp.StateOf[framework](in).read(ResourceModule, path)
}

// ReadPlatformResources returns PlatformResources to code that has no VM.
func ReadPlatformResources(asset func(name string) ([]byte, error)) ([]byte, error) {
	data, err := asset(IndexName)
	if err != nil {
		return nil, err
	}
	index, err := library.Open(data)
	if err != nil {
		return nil, err
	}
	place, _ := index.FindResource(ResourceModule, PlatformResources)
	return place.Read(asset)
}

// Hidden returns the descriptors of the classes of a file that the framework has too. Its error may be a request.
func Hidden(in *interp.Interpreter, file *dex.File) (hidden []string, _ error) {
	for i := range file.NumClassDefs() {
		descriptor := file.Type(file.ClassDef(i).Class)
		_, found, err := interp.StateOf[framework](in).findChunk(descriptor)
		if err != nil {
			return nil, err
		}
		if found && !strings.Contains(descriptor, "$") {
			hidden = append(hidden, descriptor)
		}
	}
	return hidden, nil
}
