package tests

import (
	"regexp"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

func program(t *testing.T, source string) []engines.File {
	t.Helper()
	return []engines.File{dexClasses(t, testenv.JavacSource(t, source))}
}

func mustMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("%q does not match %q", tail(text), pattern)
	}
}

func TestABadFileIsNamedWithItsCause(t *testing.T) {
	good := program(t, `public class Main { public static void main(String[] a) { } }`)[0].Data
	for _, bad := range []struct {
		name  string
		data  []byte
		cause string
	}{
		{"cut.dex", good[:len(good)/2], "truncated"},
		{"header.dex", good[:20], "truncated"},
		{"empty.dex", nil, "empty"},
		{"notes.dex", []byte("These are notes about a dex file, which are not one themselves.\n"), "not a"},
		{"cut.apk", []byte("PK\x03\x04 and no more"), "zip|archive"},
	} {
		t.Run(bad.name, func(t *testing.T) {
			onEachEngine(t, func(t *testing.T, engine string) {
				got := run(t, engine, engines.Job{Files: []engines.File{{Name: bad.name, Data: bad.data}}})
				mustMatch(t, got.Failure, "^"+regexp.QuoteMeta(bad.name)+".*("+bad.cause+")")
			})
		})
	}
}

func TestAnUncaughtExceptionGetsAStackTrace(t *testing.T) {
	files := program(t, `public class Main {
		static int divide(int n) { return 1 / n; }
		public static void main(String[] a) {
			System.out.println("before");
			divide(a.length);
		}
	}`)
	onEachEngine(t, func(t *testing.T, engine string) {
		for _, tier := range tiers {
			got := run(t, engine, engines.Job{Files: files, Tier: tier})
			expect(t, got, "before\n", 1)
			const want = "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n" +
				"\tat Main.divide(Main.java:2)\n" +
				"\tat Main.main(Main.java:5)\n"
			if got.Stderr != want {
				t.Errorf("%s: stderr is\n%s", tier, got.Stderr)
			}
		}
	})
}

func TestAnUnboundNativeThrows(t *testing.T) {
	files := program(t, `public class Main {
		static native int secret();
		public static void main(String[] a) { secret(); }
	}`)
	onEachEngine(t, func(t *testing.T, engine string) {
		got := run(t, engine, engines.Job{Files: files})
		expect(t, got, "", 1)
		mustMatch(t, got.Stderr, `java\.lang\.UnsatisfiedLinkError: .*secret`)
	})
}

func TestTheMainClassIsChosenOrListed(t *testing.T) {
	files := program(t, `public class Main { public static void main(String[] a) { System.out.println("first"); } }
		class Other {
			public static void main(String[] a) {
				System.out.println(String.join("|", a));
				System.exit(7);
			}
		}`)
	onEachEngine(t, func(t *testing.T, engine string) {
		mustMatch(t, run(t, engine, engines.Job{Files: files}).Failure, `(?s)Main.*Other`)
		mustMatch(t, run(t, engine, engines.Job{Files: files, MainClass: "Absent"}).Failure, `Absent`)
		other := engines.Job{Files: files, MainClass: "Other", Args: []string{"é 😀", "", "-x"}}
		expect(t, run(t, engine, other), "é 😀||-x\n", 7)
	})
}
