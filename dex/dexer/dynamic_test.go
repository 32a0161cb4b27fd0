package dexer_test

import (
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/internal/testenv"
)

// javac does not write these features in every form, so the tests put bytecode
// into the native methods of a compiled class.

type constant = classfile.Constant

func implement(c *classfile.Class, name, bytecode string, pool ...constant) {
	for _, m := range c.Methods {
		if m.Name == name {
			m.Access &^= dex.AccNative
			m.Code = &classfile.Code{MaxLocals: 2, Bytecode: bytecode, Pool: pool}
		}
	}
}

func text(s string) *constant { return &constant{Tag: classfile.TagString, Name: s} }

func static(class, name, typ string) *constant {
	return &constant{
		Tag:   classfile.TagMethodHandle,
		Kind:  classfile.RefInvokeStatic,
		Class: class,
		Name:  name,
		Type:  typ,
	}
}

func dynamic(tag classfile.Tag, name, typ string, bootstrap *constant, args ...*constant) *constant {
	return &constant{Tag: tag, Name: name, Type: typ, Bootstrap: &classfile.Bootstrap{Method: bootstrap, Args: args}}
}

func TestPatternSwitches(t *testing.T) {
	main := parseFolder(t, testenv.JavacSource(t, `import java.util.concurrent.TimeUnit;
public class Main {
    static native int byType(Object o, int restart);
    static native int byName(TimeUnit u, int restart);
    public static void main(String[] args) {
        Object[] all = {null, "a", "b", 65, 'A', (byte) 65, 66, TimeUnit.DAYS, TimeUnit.HOURS, new int[0], 1.5};
        for (Object o : all)
            System.out.print(byType(o, 0) + " ");
        System.out.println(byType("a", 1) + " " + byType("a", 5) + " " + byType(65, 6));
        System.out.print(byName(null, 0) + " " + byName(TimeUnit.DAYS, 0) + " ");
        System.out.println(byName(TimeUnit.DAYS, 1) + " " + byName(TimeUnit.HOURS, 0));
    }
}`))[0]
	const bootstraps, unit = "Ljava/lang/runtime/SwitchBootstraps;", "Ljava/util/concurrent/TimeUnit;"
	class := func(name string) *constant { return &constant{Tag: classfile.TagClass, Class: name} }
	made := func(by string, args ...*constant) *constant {
		invoke := static("Ljava/lang/invoke/ConstantBootstraps;", "invoke", "()V")
		args = append([]*constant{static(by, "of", "()V")}, args...)
		return dynamic(classfile.TagDynamic, "invoke", by, invoke, args...)
	}
	unitClass := made("Ljava/lang/constant/ClassDesc;", text("java.util.concurrent.TimeUnit"))
	days := made("Ljava/lang/Enum$EnumDesc;", unitClass, text("DAYS"))
	const call = "\x2a\x1b\xba\x00\x00\x00\x00\xac" // aload_0, iload_1, invokedynamic, ireturn
	byType := dynamic(classfile.TagInvokeDynamic, "typeSwitch", "(Ljava/lang/Object;I)I",
		static(bootstraps, "typeSwitch", "()V"),
		text("a"), &constant{Tag: classfile.TagInt, Bits: 65}, days,
		class("[I"), class("Ljava/lang/String;"), class("Ljava/lang/Integer;"))
	byName := dynamic(classfile.TagInvokeDynamic, "enumSwitch", "("+unit+"I)I",
		static(bootstraps, "enumSwitch", "()V"),
		text("DAYS"), text("NONE"), class(unit))
	implement(main, "byType", call, *byType)
	implement(main, "byName", call, *byName)
	if got, want := run(t, convert(t, main)), "-1 0 4 1 1 1 5 2 6 3 6 4 6 6\n-1 0 2 2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestDynamicConstants(t *testing.T) {
	main := parseFolder(t, testenv.JavacSource(t, `import java.lang.invoke.*;
public class Main {
    static native Object text();
    static native long number();
    static native Object failing();
    static native Object site();
    private static Object make(MethodHandles.Lookup lookup, String name, Class<?> type, Object... args) {
        System.out.println(lookup + " " + name + " " + type + " " + java.util.Arrays.toString(args));
        if (name.equals("bad")) throw new IllegalStateException();
        return type == long.class ? (Object) 42L : new StringBuilder(name);
    }
    private static CallSite link(MethodHandles.Lookup lookup, String name, MethodType type, long n) {
        return new ConstantCallSite(MethodHandles.constant(Object.class, name + n));
    }
    public static void main(String[] args) {
        System.out.println("start");
        System.out.println((text() == text()) + " " + number() + " " + site());
        for (int i = 0; i < 2; i++)
            try { failing(); } catch (BootstrapMethodError e) { System.out.println("failed"); }
    }
}`))[0]
	bootstrap := func(name string) *constant {
		for _, m := range main.Methods {
			if m.Name == name {
				return static(main.Name, name, m.Type)
			}
		}
		return nil
	}
	const object = "Ljava/lang/Object;"
	pool := make(classfile.Pool, 4)
	pool[0] = *dynamic(classfile.TagDynamic, "n", "J", bootstrap("make"))
	pool[1] = *dynamic(classfile.TagDynamic, "t", object, bootstrap("make"), text("x"), &pool[0])
	pool[2] = *dynamic(classfile.TagDynamic, "bad", object, bootstrap("make"))
	pool[3] = *dynamic(classfile.TagInvokeDynamic, "site", "()"+object, bootstrap("link"), &pool[0])
	implement(main, "number", "\x14\x00\x00\xad", pool...)
	implement(main, "text", "\x12\x01\xb0", pool...)
	implement(main, "failing", "\x12\x02\xb0", pool...)
	implement(main, "site", "\xba\x00\x03\x00\x00\xb0", pool...)
	want := "start\nMain n long []\nMain t class java.lang.Object [x, 42]\ntrue 42 site42\n" +
		"Main bad class java.lang.Object []\nfailed\nfailed\n"
	if got := run(t, convert(t, main)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadBytecodeIsRefusedByName(t *testing.T) {
	// Each subroutine calls the next twice, so there would be 2^40 copies of the last.
	doubling := "\xa8\x00\x04\xb1"
	for range 40 {
		doubling += "\x4b\xa8\x00\x08\xa8\x00\x05\xa9\x00"
	}
	for cause, bytecode := range map[string]string{
		"a subroutine calls itself":   "\xa8\x00\x04\xb1\x4b\xa8\xff\xff\xa9\x00",
		"too complex":                 doubling + "\x4b\xa9\x00",
		"the stack is empty":          "\xb0",
		"the stack has a reference":   "\x01\xac",
		"splits a long":               "\x09\x57\xb1",
		"runs off the end":            "\x00",
		"local 7 is out of range":     "\x15\x07\xac",
		"where no instruction starts": "\xa7\x00\x01",
		"cut short":                   "\x11\x00",
		"unknown opcode 254":          "\xfe",
		"constant 1 is of the wrong":  "\x12\x01\xb0",
		"paths join":                  "\x03\x99\x00\x04\x03\xb1",
	} {
		method := &classfile.Method{Name: "m", Type: "()V", Access: dex.AccStatic}
		class := &classfile.Class{Name: "LBad;", Methods: []*classfile.Method{method}}
		implement(class, "m", bytecode)
		_, err := dexer.Convert(class)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "LBad;->m()V: ") {
			t.Errorf("want an error with %q, got %v", cause, err)
		}
	}
}
