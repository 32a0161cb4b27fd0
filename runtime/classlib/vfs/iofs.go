package vfs

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
)

// FromFS returns a read-only Backend.
func FromFS(files fs.FS) Backend { return ioFS{files} }

type ioFS struct{ files fs.FS }

func (b ioFS) Stat(name string) (Stat, error) {
	s, err := statOf(fs.Lstat(b.files, name))
	// Many an fs.FS gives no permissions at all.
	s.Mode |= 0o444
	if s.Mode.IsDir() {
		s.Mode |= 0o111
	}
	s.Mode &^= 0o222
	return s, err
}

func (b ioFS) List(name string) (names []string, _ error) {
	entries, err := fs.ReadDir(b.files, name)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names, toErrno(err)
}

func (b ioFS) Readlink(name string) (string, error) {
	target, err := fs.ReadLink(b.files, name)
	return target, toErrno(err)
}

func (ioFS) Change(Change) error { return EROFS }

func (b ioFS) Open(name string, flag Flag, _ fs.FileMode) (File, error) {
	if flag != 0 {
		return nil, EROFS
	}
	stat, err := b.Stat(name)
	if err != nil {
		return nil, err
	}
	if !stat.Mode.IsRegular() {
		return nil, EPERM
	}
	file, err := b.files.Open(name)
	if err != nil {
		return nil, toErrno(err)
	}
	if r, ok := file.(io.ReaderAt); ok {
		return &ioFile{file, r, stat}, nil
	}
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, toErrno(errors.Join(err, file.Close()))
	}
	return &ioFile{file, bytes.NewReader(data), stat}, nil
}

type ioFile struct {
	file   fs.File
	reader io.ReaderAt
	stat   Stat
}

func (f *ioFile) ReadAt(p []byte, offset int64) (int, error) {
	if offset >= f.stat.Size {
		return 0, nil
	}
	return readAt(f.reader, p, offset)
}

func (f *ioFile) Stat() (Stat, error)              { return f.stat, nil }
func (f *ioFile) Close() error                     { return toErrno(f.file.Close()) }
func (*ioFile) WriteAt([]byte, int64) (int, error) { return 0, EROFS }
func (*ioFile) Truncate(int64) error               { return EROFS }
func (*ioFile) Sync() error                        { return nil }
