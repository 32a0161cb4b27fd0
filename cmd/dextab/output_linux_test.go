package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.dex")
	testenv.Check(t, os.WriteFile(path, []byte("old"), 0o644))

	// A limit on the size of files fails a write as a full disk does.
	var limit syscall.Rlimit
	testenv.Check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	testenv.Check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := writeOutput(path, make([]byte, 2<<20), 0o644)
	testenv.Check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	if err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v", err)
	}
	left := testenv.Must(os.ReadDir(filepath.Dir(path)))
	if text := testenv.Must(os.ReadFile(path)); string(text) != "old" || len(left) != 1 {
		t.Errorf("the file has %d bytes, and the folder holds %v", len(text), left)
	}
}

func TestLinksAndPermissionsStay(t *testing.T) {
	t.Chdir(t.TempDir())
	testenv.Check(t, os.WriteFile("real", []byte("old"), 0o600))
	testenv.Check(t, os.Symlink("real", "link"))
	testenv.Check(t, writeOutput("link", []byte("new"), 0o666))
	text := testenv.Must(os.ReadFile("real"))
	if mode := testenv.Must(os.Stat("link")).Mode(); string(text) != "new" || mode != 0o600 {
		t.Errorf("got %q with mode %v", text, mode)
	}
}
