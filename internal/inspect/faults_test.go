//go:build !wasm

package inspect

import (
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/runtime/tools/debug"
	"github.com/dextab/dextab/runtime/tools/trace"
)

// firstFault debugs a case of testdata/faults, and goes on from its start.
func firstFault(t *testing.T, tier, name string) (*client, message) {
	t.Helper()
	c := openJava(t, "faults", tier, name)
	c.send(query{Op: opRun, Debug: true}, nil)
	return c, c.send(query{Op: opResume, Step: debug.Continue}, nil)
}

func TestAnUncaughtExceptionPausesAtItsThrow(t *testing.T) {
	const divided = "ArithmeticException: / by zero"
	for _, test := range []struct{ name, exception, frame, variable, value string }{
		{"hot", "IllegalStateException: at 999", "Main.check(int)", "twice", "1998"},
		{"premade", "IllegalStateException: made earlier", "Main.refuse(int, RuntimeException)", "twice", "1998"},
		{"cleaned", divided, "Main.divide(int)", "local", "42"},
		{"initializer", divided, "Main.divide(int)", "by", "0"},
		{"thread", divided, "Main.divide(int)", "by", "0"},
		{"virtual", divided, "Main.divide(int)", "by", "0"},
		{"library", `NumberFormatException: For input string: "x"`, "Integer.parseInt(String, int)", "", ""},
		{"null", `NullPointerException: Cannot invoke "String.length()"`, "Main.main(String[])", "", ""},
		{"deep", "StackOverflowError", "Main.deep(int)", "", ""},
	} {
		for _, tier := range []string{"interp", "auto", "jit"} {
			t.Run(test.name+"/"+tier, func(t *testing.T) {
				c, m := firstFault(t, tier, test.name)
				if m.Pause == nil || m.Pause.Reason != debug.AtException {
					t.Fatalf("there came %+v, after %s", m, &c.Stderr)
				}
				top := m.Pause.Threads[0]
				if !strings.HasPrefix(m.Pause.Exception.Text, test.exception) || top.Frames[0].Label != test.frame {
					t.Errorf("paused for %s in %s", m.Pause.Exception.Text, top.Frames[0].Label)
				}
				if got := c.variables(top.ID, 0)[test.variable].Text; test.variable != "" && got != test.value {
					t.Errorf("%s is %s", test.variable, got)
				}
				if test.name == "cleaned" {
					statics := ask[frameDetail](c, query{Op: opFrame, Thread: top.ID}).Statics
					if got := listed(c.members(statics)); !strings.HasSuffix(got, "state=0") {
						t.Errorf("a handler has run: %s", got)
					}
				}
				m = c.send(query{Op: opResume, Step: debug.Continue}, nil)
				if m.End == nil || !strings.Contains(c.Stderr.String(), test.exception) {
					t.Errorf("then came %+v, after %s", m, &c.Stderr)
				}
			})
		}
	}
}

func TestACaughtExceptionDoesNotPause(t *testing.T) {
	if c, m := firstFault(t, "auto", "caught"); m.End == nil || m.End.ExitCode != 0 {
		t.Errorf("there came %+v, after %s", m.Pause, &c.Stderr)
	}
}

func TestACallPausesAtItsException(t *testing.T) {
	c := openJava(t, "faults", "")
	c.send(query{Op: opRun, Debug: true, Method: c.id("divide"), Args: texts("0")}, nil)
	if m := c.send(query{Op: opResume, Step: debug.Continue}, nil); m.Pause == nil || m.Pause.Exception == nil {
		t.Errorf("there came %+v", m)
	}
}

func TestADeadlockPauses(t *testing.T) {
	c, m := firstFault(t, "auto", "deadlock")
	if m.Pause == nil || m.Pause.Reason != debug.AtDeadlock {
		t.Fatalf("there came %+v", m)
	}
	var got []string
	for _, thread := range m.Pause.Threads[:2] {
		got = append(got, thread.Name+" wants "+c.variables(thread.ID, 0)["second"].Text+": "+thread.Waits)
	}
	want := []string{
		`one wants "b": to lock a java.lang.String held by "two"`,
		`two wants "a": to lock a java.lang.String held by "one"`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	m = c.send(query{Op: opResume, Step: debug.Continue}, nil)
	if m.End == nil || m.End.ExitCode != 1 || !strings.HasPrefix(c.Stderr.String(), "Deadlock") {
		t.Errorf("then came %+v, after %s", m, &c.Stderr)
	}
}

func TestAStepOverALoopEndsOnTheNextLine(t *testing.T) {
	loop := linesIn(t, "faults")("i < turns")
	c := openJava(t, "faults", "auto", "loop")
	got := c.walk(atLines("Main.java", loop-1), debug.Over, debug.Over, debug.Continue)
	if want := []int{loop - 1, loop, loop + 1}; !slices.Equal(got, want) {
		t.Errorf("paused at lines %v, want %v", got, want)
	}
}

func TestAStepFollowsAVirtualThreadAcrossAPark(t *testing.T) {
	park := linesIn(t, "faults")("parkNanos")
	c := openJava(t, "faults", "auto", "park")
	m := c.send(query{Op: opRun, Debug: true, Breakpoints: atLines("Main.java", park)}, nil)
	m = c.send(query{Op: opResume, Thread: m.Pause.Threads[0].ID, Step: debug.Over}, nil)
	if m.Pause == nil {
		t.Fatalf("there came %+v, after %s", m, &c.Stderr)
	}
	if top := m.Pause.Threads[0]; !strings.HasPrefix(top.Name, "VirtualThread[#") || top.Frames[0].Line != park+1 {
		t.Errorf("%s paused at line %d, want %d", top.Name, top.Frames[0].Line, park+1)
	}
}

func TestAStepOutRunsCompiledCode(t *testing.T) {
	needCompiler(t)
	c := openJava(t, "debugged", "auto", "spin")
	m := c.send(query{Op: opRun, Debug: true, Breakpoints: breakAt(t, "debugged", "int unused")}, nil)
	c.mail <- query{Op: opPause}
	m = c.send(query{Op: opResume, Thread: m.Pause.Threads[0].ID, Step: debug.Out}, nil)
	isCompiled := func(f debug.Frame) bool { return f.Label == "Main.spin()" && f.Deoptimized }
	// A pause can come before the loop has been compiled.
	for tries := 0; !slices.ContainsFunc(m.Pause.Threads[0].Frames, isCompiled); tries++ {
		if tries == 50 {
			t.Fatal("the loop stays in the interpreter")
		}
		c.mail <- query{Op: opPause}
		m = c.send(query{Op: opResume, Thread: m.Pause.Threads[0].ID, Step: debug.Out}, nil)
	}
}

func TestBranchCountsAreShownOnlyWhileTheyHold(t *testing.T) {
	wanted := map[string]trace.Branch{"5": {Taken: 1, NotTaken: 5}, "65536": {Taken: 1, Overflowed: true}}
	for turns, want := range wanted {
		c := openJava(t, "faults", "interp")
		profiles := c.send(query{Op: opRun, Method: c.id("loop"), Args: texts(turns)}, nil).End.Profiles
		loop := slices.IndexFunc(profiles, func(p trace.Profile) bool { return p.Label == "Main.loop(int)" })
		if got := *profiles[loop].Sites[0].Branch; got != want {
			t.Errorf("after %s turns, the branch has %+v", turns, got)
		}
	}
}
