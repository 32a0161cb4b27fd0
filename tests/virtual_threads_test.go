package tests

import (
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

func crowdJob(t *testing.T, args ...string) engines.Job {
	t.Helper()
	return engines.Job{Files: []engines.File{dexClasses(t, testenv.Javac(t, "testdata/crowd"))}, Args: args}
}

func TestAHundredThousandVirtualThreadsSleepAtOnce(t *testing.T) {
	job := crowdJob(t, "sleep", "100000")
	job.HeapLimit = 192 << 20
	onEachEngine(t, func(t *testing.T, engine string) {
		expect(t, run(t, engine, job), "100000 slept at once\n", 0)
	})
}

func TestVirtualThreadsCountAgainstTheHeap(t *testing.T) {
	job := crowdJob(t, "flood")
	job.HeapLimit = 24 << 20
	expect(t, run(t, engines.Native, job), "recovered 8388608\n", 0)
}

func TestARunEndsInAVirtualThread(t *testing.T) {
	stopped := crowdJob(t, "spin")
	stopped.StopAfter = "spinning"
	starved := crowdJob(t, "spin")
	starved.Fuel = 5_000_000
	for failure, job := range map[string]engines.Job{engines.Stopped: stopped, dextab.ErrFuel.Error(): starved} {
		if got := run(t, engines.Native, job); got.Failure != failure {
			t.Errorf("got %q, want %q", got.Failure, failure)
		}
	}
}

func TestADeadlockOfVirtualThreadsIsReported(t *testing.T) {
	got := run(t, engines.Native, crowdJob(t, "deadlock"))
	for _, want := range []string{
		`"main" waits for the end of "two"`,
		`"two" waits to lock a java.lang.StringBuilder held by "one"` + "\n\tat Main.cross(",
		`"one" waits to lock a java.util.concurrent.atomic.AtomicInteger held by "two"`,
		`]" waits to be unparked`,
		"Virtual threads that are not shown: 90",
	} {
		if !strings.Contains(got.Stderr, want) {
			t.Errorf("the report lacks %q:\n%s", want, got.Stderr)
		}
	}
}
