package platform

import (
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func TestModulesThatFewProgramsUse(t *testing.T) {
	r := load(t, dextab.Options{}, testenv.Javac(t, "testdata/modules"))
	wantOutput(t, r, testenv.Text(t, "testdata/modules/expected-stdout.txt"))
}

func TestGarbageHoldsNoFiles(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		r := load(t, dextab.Options{Engine: engine}, testenv.Javac(t, "testdata/garbage"))
		wantOutput(t, r, "mappings\nstreams\nchannels\nfolders\ndeleted files\n")
	})
}

// A program can define classes in a proxy's module, so that module must get no more than the program has.
func TestAProxyOpensNothingOfTheLibrary(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main {
		public interface Leak { jdk.internal.misc.Unsafe get(); }
		public static void main(String[] a) {
			Class<?>[] leak = {Leak.class};
			var proxy = java.lang.reflect.Proxy.newProxyInstance(Main.class.getClassLoader(), leak, (p, m, x) -> null);
			System.out.print(Object.class.getModule().isExported("jdk.internal.misc", proxy.getClass().getModule()));
		} }`, "--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED")
	wantOutput(t, load(t, dextab.Options{}, classes), "false")
}

func TestUnsafeWritesOnlyTheHarmlessFieldsOfAThread(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main { public static void main(String[] a) throws Exception {
		var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
		field.setAccessible(true);
		var unsafe = (sun.misc.Unsafe) field.get(null);
		Thread self = Thread.currentThread();
		for (String name : new String[] {"parkBlocker", "name"}) {
			try {
				unsafe.putObject(self, unsafe.objectFieldOffset(Thread.class.getDeclaredField(name)), "pool");
				System.out.println(java.util.concurrent.locks.LockSupport.getBlocker(self));
			} catch (SecurityException e) {
				System.out.println(e.getMessage());
			}
		} } }`)
	wantOutput(t, load(t, dextab.Options{}, classes), "pool\njava.lang.Thread.name is internal to the class library\n")
}

func TestAMissingLibraryIsPassedOverUnlessTheProgramRecovers(t *testing.T) {
	classes := testenv.Javac(t, "testdata/libraries")
	for dexer, file := range map[string]string{"ours": classes, "d8": testenv.D8(t, classes)} {
		t.Run(dexer, func(t *testing.T) {
			s := open(t, load(t, dextab.Options{}, file), dextab.SessionOptions{})
			for _, name := range []string{
				"Plain", "InHelper", "ByPath", "Finally", "Locked", "OtherType", "Rethrows", "Wraps", "HelperThrows",
				"Exits", "SortsOut", "Resource", "Flags", "SecondTry",
			} {
				wantText(t, s, "went on", "Main.outcome", name)
			}
			for _, name := range []string{
				"Catches", "CatchesAll", "HelperCatches", "AroundFinally", "CatchesWrapped", "Counts", "Reflects",
				"CallerCatches",
			} {
				wantText(t, s, "fell back", "Main.outcome", name)
			}
			wantText(t, s, "!UnsatisfiedLinkError", "Main.load")
		})
	}
}
