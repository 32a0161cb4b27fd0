package vfs

import (
	"iter"
	"maps"
	"path"
	"slices"
)

// AddWorkingFile puts a file in the working folder, before the program starts. It is the program's
// to change or remove, but data is copied first, and does not count against the bounds.
func (f *FS) AddWorkingFile(name string, data []byte) {
	full := path.Join(WorkDir, name)
	file := &node{mode: 0o644, links: 1, size: int64(len(data)), data: data, borrowed: true}
	f.memory.makeAll(path.Dir(full), false).children[path.Base(full)] = f.memory.adopt(file)
}

// WorkingFiles yields the regular files in memory below the working folder, by relative name, in
// order. A file with several names comes once, so the bytes stay within the bounds.
func (f *FS) WorkingFiles() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		seen := map[*node]bool{}
		f.memory.find(WorkDir[1:]).walk("", func(name string, n *node) bool {
			if seen[n] {
				return true
			}
			seen[n] = true
			return yield(name, n.bytes())
		})
	}
}

// walk visits the regular files below a folder, until visit returns false.
func (n *node) walk(prefix string, visit func(name string, file *node) bool) bool {
	if len(prefix) > maxPath { // Renaming can nest folders deeper than any path reaches.
		return true
	}
	for _, name := range slices.Sorted(maps.Keys(n.children)) {
		child := n.children[name]
		if child.mode.IsDir() && !child.walk(prefix+name+"/", visit) {
			return false
		}
		if child.mode.IsRegular() && !visit(prefix+name, child) {
			return false
		}
	}
	return true
}

// bytes returns a file's contents, with any zeros at its end.
func (n *node) bytes() []byte {
	return append(slices.Clip(n.data), make([]byte, n.size-int64(len(n.data)))...)
}
