package dextab_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

const replaceable = `public class Main {
	static native long sum(int[] numbers, byte small, char letter, float part, String text, byte[] bytes, Object thing);
	static long mixed() { return sum(new int[] {1, 2}, (byte) -1, 'A', 4, "four", null, new Object()); }
	static native int number(long given);
	static int guarded() { try { return number(1); } catch (Throwable e) { return -1; } }

	static long hot() {
		long total = 0;
		for (int i = 0; i < 30_000; i++) {
			total += Math.cbrt(i) + StrictMath.tanh(i) + Math.sqrt(i) + Long.bitCount(i) + System.identityHashCode("");
		}
		return total;
	}
}`

func replacing(t *testing.T, r *dextab.Runtime, replace map[string]any) *dextab.Session {
	t.Helper()
	session, err := r.Open(t.Context(), dextab.SessionOptions{Replace: replace})
	testenv.Check(t, err)
	return session
}

func TestFunctionsOfAnyTypeReplaceMethods(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *dextab.Runtime) {
		testenv.Check(t, r.Load(testenv.JavacSource(t, replaceable)))
		var seen string
		session := replacing(t, r, map[string]any{
			"Main.sum": func(
				numbers []int, small byte, letter rune, part float64, text string, bytes []byte, thing *dextab.Object,
			) int {
				seen = fmt.Sprintln(numbers, small, string(letter), part, text, bytes == nil, thing.Class)
				return 7
			},
			"Main.number": func(given int8) (int, error) {
				if given < 0 {
					return 0, errors.New("negative")
				}
				return 2 * int(given), nil
			},
		})
		got, err := session.Call(t.Context(), "Main.mixed")
		if got != int64(7) || seen != "[1 2] 255 A 4 four true java.lang.Object\n" {
			t.Errorf("got %v, %v, and the function saw %s", got, err, seen)
		}
		for given, want := range map[int]string{
			21: "42 <nil>", -1: "RuntimeException: negative", 300: "the int64 300 is no int8",
		} {
			if got := fmt.Sprintln(session.Call(t.Context(), "Main.number", given)); !strings.Contains(got, want) {
				t.Errorf("%d: got %s", given, got)
			}
		}
	})
}

func TestAFunctionThatDoesNotReturnEndsItsSession(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *dextab.Runtime) {
		testenv.Check(t, r.Load(testenv.JavacSource(t, replaceable)))
		ctx, cancel := context.WithCancel(t.Context())
		for _, c := range []struct {
			want     string
			function func(int)
		}{
			{"Main.number panicked: broken", func(int) { panic("broken") }},
			{"Main.number ended its goroutine", func(int) { runtime.Goexit() }},
			{"context canceled", func(int) { cancel(); <-t.Context().Done() }},
		} {
			session := replacing(t, r, map[string]any{"Main.number": c.function})
			if got, err := session.Call(ctx, "Main.guarded"); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, %v; want %q", got, err, c.want)
			}
		}
		cancel()
	})
}

func TestCompiledCodeCallsWhatReplacesALibraryMethod(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *dextab.Runtime) {
		testenv.Check(t, r.Load(testenv.JavacSource(t, replaceable)))
		session := replacing(t, r, map[string]any{
			"java.lang.Math.cbrt": 1, "java.lang.StrictMath.tanh": 10, "java.lang.Math.sqrt": 100,
			"java.lang.Long.bitCount": 1000, "java.lang.System.identityHashCode": 10_000,
		})
		if got, err := session.Call(t.Context(), "Main.hot"); got != int64(30_000*11_111) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

const busy = `public class Main {
	static native int slow();
	static volatile int answer;

	static int printMeanwhile() throws Exception {
		Thread waiting = new Thread(() -> answer = slow());
		waiting.start();
		Thread.sleep(1);
		System.out.print("meanwhile");
		System.out.flush();
		waiting.join();
		return answer;
	}

	static void leaveItWaiting() throws Exception {
		new Thread(() -> answer = slow()).start();
		System.in.read();
	}
}`

func TestOtherThreadsRunWhileAFunctionDoes(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *dextab.Runtime) {
		testenv.Check(t, r.Load(testenv.JavacSource(t, busy)))
		printed, stdout := io.Pipe()
		slow := func() (int, error) { return printed.Read(make([]byte, 100)) }
		options := dextab.SessionOptions{Replace: map[string]any{"Main.slow": slow}, Stdout: stdout}
		session := testenv.Must(r.Open(t.Context(), options))
		if got, err := session.Call(t.Context(), "Main.printMeanwhile"); got != int32(len("meanwhile")) {
			t.Errorf("got %v, %v", got, err)
		}
	})
}

func TestNoFunctionIsUnderWayBetweenCalls(t *testing.T) {
	onBothEngines(t, func(t *testing.T, r *dextab.Runtime) {
		testenv.Check(t, r.Load(testenv.JavacSource(t, busy)))
		stdin, keys := io.Pipe()
		var finished atomic.Bool
		slow := func() (int, error) {
			_, err := keys.Write([]byte("x")) // This lets the call come to its end.
			time.Sleep(50 * time.Millisecond)
			finished.Store(true)
			return 0, err
		}
		options := dextab.SessionOptions{Replace: map[string]any{"Main.slow": slow}, Stdin: stdin}
		session := testenv.Must(r.Open(t.Context(), options))
		if _, err := session.Call(t.Context(), "Main.leaveItWaiting"); err != nil || !finished.Load() {
			t.Errorf("the call returned before the function: %v", err)
		}
	})
}
