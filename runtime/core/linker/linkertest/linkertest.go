// Package linkertest gives tests a linker whose whole class library is a few lines of smali. It can run no Java.
package linkertest

import (
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/heap"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
)

const boot = `
.class public Ljava/lang/Object;
.super Lnone;

.class public final Ljava/lang/Class;
.super Ljava/lang/Object;
.field classLoader:Ljava/lang/ClassLoader;
.field componentType:Ljava/lang/Class;

.class public final Ljava/lang/String;
.super Ljava/lang/Object;
.field value:[B
.field coder:B

.class public interface abstract Ljava/lang/Cloneable;
.super Ljava/lang/Object;

.class public interface abstract Ljava/io/Serializable;
.super Ljava/lang/Object;

.class public Ljava/lang/Throwable;
.super Ljava/lang/Object;

.class public Ljava/lang/ClassLoader;
.super Ljava/lang/Object;

.class Ljdk/internal/dextab/Linker;
.super Ljava/lang/Object;
.method static native initialize(Ljava/lang/Class;)V
.end method
.method static native load(Ljava/lang/ClassLoader;Ljava/lang/String;)V
.end method
.method static native probe(Ljava/lang/ClassLoader;Ljava/lang/String;)V
.end method
`

// oneChunk is a library in which any class can only be in one file.
type oneChunk struct{}

func (oneChunk) FindClass(string) (chunk int, ok bool) { return 0, true }
func (oneChunk) ChunkCount() int                       { return 1 }
func (oneChunk) ChunkName(int) string                  { return "boot.dex" }

// Linker is a linker and its heap.
type Linker struct {
	*linker.Linker
	heap *heap.Heap
}

// New returns a linker that has started, with the classes of some smali as its class path.
func New(t testing.TB, application string) Linker {
	t.Helper()
	h, err := heap.New(heap.Config{Limit: 16 << 20})
	testenv.Check(t, err)
	t.Cleanup(h.Close)
	l := linker.New(h, oneChunk{}, request.Assets{"boot.dex": Dex(t, boot).Data()})
	testenv.Check(t, l.Start())
	l.AddToPath(l.AppLoader(), Dex(t, application))
	return Linker{l, h}
}

// NewLoader returns a loader such as a program would make.
func (l Linker) NewLoader() *mirror.Loader {
	return l.LoaderOf(l.heap.Alloc(l.Known.ClassLoader, l.Known.ClassLoader.InstanceSize))
}

// Dex assembles the classes of some smali.
func Dex(t testing.TB, source string) *dex.File {
	t.Helper()
	file, _ := smalitest.Assemble(t, source, smalitest.Dex)
	return file
}
