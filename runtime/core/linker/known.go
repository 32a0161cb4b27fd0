package linker

import (
	"fmt"

	"github.com/dextab/dextab/runtime/core/mirror"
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

// The classes whose layout or behaviour the linker takes a hand in.
const (
	objectDesc      = "Ljava/lang/Object;"
	classDesc       = "Ljava/lang/Class;"
	classLoaderDesc = "Ljava/lang/ClassLoader;"
	referenceDesc   = "Ljava/lang/ref/Reference;"
	// The linker's Java half is its glue.
	dynamicGlueDesc = "Ljava/lang/invoke/DynamicLinker;"
	glueDesc        = "Ljdk/internal/dextab/Linker;"
)

var specialKinds = map[string]mirror.Kind{
	classDesc:                          mirror.KindClassObject,
	"Ljava/lang/ref/SoftReference;":    mirror.KindSoftReference,
	"Ljava/lang/ref/WeakReference;":    mirror.KindWeakReference,
	"Ljava/lang/ref/PhantomReference;": mirror.KindPhantomReference,
}

func (l *Linker) findKnown() error {
	k := &l.Known
	var glue *mirror.Class
	for _, known := range []struct {
		class      **mirror.Class
		descriptor string
	}{
		{&k.Object, objectDesc}, {&k.Class, classDesc}, {&k.String, "Ljava/lang/String;"},
		{&k.Cloneable, "Ljava/lang/Cloneable;"}, {&k.Serializable, "Ljava/io/Serializable;"},
		{&k.Throwable, "Ljava/lang/Throwable;"}, {&k.ClassLoader, classLoaderDesc}, {&glue, glueDesc},
		{&k.ByteArray, "[B"}, {&k.IntArray, "[I"}, {&k.ObjectArray, "[Ljava/lang/Object;"},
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
	k.StringValue = k.String.DeclaredField("value").Offset
	k.StringCoder = k.String.DeclaredField("coder").Offset
	k.loaderRecord = k.ClassLoader.FieldsEnd - 4
	k.initialize = glue.DeclaredMethod("initialize", "(Ljava/lang/Class;)V")
	k.load = glue.DeclaredMethod("load", "(Ljava/lang/ClassLoader;Ljava/lang/String;)V")
	k.probe = glue.DeclaredMethod("probe", k.load.Desc())
	// The glue initialises every other class, so it has no initialiser to wait for.
	k.Object.Status, glue.Status = mirror.StatusInitialized, mirror.StatusInitialized
	return nil
}

// adoptEarlyClasses gives a class to the class objects that were made before java.lang.Class was.
func (l *Linker) adoptEarlyClasses() error {
	k := &l.Known
	if k.Class.FieldsEnd > mirror.ClassJavaFieldsEnd {
		return fmt.Errorf("java.lang.Class needs %d bytes, and has room for %d", k.Class.FieldsEnd, mirror.ClassJavaFieldsEnd)
	}
	k.classLoader = k.Class.DeclaredField("classLoader").Offset
	k.componentType = k.Class.DeclaredField("componentType").Offset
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
