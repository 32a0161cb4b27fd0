package vm_test

import (
	"path/filepath"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

func verify(t *testing.T, files []*dex.File) *vm.Verification {
	t.Helper()
	machine, err := vm.New(vm.Config{Host: vmtest.NewHost(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer machine.Close()
	result, err := machine.Verify(files)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestRealAppsVerify(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the APKs")
	}
	for _, app := range []struct {
		path             string
		classes, methods int
	}{{testenv.APIDemosAPK(t), 5068, 32124}, {testenv.SettingsAPK(t), 5846, 33671}} {
		input, err := container.ReadPath(app.path)
		if err != nil {
			t.Fatal(err)
		}
		path, err := container.Load(input)
		if err != nil {
			t.Fatal(err)
		}
		got := verify(t, path.Dex)
		if got.Classes != app.classes || got.Methods != app.methods || len(got.Rejected) > 0 {
			t.Errorf("%s: %d classes, %d methods, rejected %v",
				filepath.Base(app.path), got.Classes, got.Methods, got.Rejected[:min(10, len(got.Rejected))])
		}
	}
}
