package vfs

import (
	"errors"
	"io/fs"
	"path"
	"slices"
)

// umask is taken from the permissions of each new file.
const umask = 0o022

// Stat describes the file at a path or, unless follow is set, the link there.
func (f *FS) Stat(name string, follow bool) (Stat, error) {
	p, err := f.find(name, follow)
	return p.Stat, err
}

// RealPath returns the absolute path of a file, free of links.
func (f *FS) RealPath(name string) (string, error) {
	p, err := f.find(name, true)
	return p.path, err
}

// Access checks that the program has some of the permissions 4 (read), 2 (write) and 1 (execute).
func (f *FS) Access(name string, wanted fs.FileMode) error {
	p, err := f.find(name, true)
	switch {
	case err != nil:
		return err
	case wanted&2 != 0 && p.mount.ReadOnly:
		return EROFS
	case wanted<<6&^p.Mode != 0:
		return EACCES
	}
	return nil
}

// List returns the names in a folder, sorted.
func (f *FS) List(name string) ([]string, error) {
	p, err := f.find(name, true)
	if err != nil {
		return nil, err
	}
	if !p.Mode.IsDir() {
		return nil, ENOTDIR
	}
	names, err := p.mount.Backend.List(p.name)
	if err != nil && !errors.Is(err, ENOENT) {
		return nil, err
	}
	names = append(names, f.mountedIn(p.path)...)
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Readlink returns the text of a link.
func (f *FS) Readlink(name string) (string, error) {
	p, err := f.find(name, false)
	if err != nil {
		return "", err
	}
	if p.Mode&fs.ModeSymlink == 0 {
		return "", EINVAL
	}
	return p.mount.Backend.Readlink(p.name)
}

// Change makes a change whose names are the program's paths.
func (f *FS) Change(c Change) error {
	p, err := f.resolve(c.Name, c.Op == Chmod || c.Op == SetTimes)
	if err != nil {
		return err
	}
	makes := c.Op == Mkdir || c.Op == Link || c.Op == Symlink
	switch last := path.Base(c.Name); {
	case makes && p.exists:
		return EEXIST
	case !makes && c.Op != Rename && !p.exists:
		return ENOENT
	case p.mount.ReadOnly:
		return EROFS
	case c.Op == Remove && (last == "." || last == ".."):
		return EINVAL
	case (c.Op == Remove || c.Op == Rename) && f.holdsMount(p):
		return EBUSY
	case c.Op == Symlink && len(c.From) > maxPath:
		return ENAMETOOLONG
	case c.Op == Rename || c.Op == Link:
		if c.From, err = f.source(c, p); err != nil {
			return err
		}
	case c.Op == Mkdir:
		c.Perm &^= umask
	}
	c.Name, c.Perm = p.name, c.Perm.Perm()
	return p.mount.Backend.Change(c)
}

func (f *FS) holdsMount(p place) bool {
	return p.name == "." || p.path == WorkDir || len(f.mountedIn(p.path)) > 0
}

// source checks what is to be renamed or linked to a place, and returns its name in their mount.
func (f *FS) source(c Change, to place) (string, error) {
	from, err := f.find(c.From, false)
	_, inside := beneath(from.path, to.path)
	switch isDir := from.Mode.IsDir(); {
	case err != nil:
	case from.mount != to.mount:
		err = EXDEV
	case c.Op == Link && isDir:
		err = EPERM
	case f.holdsMount(from):
		err = EBUSY
	case inside && from.path != to.path:
		err = EINVAL
	case to.exists && isDir && !to.Mode.IsDir():
		err = ENOTDIR
	case to.exists && !isDir && to.Mode.IsDir():
		err = EISDIR
	}
	return from.name, err
}

// Space returns the bytes that the mount of a path may hold, and how many of them are free.
func (f *FS) Space(name string) (total, free int64, err error) {
	p, err := f.find(name, true)
	switch {
	case err != nil || p.mount.ReadOnly:
		return 0, 0, err
	case p.mount == &f.mounts[0]:
		return MaxMemoryBytes, MaxMemoryBytes - max(f.memory.bytes, 0), nil
	}
	return MaxMountGrowth, MaxMountGrowth, nil
}

// Provide puts a read-only file in memory, in read-only folders where they are new. It does not
// count against the bounds. Its contents are asked for when it is opened, and never changed.
func (f *FS) Provide(name string, size int64, contents func() ([]byte, error)) {
	f.memory.provide(absolute(name), &node{mode: 0o444, size: size, contents: contents})
}

// AddFolder makes a folder in memory, and those above it.
func (f *FS) AddFolder(name string) { f.memory.makeAll(absolute(name), false) }

// ProvideDevice puts a stream in the tree, such as /dev/null.
func (f *FS) ProvideDevice(name string, d *Device) {
	f.memory.provide(name, &node{mode: fs.ModeDevice | fs.ModeCharDevice | 0o666, device: d})
}
