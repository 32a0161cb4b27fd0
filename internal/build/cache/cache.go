// Package cache keeps folders that are slow to build in the user's cache directory.
//
// An entry is named by a hash of everything it was built from, so it is never stale, and it
// appears by one rename, so it is never seen half-written. The checksums of its files lie beside
// it, and an entry that does not match them is built again. Each kind keeps a bounded number of
// entries; the least recently used go first.
package cache

import (
	"crypto/sha256"
	"encoding/hex"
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
	sumsSuffix    = ".sums"
	// layout is part of every entry's name, so that builds which lay entries out differently can share a cache.
	layout = "2"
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

// Dir returns the entry for key. If there is none, or it is damaged, build fills an empty folder
// that becomes the entry. Processes that want the same entry wait for the one that builds it.
func (k Kind) Dir(key string, build func(dir string) error) (string, error) {
	return k.dir(key, everyByte, build)
}

// LargeDir is Dir for an entry that is too large to read at each use. It reads only the files
// whose size or time has changed, so the caller should read the others through a Folder.
func (k Kind) LargeDir(key string, build func(dir string) error) (string, error) {
	return k.dir(key, changedFiles, build)
}

// Entries lists the entries that there are now. Any may be damaged, or go at any time.
func (k Kind) Entries() (dirs []string) {
	root, err := Root()
	if err != nil {
		return nil
	}
	listing, _ := os.ReadDir(filepath.Join(root, k.Name))
	for _, item := range listing {
		if item.IsDir() && !strings.HasPrefix(item.Name(), partialPrefix) {
			dirs = append(dirs, filepath.Join(root, k.Name, item.Name()))
		}
	}
	return dirs
}

func (k Kind) dir(key string, how scrutiny, build func(dir string) error) (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	parent := filepath.Join(root, k.Name)
	entry := filepath.Join(parent, Key(layout, key))
	if use(entry, how) {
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
	if use(entry, how) {
		return entry, nil
	}
	if err := replace(entry, build); err != nil {
		return "", err
	}
	k.evict(parent)
	return entry, nil
}

// use reports whether the entry is whole, and records its use where the cache is writable.
func use(entry string, how scrutiny) bool {
	now := time.Now()
	_ = os.Chtimes(entry, now, now)
	return isWhole(entry, how)
}

// replace builds an entry, in place of whatever is there. The caller holds its lock.
func replace(entry string, build func(dir string) error) error {
	partial, err := os.MkdirTemp(filepath.Dir(entry), partialPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(partial) }() // What is left, evict removes.
	if err := build(partial); err != nil {
		return err
	}
	if err := os.RemoveAll(entry); err != nil {
		return err
	}
	if err := writeSums(entry+sumsSuffix, partial); err != nil {
		return err
	}
	return os.Rename(partial, entry)
}

// evict is best effort: what it cannot remove now, a later build removes.
func (k Kind) evict(parent string) {
	listing, _ := os.ReadDir(parent)
	var entries []os.FileInfo
	for _, item := range listing {
		if !item.IsDir() {
			continue // Two in three are locks and sums, and asking about each costs a system call.
		}
		if info, err := item.Info(); err == nil {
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
				_ = os.Remove(path + sumsSuffix)
			}
		}
	}
}
