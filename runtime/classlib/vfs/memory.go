package vfs

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// memory is the Backend at the root. The program owns every file in it.
type memory struct {
	root   *node
	now    func() time.Time
	inodes uint64
	// What the program has used of MaxFiles and MaxMemoryBytes.
	files int
	bytes int64
	// admits is what SetSupply was given, or nil.
	admits func(size, held uint64) bool
}

// node is a file, folder, link or device. It is also each File that is open on it.
type node struct {
	memory             *memory
	mode               fs.FileMode
	inode              uint64
	size               int64
	links, opens       int
	modified, accessed time.Time
	provided           bool // and so read-only
	borrowed           bool // data is the host's, and is copied before it is changed

	data     []byte // of a file or link; the zeros at its end may be left out
	contents func() ([]byte, error)
	children map[string]*node
	device   *Device
}

// SetSupply has files in memory ask before they take a block of some size, beside the bytes that they hold.
// If the answer is no, the device is full.
func (f *FS) SetSupply(admits func(size, held uint64) bool) { f.memory.admits = admits }

func newMemory(now func() time.Time) *memory {
	m := &memory{now: now}
	m.root = m.adopt(&node{mode: fs.ModeDir | 0o755, links: 1})
	return m
}

func (m *memory) adopt(n *node) *node {
	m.inodes++
	n.memory = m
	n.inode = m.inodes
	if n.provided {
		n.modified = m.root.accessed
	} else {
		n.modified = m.now()
	}
	n.accessed = n.modified
	if n.mode.IsDir() {
		n.children = map[string]*node{}
	}
	return n
}

func (m *memory) makeAll(dir string, provided bool) *node {
	n := m.root
	for name := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		if child := n.children[name]; child == nil || !child.mode.IsDir() {
			child = &node{mode: fs.ModeDir | 0o755, links: 1, provided: provided}
			if provided {
				child.mode &^= 0o222
			}
			n.children[name] = m.adopt(child)
		}
		n = n.children[name]
	}
	return n
}

func (m *memory) provide(name string, n *node) {
	name = path.Clean(name)
	n.links = 1
	n.provided = true
	m.makeAll(path.Dir(name), true).children[path.Base(name)] = m.adopt(n)
}

func (m *memory) provides(name string) bool {
	n := m.root.children[name]
	return n != nil && n.provided
}

func (m *memory) find(name string) *node {
	n := m.root
	for next := range strings.SplitSeq(name, "/") {
		if n != nil && next != "." {
			n = n.children[next]
		}
	}
	return n
}

// may checks the owner's permissions.
func (n *node) may(read, write bool) error {
	switch {
	case n == nil:
		return ENOENT
	case write && n.provided:
		return EROFS
	case read && n.mode&0o400 == 0, write && n.mode&0o200 == 0:
		return EACCES
	}
	return nil
}

func (m *memory) Stat(name string) (Stat, error) {
	if n := m.find(name); n != nil {
		return n.Stat()
	}
	return Stat{}, ENOENT
}

func (m *memory) List(name string) ([]string, error) {
	n := m.find(name)
	if err := n.may(true, false); err != nil {
		return nil, err
	}
	return slices.Collect(maps.Keys(n.children)), nil
}

func (m *memory) Readlink(name string) (string, error) { return string(m.find(name).data), nil }

func (m *memory) Open(name string, flag Flag, perm fs.FileMode) (_ File, err error) {
	n := m.find(name)
	if flag&Create != 0 {
		n = m.adopt(&node{mode: perm})
		err = m.link(name, n)
	} else if err = n.may(flag.reads(), flag.writes()); err == nil && n.contents != nil {
		n.data, err = n.contents()
	}
	if err != nil {
		return nil, err
	}
	n.opens++
	return n, nil
}

// link gives a node a name that is free.
func (m *memory) link(name string, n *node) error {
	dir := m.find(path.Dir(name))
	if err := dir.may(false, true); err != nil {
		return err
	}
	if m.files >= MaxFiles {
		return ENOSPC
	}
	dir.children[strings.Clone(path.Base(name))], dir.modified = n, m.now()
	n.links++
	m.files++
	return nil
}

// mayUnlink checks that a name can be taken from its folder.
func (m *memory) mayUnlink(name string) error {
	if m.find(name).provided {
		return EROFS
	}
	return m.find(path.Dir(name)).may(false, true)
}

