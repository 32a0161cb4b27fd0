package interp_test

import (
	"math"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/layout"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/thread"
	"github.com/dextab/dextab/runtime/core/verifier/smalitest"
	"github.com/dextab/dextab/runtime/vm"
)

// In the tests here, Go takes the place of inner: as a native, or as its compiled code.
const calls = `
.class LA;
.super Ljava/lang/Object;

# Returns inner(n) + 100, or -1 if that throws an ArithmeticException.
.method static outer(I)I
    .registers 2
    :start
    invoke-static {p0}, LA;->inner(I)I
    move-result v0
    :end
    .catch Ljava/lang/ArithmeticException; {:start .. :end} :caught
    add-int/lit8 v0, v0, 100
    return v0
    :caught
    const/4 v0, -1
    return v0
.end method

# Returns twice(n) + 10.
.method static inner(I)I
    .registers 2
    invoke-static {p0}, LA;->twice(I)I
    move-result v0
    add-int/lit8 v0, v0, 10
    return v0
.end method

.method static twice(I)I
    .registers 1
    add-int/2addr p0, p0
    return p0
.end method`

func newCalls(t *testing.T) (m *machine, outer, inner, twice *mirror.Method) {
	file, _ := smalitest.Assemble(t, calls, smalitest.Dex)
	m = newMachine(t, vm.Config{}, file)
	return m, m.method("LA;->outer(I)I"), m.method("LA;->inner(I)I"), m.method("LA;->twice(I)I")
}

func TestWhatANativeCanAskFor(t *testing.T) {
	m, outer, inner, twice := newCalls(t)
	three := []mirror.Value{3}
	for _, c := range []struct {
		name string
		// first is what the native's first call comes back with. Any other returns its argument.
		first error
		calls int
		want  string
	}{
		{"nothing", nil, 1, "returns 105"},
		{"to give way", interp.ErrYield, 1, "returns 105"},
		{"a collection", &request.Collect{Size: 64}, 2, "returns 105"},
		{"a call", &request.Call{Method: twice, Args: three}, 2, "returns 105"},
		{"a tail call", &request.Call{Method: twice, Args: three, Tail: true}, 1, "returns 106"},
		{"a throw", interp.ErrDivideByZero, 1, "returns -1"},
	} {
		count := 0
		testenv.Check(t, m.in.Rebind(inner, func(call *interp.Call) (mirror.Value, error) {
			count++
			if count == 1 {
				return call.Args[0], c.first
			}
			return call.Args[0], nil
		}))
		if got := m.outcome(outer, 5); got != c.want || count != c.calls {
			t.Errorf("asking for %s, it was called %d times, and its caller %s", c.name, count, got)
		}
	}
}

// compiler gives one method code, which is a Go function.
type compiler struct {
	interp.Compiler
	method  *mirror.Method
	code    func()
	unwound []interp.UnwoundFrame
}

func (c *compiler) MethodHot(m *mirror.Method) {
	m.Hotness = math.MaxInt32
	if m == c.method {
		m.Entry = 1
	}
}

func (c *compiler) Enter(*thread.ShadowFrame)      { c.code() }
func (c *compiler) Unwound() []interp.UnwoundFrame { return c.unwound }
func (c *compiler) HierarchyChanged(*mirror.Class) {}

func (c *compiler) AppendQuickFrames(places []interp.Place, f *thread.ShadowFrame, _ int) []interp.Place {
	return append(places, interp.Place{Method: uint32(f.Method)})
}

func TestTheWaysOutOfCompiledCode(t *testing.T) {
	m, outer, inner, twice := newCalls(t)
	context := m.in.Context
	jit := &compiler{method: inner}
	m.in.Compiler = jit
	unwind := func(frames ...interp.UnwoundFrame) {
		jit.unwound = frames
		context.Pending = layout.PendingUnwind
	}
	const addition = 4 // the dex pc in inner
	for _, c := range []struct {
		name string
		code func()
		want string
	}{
		{"a result", func() { context.Result = 7 }, "returns 107"},
		{"an exception", func() { m.in.Raise(interp.ErrDivideByZero) }, "returns -1"},
		{"a call of interpreted code", func() {
			context.Args[0] = 4
			m.in.CallFromCompiled(twice)
		}, "returns 108"},
		{"deoptimising", func() {
			unwind(interp.UnwoundFrame{Method: inner, DexPC: addition, VRegs: []thread.VReg{1}})
		}, "returns 111"},
		{"deoptimising in an inlined call", func() {
			unwind(interp.UnwoundFrame{Method: inner}, interp.UnwoundFrame{Method: twice, VRegs: []thread.VReg{3}})
		}, "returns 116"},
		{"leaving from under interpreted code", func() {
			m.in.Leave()
			context.Args[0] = 2
			m.in.CallFromCompiled(twice)
			jit.unwound = []interp.UnwoundFrame{{Method: inner}}
		}, "returns 114"},
	} {
		jit.code = c.code
		if got := m.outcome(outer, 5); got != c.want {
			t.Errorf("after %s, the caller %s; want %s", c.name, got, c.want)
		}
	}
}
