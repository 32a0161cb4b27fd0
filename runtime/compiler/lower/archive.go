package lower

import (
	"maps"
	"slices"

	"github.com/dextab/dextab/runtime/core/archive"
)

// Save writes the sites, for an image.
func (s *Sites) Save(w *archive.Writer) {
	archive.WriteRecords(w, s.All)
	archive.WriteRecords(w, s.Frames)
	archive.WriteRecords(w, s.states)
}

// Restore reads what Save wrote.
func (s *Sites) Restore(r *archive.Reader) {
	s.All = archive.ReadRecords[Site](r)
	s.Frames = archive.ReadRecords[Frame](r)
	s.states = archive.ReadRecords[byte](r)
}

// Save writes the entries of the stubs, for an image.
func (s *Stubs) Save(w *archive.Writer) {
	w.Count(len(s.entries))
	for _, name := range slices.Sorted(maps.Keys(s.entries)) {
		w.Text(name)
		w.Number(s.entries[name])
	}
}

// Restore reads what Save wrote.
func (s *Stubs) Restore(r *archive.Reader) {
	for range r.Count() {
		name := r.Text()
		s.entries[name] = r.Number()
	}
}
