package engine

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

func (j *job) isData(file protocol.File) bool {
	return j.WorkingFiles && !file.IsFolder && container.IsData(file.Name, file.Data)
}

// codeFiles returns the files that make up the class path.
func (j *job) codeFiles() []protocol.File {
	code := slices.DeleteFunc(j.withSourceApp(), j.isData)
	if len(code) == 0 {
		return j.Files // Loading them then says what each is not.
	}
	return code
}

// workingName returns where a file lies in the working folder. No name leads out of it.
func workingName(file protocol.File) string { return path.Clean("/" + file.Name)[1:] }

// workingFiles returns what the working folder starts with, by name.
func (j *job) workingFiles() (map[string][]byte, error) {
	if !j.WorkingFiles || j.Operation.Javac != nil {
		return nil, nil
	}
	files := map[string][]byte{}
	for _, file := range slices.Backward(j.Files) { // so that the first of a name wins
		if name := workingName(file); name != "" && !file.IsFolder {
			files[name] = file.Data
		}
	}
	for _, file := range j.Files {
		for dir := path.Dir(workingName(file)); dir != "."; dir = path.Dir(dir) {
			if _, isFile := files[dir]; isFile {
				return nil, fmt.Errorf("%s: it is a file, so it cannot also be the folder of %s", dir, file.Name)
			}
		}
	}
	return files, nil
}

// sourceRoot matches the folder in which an IDE or a build tool looks for a project's resources.
var sourceRoot = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.*?/)?src(/(main|test)/(resources|java))?/`)
})

// resourceFolders returns the folders through which a class loader finds the data files: the working
// folder, as with `java -cp .`, and any source folder within it.
func (j *job) resourceFolders() (folders []string) {
	for _, file := range j.Files {
		if !j.isData(file) {
			continue
		}
		folders = append(folders, vfs.WorkDir)
		if root := sourceRoot().FindString(workingName(file)); root != "" && !strings.Contains(root, ":") {
			folders = append(folders, path.Join(vfs.WorkDir, root))
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// sendWritten gives the host what a program that has ended left in its working folder.
func (j *job) sendWritten(machine *vm.VM) error {
	if !j.WorkingFiles {
		return nil
	}
	for name, data := range interp.StateOf[natives.Files](machine.Interpreter()).Written() {
		if err := protocol.Written.Send(j.host, protocol.NamedData{Name: name, Data: data}); err != nil {
			return err
		}
	}
	return nil
}
