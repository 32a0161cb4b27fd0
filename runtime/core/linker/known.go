package linker

import (
	"fmt"

	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Known holds the classes, methods and field offsets that the runtime itself works with.
type Known struct {
	Object, Class, String, Cloneable, Serializable, Throwable, ClassLoader *mirror.Class
	ByteArray, IntArray, ObjectArray                                       *mirror.Class

	StringValue, StringCoder uint32

	classLoader, componentType uint32 // in java.lang.Class
	loaderRecord               uint32 // a word that the linker adds to java.lang.ClassLoader
	initialize, load, probe    *mirror.Method
}

// specialKinds holds the classes whose instances the collector treats apart.
var specialKinds = map[string]mirror.Kind{
	wellknown.Class:            mirror.KindClassObject,
	wellknown.SoftReference:    mirror.KindSoftReference,
	wellknown.WeakReference:    mirror.KindWeakReference,
	wellknown.PhantomReference: mirror.KindPhantomReference,
}

func (l *Linker) findKnown() error {
	k := &l.Known
	var glue *mirror.Class // the linker's Java half
	for _, known := range []struct {
		class      **mirror.Class
		descriptor string
	}{
		{&k.Object, wellknown.Object},
		{&k.Class, wellknown.Class},
		{&k.String, wellknown.String},
		{&k.Cloneable, wellknown.Cloneable},
		{&k.Serializable, wellknown.Serializable},
		{&k.Throwable, wellknown.Throwable},
		{&k.ClassLoader, wellknown.ClassLoader},
		{&glue, wellknown.Linker},
		{&k.ByteArray, "[B"},
		{&k.IntArray, "[I"},
		{&k.ObjectArray, "[" + wellknown.Object},
	} {
		c, err := l.BootClass(known.descriptor)
		if err != nil {
			return err
		}
		*known.class = c
		if known.class == &k.Class {
			if err := l.adoptEarlyClasses(); err != nil {
				return err
			}
		}
	}
	k.StringValue = wellknown.StringValue.Offset(k.String)
	k.StringCoder = wellknown.StringCoder.Offset(k.String)
	k.loaderRecord = k.ClassLoader.FieldsEnd - layout.RefSize
	k.initialize = wellknown.LinkerInitialize.In(glue)
	k.load = wellknown.LinkerLoad.In(glue)
	k.probe = wellknown.LinkerProbe.In(glue)
	// The glue initialises every other class, so it has no initialiser to wait for.
	k.Object.Status = mirror.StatusInitialized
	glue.Status = mirror.StatusInitialized
	return nil
}

// adoptEarlyClasses gives a class to the class objects that were made before java.lang.Class was.
func (l *Linker) adoptEarlyClasses() error {
	k := &l.Known
	if k.Class.FieldsEnd > mirror.ClassJavaFieldsEnd {
		const format = "java.lang.Class needs %d bytes, and has room for %d"
		return fmt.Errorf(format, k.Class.FieldsEnd, mirror.ClassJavaFieldsEnd)
	}
	k.classLoader = wellknown.ClassClassLoader.Offset(k.Class)
	k.componentType = wellknown.ClassComponentType.Offset(k.Class)
	if k.Class.ClassWord != 0 {
		return nil
	}
	for c := range l.Classes() {
		c.ClassWord.Set(k.Class)
	}
	for i := range l.roots.Primitives {
		l.roots.Primitives[i].Must().ClassWord.Set(k.Class)
	}
	return nil
}
