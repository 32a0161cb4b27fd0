package launch

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"time"
)

// A folder on the class path can be large and hardly used, so it is read through the host, on demand.
const (
	callReadDir  = "read-dir"
	callReadFile = "read-file"
)

type folderPath struct {
	File int // in Request.Files
	Name string
}

// remoteFolder is the guest's view of a folder. It offers what fs.WalkDir and fs.ReadFile use.
type remoteFolder struct {
	host Host
	file int
}

func (f remoteFolder) call(call, name string) ([]byte, error) {
	encoded, err := json.Marshal(folderPath{f.file, name})
	if err != nil {
		return nil, err
	}
	return f.host.Call(call, encoded)
}

func (f remoteFolder) ReadFile(name string) ([]byte, error) { return f.call(callReadFile, name) }

func (f remoteFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	encoded, err := f.call(callReadDir, name)
	if err != nil {
		return nil, err
	}
	var infos []fileInfo
	err = json.Unmarshal(encoded, &infos)
	entries := make([]fs.DirEntry, len(infos))
	for i, info := range infos {
		entries[i] = fs.FileInfoToDirEntry(info)
	}
	return entries, err
}

func (f remoteFolder) Stat(name string) (fs.FileInfo, error) {
	if name == "." {
		return fileInfo{Base: name, Type: fs.ModeDir}, nil
	}
	entries, err := f.ReadDir(path.Dir(name))
	for _, entry := range entries {
		if entry.Name() == path.Base(name) {
			return entry.Info()
		}
	}
	return nil, errors.Join(fs.ErrNotExist, err)
}

func (remoteFolder) Open(name string) (fs.File, error) {
	return nil, &fs.PathError{Op: "open", Path: name, Err: errors.ErrUnsupported}
}

// serveFolder is the host's side of remoteFolder.
func serveFolder(files []File, call string, data []byte) ([]byte, error) {
	var at folderPath
	if err := json.Unmarshal(data, &at); err != nil {
		return nil, err
	}
	if at.File < 0 || at.File >= len(files) || files[at.File].Folder == nil {
		return nil, fs.ErrInvalid
	}
	if call == callReadFile {
		return fs.ReadFile(files[at.File].Folder, at.Name)
	}
	entries, err := fs.ReadDir(files[at.File].Folder, at.Name)
	if err != nil {
		return nil, err
	}
	var infos []fileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil { // Otherwise it has just been removed.
			infos = append(infos, fileInfo{info.Name(), info.Size(), info.Mode()})
		}
	}
	return json.Marshal(infos)
}

type fileInfo struct {
	Base  string
	Bytes int64
	Type  fs.FileMode
}

func (i fileInfo) Name() string      { return i.Base }
func (i fileInfo) Size() int64       { return i.Bytes }
func (i fileInfo) Mode() fs.FileMode { return i.Type }
func (i fileInfo) IsDir() bool       { return i.Type.IsDir() }
func (fileInfo) ModTime() time.Time  { return time.Time{} }
func (fileInfo) Sys() any            { return nil }
