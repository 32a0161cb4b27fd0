package tests

import (
	"net"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

// expectOutcomes runs a program of testdata, and checks its lines as testenv.CheckOutcomes does.
func expectOutcomes(t *testing.T, folder string, job engines.Job, want map[string]string) {
	t.Helper()
	classes := testenv.Javac(t, "testdata/"+folder, "--add-exports", "java.base/jdk.internal.misc=ALL-UNNAMED")
	job.Files = []engines.File{dexClasses(t, classes)}
	onEachEngine(t, func(t *testing.T, engine string) {
		got := run(t, engine, job)
		if got.Failure != "" || got.ExitCode != 0 {
			t.Errorf("status %d: %s%s", got.ExitCode, got.Failure, tail(got.Stderr))
		}
		testenv.CheckOutcomes(t, got.Stdout, want)
	})
}

func TestAProgramReachesNothingOfTheHost(t *testing.T) {
	file := filepath.Join(t.TempDir(), "secret")
	testenv.Check(t, os.WriteFile(file, []byte("secret"), 0o644))
	t.Setenv("SECRET", "secret")
	listener := testenv.Must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)

	const noNetwork = "Exception: dextab gives programs no network"
	expectOutcomes(t, "outside", engines.Job{Args: []string{file, port}}, map[string]string{
		"read":                 "java.io.FileNotFoundException: " + file + " (No such file or directory)",
		"write":                "java.nio.file.NoSuchFileException",
		"delete":               "false",
		"file URL":             "java.io.FileNotFoundException",
		"socket":               "java.net.Socket" + noNetwork,
		"channel":              "java.net.Socket" + noNetwork,
		"asynchronous channel": "java.io.IO" + noNetwork,
		"server":               "java.net.Socket" + noNetwork,
		"datagram":             "java.net.Socket" + noNetwork,
		"selector":             "java.io.IO" + noNetwork,
		"http":                 "java.net.Socket" + noNetwork,
		"name":                 "localhost/127.0.0.1",
		"process":              `java.io.IOException: Cannot run program "rm": dextab lets no program start a process`,
		"environment":          "{} null",
		"library by name": "java.lang.UnsatisfiedLinkError: no absent in java.library.path: " +
			"dextab loads no native libraries",
		"library by path": "java.lang.UnsatisfiedLinkError",
	})

	if got := testenv.Text(t, file); got != "secret" {
		t.Errorf("the file holds %q", got)
	}
	testenv.Check(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
	if _, err := listener.Accept(); err == nil {
		t.Error("the program connected")
	}
	testenv.Check(t, listener.Close())
}

func TestUnsafeAndInternalsAreConfined(t *testing.T) {
	const refused = "java.lang.SecurityException: "
	want := map[string]string{
		"own fields":                "7 text true 9",
		"elements":                  "72623859790382856 b",
		"allocated":                 "-2 5",
		"library fields":            refused + "the fields of java.lang.Integer are internal to the class library",
		"own instance":              "0",
		"header":                    refused + "this Main$Own has no int at offset 0",
		"reference as int":          refused + "this Main$Own has no int",
		"int as reference":          refused + "this Main$Own has no reference",
		"wrong field type":          refused + "a java.lang.Integer cannot be stored as a java.lang.String",
		"wrong element type":        refused + "a java.lang.Integer cannot be stored",
		"array length":              refused + "this byte[] has no int",
		"past the array":            refused + "this byte[] has no long",
		"far offset":                refused + "this byte[] has no byte",
		"copy past the array":       refused + "9 bytes at offset",
		"past the block":            refused + "8 bytes at address",
		"freed":                     refused + "1 bytes at address",
		"freed twice":               refused + "address",
		"heap address":              refused + "4 bytes at address 0x2000000",
		"reference in a block":      refused + "a reference can be only in an object",
		"too much":                  "java.lang.OutOfMemoryError",
		"library field":             refused + "java.lang.String.value is internal",
		"library static":            refused + "java.lang.invoke.MethodHandles$Lookup.IMPL_LOOKUP is internal",
		"library instance":          refused + "java.lang.String belongs to the class library",
		"library constructor":       refused + "private java.lang.invoke.MethodHandles$Lookup",
		"linking":                   "java.lang.IllegalAccessError",
		"reflection":                "java.lang.IllegalAccessException",
		"setAccessible":             "java.lang.reflect.InaccessibleObjectException",
		"through a proxy":           "java.lang.IllegalAccessException",
		"method handle":             "java.lang.IllegalAccessException",
		"private lookup":            "java.lang.IllegalAccessException",
		"lookup in an open package": "java.lang.IllegalAccessException: sun.misc.Unsafe belongs to the class library",
		"own lookup":                "class Main$Own",
		"bean call":                 "4",
		"through a bean":            "java.lang.UnsupportedOperationException: invocation not supported",
		"own native":                "java.lang.UnsatisfiedLinkError",
	}
	for _, tier := range []dextab.Tier{dextab.Interp, dextab.JIT} {
		t.Run(string(tier), func(t *testing.T) {
			expectOutcomes(t, "confinement", engines.Job{Tier: tier, HeapLimit: 32 << 20}, want)
		})
	}
}

func TestMemorySegmentsAreConfined(t *testing.T) {
	const refused = "java.lang.SecurityException: "
	const noLibrary = "absent: dextab loads no native libraries"
	want := map[string]string{
		"own address":         "42",
		"null":                refused + "8 bytes at address 0x0 ",
		"heap address":        refused + "8 bytes at address 0x2000000 ",
		"past the block":      refused + "8 bytes at address",
		"address from memory": refused + "8 bytes at address 0x2000000 ",
		"freed":               refused + "8 bytes at address",
		"fill":                refused,
		"copy":                refused,
		"mismatch":            refused,
		"string":              refused,
		"buffer":              refused,
		"atomic":              refused,
		"larger array":        "java.lang.UnsupportedOperationException: Not a native segment",
		"linker":              "java.lang.UnsupportedOperationException: dextab lets no program call native code",
		"library by name":     "java.lang.IllegalArgumentException: Cannot open library: " + noLibrary,
		"library by path":     "java.lang.IllegalArgumentException: Cannot open library: /" + noLibrary,
		"loaded symbol":       "Optional.empty",
		"garbage":             "fits",
		"huge":                "java.lang.OutOfMemoryError",
		"too much":            "java.lang.OutOfMemoryError",
		"after closing":       "fits",
	}
	for _, tier := range []dextab.Tier{dextab.Interp, dextab.JIT} {
		t.Run(string(tier), func(t *testing.T) {
			expectOutcomes(t, "segments", engines.Job{Tier: tier, HeapLimit: 32 << 20}, want)
		})
	}
}
