package remote

import (
	"errors"
	"io/fs"
	"path"
	"time"

	"github.com/dextab/dextab/internal/protocol"
)

// folder is the guest's view of a folder on the class path. That can be large and hardly used, so
// it is read through the host, on demand. It offers what fs.WalkDir, fs.ReadFile and fs.Sub use.
type folder struct {
	host protocol.Caller
	file int
	// root is where the view begins within the folder. It is empty at the top.
	root string
}

func (f folder) pathOf(name string) protocol.FolderPath {
	return protocol.FolderPath{File: f.file, Name: path.Join(f.root, name)}
}

func (f folder) Sub(dir string) (fs.FS, error) {
	f.root = path.Join(f.root, dir)
	return f, nil
}

func (f folder) ReadFile(name string) ([]byte, error) {
	return protocol.ReadFile.Make(f.host, f.pathOf(name))
}

func (f folder) ReadDir(name string) ([]fs.DirEntry, error) {
	listed, err := protocol.ReadFolder.Make(f.host, f.pathOf(name))
	entries := make([]fs.DirEntry, len(listed))
	for i, entry := range listed {
		entries[i] = fs.FileInfoToDirEntry(fileInfo{entry})
	}
	return entries, err
}

func (f folder) Stat(name string) (fs.FileInfo, error) {
	if name == "." {
		return fileInfo{protocol.FolderEntry{Name: name, Mode: fs.ModeDir}}, nil
	}
	entries, err := f.ReadDir(path.Dir(name))
	for _, entry := range entries {
		if entry.Name() == path.Base(name) {
			return entry.Info()
		}
	}
	return nil, errors.Join(fs.ErrNotExist, err)
}

func (folder) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: errors.ErrUnsupported}
}

type fileInfo struct{ entry protocol.FolderEntry }

func (i fileInfo) Name() string      { return i.entry.Name }
func (i fileInfo) Size() int64       { return i.entry.Size }
func (i fileInfo) Mode() fs.FileMode { return i.entry.Mode }
func (i fileInfo) IsDir() bool       { return i.entry.Mode.IsDir() }
func (fileInfo) ModTime() time.Time  { return time.Time{} }
func (fileInfo) Sys() any            { return nil }

// folders is the host's side of folder: the files of a request.
type folders []protocol.File

func (f folders) at(index int) (fs.FS, error) {
	if index < 0 || index >= len(f) || f[index].Folder == nil {
		return nil, fs.ErrInvalid
	}
	return f[index].Folder, nil
}

func (f folders) read(at protocol.FolderPath) ([]byte, error) {
	tree, err := f.at(at.File)
	if err != nil {
		return nil, err
	}
	return fs.ReadFile(tree, at.Name)
}

func (f folders) list(at protocol.FolderPath) ([]protocol.FolderEntry, error) {
	tree, err := f.at(at.File)
	if err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(tree, at.Name)
	var listed []protocol.FolderEntry
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // Otherwise it has just been removed.
			listed = append(listed, protocol.FolderEntry{Name: info.Name(), Size: info.Size(), Mode: info.Mode()})
		}
	}
	return listed, err
}
