package dextab_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/pprof"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// testedEngines is both engines; with -short, only the native one.
func testedEngines() []dextab.Engine {
	if testing.Short() {
		return []dextab.Engine{dextab.Native}
	}
	return []dextab.Engine{dextab.Native, dextab.Wasm}
}

// onBothEngines gives test a runtime of each of testedEngines.
func onBothEngines(t *testing.T, test func(t *testing.T, runtime *dextab.Runtime)) {
	t.Helper()
	for _, engine := range testedEngines() {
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
		public static void main(String[] a) throws Exception {
			System.out.print(++runs + new String(System.in.readAllBytes()));
		}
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
				stdin := iotest.OneByteReader(strings.NewReader(input))
				_, err := runtime.Run(t.Context(), dextab.Program{Stdin: stdin, Stdout: &stdout})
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
			program := dextab.Program{Args: []string{awaited}, Stdin: stdin, Stdout: stdout}
			if _, err := runtime.Run(ctx, program); !errors.Is(err, cause) {
				t.Errorf("%s: got %v", awaited, err)
			}
			cancel(silent.Close())
		}
	})
}

// Run it with -race too. Each runtime compiles, collects and calls back into Go at the same time as the others.
func TestRuntimesAreIndependentAndParallel(t *testing.T) {
	const source = `class Counter {
		static int total;
		static native int step();
		static int add(int times) {
			var kept = new java.util.HashMap<Integer, String>();
			for (int i = 0; i < times; i++) kept.put(i % 100, "n" + i);
			System.gc();
			return total += step() * kept.size();
		}
	}`
	var runtimes sync.WaitGroup
	for i, engine := range slices.Repeat(testedEngines(), 3) {
		runtimes.Go(func() {
			runtime := testenv.Must(dextab.New(t.Context(), dextab.Options{Engine: engine}))
			runtime.LoadBytes("Counter.java", []byte(source))
			session := replacing(t, runtime, map[string]any{"Counter.step": func() int { return i }})
			for turn := 1; turn <= 3; turn++ {
				got, err := session.Call(t.Context(), "Counter.add", 20_000)
				if got != int32(100*i*turn) || err != nil {
					t.Errorf("%s, runtime %d, call %d: got %v, %v", engine, i, turn, got, err)
				}
			}
			err := runtime.Close()
			_, closed := session.Call(t.Context(), "Counter.add", 1)
			if err != nil || !errors.Is(closed, dextab.ErrClosed) {
				t.Errorf("closing gave %v, and then a call %v", err, closed)
			}
		})
	}
	runtimes.Wait()
}

// Compressing these bytes would take minutes.
func TestAVMStopsInsideALongNative(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main { public static void main(String[] a) {
		byte[] hard = new byte[64 << 20];
		new java.util.Random(1).nextBytes(hard);
		for (int i = 0; i < hard.length; i++) hard[i] &= 1;
		var deflater = new java.util.zip.Deflater(9);
		deflater.setInput(hard);
		System.out.println("ready");
		deflater.deflate(new byte[hard.length]);
	} }`)
	onBothEngines(t, func(t *testing.T, runtime *dextab.Runtime) {
		testenv.Check(t, runtime.Load(classes))
		ctx, cancel := context.WithCancel(t.Context())
		stdout := writerFunc(func([]byte) { time.AfterFunc(100*time.Millisecond, cancel) })
		if _, err := runtime.Run(ctx, dextab.Program{Stdout: stdout}); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		for deadline := time.Now().Add(20 * time.Second); anyVMRuns(); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the VM is still at work")
			}
		}
	})
}

func anyVMRuns() bool {
	var stacks strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1) // A builder never fails.
	return strings.Contains(stacks.String(), "dextab.supervise")
}

func TestErrorsInSourceAreOfOneType(t *testing.T) {
	for name, source := range map[string]string{
		"Bad.java":  "class Bad {\n int n = \"\"; }",
		"Bad.smali": ".class LBad;\n.supper",
	} {
		runtime, ctx := testenv.Must(dextab.New(t.Context(), dextab.Options{})), t.Context()
		runtime.LoadBytes(name, []byte(source))
		var stderr strings.Builder
		_, open := runtime.Open(ctx, dextab.SessionOptions{Stderr: &stderr})
		_, verify := runtime.Verify(ctx, &stderr)
		_, compile := runtime.CompileMethods(ctx, dextab.CompileOptions{ISA: "wasm"}, nil, &stderr)
		_, precompile := runtime.Precompile(ctx, dextab.PrecompileOptions{Stderr: &stderr})
		for i, err := range []error{open, verify, compile, precompile} {
			bad, ok := errors.AsType[*dextab.SourceError](err)
			if !ok || bad.Diagnostics[0].Line != 2 || stderr.String() != strings.Repeat(bad.Text, 4) {
				t.Errorf("%s, method %d: got %v, and stderr %q", name, i, err, &stderr)
			}
		}
		testenv.Check(t, runtime.Close())
	}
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
