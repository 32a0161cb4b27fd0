package wellknown_test

import (
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

func TestTheLibraryHasAllOfTheTable(t *testing.T) {
	testenv.Check(t, vm.CheckLibrary(vmtest.NewHost(t)))
}
