package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/testenv"
)

// asCommand makes the test's own program be the command, for tests that need a process.
const asCommand = "DEXTAB_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Must(os.Executable()), args...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	return cmd
}

func openTerminal(t *testing.T) (screen, device *os.File) {
	t.Helper()
	screen = testenv.Must(os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0))
	t.Cleanup(func() { testenv.Check(t, screen.Close()) })
	testenv.Check(t, unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0))
	number := testenv.Must(unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN))
	return screen, testenv.Must(os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0))
}

func TestSignalsEndARunQuietly(t *testing.T) {
	classes := testenv.JavacSource(t, `public class Main {
		public static void main(String[] a) { System.out.println(); while (true) { } }
	}`)
	for signal, want := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		var stderr strings.Builder
		cmd := command(t, "run", classes)
		cmd.Stderr = &stderr
		stdout := testenv.Must(cmd.StdoutPipe())
		testenv.Check(t, cmd.Start())
		testenv.Must(stdout.Read(make([]byte, 1)))
		testenv.Check(t, cmd.Process.Signal(signal))
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != want || stderr.Len() > 0 {
			t.Errorf("%v: %v, stderr %q", signal, err, &stderr)
		}
	}
}

func TestATerminalShowsFirstTimeWorkAndCtrlCLeavesNothingOfIt(t *testing.T) {
	empty := t.TempDir()
	screen, device := openTerminal(t)
	cmd := command(t, "run", "Main.java")
	cmd.Env = append(cmd.Env, cache.RootVariable+"="+empty)
	cmd.Stdin = device
	cmd.Stderr = device
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	testenv.Check(t, cmd.Start())
	testenv.Check(t, device.Close())

	shown := bufio.NewReader(screen)
	if line, err := shown.ReadString(')'); !strings.HasSuffix(line, "Building the class library (first use only)") {
		t.Errorf("the terminal shows %q, %v", line, err)
	}
	testenv.Must(screen.WriteString("\x03"))
	rest, _ := io.ReadAll(shown) // It ends with an error once the command has gone.
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 || !strings.HasSuffix(string(rest), "\r\x1b[K") {
		t.Errorf("%v, and the terminal shows %q", err, rest)
	}
	if left := testenv.Must(filepath.Glob(filepath.Join(empty, "*", "partial-*"))); len(left) > 0 {
		t.Errorf("the cache holds %v", left)
	}
}
