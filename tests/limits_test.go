package tests

import (
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

const endless = `public class Main {
	public static void main(String[] a) {
		Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.print("hook")));
		System.out.println("spinning");
		while (true) {
			try {
				while (true) if (a.length > 0) System.out.print(a[0]);
			} catch (Throwable e) {
				System.err.print(e);
			} finally {
				System.err.print("finally");
			}
		}
	}
}`

func TestTheEndOfARunCannotBeCaught(t *testing.T) {
	files := program(t, endless)
	onEachEngine(t, func(t *testing.T, engine string) {
		for failure, job := range map[string]engines.Job{
			engines.Stopped:          {StopAfter: "spinning"},
			dextab.ErrFuel.Error():   {Fuel: 5_000_000},
			dextab.ErrOutput.Error(): {OutputLimit: 10_000, Args: []string{"more"}},
		} {
			for _, job.Tier = range tiers {
				job.Files = files
				got := run(t, engine, job)
				missesLimit := job.OutputLimit != 0 && len(got.Stdout) != int(job.OutputLimit)
				if got.Failure != failure || got.Stderr != "" || missesLimit {
					t.Errorf("%s: got %q, %d bytes of output and stderr %q; want %q",
						job.Tier, got.Failure, len(got.Stdout), got.Stderr, failure)
				}
			}
		}
	})
}

// The fuel is counted as time slices are, so this also shows that such a loop notices the end of its time.
func TestTheWorkOfNativesTakesFuel(t *testing.T) {
	job := engines.Job{Files: []engines.File{dexClasses(t, testenv.Javac(t, "testdata/natives"))}, Fuel: 1_500_000}
	onEachEngine(t, func(t *testing.T, engine string) {
		kinds := strings.Fields("crc arraycopy clone adler deflate inflate intern read write force setMemory")
		if engine != engines.Native {
			kinds = kinds[:2] // The natives are the same code in every engine.
		}
		for _, kind := range kinds {
			t.Run(kind, func(t *testing.T) {
				job.Args = []string{kind, "100"}
				expect(t, run(t, engine, job), "prepared\ndone\n", 0)
				job.Args = []string{kind, "2000000"}
				if got := run(t, engine, job); got.Stdout != "prepared\n" || got.Failure != dextab.ErrFuel.Error() {
					t.Errorf("got %+v", got)
				}
			})
		}
	})
}

func TestThreadsFilesAndDirectMemoryAreBounded(t *testing.T) {
	expectOutcomes(t, "limits", engines.Job{HeapLimit: 16 << 20}, map[string]string{
		"direct memory":  "java.lang.OutOfMemoryError",
		"open files":     "java.io.FileNotFoundException: /dev/null (Too many open files)",
		"bytes in files": "java.io.IOException: No space left on device",
		"threads":        "java.lang.OutOfMemoryError",
	})
}

func TestTheHeapLimitThrows(t *testing.T) {
	files := program(t, `public class Main {
		public static void main(String[] a) {
			java.util.List<long[]> kept = new java.util.ArrayList<>();
			try {
				while (kept.size() < 100) kept.add(new long[1 << 17]);
			} catch (OutOfMemoryError e) {
				boolean within = kept.size() <= 32;
				kept = null;
				System.out.println(within);
			}
		}
	}`)
	onEachEngine(t, func(t *testing.T, engine string) {
		expect(t, run(t, engine, engines.Job{Files: files, HeapLimit: 32 << 20}), "true\n", 0)
	})
}
