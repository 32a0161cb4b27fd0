// Package cache keeps folders that are slow to build in the user's cache directory.
//
// An entry is named by a hash of everything it was built from, so it is never stale, and it
// appears by one rename, so it is never seen half-written. Each kind keeps a bounded number of
// entries; the least recently used go first.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// RootVariable names the environment variable that moves the cache.
const RootVariable = "DEXTAB_CACHE"

const (
	partialPrefix = "partial-"
	lockSuffix    = ".lock"
	// An entry used this recently is never evicted, because a process may still be reading it.
	gracePeriod = time.Hour
)

// Root returns the folder that holds every cache.
func Root() (string, error) {
	if dir := os.Getenv(RootVariable); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no cache folder (set %s): %w", RootVariable, err)
	}
	return filepath.Join(dir, "dextab"), nil
}

// Key hashes the inputs of an entry.
func Key(inputs ...string) string {
	h := sha256.New()
	for _, input := range inputs {
		_, _ = fmt.Fprintf(h, "%d:%s", len(input), input) // A hash never fails.
	}
	return hex.EncodeToString(h.Sum(nil)[:12])
}

// Kind is a family of entries that share a bound.
type Kind struct {
	Name string
	Keep int // how many entries outlive the grace period
}

// Dir returns the entry for key. If there is none, build fills an empty folder that becomes the
// entry. Processes that want the same entry wait for the one that builds it.
func (k Kind) Dir(key string, build func(dir string) error) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	parent := filepath.Join(root, k.Name)
	entry := filepath.Join(parent, key)
	if touch(entry) {
		return entry, nil
	}
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return "", err
	}
	unlock, err := lock(entry + lockSuffix)
	if err != nil {
		return "", err
	}
	defer unlock()
	if touch(entry) {
		return entry, nil
	}
	partial, err := os.MkdirTemp(parent, partialPrefix)
	if err != nil {
		return "", err
	}
	if err = build(partial); err == nil {
		err = os.Rename(partial, entry)
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(partial))
	}
	k.evict(parent)
	return entry, nil
}

// touch reports whether the entry exists, and records its use where the cache is writable.
func touch(entry string) bool {
	now := time.Now()
	_ = os.Chtimes(entry, now, now)
	_, err := os.Stat(entry)
	return err == nil
}

// evict is best effort: what it cannot remove now, a later build removes.
func (k Kind) evict(parent string) {
	listing, _ := os.ReadDir(parent)
	var entries []os.FileInfo
	for _, item := range listing {
		if info, err := item.Info(); err == nil && info.IsDir() {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, info := range entries {
		unwanted := i >= k.Keep || strings.HasPrefix(info.Name(), partialPrefix)
		if unwanted && time.Since(info.ModTime()) > gracePeriod {
			// The rename keeps an interrupted removal from leaving half an entry.
			path, doomed := filepath.Join(parent, info.Name()), filepath.Join(parent, partialPrefix+info.Name())
			if os.Rename(path, doomed) == nil {
				_ = os.RemoveAll(doomed)
				_ = os.Remove(path + lockSuffix)
			}
		}
	}
}

// WriteFile replaces a file by one rename, so that it is never seen half-written.
func WriteFile(path string, data []byte, mode os.FileMode) error {
	partial, err := os.CreateTemp(filepath.Dir(path), partialPrefix)
	if err != nil {
		return err
	}
	_, err = partial.Write(data)
	if err = errors.Join(err, partial.Chmod(mode), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(partial.Name()))
	}
	return nil
}
