package engines

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// ARM64 is the native engine built for linux/arm64, under qemu-aarch64. It is too slow to be among All.
const ARM64 = "arm64"

// emulator builds the command job when it is first needed.
type emulator struct {
	once     sync.Once
	dir      string
	buildErr error
}

func (e *emulator) program() (string, error) {
	e.once.Do(func() {
		e.dir, e.buildErr = os.MkdirTemp("", "dextab-arm64")
		if e.buildErr != nil {
			return
		}
		build := exec.Command("go", "build", "-o", e.dir, "github.com/dextab/dextab/tests/engines/job")
		build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			e.buildErr = fmt.Errorf("building for arm64: %w\n%s", err, output)
		}
	})
	return filepath.Join(e.dir, "job"), e.buildErr
}

func (e *emulator) run(ctx context.Context, job Job) (outcome Outcome, err error) {
	program, buildErr := e.program()
	request, err := json.Marshal(job)
	if err := errors.Join(buildErr, err); err != nil {
		return outcome, err
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "qemu-aarch64", program)
	cmd.Stdin = bytes.NewReader(request)
	cmd.Stderr = &stderr
	endWithParent(cmd)
	answer, err := cmd.Output()
	if err != nil {
		return outcome, fmt.Errorf("qemu-aarch64: %w\n%s", err, &stderr)
	}
	err = json.Unmarshal(answer, &outcome)
	return outcome, err
}

func (e *emulator) close() error { return os.RemoveAll(e.dir) }
