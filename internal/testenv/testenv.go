// Package testenv gives tests their inputs and oracles: the JDK, javac's and D8's output, real
// APKs and the public dex files. Whatever is slow to make is cached by content outside the
// checkout, so treat every returned path as read-only.
package testenv

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/dextab/dextab/internal/build/jdk"
)

// Every test, and every command that it starts, fails on a fault in the compiler and shows Go's
// stack. Its programs see one time zone on any machine.
func init() {
	if err := errors.Join(os.Setenv("DEXTAB_DEBUG", "1"), os.Setenv("TZ", "UTC")); err != nil {
		panic(err)
	}
}

// Root returns the checkout that holds the working directory.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the working directory is outside the checkout")
	return ""
}

// Shared returns a path under ../shared, such as Shared(t, "dexfiles"), or skips the test.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.Join(elem...))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("needs ../shared/%s beside the checkout", filepath.Join(elem...))
	}
	return path
}

// JDK returns the JDK that the library is built from, whose HotSpot is the oracle.
func JDK(t testing.TB) jdk.JDK {
	t.Helper()
	j, err := jdk.Find()
	if err != nil {
		t.Fatal(err)
	}
	return j
}

// Tool returns the path of an oracle such as dexdump. `make setup` installs them all, so a
// missing one fails the test.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%v: run `make setup`", err)
	}
	return path
}

// run runs a command in dir and puts its output in the error.
func run(dir, name string, args ...string) error {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(name), err, output)
	}
	return nil
}
