package vfs

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"
)

// BlockSize is the unit in which Kept hands over the contents of files. It is part of a stored format.
const BlockSize = 16 << 10

// KeptFile is a file or folder in a Batch.
type KeptFile struct {
	Path     string `json:"path"`
	IsFolder bool   `json:"isFolder"`
	// Permissions are those of Unix.
	Permissions uint32 `json:"permissions"`
	Size        int64  `json:"size"`
	// Modified is in milliseconds since 1970.
	Modified int64 `json:"modified"`
	// Blocks numbers the blocks that come with it, in order. The others have not changed.
	Blocks []int64 `json:"blocks"`
}

// Batch is some changes to a tree, which its keeper makes all together or not at all.
type Batch struct {
	// Stored has each folder before what it holds.
	Stored  []KeptFile `json:"stored"`
	Removed []string   `json:"removed"`
	// Data is the blocks of Stored, one after another. Only a file's last block can be short.
	Data []byte `json:"-"`
}

// Kept is a Backend for a host that cannot be asked at each step, as in a browser. The tree is in memory, and changes
// become due to be saved: one to the tree at once, and what is written to a file when that is synced or closed.
// So the keeper never has a file as it was in the middle of being written.
type Kept struct {
	*memory
	keep func(Batch) error
	// paths holds each file and folder that has a name.
	paths map[*node]string
	// written holds the blocks of each file that the keeper lacks.
	written map[*node]map[int64]bool
	due     map[*node]bool
	removed map[string]bool
	// hasNews says that something has become due since the last try to save.
	hasNews bool
}

// NewKept returns a tree that starts as a batch describes. Save gives its changes to keep.
func NewKept(start Batch, now func() time.Time, keep func(Batch) error) (*Kept, error) {
	k := &Kept{
		memory: newMemory(now), keep: keep,
		paths: map[*node]string{}, written: map[*node]map[int64]bool{},
		due: map[*node]bool{}, removed: map[string]bool{},
	}
	for _, file := range start.Stored {
		if !fs.ValidPath(file.Path) || file.Size < 0 || file.Size > int64(len(start.Data)) {
			return nil, EINVAL
		}
		n := k.adopt(&node{mode: fs.ModeDir})
		if !file.IsFolder {
			n = k.adopt(&node{size: file.Size, data: start.Data[:file.Size:file.Size]})
			start.Data = start.Data[file.Size:]
		}
		n.mode |= fs.FileMode(file.Permissions).Perm()
		n.modified = time.UnixMilli(file.Modified)
		n.links = 1
		k.makeAll(path.Dir("/"+file.Path), false).children[path.Base(file.Path)] = n
		k.files++
		k.bytes += n.size
	}
	k.name(k.root, ".")
	return k, nil
}

// name records the paths of a node and of all beneath it, and returns them all.
func (k *Kept) name(n *node, at string) []*node {
	k.paths[n] = at
	named := []*node{n}
	for childName, child := range n.children {
		named = append(named, k.name(child, path.Join(at, childName))...)
	}
	return named
}

// Within returns the Backend for a folder at the top of the tree, which it makes if need be.
func (k *Kept) Within(folder string) Backend {
	k.paths[k.makeAll(folder, false)] = folder
	return keptFolder{k, folder}
}

func (k *Kept) makeDue(n *node) {
	if _, hasName := k.paths[n]; hasName {
		k.due[n] = true
		k.hasNews = true
	}
}

// touch notes that the bytes [from, to) of a file have changed.
func (k *Kept) touch(n *node, from, to int64) {
	if _, hasName := k.paths[n]; !hasName {
		return
	}
	if k.written[n] == nil {
		k.written[n] = map[int64]bool{}
	}
	for block := from / BlockSize; block*BlockSize < to; block++ {
		k.written[n][block] = true
	}
}

// forget notes that a node no longer has its path.
func (k *Kept) forget(n *node) {
	k.removed[k.paths[n]] = true
	k.hasNews = true
	delete(k.paths, n)
	delete(k.written, n)
	delete(k.due, n)
}

