package linker_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/linker/linkertest"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

func find(t *testing.T, l linkertest.Linker, descriptor string) *mirror.Class {
	t.Helper()
	c, err := l.FindClass(l.AppLoader(), descriptor)
	testenv.Check(t, err)
	return c
}

func wantThrow(t *testing.T, err error, class string) {
	t.Helper()
	throw, ok := errors.AsType[*request.Throw](err)
	if !ok || throw.Class != class {
		t.Errorf("got %v, want %s", err, class)
	}
}

// class writes a public class. Each member is a line of smali, or the flags and signature of a method.
func class(name, super string, members ...string) string {
	text := ".class public " + name + "\n.super " + super + "\n"
	for _, member := range members {
		if member[0] != '.' {
			member = ".method " + member + "\n.registers 2\nreturn-void\n.end method"
		}
		text += member + "\n"
	}
	return text
}

const object = "Ljava/lang/Object;"

func TestVTables(t *testing.T) {
	l := linkertest.New(t, class("Lp/A;", object, "public f()V", "public g()V", "hidden()V")+
		class("Lq/B;", "Lp/A;", "public g()V", "public hidden()V")+
		class("Lp/C;", "Lq/B;", "public hidden()V"))
	for name, want := range map[string]string{
		"Lp/A;": "p.A.f p.A.g p.A.hidden",
		"Lq/B;": "p.A.f q.B.g p.A.hidden q.B.hidden",
		"Lp/C;": "p.A.f q.B.g p.C.hidden p.C.hidden",
	} {
		var slots []string
		c := find(t, l, name)
		for slot := range c.VTableLength {
			slots = append(slots, c.Virtual(slot).Class().Name()+"."+c.Virtual(slot).Name())
		}
		if got := strings.Join(slots, " "); got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}

func TestDefaultMethods(t *testing.T) {
	const isInterface = "interface abstract "
	l := linkertest.New(t, class(isInterface+"LI;", object, "public f()V")+
		class(isInterface+"LJ;", object, ".implements LI;", "public f()V")+
		class(isInterface+"LK;", object, "public f()V")+
		class("LSpecific;", object, ".implements LI;", ".implements LJ;")+
		class("LConflict;", object, ".implements LI;", ".implements LK;"))
	f := find(t, l, "LI;").DeclaredMethod("f", "()V")
	specific := find(t, l, "LSpecific;")
	target, err := l.Select(specific, f)
	testenv.Check(t, err)
	if target.String() != "LJ;->f()V" || specific.ITableEntry(f).Target.Get() != target {
		t.Errorf("selected %v, and cached %v", target, specific.ITableEntry(f).Target.Get())
	}
	_, err = l.Select(find(t, l, "LConflict;"), f)
	wantThrow(t, err, request.IncompatibleClassChangeError)
}

func TestSmallFieldsFillTheGapAfterASuperclass(t *testing.T) {
	l := linkertest.New(t, class("LA;", object, ".field a:B")+
		class("LB;", "LA;", ".field b:B", ".field c:S", ".field d:J", ".field e:LA;"))
	c := find(t, l, "LB;")
	for name, want := range map[string]uint32{"b": 9, "c": 10, "e": 12, "d": 16} {
		if got := c.DeclaredField(name).Offset; got != want {
			t.Errorf("%s is at %d, want %d", name, got, want)
		}
	}
	if c.InstanceSize != 24 || c.RefMask != 1<<(12/4) {
		t.Errorf("size %d, references %b", c.InstanceSize, c.RefMask)
	}
}

func TestAClassThatFailsToLinkStaysInvisible(t *testing.T) {
	l := linkertest.New(t, class("LOrphan;", "LGone;")+
		class("LA;", object, "public final f()V")+class("LB;", "LA;", "public f()V"))
	for name, want := range map[string]string{"LOrphan;": request.NoClassDefFoundError, "LB;": request.LinkageError} {
		for range 2 {
			_, err := l.FindClass(l.AppLoader(), name)
			wantThrow(t, err, want)
		}
		if l.PeekClass(l.AppLoader(), name) != nil {
			t.Errorf("%s is visible", name)
		}
	}
}

func TestProvidersAreAskedInOrder(t *testing.T) {
	l := linkertest.New(t, class("LBoth;", object)+class("LOwn;", object)+class("LChild;", "LParent;"))
	add := func(stage linker.Stage, loader *mirror.Loader, source string) *mirror.DexCache {
		cache := l.OpenDex(loader, linkertest.Dex(t, source))
		l.AddProvider(stage, func(descriptor string) (*mirror.Class, error) { return l.DefineFrom(cache, descriptor) })
		return cache
	}
	supertypes := add(linker.StageSupertype, l.AppLoader(), class("LParent;", object)+class("LSpare;", object))
	fallback := add(linker.StageFallback, l.AppLoader(), class("LOwn;", object)+class("LSpare;", object))
	framework := add(linker.StageBoot, l.BootLoader(), class("LBoth;", object))

	if find(t, l, "LBoth;").Dex.Get() != framework {
		t.Error("the class path came before boot code")
	}
	if find(t, l, "LOwn;").Dex.Get() == fallback {
		t.Error("a fallback came before the class path")
	}
	if find(t, l, "LSpare;").Dex.Get() != fallback {
		t.Error("the fallback was passed over")
	}
	_, err := l.FindClass(l.AppLoader(), "LParent;")
	wantThrow(t, err, request.NoClassDefFoundError)
	if find(t, l, "LChild;").Super.Must().Dex.Get() != supertypes {
		t.Error("the supertype was not provided")
	}
	_, err = l.BootClass("LSpare;")
	wantThrow(t, err, request.NoClassDefFoundError)
}

func TestLoadersThatShareAMethodMustAgreeOnItsTypes(t *testing.T) {
	l := linkertest.New(t, class("LT;", object)+class("LBase;", object, "public take(LT;)V"))
	other := l.NewLoader()
	l.AddToPath(other, linkertest.Dex(t, class("LT;", object)+class("LDerived;", "LBase;", "public take(LT;)V")))

	_, err := l.LoadOwn(other, "LDerived;")
	if _, asksJava := errors.AsType[*request.Call](err); !asksJava {
		t.Fatalf("the loader was not asked for the superclass: %v", err)
	}
	testenv.Check(t, l.Record(other, find(t, l, "LBase;")))
	_, err = l.LoadOwn(other, "LDerived;")
	testenv.Check(t, err)

	testenv.Check(t, l.Record(other, l.Known.Object))
	shared := find(t, l, "LT;")
	_, err = l.LoadOwn(other, "LT;")
	wantThrow(t, err, request.LinkageError)
	testenv.Check(t, l.Record(other, shared))
}

func TestOnlyAnInitialiserNeedsJava(t *testing.T) {
	l := linkertest.New(t, class("LPlain;", object, ".field static n:I = 7")+
		class("LBusy;", object, "static constructor <clinit>()V"))
	plain := find(t, l, "LPlain;")
	testenv.Check(t, l.EnsureInitialized(plain))
	n := *mirror.FieldAt[int32](plain.AsObject(), plain.DeclaredField("n").Offset)
	if !plain.IsInitialized() || n != 7 {
		t.Errorf("status %d, n = %d", plain.Status, n)
	}
	call, ok := errors.AsType[*request.Call](l.EnsureInitialized(find(t, l, "LBusy;")))
	if !ok || !wellknown.LinkerInitialize.Is(call.Method) {
		t.Errorf("asked for %v", call)
	}
}
