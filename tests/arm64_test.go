package tests

import (
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

// needEmulator skips a test where engines.ARM64 is not wanted or cannot run.
func needEmulator(t *testing.T) {
	t.Helper()
	if testing.Short() || runtime.GOOS != "linux" || runtime.GOARCH == "arm64" {
		t.Skip("arm64 is emulated only in a full run, on Linux with another processor")
	}
	testenv.Tool(t, "qemu-aarch64")
}

func TestCasesOnARM64(t *testing.T) {
	needEmulator(t)
	for _, kind := range strings.Fields("lang jit gc thread") {
		dirs, err := filepath.Glob(filepath.Join("cases", kind+"-*"))
		if err != nil || len(dirs) == 0 {
			t.Fatalf("no %s cases: %v", kind, err)
		}
		for _, dir := range dirs {
			t.Run(filepath.Base(dir), func(t *testing.T) {
				t.Parallel()
				runCase(t, dir, engines.ARM64, "")
			})
		}
	}
}
