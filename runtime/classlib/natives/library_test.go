package natives_test

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// expectOutcomes runs a program, and checks its lines as testenv.CheckOutcomes does.
func expectOutcomes(t *testing.T, folder string, want map[string]string, args ...string) {
	t.Helper()
	host := vmtest.NewHost(t)
	classes := testenv.Javac(t, "testdata/"+folder)
	_, status := vmtest.Run(t, vm.Config{Host: host, HeapLimit: 32 << 20}, vmtest.Dex(t, classes), args...)
	if status != 0 {
		t.Fatalf("status %d: %s", status, &host.Stderr)
	}
	testenv.CheckOutcomes(t, host.Stdout.String(), want)
}

func TestDexClassLoaders(t *testing.T) {
	plugin := vmtest.Dex(t, testenv.JavacSource(t, `public class Main {
		public static class Plugin implements java.util.function.Supplier<Runnable> {
			public Runnable get() { return () -> System.out.print("lambda "); }
		}
	}`))
	expectOutcomes(t, "dexloaders", map[string]string{
		"lambda memory": "dalvik.system.InMemoryDexClassLoader",
		"lambda file":   "dalvik.system.PathClassLoader",
		"lambda zip":    "dalvik.system.DexClassLoader",
		"resource":      "note",
		"missing":       `java.lang.ClassNotFoundException: Didn't find class "Main$Plugin" on path: DexPathList`,
		"truncated":     "java.lang.ClassNotFoundException",
	}, base64.StdEncoding.EncodeToString(plugin.Data()))
}

func TestMemberIsFoundBesideOneThatNamesAMissingClass(t *testing.T) {
	classes := t.TempDir()
	if err := os.CopyFS(classes, os.DirFS(testenv.Javac(t, "testdata/missing"))); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(filepath.Join(classes, "Gone.class")); err != nil {
		t.Fatal(err)
	}
	host := vmtest.NewHost(t)
	vmtest.Run(t, vm.Config{Host: host}, vmtest.Dex(t, classes))
	if got := host.Stdout.String(); got != "own 1 inherited default 2 3 Gone Main$App.absent()\n" {
		t.Errorf("printed %q and %q", got, &host.Stderr)
	}
}

// These outcomes are HotSpot's. They cannot be a case, because D8 drops type annotations.
func TestTypeAnnotationsAndClassFiles(t *testing.T) {
	expectOutcomes(t, "types", map[string]string{
		"class":      "@Main.T(1)@Main.T(2) java.lang.Number@Main.T(3) java.lang.Object",
		"field":      "java.util.List<@Main.T(4) java.lang.String> @Main.T(5)[]",
		"method":     "@Main.T(6) int@Main.T(7) long@Main.T(8) java.lang.Exception",
		"component":  "java.util.List<@Main.T(9) java.lang.String>",
		"class file": "jrt:/java.base/java/util/List.class null cafebabe",
	})
}

func TestLauncherMessages(t *testing.T) {
	for source, want := range map[string]string{
		`class Other {}`: "Error: Could not find or load main class Main\n" +
			"Caused by: java.lang.ClassNotFoundException: Main\n",
		`public class Main {}`: "Error: Main method not found in class Main, please define the main method as:\n" +
			"   public static void main(String[] args)\n" +
			"or a JavaFX application class must extend javafx.application.Application\n",
		`public class Main { public static void main(String[] a) { throw new Error("x"); } }`: "Exception in thread " +
			"\"main\" java.lang.Error: x\n\tat Main.main(Main.java:1)\n",
	} {
		host := vmtest.NewHost(t)
		_, status := vmtest.Run(t, vm.Config{Host: host}, vmtest.Dex(t, testenv.JavacSource(t, source)))
		if status != 1 || host.Stderr.String() != want {
			t.Errorf("%s: status %d, stderr %q", source, status, &host.Stderr)
		}
	}
}

func TestPropertiesOfTheRunReachTheLibrary(t *testing.T) {
	host := vmtest.NewHost(t)
	properties := map[string]string{"user.language": "de", "user.country": "DE", "user.dir": "/tmp"}
	vmtest.Run(t, vm.Config{Host: host, Properties: properties},
		vmtest.Dex(t, testenv.JavacSource(t, `public class Main { public static void main(String[] a) {
			System.out.printf("%,.1f %s %s", 1234.5,
				new java.io.File("a").getAbsolutePath(), java.nio.file.Path.of("b").toAbsolutePath());
		} }`)))
	if got := host.Stdout.String(); got != "1.234,5 /tmp/a /tmp/b" {
		t.Errorf("printed %q and %q", got, &host.Stderr)
	}
}

func TestAHandlerCatchesOnlyItsOwnLoadersClass(t *testing.T) {
	own := vmtest.Dex(t, testenv.Javac(t, "testdata/namesakes"))
	expectOutcomes(t, "namesakes", map[string]string{
		"same loader": "caught 42", "another loader": "passed over",
		"application": "passed over", "shared through a parent": "caught 42",
	}, base64.StdEncoding.EncodeToString(own.Data()))
}
