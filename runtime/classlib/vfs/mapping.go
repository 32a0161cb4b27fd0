package vfs

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// mapping is a copy of part of a file in the program's memory. Reads and writes through
// descriptors see it and change it at once. The file itself follows on WriteBack and Unmap.
type mapping struct {
	*description
	memory []byte
	offset int64
	// base is what the file last held, so that only the program's own changes are written back.
	// It is nil if the mapping is read-only.
	base []byte
}

func (m *mapping) isOf(d *description) bool {
	return m.opened.Device == d.opened.Device && m.opened.Inode == d.opened.Inode
}

// Map fills memory from a file and, until Unmap, keeps the two alike.
func (f *FS) Map(fd int, memory []byte, offset int64, writable bool) error {
	d, err := f.description(fd)
	switch {
	case err != nil:
		return err
	case d.file == nil || len(memory) == 0 || offset < 0:
		return EINVAL
	case writable && !d.flag.writes():
		return EACCES
	case len(f.mappings) >= MaxOpenFiles:
		return EMFILE
	}
	for _, other := range f.mappings {
		if other.isOf(d) {
			err = errors.Join(err, f.writeBack(other))
		}
	}
	if err != nil {
		return err
	}
	if _, err := f.Read(fd, memory, offset); err != nil {
		return err
	}
	m := &mapping{description: d, memory: memory, offset: offset}
	if writable {
		m.base = bytes.Clone(memory)
	}
	d.users++
	f.mappings = append(f.mappings, m)
	return nil
}

// overlap visits what the mappings of a file hold of the bytes p at an offset, beside those bytes.
func (f *FS) overlap(d *description, p []byte, offset int64, visit func(m *mapping, at int64, part []byte)) {
	for _, m := range f.mappings {
		from, to := max(offset, m.offset), min(offset+int64(len(p)), m.offset+int64(len(m.memory)))
		if from < to && m.isOf(d) {
			visit(m, from-m.offset, p[from-offset:to-offset])
		}
	}
}

// show lays the program's changes over bytes that were read from the file.
func (m *mapping) show(at int64, part []byte) {
	if m.base == nil {
		return
	}
	for i, b := range m.memory[at:][:len(part)] {
		if b != m.base[at+int64(i)] {
			part[i] = b
		}
	}
}

// follow takes bytes that were written to the file.
func (m *mapping) follow(at int64, part []byte) {
	copy(m.memory[at:], part)
	if m.base != nil {
		copy(m.base[at:], part)
	}
}

func (f *FS) writeBack(m *mapping) error {
	if m.base == nil {
		return nil
	}
	stat, err := m.file.Stat()
	end := int(min(int64(len(m.base)), stat.Size-m.offset))
	const pageSize = 4096
	for at := 0; err == nil && at < end; at += pageSize {
		if page := m.memory[at:min(at+pageSize, end)]; !bytes.Equal(page, m.base[at:][:len(page)]) {
			f.overlap(m.description, page, m.offset+int64(at), (*mapping).show)
			if _, err = m.file.WriteAt(page, m.offset+int64(at)); err == nil {
				f.overlap(m.description, page, m.offset+int64(at), (*mapping).follow)
			}
		}
	}
	return err
}

// MappedBytes is the size of all mappings, and so bounds the work of writing them back.
func (f *FS) MappedBytes() (total int) {
	for _, m := range f.mappings {
		total += len(m.memory)
	}
	return total
}

// WriteBack brings every file up to date with its mappings.
func (f *FS) WriteBack() (err error) {
	for _, m := range f.mappings {
		err = errors.Join(err, f.writeBack(m))
	}
	return err
}

// Unmap writes back and ends the mapping that starts where memory does, if there is one. A mapping ends when
// it is garbage, so no code of the program's is there to hear of a failure: CloseAll reports it.
func (f *FS) Unmap(memory []byte) {
	i := slices.IndexFunc(f.mappings, func(m *mapping) bool { return len(memory) > 0 && &m.memory[0] == &memory[0] })
	if i < 0 {
		return
	}
	m := f.mappings[i]
	f.noteLoss(m.description, f.writeBack(m))
	f.mappings = slices.Delete(f.mappings, i, i+1)
	f.noteLoss(m.description, m.release())
}

// maxLosses bounds the files that CloseAll names.
const maxLosses = 10

// noteLoss keeps the first failure to save each file, if err is one.
func (f *FS) noteLoss(d *description, err error) {
	if err == nil || len(f.losses) >= maxLosses || f.losses[d.opened.path] != nil {
		return
	}
	if f.losses == nil {
		f.losses = map[string]error{}
	}
	f.losses[d.opened.path] = fmt.Errorf("the program's changes to %s were not saved: %w", d.opened.path, err)
}
