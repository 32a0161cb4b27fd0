package vfs

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"math"
	"slices"
)

// Device is a stream that has no position. A nil function fails.
type Device struct {
	// Read gives zero bytes only at the end.
	Read  func(p []byte) (int, error)
	Write func(p []byte) error
	// Available says how much can be read without waiting.
	Available func() (int, error)
	// Closed, if set, hears that a descriptor for it has been closed.
	Closed func()
}

// description is an open file. Descriptors and mappings share it.
type description struct {
	file     File
	device   *Device // in place of file
	opened   place
	flag     Flag
	position int64
	users    int
}

func (d *description) release() error {
	d.users--
	if d.device != nil && d.device.Closed != nil {
		d.device.Closed()
	}
	if d.users > 0 || d.file == nil {
		return nil
	}
	return d.file.Close()
}

func (f *FS) freeDescriptor() (int, error) {
	if fd := slices.Index(f.open, nil); fd >= 0 {
		return fd, nil
	}
	if len(f.open) >= MaxOpenFiles {
		return 0, EMFILE
	}
	f.open = append(f.open, nil)
	return len(f.open) - 1, nil
}

// Open returns the lowest free descriptor for a file or folder.
func (f *FS) Open(name string, flag Flag, perm fs.FileMode) (int, error) {
	mustBeNew := flag&Create != 0 && flag&Exclusive != 0
	p, err := f.resolve(name, flag&NoFollow == 0 && !mustBeNew)
	switch {
	case err != nil:
		return 0, err
	case p.exists && mustBeNew:
		return 0, EEXIST
	case !p.exists && flag&Create == 0:
		return 0, ENOENT
	case p.Mode&fs.ModeSymlink != 0:
		return 0, ELOOP
	case p.Mode.IsDir() && flag.writes():
		return 0, EISDIR
	case p.mount.ReadOnly && (flag.writes() || !p.exists):
		return 0, EROFS
	}
	fd, err := f.freeDescriptor()
	if err != nil {
		return 0, err
	}
	d := &description{opened: p, flag: flag, users: 1}
	if p.Mode&fs.ModeDevice != 0 && p.mount == &f.mounts[0] {
		d.device = f.memory.find(p.name).device
	} else if !p.Mode.IsDir() {
		if err := f.openFile(d, perm); err != nil {
			return 0, err
		}
	}
	f.open[fd] = d
	return fd, nil
}

func (f *FS) openFile(d *description, perm fs.FileMode) (err error) {
	p, how := d.opened, d.flag&(WriteOnly|ReadWrite)
	if !p.exists {
		how |= Create
	}
	if d.file, err = p.mount.Backend.Open(p.name, how, perm.Perm()&^umask); err != nil {
		return err
	}
	if !p.exists {
		d.opened, err = f.look(p.path)
	} else if d.flag&Truncate != 0 && d.flag.writes() {
		err = d.file.Truncate(0)
	}
	if err != nil {
		_ = d.file.Close() // the first failure is the one to tell
	}
	return err
}

// Attach makes a descriptor stand for a device, in place of any other.
func (f *FS) Attach(fd int, device *Device) {
	for len(f.open) <= fd {
		f.open = append(f.open, nil)
	}
	stat := Stat{Mode: fs.ModeDevice | fs.ModeCharDevice | 0o666, Links: 1}
	f.open[fd] = &description{device: device, opened: place{Stat: stat}, flag: ReadWrite, users: 1}
}

func (f *FS) description(fd int) (*description, error) {
	if fd < 0 || fd >= len(f.open) || f.open[fd] == nil {
		return nil, EBADF
	}
	return f.open[fd], nil
}

// Close frees a descriptor.
func (f *FS) Close(fd int) error {
	d, err := f.description(fd)
	if err != nil {
		return err
	}
	f.open[fd] = nil
	return d.release()
}

