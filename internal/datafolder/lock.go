package datafolder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

// There are two locks. The system's ends with the process, however that ends. But Node cannot take one, so a run
// also makes a file that names its process, which counts for as long as that lives.
const (
	lockName  = formatName + ".lock"
	ownerName = formatName + ".owner"
)

// patience is how long a run that is just ending is waited for.
const patience = time.Second

var errInUse = errors.New("another run is using it; end that one, or name another folder")

func lock(ctx context.Context, dir string) (release func() error, _ error) {
	waiting, cancel := context.WithTimeoutCause(ctx, patience, errInUse)
	defer cancel()
	system := flock.New(filepath.Join(dir, lockName))
	if _, err := system.TryLockContext(waiting, patience/50); err != nil {
		if waiting.Err() != nil {
			return nil, context.Cause(waiting)
		}
		return nil, err
	}
	owner := filepath.Join(dir, ownerName)
	if err := claim(owner); err != nil {
		return nil, errors.Join(err, system.Unlock())
	}
	return func() error { return errors.Join(removeIfThere(owner), system.Unlock()) }, nil
}

func claim(owner string) error {
	text, _ := os.ReadFile(owner) // It is missing unless Node has the folder, or a run was killed.
	var pid int
	if _, err := fmt.Sscanf(string(text), "node %d", &pid); err == nil && isAlive(pid) {
		return fmt.Errorf("%w (if process %d is no such run, delete %s)", errInUse, pid, ownerName)
	}
	if err := removeIfThere(owner); err != nil {
		return err
	}
	file, err := os.OpenFile(owner, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, "go %d\n", os.Getpid())
	return errors.Join(err, file.Close())
}

func removeIfThere(name string) error {
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func isAlive(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
