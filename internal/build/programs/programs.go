// Package programs keeps, in the user's cache, what dextab has worked out about the programs that
// it has run, and seals the app images that it hands out.
//
// An entry is named by the build of dextab and by its inputs, so it is never stale. It appears by
// one rename, and its reader checks it. The cache is only a help: a failure to use it is no error.
package programs

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/dextab/dextab/internal/build/cache"
)

// maxBytes bounds all entries together. The least recently used go first.
const maxBytes = 512 << 20

// secrets has one entry. It outlives its neighbours, but losing it only makes images be compiled anew.
var secrets = cache.Kind{Name: "seal", Keep: 1}

// Store is the cache of one build of dextab and its library.
type Store struct {
	Build string
	// Limit is maxBytes if it is zero.
	Limit int64
}

func (s Store) path(key string) (string, error) {
	root, err := cache.Root()
	return filepath.Join(root, "programs", cache.Key(s.Build, key)), err
}

// Get returns an entry, or nil.
func (s Store) Get(key string) []byte {
	path, err := s.path(key)
	if err != nil {
		return nil
	}
	_ = os.Chtimes(path, time.Now(), time.Now())
	data, _ := os.ReadFile(path)
	return data
}

// Put adds or replaces an entry, if it can.
func (s Store) Put(key string, data []byte) {
	path, err := s.path(key)
	// The entries are the user's programs, which are no one else's to read.
	if err == nil && os.MkdirAll(filepath.Dir(path), 0o700) == nil && writeWhole(path, data) == nil {
		s.evict(filepath.Dir(path))
	}
}

// writeWhole makes a file that only its owner can read, by one rename.
func writeWhole(path string, data []byte) error {
	partial, err := os.CreateTemp(filepath.Dir(path), "partial-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(partial.Name()) }() // After the rename there is nothing to remove.
	_, err = partial.Write(data)
	if err := errors.Join(err, partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}

func (s Store) evict(dir string) {
	listing, _ := os.ReadDir(dir)
	var entries []fs.FileInfo
	for _, item := range listing {
		if info, err := item.Info(); err == nil {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	room := s.Limit
	if room == 0 {
		room = maxBytes
	}
	for _, info := range entries {
		room -= info.Size()
		if room < 0 {
			_ = os.Remove(filepath.Join(dir, info.Name()))
		}
	}
}

// Seal returns an image with a mark that only this user's dextab of this build can make, for one ISA.
func (s Store) Seal(isa string, image []byte) ([]byte, error) {
	mark, err := s.mark(isa, image)
	return append(mark, image...), err
}

// Unseal returns what Seal was given, or nil if the mark is any other.
func (s Store) Unseal(isa string, sealed []byte) []byte {
	if len(sealed) < sha256.Size {
		return nil
	}
	if mark, err := s.mark(isa, sealed[sha256.Size:]); err != nil || !hmac.Equal(mark, sealed[:sha256.Size]) {
		return nil
	}
	return sealed[sha256.Size:]
}

func (s Store) mark(isa string, image []byte) ([]byte, error) {
	dir, err := secrets.Dir("1", func(dir string) error {
		return os.WriteFile(filepath.Join(dir, "key"), []byte(rand.Text()), 0o600)
	})
	if err != nil {
		return nil, err
	}
	secret, err := os.ReadFile(filepath.Join(dir, "key"))
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte(cache.Key(s.Build, isa)))
	mac.Write(image)
	return mac.Sum(nil), err
}
