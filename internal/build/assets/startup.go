package assets

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/vm"
)

// startupName is the list that site/build-support/runtime-assets.ts reads.
const startupName = "startup.txt"

// askingHost notes the assets that a VM asks for.
type askingHost struct {
	host.Host
	asked []string
}

func (h *askingHost) Asset(name string) ([]byte, error) {
	h.asked = append(h.asked, libraryName+"/"+name)
	return h.Host.Asset(name)
}

// writeStartupList says which files of a library every run needs. Each names the next, so a page
// that did not know would fetch them one after another.
func writeStartupList(ctx context.Context, library, dir string) error {
	h := &askingHost{Host: process.NewHost(ctx, library, process.Streams{})}
	machine, err := vm.New(vm.Config{Host: h})
	if err != nil {
		return err
	}
	machine.Close()
	return os.WriteFile(filepath.Join(dir, startupName), []byte(strings.Join(h.asked, "\n")), 0o644)
}
