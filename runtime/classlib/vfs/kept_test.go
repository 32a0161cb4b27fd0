package vfs

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
)

// keeper stores batches as a browser does.
type keeper struct {
	files   map[string]KeptFile
	blocks  map[string]map[int64][]byte
	isFull  bool
	written int
}

func (s *keeper) keep(batch Batch) error {
	if s.isFull {
		return ENOSPC
	}
	s.written += len(batch.Data)
	for _, name := range batch.Removed {
		delete(s.files, name)
		delete(s.blocks, name)
	}
	for _, file := range batch.Stored {
		s.files[file.Path] = file
		if s.blocks[file.Path] == nil {
			s.blocks[file.Path] = map[int64][]byte{}
		}
		maps.DeleteFunc(s.blocks[file.Path], func(block int64, _ []byte) bool { return block*BlockSize >= file.Size })
		for _, block := range file.Blocks {
			size := min(BlockSize, file.Size-block*BlockSize)
			s.blocks[file.Path][block] = batch.Data[:size]
			batch.Data = batch.Data[size:]
		}
	}
	return nil
}

// start begins a run on what is stored, which it finds at /app.
func (s *keeper) start() (*FS, *Kept) {
	var all Batch
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		all.Stored = append(all.Stored, s.files[name])
		for _, block := range slices.Sorted(maps.Keys(s.blocks[name])) {
			all.Data = append(all.Data, s.blocks[name][block]...)
		}
	}
	kept, err := NewKept(all, time.Now, s.keep)
	if err != nil {
		panic(err)
	}
	return New(time.Now, Mount{Path: "/app", Backend: kept.Within("data")}), kept
}

func newKeeper() *keeper {
	return &keeper{files: map[string]KeptFile{}, blocks: map[string]map[int64][]byte{}}
}

func contentsOf(kept *Kept) map[string][]byte {
	contents := map[string][]byte{}
	for n, name := range kept.paths {
		if kept.find(name) == n {
			contents[name] = n.bytes()
		}
	}
	return contents
}

func TestKeptTreeComesBackAsItWasLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stored := newKeeper()
		f, kept := stored.start()
		name := rapid.SampledFrom([]string{"/app/a", "/app/b", "/app/a/x", "/app/b/x", "/app/a/x/y"})
		fd := rapid.IntRange(0, 2)
		size := rapid.Int64Range(0, 3*BlockSize)
		// Many of these fail, which must change nothing.
		t.Repeat(map[string]func(*rapid.T){
			"open":  func(t *rapid.T) { _, _ = f.Open(name.Draw(t, "name"), ReadWrite|Create, 0o644) },
			"close": func(t *rapid.T) { _ = f.Close(fd.Draw(t, "fd")) },
			"sync":  func(t *rapid.T) { _ = f.Sync(fd.Draw(t, "fd")) },
			"cut":   func(t *rapid.T) { _ = f.SetSize(fd.Draw(t, "fd"), size.Draw(t, "size")) },
			"write": func(t *rapid.T) {
				data := bytes.Repeat([]byte{rapid.Byte().Draw(t, "byte")}, int(size.Draw(t, "size")))
				_ = f.Write(fd.Draw(t, "fd"), data, size.Draw(t, "offset"))
			},
			"change": func(t *rapid.T) {
				op := rapid.SampledFrom([]Op{Mkdir, Remove, Rename, Link, Symlink}).Draw(t, "op")
				_ = f.Change(Change{Op: op, Name: name.Draw(t, "name"), From: name.Draw(t, "from"), Perm: 0o755})
			},
			"fill or free the disk": func(*rapid.T) { stored.isFull = !stored.isFull },
			"":                      func(*rapid.T) { _ = kept.Save() },
		})
		stored.isFull = false
		if err := errors.Join(f.CloseAll(), kept.Save()); err != nil {
			t.Fatal(err)
		}
		_, again := stored.start()
		if !maps.EqualFunc(contentsOf(kept), contentsOf(again), bytes.Equal) {
			t.Fatal(cmp.Diff(contentsOf(kept), contentsOf(again), cmpopts.EquateEmpty()))
		}
	})
}

func TestKeptFileIsSavedOnlyWhenSyncedAndOnlyWhereChanged(t *testing.T) {
	stored := newKeeper()
	f, kept := stored.start()
	first := bytes.Repeat([]byte("a"), 10*BlockSize)
	fd, err := f.Open("/app/file", ReadWrite|Create, 0o644)
	if err := errors.Join(err, f.Write(fd, first, 0), f.Sync(fd), kept.Save()); err != nil {
		t.Fatal(err)
	}
	err = errors.Join(f.Write(fd, []byte("b"), 0), f.Change(Change{Op: Mkdir, Name: "/app/other"}), kept.Save())
	if _, killed := stored.start(); err != nil || !bytes.Equal(contentsOf(killed)["data/file"], first) {
		t.Fatalf("a write was saved before it was synced (%v)", err)
	}
	if err := errors.Join(f.Sync(fd), kept.Save()); err != nil || stored.written != len(first)+BlockSize {
		t.Fatalf("%d bytes were saved in all (%v)", stored.written, err)
	}
}
