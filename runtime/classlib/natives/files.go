package natives

import (
	"bytes"
	"errors"
	"iter"
	"maps"
	"slices"

	"github.com/dextab/dextab/runtime/classlib/vfs"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/library"
)

// javaHome is where programs find the files of java.home.
const javaHome = "/jdk"

// Files is a VM's file system, which is built when the program first needs it.
type Files struct {
	Mounts   []vfs.Mount
	Provided []ProvidedFile
	// Folders are made at the start. Any other folder that holds a provided file is read-only.
	Folders []string
	// Working is what the working folder starts with, by clean relative name. The bytes are never changed.
	Working map[string][]byte
	// Kept, if set, is the tree behind some of Mounts, whose changes must be handed to the host.
	Kept *vfs.Kept

	fs *vfs.FS
	// aside holds, by thread, the result of a system call that waits for Kept to be saved.
	aside map[uint32]*asideResult
}

// ProvidedFile is a read-only file, such as one of the program's own jars.
type ProvidedFile struct {
	Path string
	Size int64
	Read func() ([]byte, error)
}

// Close writes back what the program has mapped, and closes what it has left open.
func (f *Files) Close() error {
	if f.fs == nil {
		return nil
	}
	err := f.fs.CloseAll()
	if f.Kept != nil {
		err = errors.Join(err, f.Kept.Save())
		f.Kept = nil // A failure is reported once.
	}
	return err
}

// Written yields the files of the working folder that the program has made or changed.
func (f *Files) Written() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		if f.fs == nil {
			return
		}
		for name, data := range f.fs.WorkingFiles() {
			before, existed := f.Working[name]
			if existed && bytes.Equal(before, data) {
				continue
			}
			if !yield(name, data) {
				return
			}
		}
	}
}

// FilesOf returns the files that the program sees.
func FilesOf(c *interp.Call) *vfs.FS {
	f := interp.StateOf[Files](c.Interpreter)
	if f.fs == nil {
		f.fs = vfs.New(c.Host.Now, f.Mounts...)
		f.fs.SetSupply(c.Heap.AdmitsOutside)
		provideDevices(f.fs, c.Host, c.Inbox)
		provideHome(f.fs, c.Interpreter)
		for _, name := range slices.Sorted(maps.Keys(f.Working)) {
			f.fs.AddWorkingFile(name, f.Working[name])
		}
		for _, name := range f.Folders {
			f.fs.AddFolder(name)
		}
		for _, file := range f.Provided {
			f.fs.Provide(file.Path, file.Size, func() ([]byte, error) {
				data, err := file.Read()
				if err != nil {
					return nil, vfs.EIO
				}
				return data, nil
			})
		}
	}
	return f.fs
}

func provideHome(fs *vfs.FS, in *interp.Interpreter) {
	release := []byte(`JAVA_VERSION="` + in.Library.JDKVersion() + "\"\n")
	fs.Provide(javaHome+"/release", int64(len(release)), func() ([]byte, error) { return release, nil })
	for name, r := range in.Library.Resources(library.Home) {
		fs.Provide(javaHome+"/"+name, int64(r.Length), func() ([]byte, error) { return r.Read(in.Assets.Get) })
	}
}

// nullDevice has no state, so all VMs can share it.
var nullDevice = &vfs.Device{
	Read:  func([]byte) (int, error) { return 0, nil },
	Write: func([]byte) error { return nil },
}

func provideDevices(fs *vfs.FS, h host.Host, inbox *host.Inbox) {
	output := func(s host.Stream) *vfs.Device {
		return &vfs.Device{Write: func(p []byte) error { return h.Write(s, p) }}
	}
	in := &stdin{inbox: inbox}
	input := &vfs.Device{Read: in.read, Available: in.available}
	streams := [standardStreams]*vfs.Device{input, output(host.Stdout), output(host.Stderr)}
	for fd, name := range [standardStreams]string{"/dev/stdin", "/dev/stdout", "/dev/stderr"} {
		fs.Attach(fd, streams[fd])
		fs.ProvideDevice(name, streams[fd])
	}
	random := &vfs.Device{Write: nullDevice.Write, Read: func(p []byte) (int, error) {
		h.Entropy(p)
		return len(p), nil
	}}
	fs.ProvideDevice("/dev/random", random)
	fs.ProvideDevice("/dev/urandom", random)
	fs.ProvideDevice("/dev/null", nullDevice)
}

const standardStreams = 3