func (m *memory) unlink(name string) {
	dir, n := m.find(path.Dir(name)), m.find(name)
	delete(dir.children, path.Base(name))
	dir.modified = m.now()
	n.links--
	m.files--
	n.freeIfUnused()
}

func (m *memory) remove(name string) error {
	if err := m.mayUnlink(name); err != nil {
		return err
	}
	if len(m.find(name).children) > 0 {
		return ENOTEMPTY
	}
	m.unlink(name)
	return nil
}

func (m *memory) rename(from, to string) error {
	n, replaced := m.find(from), m.find(to)
	err := m.mayUnlink(from)
	if err != nil || n == replaced {
		return err
	}
	if replaced != nil {
		if err := m.remove(to); err != nil {
			return err
		}
	}
	m.files-- // a rename works even at the bound
	err = m.link(to, n)
	m.files++
	if err == nil {
		m.unlink(from)
	}
	return err
}

func (m *memory) Change(c Change) error {
	switch c.Op {
	case Mkdir:
		return m.link(c.Name, m.adopt(&node{mode: fs.ModeDir | c.Perm}))
	case Remove:
		return m.remove(c.Name)
	case Rename:
		return m.rename(c.From, c.Name)
	case Link:
		if m.find(c.From).provided {
			return EXDEV
		}
		return m.link(c.Name, m.find(c.From))
	case Symlink:
		n := m.adopt(&node{mode: fs.ModeSymlink | 0o777})
		defer n.freeIfUnused()
		if _, err := n.WriteAt([]byte(c.From), 0); err != nil {
			return err
		}
		return m.link(c.Name, n)
	}
	n := m.find(c.Name)
	if n == nil || n.provided {
		return EROFS
	}
	if c.Op == Chmod {
		n.mode = n.mode.Type() | c.Perm
	}
	if !c.Accessed.IsZero() {
		n.accessed = c.Accessed
	}
	if !c.Modified.IsZero() {
		n.modified = c.Modified
	}
	return nil
}

func (n *node) Stat() (Stat, error) {
	return Stat{
		Mode: n.mode, Size: n.size, Inode: n.inode, Links: n.links, Modified: n.modified, Accessed: n.accessed,
	}, nil
}

func (n *node) ReadAt(p []byte, offset int64) (int, error) {
	p = p[:max(min(int64(len(p)), n.size-offset), 0)]
	clear(p[copy(p, n.data[min(offset, int64(len(n.data))):]):])
	return len(p), nil
}

func (n *node) WriteAt(p []byte, offset int64) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	end := offset + int64(len(p))
	if !n.hasRoomFor(end) {
		return 0, ENOSPC
	}
	if err := n.Truncate(max(end, n.size)); err != nil {
		return 0, err
	}
	if missing := int(end) - len(n.data); missing > 0 {
		n.data = append(n.data, make([]byte, missing)...)
	}
	return copy(n.data[offset:], p), nil
}

// hasRoomFor reports whether the host has the memory for a file's data to reach a length.
func (n *node) hasRoomFor(length int64) bool {
	if n.memory.admits == nil || length <= int64(cap(n.data)) || length > MaxMemoryBytes {
		return true
	}
	// A slice grows by a quarter, and its old bytes are held until they have been copied.
	return n.memory.admits(uint64(length+length/4), uint64(max(n.memory.bytes, 0)))
}

func (n *node) Truncate(size int64) error {
	if size-n.size > MaxMemoryBytes-n.memory.bytes {
		return ENOSPC
	}
	n.memory.bytes += size - n.size
	if n.borrowed {
		n.data = slices.Clone(n.data[:min(size, n.size)])
		n.borrowed = false
	}
	if size < int64(len(n.data)) {
		n.data = n.data[:size]
		if size < int64(cap(n.data)/2) {
			n.data = append([]byte(nil), n.data...)
		}
	}
	n.size, n.modified = size, n.memory.now()
	return nil
}

func (n *node) Sync() error { return nil }

func (n *node) Close() error {
	n.opens--
	n.freeIfUnused()
	return nil
}

func (n *node) freeIfUnused() {
	if n.links == 0 && n.opens == 0 {
		n.memory.bytes -= n.size
	}
}