func (k *Kept) change(c Change) error {
	if c.Op == Link || c.Op == Symlink {
		return EPERM
	}
	before := k.find(c.Name)
	if err := k.Change(c); err != nil {
		return err
	}
	after := k.find(c.Name)
	if before != nil && before != after {
		k.forget(before)
	}
	switch {
	case c.Op == Mkdir:
		k.paths[after] = c.Name
		k.makeDue(after)
	case c.Op == Rename && before != after:
		k.move(after, c.From, c.Name)
	case after != nil && k.written[after] == nil: // Otherwise its permissions and time go with its contents.
		k.makeDue(after)
	}
	return nil
}

// move treats what has been renamed as removed, and written anew.
func (k *Kept) move(n *node, from, to string) {
	for _, moved := range k.name(n, from) {
		k.forget(moved)
	}
	for _, moved := range k.name(n, to) {
		k.touch(moved, 0, moved.size)
		k.makeDue(moved)
	}
}

// HasNews reports whether something has become due since Save was last called.
func (k *Kept) HasNews() bool { return k.hasNews }

// Save hands over what is due. If that fails, it stays due.
func (k *Kept) Save() error {
	k.hasNews = false
	if len(k.due)+len(k.removed) == 0 {
		return nil
	}
	batch := Batch{Stored: []KeptFile{}, Removed: []string{}}
	byPath := func(a, b *node) int { return cmp.Compare(k.paths[a], k.paths[b]) }
	for _, n := range slices.SortedFunc(maps.Keys(k.due), byPath) {
		delete(k.removed, k.paths[n])
		k.add(&batch, n)
	}
	batch.Removed = slices.AppendSeq(batch.Removed, maps.Keys(k.removed))
	slices.Sort(batch.Removed)
	if err := k.keep(batch); err != nil {
		return err
	}
	for n := range k.due {
		delete(k.written, n)
	}
	clear(k.due)
	clear(k.removed)
	return nil
}

func (k *Kept) add(batch *Batch, n *node) {
	file := KeptFile{
		Path: k.paths[n], IsFolder: n.mode.IsDir(), Permissions: uint32(n.mode.Perm()),
		Size: n.size, Modified: n.modified.UnixMilli(), Blocks: []int64{},
	}
	buffer := make([]byte, BlockSize)
	for _, block := range slices.Sorted(maps.Keys(k.written[n])) {
		if size, _ := n.ReadAt(buffer, block*BlockSize); size > 0 {
			file.Blocks = append(file.Blocks, block)
			batch.Data = append(batch.Data, buffer[:size]...)
		}
	}
	batch.Stored = append(batch.Stored, file)
}

type keptFolder struct {
	tree   *Kept
	folder string
}

func (f keptFolder) at(name string) string { return path.Join(f.folder, name) }

func (f keptFolder) Stat(name string) (Stat, error)     { return f.tree.Stat(f.at(name)) }
func (f keptFolder) List(name string) ([]string, error) { return f.tree.List(f.at(name)) }
func (keptFolder) Readlink(string) (string, error)      { return "", EINVAL }

func (f keptFolder) Change(c Change) error {
	c.Name = f.at(c.Name)
	c.From = f.at(c.From)
	return f.tree.change(c)
}

func (f keptFolder) Open(name string, flag Flag, perm fs.FileMode) (File, error) {
	if _, err := f.tree.Open(f.at(name), flag, perm); err != nil {
		return nil, err
	}
	n := f.tree.find(f.at(name))
	if flag&Create != 0 {
		f.tree.paths[n] = f.at(name)
		f.tree.touch(n, 0, 0)
	}
	return keptFile{n, f.tree, flag&Create != 0 || flag.writes()}, nil
}

type keptFile struct {
	*node
	tree     *Kept
	isWriter bool
}

func (f keptFile) WriteAt(p []byte, offset int64) (int, error) {
	from := min(offset, f.size)
	n, err := f.node.WriteAt(p, offset)
	if n > 0 {
		f.tree.touch(f.node, from, offset+int64(n))
	}
	return n, err
}

func (f keptFile) Truncate(size int64) error {
	before := f.size
	if err := f.node.Truncate(size); err != nil {
		return err
	}
	f.tree.touch(f.node, min(before, size), max(before, size))
	return nil
}

func (f keptFile) Sync() error {
	if f.tree.written[f.node] != nil {
		f.tree.makeDue(f.node)
	}
	return nil
}

func (f keptFile) Close() error {
	if f.isWriter {
		_ = f.Sync() // It cannot fail.
	}
	return f.node.Close()
}
