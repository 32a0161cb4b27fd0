package main

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/internal/testenv"
)

// These variables make the command's process restrict itself before it starts.
const (
	// spareAddresses is how many MiB of address space it may take beyond what Go has taken to start.
	spareAddresses = "DEXTAB_TEST_SPARE_ADDRESSES"
	noNewCode      = "DEXTAB_TEST_NO_NEW_CODE"
)

func init() {
	var err error
	if spare, _ := strconv.ParseUint(os.Getenv(spareAddresses), 10, 64); spare != 0 {
		var pages uint64
		testenv.Must(fmt.Sscan(string(testenv.Must(os.ReadFile("/proc/self/statm"))), &pages))
		limit := pages*uint64(os.Getpagesize()) + spare<<20
		err = unix.Setrlimit(unix.RLIMIT_AS, &unix.Rlimit{Cur: limit, Max: limit})
	}
	if os.Getenv(noNewCode) != "" {
		err = unix.Prctl(unix.PR_SET_MDWE, unix.PR_MDWE_REFUSE_EXEC_GAIN, 0, 0, 0)
	}
	if err != nil {
		panic(err)
	}
}

// restrictedRun runs the program that holds memory, from source, in a process that has one restriction.
type restrictedRun func(restriction, line string) (stdout, stderr string, status int)

func onEachEngineHolding(t *testing.T, test func(t *testing.T, run restrictedRun)) {
	source := testenv.Text(t, filepath.Join(testenv.Root(t), "tests/testdata/holding/Main.java"))
	for _, engine := range []string{"native", "wasm"} {
		if engine == "wasm" && testing.Short() {
			continue
		}
		t.Run(engine, func(t *testing.T) {
			args := []string{"run", "--engine", engine, "Main.java"}
			inFolderOf(t, map[string]string{"Main.java": source})
			succeed(t, args...) // This builds whatever is missing, with no restriction.
			test(t, func(restriction, line string) (string, string, int) {
				// Source that the cache has not seen makes javac run in that process too.
				testenv.Check(t, os.WriteFile("Main.java", []byte(source+"// "+rand.Text()), 0o600))
				var stdout, stderr strings.Builder
				cmd := command(t, append(args, strings.Fields(line)...)...)
				// Unlike the command, a test links the C library, which reserves 64 MiB for each thread that starts.
				cmd.Env = append(cmd.Env, restriction, "MALLOC_ARENA_MAX=1")
				cmd.Stdout = &stdout
				cmd.Stderr = &stderr
				if err := cmd.Run(); cmd.ProcessState == nil {
					t.Fatal(err)
				}
				return stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()
			})
		})
	}
}

func TestALimitOnAddressSpace(t *testing.T) {
	onEachEngineHolding(t, func(t *testing.T, run restrictedRun) {
		stdout, stderr, status := run(spareAddresses+"=1000", "-- arrays:40 whole:990 small:990 direct:990 arrays:40")
		want := "held arrays:40\nno room for whole:990\nno room for small:990\nno room for direct:990\nheld arrays:40\n"
		if stdout != want || stderr != "" || status != 0 {
			t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
		}
		stdout, stderr, status = run(spareAddresses+"=250", "--heap 64m")
		if stdout != "" || !strings.HasSuffix(stderr, "MiB (ulimit -v)\n") || status != statusUsage {
			t.Errorf("with too little: status %d, stdout %q, stderr %q", status, stdout, stderr)
		}
	})
}

func TestWithoutExecutableMemoryProgramsAreInterpreted(t *testing.T) {
	if _, err := unix.PrctlRetInt(unix.PR_GET_MDWE, 0, 0, 0, 0); err != nil {
		t.Skip("needs Linux 6.3")
	}
	onEachEngineHolding(t, func(t *testing.T, run restrictedRun) {
		stdout, stderr, status := run(noNewCode+"=1", "--tier jit -- small:1")
		warned := strings.Count(stderr, "\n") == 1 && strings.Contains(stderr, "the program is interpreted")
		if stdout != "held small:1\n" || !warned || status != 0 {
			t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
		}
	})
}
