package vfs

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Host is a Backend for a folder or file of the machine. It goes through os.Root, so it stays inside
// even if another process plants a link. It makes no links of its own, since programs outside would
// follow them, and opens only regular files, since others may block.
type Host struct {
	root *os.Root
	file string // the one name in root that is shown, or empty for all
	// What the program has used of MaxFiles and MaxMountGrowth.
	files  int
	growth int64
}

// OpenHost opens a folder or file of the machine, until Close.
func OpenHost(path string) (*Host, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	h := &Host{}
	if !info.IsDir() {
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
		path, h.file = filepath.Dir(path), filepath.Base(path)
	}
	h.root, err = os.OpenRoot(path)
	return h, err
}

// Close lets go of the folder.
func (h *Host) Close() error { return h.root.Close() }

func (h *Host) name(name string) string {
	if h.file != "" {
		return filepath.Join(h.file, name)
	}
	return name
}

func statOf(info fs.FileInfo, err error) (Stat, error) {
	if err != nil {
		return Stat{}, toErrno(err)
	}
	s := Stat{Mode: info.Mode(), Size: info.Size(), Links: 1, Modified: info.ModTime(), Accessed: info.ModTime()}
	addIdentity(&s, info)
	return s, nil
}

// Stat implements Backend.
func (h *Host) Stat(name string) (Stat, error) { return statOf(h.root.Lstat(h.name(name))) }

// List implements Backend.
func (h *Host) List(name string) ([]string, error) {
	dir, err := h.root.Open(h.name(name))
	if err != nil {
		return nil, toErrno(err)
	}
	names, err := dir.Readdirnames(0)
	return names, toErrno(errors.Join(err, dir.Close()))
}

// Readlink implements Backend.
func (h *Host) Readlink(name string) (string, error) {
	target, err := h.root.Readlink(h.name(name))
	return target, toErrno(err)
}

// Open implements Backend.
func (h *Host) Open(name string, flag Flag, perm fs.FileMode) (File, error) {
	how := os.O_RDONLY
	if flag&WriteOnly != 0 {
		how = os.O_WRONLY
	} else if flag&ReadWrite != 0 {
		how = os.O_RDWR
	}
	if flag&Create != 0 {
		if h.files >= MaxFiles {
			return nil, ENOSPC
		}
		how |= os.O_CREATE | os.O_EXCL
	} else if s, err := h.Stat(name); err == nil && !s.Mode.IsRegular() {
		return nil, EPERM
	}
	file, err := h.root.OpenFile(h.name(name), how, perm)
	if err != nil {
		return nil, toErrno(err)
	}
	if flag&Create != 0 {
		h.files++
	}
	return &hostFile{host: h, file: file}, nil
}

// Change implements Backend.
func (h *Host) Change(c Change) error {
	name, err := h.name(c.Name), error(EPERM)
	switch c.Op {
	case Mkdir, Link:
		if h.files >= MaxFiles {
			return ENOSPC
		}
		if c.Op == Mkdir {
			err = h.root.Mkdir(name, c.Perm)
		} else if s, _ := h.Stat(c.From); s.Mode.IsRegular() {
			err = h.root.Link(h.name(c.From), name)
		}
		if err == nil {
			h.files++
		}
	case Remove:
		if err = h.root.Remove(name); err == nil {
			h.files--
		}
	case Rename:
		err = h.root.Rename(h.name(c.From), name)
	case Chmod:
		err = h.root.Chmod(name, c.Perm)
	case SetTimes:
		err = h.root.Chtimes(name, c.Accessed, c.Modified)
	}
	return toErrno(err)
}

type hostFile struct {
	host *Host
	file *os.File
}

func (f *hostFile) Stat() (Stat, error) { return statOf(f.file.Stat()) }
func (f *hostFile) Sync() error         { return toErrno(f.file.Sync()) }
func (f *hostFile) Close() error        { return toErrno(f.file.Close()) }

func (f *hostFile) ReadAt(p []byte, offset int64) (int, error) { return readAt(f.file, p, offset) }

func readAt(r io.ReaderAt, p []byte, offset int64) (int, error) {
	n, err := r.ReadAt(p, offset)
	if errors.Is(err, io.EOF) {
		return n, nil
	}
	return n, toErrno(err)
}

// resize counts what the file gains in becoming this long or, if it may shrink, what it loses.
func (f *hostFile) resize(size int64, mayShrink bool) error {
	s, err := f.Stat()
	if err != nil || size <= s.Size && !mayShrink {
		return err
	}
	if size-s.Size > MaxMountGrowth-f.host.growth {
		return ENOSPC
	}
	f.host.growth += size - s.Size
	return nil
}

func (f *hostFile) WriteAt(p []byte, offset int64) (int, error) {
	if err := f.resize(offset+int64(len(p)), false); err != nil {
		return 0, err
	}
	n, err := f.file.WriteAt(p, offset)
	return n, toErrno(err)
}

func (f *hostFile) Truncate(size int64) error {
	if err := f.resize(size, true); err != nil {
		return err
	}
	return toErrno(f.file.Truncate(size))
}
