package vfs

import (
	"errors"
	"hash/fnv"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// FS is one program's files, and its table of open ones.
type FS struct {
	memory *memory
	// mounts starts with the memory. Of two that hold a path, the later one counts.
	mounts   []Mount
	open     []*description
	mappings []*mapping
	// piped is how many bytes all pipes hold.
	piped int
	// losses holds, by path, the failures to save a file that the program was not told of.
	losses map[string]error
}

// New returns a file system with nothing but the standard folders and the mounts.
func New(now func() time.Time, mounts ...Mount) *FS {
	f := &FS{memory: newMemory(now)}
	for _, dir := range []string{WorkDir, HomeDir, TempDir} {
		f.memory.makeAll(dir, false)
	}
	f.mounts = []Mount{{Path: "/", Backend: f.memory}}
	for _, m := range mounts {
		m.Path = path.Clean(absolute(m.Path))
		f.memory.makeAll(path.Dir(m.Path), false)
		f.mounts = append(f.mounts, m)
	}
	slices.SortStableFunc(f.mounts, func(a, b Mount) int { return len(a.Path) - len(b.Path) })
	return f
}

func absolute(name string) string {
	if path.IsAbs(name) {
		return name
	}
	return WorkDir + "/" + name
}

// Mounts lists the mounts in the order of Stat.Device.
func (f *FS) Mounts() []Mount { return f.mounts }

// place is what a path resolves to.
type place struct {
	path   string // absolute, clean and free of links, but for its last name
	mount  *Mount
	name   string // in the mount
	exists bool
	Stat
}

// beneath returns the name of a clean path within a folder.
func beneath(dir, name string) (string, bool) {
	if name == dir {
		return ".", true
	}
	return strings.CutPrefix(name, strings.TrimSuffix(dir, "/")+"/")
}

func (f *FS) look(clean string) (place, error) {
	p := place{path: clean}
	device := len(f.mounts)
	for found := false; !found; {
		device--
		p.mount = &f.mounts[device]
		p.name, found = beneath(p.mount.Path, clean)
	}
	// A mount at the root must not hide what the runtime itself needs.
	if top, _, _ := strings.Cut(p.name, "/"); p.mount.Path == "/" && f.memory.provides(top) {
		device = 0
		p.mount = &f.mounts[0]
	}
	stat, err := p.mount.Backend.Stat(p.name)
	if errors.Is(err, ENOENT) && (clean == WorkDir || len(f.mountedIn(clean)) > 0) {
		stat = Stat{Mode: fs.ModeDir | 0o555, Links: 1}
		err = nil
	}
	if errors.Is(err, ENOENT) {
		return p, nil
	}
	if stat.Inode == 0 {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(clean))
		stat.Inode = hash.Sum64()
	}
	stat.Device = device
	p.Stat = stat
	p.exists = true
	return p, err
}

// mountedIn lists the names in a folder that are, or lead to, mounts.
func (f *FS) mountedIn(dir string) (names []string) {
	for _, m := range f.mounts {
		if rest, ok := beneath(dir, m.Path); ok && rest != "." {
			first, _, _ := strings.Cut(rest, "/")
			names = append(names, first)
		}
	}
	return names
}

// resolve walks a path, of which only the last name may be missing.
func (f *FS) resolve(name string, follow bool) (place, error) {
	switch {
	case name == "" || strings.ContainsRune(name, 0):
		return place{}, ENOENT
	case len(name) > maxPath:
		return place{}, ENAMETOOLONG
	}
	p, err := f.look("/")
	for rest, links := absolute(name), 0; err == nil && rest != ""; {
		var next string
		next, rest, _ = strings.Cut(rest, "/")
		switch {
		case next == "":
			continue
		case !p.exists:
			return p, ENOENT
		case !p.Mode.IsDir():
			return p, ENOTDIR
		case p.Mode&0o111 == 0:
			return p, EACCES
		case len(next) > MaxName || len(p.path)+len(next) > maxPath:
			return p, ENAMETOOLONG
		}
		dir := p
		p, err = f.look(path.Join(dir.path, next))
		if err != nil || p.Mode&fs.ModeSymlink == 0 || rest == "" && !follow {
			continue
		}
		links++
		if links > maxLinks {
			return p, ELOOP
		}
		var target string
		if target, err = p.mount.Backend.Readlink(p.name); err == nil && path.IsAbs(target) {
			dir, err = f.look("/")
		}
		p = dir
		rest = target + "/" + rest
	}
	return p, err
}

// find resolves a path that must exist.
func (f *FS) find(name string, follow bool) (place, error) {
	p, err := f.resolve(name, follow)
	if err == nil && !p.exists {
		err = ENOENT
	}
	return p, err
}
