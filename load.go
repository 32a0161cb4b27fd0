package dextab

import (
	"bytes"
	"io/fs"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
)

// Load adds files and folders of the host to the class path: dex, APK and its bundles, jar, zip,
// class, smali and Java source. What is wrong with their contents is reported by the run that uses
// them. A file is read now, and a folder by each run.
//
// A jar brings the jars that its manifest's Class-Path names, if they lie in or below its folder.
func (r *Runtime) Load(paths ...string) error {
	inputs, err := container.ReadPaths(paths...)
	if err != nil {
		return err
	}
	r.addInputs(inputs...)
	return nil
}

func (r *Runtime) addInputs(inputs ...container.Input) {
	files := make([]protocol.File, len(inputs))
	for i, in := range inputs {
		files[i] = protocol.File{
			Name: in.Name, Data: in.Data, Folder: in.Folder, IsFolder: in.Folder != nil,
			Implied: in.Implied, Followed: in.Followed,
		}
	}
	r.add(files...)
}

// LoadFS is Load for a file or folder of a file system, such as an embed.FS; "." is all of it.
// It follows no Class-Path, so load the folder that holds the jars.
func (r *Runtime) LoadFS(files fs.FS, name string) error {
	info, err := fs.Stat(files, name)
	if err != nil {
		return err
	}
	file := protocol.File{Name: name, IsFolder: info.IsDir()}
	if file.IsFolder {
		file.Folder, err = fs.Sub(files, name)
	} else {
		file.Data, err = fs.ReadFile(files, name)
	}
	if err == nil {
		r.add(file)
	}
	return err
}

// LoadBytes is Load for a file in memory. The name is for messages, and tells kinds of source apart.
func (r *Runtime) LoadBytes(name string, data []byte) {
	r.add(protocol.File{Name: name, Data: bytes.Clone(data)})
}

func (r *Runtime) add(files ...protocol.File) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed.Err() == nil {
		r.files = append(r.files, files...) // A run that holds the old slice does not see past its end.
	}
}
