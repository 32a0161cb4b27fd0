package dextab

import (
	"bytes"
	"os"
	"slices"

	"github.com/dextab/dextab/internal/launch"
)

// LoadBytes adds a file to the class path. The name is for messages, and tells source files apart.
func (r *Runtime) LoadBytes(name string, data []byte) {
	r.add(launch.File{Name: name, Data: bytes.Clone(data)})
}

func (r *Runtime) add(files ...launch.File) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files = slices.Concat(r.files, files) // A run may hold the old slice.
}

// Load adds files and folders to the class path.
func (r *Runtime) Load(paths ...string) error {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		r.add(launch.File{Name: path, Data: data})
	}
	return nil
}
