package verifier_test

import (
	"encoding/binary"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// rejections returns the reason for each method of a file that is rejected.
func rejections(t *testing.T, file *dex.File) map[string]string {
	t.Helper()
	machine, err := vm.New(vm.Config{Host: vmtest.NewHost(t)})
	testenv.Check(t, err)
	defer machine.Close()
	result, err := machine.Verify([]*dex.File{file})
	testenv.Check(t, err)
	reasons := map[string]string{}
	for _, r := range result.Rejected {
		reasons[r.Method] = r.Reason
	}
	return reasons
}

// check compares the outcomes with what the cases want: "ok", or "rejected: " and part of the reason.
func check(t *testing.T, file *dex.File, cases []smalitest.Case) {
	t.Helper()
	reasons := rejections(t, file)
	for _, c := range cases {
		reason, rejected := reasons[c.Method]
		part, wantRejected := strings.CutPrefix(c.Want, "rejected: ")
		if rejected != wantRejected || rejected && !strings.Contains(reason, part) {
			t.Errorf("%s: got %q, want %s", c.Method, reason, c.Want)
		}
		delete(reasons, c.Method)
	}
	if len(reasons) > 0 {
		t.Errorf("methods that are not cases were rejected: %v", reasons)
	}
}

func TestCases(t *testing.T) {
	for _, name := range []string{"types.smali", "placement.smali", "members.smali"} {
		for _, origin := range []smalitest.Origin{smalitest.Dex, smalitest.ClassFile} {
			t.Run(name+"/"+string(origin), func(t *testing.T) {
				file, cases := smalitest.Read(t, filepath.Join("testdata", name), origin)
				check(t, file, cases)
			})
		}
	}
}

// TestCodeThatNoAssemblerWrites changes one code unit of a method that is in order.
func TestCodeThatNoAssemblerWrites(t *testing.T) {
	const guarded = `
		:start
		const-string v0, ""
		:end
		return-void
		.catchall {:start .. :end} :end`
	// The places are counted from the first instruction. The try range follows the code and its padding.
	const tryStart, tryLength = 4, 6
	for _, c := range []struct {
		name, code string
		at         int
		unit       uint16
		want       string
	}{
		{"goto to itself", "return-void\n :a\n nop\n goto :a", 2, 0x0028, "rejected: only goto/32"},
		{"odd nop", "nop\n return-void", 0, 0x0400, "rejected: second byte"},
		{"dead odd nop", "return-void\n nop", 1, 0x0400, "ok"},
		{"dead unknown opcode", "return-void\n nop", 1, 0x003e, "rejected: unknown opcode"},
		{"empty try", guarded, tryLength, 0, "rejected: a try range is empty"},
		{"try inside an instruction", guarded, tryStart, 1, "rejected: inside an instruction"},
	} {
		t.Run(c.name, func(t *testing.T) {
			source := ".class LA;\n.super Ljava/lang/Object;\n.method static m()V # " + c.want + "\n.registers 1\n" +
				c.code + "\n.end method"
			file, cases := smalitest.Assemble(t, source, smalitest.Dex)
			for _, m := range file.ClassData(file.ClassDef(0).ClassDataOff).Methods() {
				binary.LittleEndian.PutUint16(file.Data()[int(m.CodeOff)+dex.CodeHeaderSize+2*c.at:], c.unit)
			}
			testenv.Check(t, file.Validate())
			check(t, file, cases)
		})
	}
}
