package dextab

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/vfs"
)

// Mount shows a program a folder or file of the host, or an fs.FS. Neither ".." nor a link leads out of it.
type Mount struct {
	// Host is a path of the host. It is not used if FS is set.
	Host string
	// FS is always read-only.
	FS fs.FS
	// Guest is where the program finds it; by default the same path as Host. A relative path
	// starts at the program's working folder, /work.
	Guest    string
	ReadOnly bool
}

// openMounts is the mounts of one run.
type openMounts struct {
	mounts []protocol.Mount
	server vfs.Server // for the wasm engine
	hosts  []io.Closer
}

func openAll(mounts []Mount) (*openMounts, error) {
	o := &openMounts{}
	for _, m := range mounts {
		guest := cmp.Or(m.Guest, filepath.ToSlash(m.Host), ".")
		open := protocol.Mount{Path: guest, ReadOnly: m.ReadOnly || m.FS != nil}
		if m.FS != nil {
			open.Backend = vfs.FromFS(m.FS)
		} else {
			host, err := vfs.OpenHost(m.Host)
			if err != nil {
				return nil, errors.Join(fmt.Errorf("cannot mount: %w", err), o.Close())
			}
			open.Backend = host
			o.hosts = append(o.hosts, host)
		}
		o.mounts = append(o.mounts, open)
		o.server.Mounts = append(o.server.Mounts, vfs.Mount{Backend: open.Backend, ReadOnly: open.ReadOnly})
	}
	return o, nil
}

func (o *openMounts) Close() error {
	err := o.server.Close()
	for _, host := range o.hosts {
		err = errors.Join(err, host.Close())
	}
	return err
}
