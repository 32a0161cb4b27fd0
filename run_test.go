package dextab_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// onBothEngines gives test a runtime of each engine; with -short, only the native one.
func onBothEngines(t *testing.T, test func(t *testing.T, runtime *dextab.Runtime)) {
	t.Helper()
	for _, engine := range []dextab.Engine{dextab.Native, dextab.Wasm} {
		if engine == dextab.Wasm && testing.Short() {
			continue
		}
		t.Run(string(engine), func(t *testing.T) {
			runtime, err := dextab.New(t.Context(), dextab.Options{Engine: engine})
			if err != nil {
				t.Fatal(err)
			}
			test(t, runtime)
			if err := runtime.Close(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestRunsOfAFolderAreIndependentAndParallel(t *testing.T) {
	classes := testenv.JavacSource(t, `package p.q; public class Main {
		static int runs;
		public static void main(String[] a) throws Exception { System.out.print(++runs + new String(System.in.readAllBytes())); }
	}`)
	onBothEngines(t, func(t *testing.T, runtime *dextab.Runtime) {
		if err := runtime.LoadFS(os.DirFS(classes), "."); err != nil {
			t.Fatal(err)
		}
		var runs sync.WaitGroup
		for i := range 4 {
			runs.Go(func() {
				var stdout strings.Builder
				input := fmt.Sprint(" and é ", i)
				_, err := runtime.Run(t.Context(), dextab.Program{Stdin: iotest.OneByteReader(strings.NewReader(input)), Stdout: &stdout})
				if err != nil || stdout.String() != "1"+input {
					t.Errorf("got %q, %v", &stdout, err)
				}
			})
		}
		runs.Wait()
	})
}

type writerFunc func(p []byte)

func (f writerFunc) Write(p []byte) (int, error) { f(p); return len(p), nil }

func TestARunEndsWithItsContextWhateverItWaitsFor(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main { public static void main(String[] a) throws Exception {
		System.out.println("ready");
		if (a[0].equals("input")) System.in.read(); else Thread.sleep(Long.MAX_VALUE);
	} }`)
	onBothEngines(t, func(t *testing.T, runtime *dextab.Runtime) {
		if err := runtime.Load(classes); err != nil {
			t.Fatal(err)
		}
		for _, awaited := range []string{"input", "sleep", "output"} {
			ctx, cancel := context.WithCancelCause(t.Context())
			cause := errors.New(awaited)
			stdin, silent := io.Pipe()
			stdout := writerFunc(func([]byte) {
				time.AfterFunc(100*time.Millisecond, func() { cancel(cause) })
				if awaited == "output" {
					<-t.Context().Done()
				}
			})
			if _, err := runtime.Run(ctx, dextab.Program{Args: []string{awaited}, Stdin: stdin, Stdout: stdout}); !errors.Is(err, cause) {
				t.Errorf("%s: got %v", awaited, err)
			}
			cancel(silent.Close())
		}
	})
}

func TestCloseEndsRuns(t *testing.T) {
	onBothEngines(t, func(t *testing.T, runtime *dextab.Runtime) {
		if err := runtime.LoadFS(fstest.MapFS{"Spinner.smali": {Data: []byte(spinner)}}, "Spinner.smali"); err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(200*time.Millisecond, func() { _ = runtime.Close() })
		for range 2 {
			if _, err := runtime.Run(t.Context(), dextab.Program{}); !errors.Is(err, dextab.ErrClosed) {
				t.Errorf("got %v", err)
			}
		}
	})
}
