// Package vmtest runs Java source on a VM, for the tests of the runtime's packages.
package vmtest

import (
	"bytes"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/classlib/build"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// Host serves a library with no boot image, has no input, and keeps all output.
type Host struct {
	host.Queue
	Library        string
	Stdout, Stderr bytes.Buffer
	start          time.Time
}

// NewHost builds the library, unless it is cached.
func NewHost(t testing.TB) *Host {
	t.Helper()
	dir, err := build.Library(t.Context(), testenv.JDK(t), nil)
	testenv.Check(t, err)
	return &Host{Library: dir, start: time.Now()}
}

// Asset implements host.Host, as the methods below do.
func (h *Host) Asset(name string) ([]byte, error) { return os.ReadFile(filepath.Join(h.Library, name)) }

func (h *Host) Write(s host.Stream, p []byte) error {
	if s == host.Stdout {
		h.Stdout.Write(p)
	} else {
		h.Stderr.Write(p)
	}
	return nil
}

func (h *Host) Wait(d time.Duration) error {
	if h.IsEmpty() {
		time.Sleep(d)
	}
	return nil
}

// Ask gives every question an empty answer.
func (h *Host) Ask(topic host.Topic, _ []byte) error {
	h.Post(host.Event{Topic: topic})
	return nil
}

func (h *Host) Poll() error              { return nil }
func (h *Host) Now() time.Time           { return time.Now() }
func (h *Host) Monotonic() time.Duration { return time.Since(h.start) }
func (h *Host) Entropy(p []byte)         { rand.Read(p) }

// Dex converts a folder of class files.
func Dex(t testing.TB, classes string) *dex.File {
	t.Helper()
	var all []*model.Class
	testenv.Check(t, filepath.WalkDir(classes, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".class" {
			data, err := os.ReadFile(path)
			testenv.Check(t, err)
			class, err := classfile.Parse(data)
			testenv.Check(t, err)
			converted, err := dexer.Convert(class)
			testenv.Check(t, err)
			all = append(all, converted...)
		}
		return err
	}))
	data, err := writer.Write(all)
	testenv.Check(t, err)
	file, err := dex.Open("classes.dex", data)
	testenv.Check(t, err)
	return file
}

// Run runs the class Main of a dex file. The VM stays open until the test ends.
func Run(t testing.TB, config vm.Config, file *dex.File, args ...string) (machine *vm.VM, status int) {
	t.Helper()
	config.StrictCompiler = true
	machine, err := vm.New(config)
	testenv.Check(t, err)
	t.Cleanup(machine.Close)
	status, err = machine.Run(vm.Program{Dex: []*dex.File{file}, MainClass: "Main", Args: args})
	testenv.Check(t, err)
	return machine, status
}