// CloseAll writes back and ends every mapping, and closes every file. Its error names each file that has
// lost changes, now or when a mapping of it ended earlier, and the cause.
func (f *FS) CloseAll() error {
	for len(f.mappings) > 0 {
		f.Unmap(f.mappings[0].memory)
	}
	for fd, d := range f.open {
		if d != nil {
			f.noteLoss(d, f.Close(fd))
		}
	}
	var losses []error
	for _, path := range slices.Sorted(maps.Keys(f.losses)) {
		losses = append(losses, f.losses[path])
	}
	return errors.Join(losses...)
}

// OpenCount returns the number of descriptors in use.
func (f *FS) OpenCount() (count int) {
	for _, d := range f.open {
		if d != nil {
			count++
		}
	}
	return count
}

// Current is the offset that stands for a descriptor's own position, which then moves on.
const Current = -1

// Read gives zero bytes only at the end.
func (f *FS) Read(fd int, p []byte, offset int64) (int, error) {
	d, err := f.description(fd)
	switch {
	case err != nil:
		return 0, err
	case !d.flag.reads() || d.device != nil && d.device.Read == nil:
		return 0, EBADF
	case d.device != nil:
		return d.device.Read(p)
	case d.file == nil:
		return 0, EISDIR
	}
	at := offset
	if offset < 0 {
		at = d.position
	}
	n, err := d.file.ReadAt(p, at)
	f.overlap(d, p[:n], at, (*mapping).show)
	if offset < 0 {
		d.position += int64(n)
	}
	return n, err
}

// Write writes all of p, or fails.
func (f *FS) Write(fd int, p []byte, offset int64) error {
	d, err := f.description(fd)
	switch {
	case err != nil:
		return err
	case !d.flag.writes() || d.device != nil && d.device.Write == nil:
		return EBADF
	case d.device != nil:
		return d.device.Write(p)
	}
	at := offset
	if d.flag&Append != 0 {
		stat, err := d.file.Stat()
		if err != nil {
			return err
		}
		at = stat.Size
	} else if offset < 0 {
		at = d.position
	}
	if at > math.MaxInt64-int64(len(p)) {
		return ENOSPC
	}
	n, err := d.file.WriteAt(p, at)
	f.overlap(d, p[:n], at, (*mapping).follow)
	if offset < 0 {
		d.position = at + int64(n)
	}
	return err
}

// Reposition moves a descriptor to an offset from io.SeekStart or io.SeekCurrent, and returns its position.
func (f *FS) Reposition(fd int, offset int64, whence int) (int64, error) {
	d, err := f.description(fd)
	if err != nil {
		return 0, err
	}
	if d.device != nil {
		return 0, ESPIPE
	}
	if whence == io.SeekCurrent {
		offset += d.position
	}
	if offset < 0 {
		return 0, EINVAL
	}
	d.position = offset
	return offset, nil
}

// Available returns how much can be read without waiting.
func (f *FS) Available(fd int) (int64, error) {
	d, err := f.description(fd)
	if err != nil {
		return 0, err
	}
	if d.device != nil && d.device.Available != nil {
		n, err := d.device.Available()
		return int64(n), err
	}
	stat, err := f.Fstat(fd)
	return max(stat.Size-d.position, 0), err
}

// Fstat describes an open file.
func (f *FS) Fstat(fd int) (Stat, error) {
	d, err := f.description(fd)
	if err != nil {
		return Stat{}, err
	}
	if d.file == nil {
		return d.opened.Stat, nil
	}
	stat, err := d.file.Stat()
	stat.Device = d.opened.Device
	stat.Inode = d.opened.Inode
	return stat, err
}

// PathOf returns the path by which a descriptor was opened.
func (f *FS) PathOf(fd int) (string, error) {
	d, err := f.description(fd)
	if err != nil {
		return "", err
	}
	return d.opened.path, nil
}

// SetSize cuts an open file short, or lengthens it with zeros.
func (f *FS) SetSize(fd int, size int64) error {
	d, err := f.description(fd)
	if err != nil {
		return err
	}
	if d.file == nil || !d.flag.writes() || size < 0 {
		return EINVAL
	}
	return d.file.Truncate(size)
}

// Sync makes an open file durable, where its mount is.
func (f *FS) Sync(fd int) error {
	d, err := f.description(fd)
	if err != nil || d.file == nil {
		return err
	}
	return d.file.Sync()
}
