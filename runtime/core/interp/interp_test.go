package interp_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
	"github.com/dextab/dextab/runtime/core/wellknown"
	"github.com/dextab/dextab/runtime/vm"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// machine is a VM with no compiler, whose static methods a test calls.
type machine struct {
	*vm.VM
	in *interp.Interpreter
	t  *testing.T
}

func newMachine(t *testing.T, config vm.Config, file *dex.File) *machine {
	config.Host = vmtest.NewHost(t)
	m := &machine{VM: testenv.Must(vm.New(config)), t: t}
	t.Cleanup(m.Close)
	m.in = m.Interpreter()
	m.in.Linker.AddToPath(m.in.Linker.AppLoader(), file)
	return m
}

// method finds a method by its name in smali's form, and initialises its class.
func (m *machine) method(name string) (found *mirror.Method) {
	m.t.Helper()
	descriptor, member, _ := strings.Cut(name, "->")
	open := strings.IndexByte(member, '(')
	testenv.Check(m.t, m.Fetching(func() error {
		class, err := m.in.Linker.FindClass(m.in.Linker.AppLoader(), descriptor)
		if err != nil {
			return err
		}
		found = class.DeclaredMethod(member[:open], member[open:])
		return m.in.Linker.EnsureInitialized(class)
	}))
	return found
}

// outcome calls a method, and gives "returns VALUE", "throws CLASS" or "throws CLASS: MESSAGE".
func (m *machine) outcome(method *mirror.Method, args ...mirror.Value) string {
	result, err := m.Invoke(method, args...)
	if thrown, ok := errors.AsType[*vm.Thrown](err); ok {
		text := "throws " + strings.TrimPrefix(thrown.Exception.Class().Name(), "java.lang.")
		if message := wellknown.ThrowableDetailMessage.Ref(thrown.Exception); message != nil {
			text += ": " + m.in.Linker.UTF8(message)
		}
		return text
	}
	if err != nil {
		return err.Error()
	}
	switch method.Shorty()[0] {
	case 'J':
		return fmt.Sprint("returns ", int64(result))
	case 'F':
		return fmt.Sprint("returns ", math.Float32frombits(uint32(result)))
	case 'D':
		return fmt.Sprint("returns ", math.Float64frombits(uint64(result)))
	}
	return fmt.Sprint("returns ", int32(result))
}

// check runs each case twice: as it resolves its instructions, and once it has.
func (m *machine) check(cases []smalitest.Case) {
	m.t.Helper()
	for _, c := range cases {
		for range 2 {
			if got := m.outcome(m.method(c.Method)); got != c.Want {
				m.t.Errorf("%s %s, want %s", c.Method, got, c.Want)
			}
		}
	}
}

func TestCases(t *testing.T) {
	file, cases := smalitest.Read(t, "testdata/cases.smali", smalitest.Dex)
	newMachine(t, vm.Config{}, file).check(cases)
}

// TestArithmetic has the operations in which Java differs from Go, or from some processor.
func TestArithmetic(t *testing.T) {
	const byZero = "throws ArithmeticException: / by zero"
	source := ".class LA;\n.super Ljava/lang/Object;\n"
	for i, c := range []struct{ instruction, a, b, result, want string }{
		{"div-int v0, v2, v4", "-0x80000000", "-1", "I", "returns -2147483648"},
		{"rem-int v0, v2, v4", "-0x80000000", "-1", "I", "returns 0"},
		{"rem-int v0, v2, v4", "-7", "2", "I", "returns -1"},
		{"div-int v0, v2, v4", "1", "0", "I", byZero},
		{"rem-int/lit8 v0, v2, 0", "1", "0", "I", byZero},
		{"div-long v0, v2, v4", "-0x8000000000000000L", "-1L", "J", "returns -9223372036854775808"},
		{"rem-long v0, v2, v4", "1L", "0L", "J", byZero},
		{"rsub-int v0, v2, 10", "3", "0", "I", "returns 7"},
		{"shl-int v0, v2, v4", "1", "33", "I", "returns 2"},
		{"ushr-int v0, v2, v4", "-1", "-1", "I", "returns 1"},
		{"shr-long v0, v2, v4", "-8L", "65", "J", "returns -4"},
		{"int-to-byte v0, v2", "200", "0", "I", "returns -56"},
		{"int-to-char v0, v2", "-1", "0", "I", "returns 65535"},
		{"float-to-int v0, v2", "NaNf", "0", "I", "returns 0"},
		{"float-to-long v0, v2", "-1e30f", "0", "J", "returns -9223372036854775808"},
		{"double-to-int v0, v2", "1e10", "0", "I", "returns 2147483647"},
		{"double-to-long v0, v2", "-2.9", "0", "J", "returns -2"},
		{"long-to-float v0, v2", "16777217L", "0", "F", "returns 1.6777216e+07"},
		{"rem-double v0, v2, v4", "-5.5", "2.0", "D", "returns -1.5"},
		{"div-float v0, v2, v4", "-1.0f", "0.0f", "F", "returns -Inf"},
		{"neg-double v0, v2", "0.0", "0", "D", "returns -0"},
		{"cmpl-float v0, v2, v4", "NaNf", "1.0f", "I", "returns -1"},
		{"cmpg-float v0, v2, v4", "NaNf", "1.0f", "I", "returns 1"},
		{"cmpg-double v0, v2, v4", "0.0", "-0.0", "I", "returns 0"},
		{"cmp-long v0, v2, v4", "-0x8000000000000000L", "1L", "I", "returns -1"},
	} {
		source += fmt.Sprintf(".method static case%d()%s # %s\n.registers 6\n", i, c.result, c.want)
		source += load("v2", c.a) + load("v4", c.b) + c.instruction
		if dex.Words(c.result) == 2 {
			source += "\nreturn-wide v0\n.end method\n"
		} else {
			source += "\nreturn v0\n.end method\n"
		}
	}
	file, cases := smalitest.Assemble(t, source, smalitest.Dex)
	newMachine(t, vm.Config{}, file).check(cases)
}

// load returns the instruction that puts a literal in a register, or in a pair if it is a long or a double.
func load(register, literal string) string {
	isDouble := !strings.HasSuffix(literal, "f") && strings.ContainsAny(literal, ".e")
	if isDouble || strings.HasSuffix(literal, "L") {
		return "const-wide " + register + ", " + literal + "\n"
	}
	return "const " + register + ", " + literal + "\n"
}

func TestALoopThroughAHandlerUsesFuel(t *testing.T) {
	file, _ := smalitest.Assemble(t, `
.class LA;
.super Ljava/lang/Object;
.method static spin()I
    .registers 1
    const/4 v0, 0
    :again
    throw v0
    :end
    .catchall {:again .. :end} :again
.end method`, smalitest.Dex)
	m := newMachine(t, vm.Config{Fuel: 10_000}, file)
	if _, err := m.Invoke(m.method("LA;->spin()I")); !errors.Is(err, vm.ErrFuel) {
		t.Errorf("the loop ended with %v", err)
	}
}
