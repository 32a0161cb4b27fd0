package engine

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/vfs"
)

func (j *job) mounts() (mounts []vfs.Mount) {
	askHost := func(message []byte) ([]byte, error) { return protocol.UseMount.Make(j.host, message) }
	for i, m := range j.Settings.Mounts {
		if m.Backend == nil {
			m.Backend = vfs.Remote(i, askHost)
		}
		mounts = append(mounts, vfs.Mount{Path: m.Path, Backend: m.Backend, ReadOnly: m.ReadOnly})
	}
	return mounts
}

// ownDir is where a program finds its own files. Their places on the host are none of its business.
const ownDir = "/classpath"

// ownFiles returns the program's own files, and the java.class.path that names them.
func (j *job) ownFiles(loaded *container.ClassPath) (files []natives.ProvidedFile, classPath string) {
	var entries []string
	addEntry := func(name string) string {
		name = strings.ReplaceAll(path.Base(filepath.ToSlash(name)), ":", "_")
		if strings.Trim(name, "./") == "" {
			name = "classes"
		}
		entry := path.Join(ownDir, name)
		if slices.Contains(entries, entry) {
			entry = path.Join(ownDir, fmt.Sprintf("%d-%s", len(entries)+1, name))
		}
		entries = append(entries, entry)
		return entry
	}
	addFile := func(name string, data []byte) {
		read := func() ([]byte, error) { return data, nil }
		files = append(files, natives.ProvidedFile{Path: name, Size: int64(len(data)), Read: read})
	}
	if len(j.compiled) > 0 {
		entry := addEntry("classes")
		for _, name := range slices.Sorted(maps.Keys(j.compiled)) {
			addFile(path.Join(entry, name), j.compiled[name])
		}
	}
	for _, file := range j.codeFiles() {
		if !file.IsFolder {
			if path.Ext(file.Name) != ".java" {
				addFile(addEntry(file.Name), file.Data)
			}
			continue
		}
		entry := addEntry(file.Name)
		for _, r := range loaded.Resources {
			if r.Origin == file.Name {
				files = append(files, natives.ProvidedFile{Path: path.Join(entry, r.Name), Size: r.Size, Read: r.Read})
			}
		}
	}
	return files, strings.Join(append(entries, j.resourceFolders()...), ":")
}
