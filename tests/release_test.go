package tests

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// firstRelease holds what dextab 0.1.0, on Java 17, made of the Main.java there:
//
//	dextab run --profile app.prof Main.java
//	dextab compile --profile app.prof -o app.oat Main.java
//
// The zip has app.prof in it, unchanged. Its image is cut off after the seal, past which no other build reads.
const firstRelease = "testdata/release-0.1.0"

func TestCompiledFileOfTheFirstReleaseRuns(t *testing.T) {
	runtime := newObserved(t, dextab.Native, readFile(t, firstRelease+"/app.oat"))
	if stderr := runtime.expect(t, firstRelease, nil); !strings.Contains(stderr, "compiling anew") {
		t.Errorf("the run said %q", stderr)
	}
}

func TestProfileOfTheFirstReleaseIsUsedAndKept(t *testing.T) {
	archive := testenv.Must(zip.OpenReader(firstRelease + "/app.oat"))
	defer func() { _ = archive.Close() }()
	profile := &dextab.Profile{Text: string(testenv.Must(fs.ReadFile(archive, "META-INF/dextab/profile.txt")))}

	runtime := newObserved(t, dextab.Native, dexClasses(t, testenv.Javac(t, firstRelease)))
	file, compiled := runtime.precompile(t, dextab.PrecompileOptions{Profile: profile})
	again := newObserved(t, dextab.Native, file)
	again.expect(t, firstRelease, nil)
	if compiled < 100 || again.stats.PrecompiledMethods != compiled {
		t.Errorf("%d methods were compiled, and the run found %d", compiled, again.stats.PrecompiledMethods)
	}

	runtime.expect(t, firstRelease, profile)
	const gone = "Ljdk/internal/reflect/NativeMethodAccessorImpl;->invoke("
	for _, want := range []string{"LMain;->twice(I)I", gone} {
		if !strings.Contains(profile.Text, want) {
			t.Errorf("after a run, the profile lacks %s", want)
		}
	}
}
