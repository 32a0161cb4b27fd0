package sqlite

import (
	"bytes"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// Boot code is not verified when it runs, and compiled code relies on its types.
func TestTranslationVerifiesAndIsRepeatable(t *testing.T) {
	data := testenv.Must(Dex())
	if !bytes.Equal(data, testenv.Must(Dex())) {
		t.Error("two translations differ")
	}
	machine := testenv.Must(vm.New(vm.Config{Host: vmtest.NewHost(t)}))
	defer machine.Close()
	got := testenv.Must(machine.Verify([]*dex.File{testenv.Must(dex.Open("sqlite.dex", data))}))
	if got.Methods < 1000 || len(got.Rejected) > 0 {
		t.Errorf("%d methods, rejected %v", got.Methods, got.Rejected[:min(10, len(got.Rejected))])
	}
}
