package main

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// writeOutput is os.WriteFile by way of a new file and one rename, so that a failure such as a full
// disk leaves the old file whole. A link is followed, and a file that exists keeps its permissions
// and must allow writing.
func writeOutput(path string, data []byte, perm fs.FileMode) error {
	old, err := os.Stat(path)
	if err != nil {
		return blame(path, writeAndRename(path, data, perm, nil))
	}
	if !old.Mode().IsRegular() { // such as /dev/stdout
		return os.WriteFile(path, data, perm)
	}
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = probe.Close() // Nothing was written.
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return blame(path, writeAndRename(target, data, old.Mode().Perm(), old))
}

func writeAndRename(path string, data []byte, perm fs.FileMode, old fs.FileInfo) error {
	partial := filepath.Join(filepath.Dir(path), ".dextab-"+rand.Text())
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(perm) // This undoes the umask, where the file system has permissions.
	}
	_, err = file.Write(data)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(partial, path)
	}
	if err != nil {
		_ = os.Remove(partial) // The first error is the one to tell.
	}
	return err
}

// blame makes an error name the file that the user knows.
func blame(path string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		failed.Path = path
	}
	return err
}
