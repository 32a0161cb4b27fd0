//go:build !wasm

package inspect

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/tools/debug"
	"github.com/dextab/dextab/runtime/tools/trace"
)

func atLines(file string, lines ...int) (breakpoints []debug.Breakpoint) {
	for _, line := range lines {
		breakpoints = append(breakpoints, debug.Breakpoint{Place: debug.Place{File: file, Line: line}})
	}
	return breakpoints
}

// walk debugs from pause to pause, taking the steps in turn and then the last again and again.
// It returns the line of each pause.
func (c *client) walk(breakpoints []debug.Breakpoint, steps ...debug.Step) (lines []int) {
	c.t.Helper()
	m := c.send(query{Op: opRun, Debug: true, Breakpoints: breakpoints}, nil)
	for i := 0; m.Pause != nil && i < 500; i++ {
		t := m.Pause.Threads[0]
		lines = append(lines, t.Frames[0].Line)
		ask[frameDetail](c, query{Op: opFrame, Thread: t.ID})
		m = c.send(query{Op: opResume, Thread: t.ID, Step: steps[min(i, len(steps)-1)], Breakpoints: breakpoints}, nil)
	}
	if m.End == nil || m.End.ExitCode != 0 {
		c.t.Fatalf("the run did not end well: %+v\n%s", m, &c.Stderr)
	}
	return lines
}

func (c *client) variables(thread uint32, frame int) map[string]debug.Value {
	c.t.Helper()
	values := map[string]debug.Value{}
	for _, v := range ask[frameDetail](c, query{Op: opFrame, Thread: thread, Frame: frame}).VRegs {
		values[v.Name] = v.Value
	}
	return values
}

func TestStepping(t *testing.T) {
	const over, into, out, onward = debug.Over, debug.Into, debug.Out, debug.Continue
	line := linesIn(t, "debugged")
	var (
		initialiser = line("static int start")
		base        = line("if (n < 2)")
		recurse     = line("int rest =")
		multiply    = line("return n * rest")
		throw       = line("throw new")
		start       = line("long total = 0")
		loop        = line("i < 3")
		body        = line("Late.next(i)")
		six         = line("int six =")
		fail        = line("fail();")
		handler     = line("total += six")
		point       = line("Point point =")
		letter      = line("char letter =")
		printing    = line("println(total")
		mainStart   = line("switch (args[0])")
		mainCall    = line("-> steps()")
		mainEnd     = line("worker.join()") + 3
	)
	for _, test := range []struct {
		name        string
		breakpoints []int
		steps       []debug.Step
		want        []int
	}{
		{"a breakpoint is hit once a turn, though its call first loads a class",
			[]int{body}, []debug.Step{onward}, []int{body, body, body}},
		{"breakpoints in an initialiser, a handler and a recursion",
			[]int{initialiser, multiply, handler}, []debug.Step{onward},
			[]int{initialiser, multiply, multiply, handler}},
		{"a breakpoint on a blank line moves down", []int{six - 1}, []debug.Step{onward}, []int{six}},
		{"over", []int{start}, []debug.Step{over}, []int{
			start, loop, body, loop, body, loop, body, loop, six, fail, handler,
			point, letter, printing, printing + 1, mainCall, mainEnd,
		}},
		{"over a recursive call stays in its frame",
			[]int{six}, []debug.Step{into, over, over, over, onward}, []int{six, base, recurse, multiply, fail}},
		{"into, and along an exception", []int{fail}, []debug.Step{into, into, onward}, []int{fail, throw, handler}},
		{"out", []int{six}, []debug.Step{into, into, into, out, out, onward},
			[]int{six, base, recurse, base, multiply, fail}},
		{"with no breakpoint, the run pauses at its start", nil, []debug.Step{onward}, []int{mainStart}},
	} {
		for _, tier := range []string{"interp", "jit"} {
			t.Run(test.name+"/"+tier, func(t *testing.T) {
				c := openJava(t, "debugged", tier, "steps")
				got := c.walk(atLines("Main.java", test.breakpoints...), test.steps...)
				if !slices.Equal(got, test.want) {
					t.Errorf("paused at lines %v, want %v", got, test.want)
				}
				if got := c.Stdout.String(); got != "24 -1x\n" {
					t.Errorf("the program printed %q", got)
				}
			})
		}
	}
}

func TestSteppingByInstructionChangesNothing(t *testing.T) {
	c := openJava(t, "debugged", "auto", "steps")
	if pauses := len(c.walk(nil, debug.Instruction)); pauses < 80 || c.Stdout.String() != "24 -1x\n" {
		t.Errorf("after %d pauses, the program printed %q", pauses, &c.Stdout)
	}
}

func TestABreakpointIsHitUnderCompiledCallers(t *testing.T) {
	got := openJava(t, "debugged", "auto", "hot").walk(breakAt(t, "debugged", "hash ^= i"), debug.Continue)
	if len(got) != 4 {
		t.Errorf("paused at lines %v, want four pauses", got)
	}
}

func TestSmaliIsDebuggedByItsOwnLines(t *testing.T) {
	source := strings.Join([]string{
		".class public LMain;",
		".super Ljava/lang/Object;",
		".method public static main([Ljava/lang/String;)V",
		".locals 1",
		".line 99",
		"const/4 v0, 2",
		":again",
		"add-int/lit8 v0, v0, -1",
		"if-nez v0, :again",
		"return-void",
		".end method",
	}, "\r\n")
	c := open(t, protocol.Request{Files: []protocol.File{{Name: "a/Main.smali", Data: []byte(source)}}})
	if got, want := c.walk(atLines("a/Main.smali", 7), debug.Over), []int{8, 9, 8, 9, 10}; !slices.Equal(got, want) {
		t.Errorf("paused at lines %v, want %v", got, want)
	}
}

func TestAStepGoesOnFromAnInitialiserToMain(t *testing.T) {
	source := strings.Join([]string{
		".class public LMain;",
		".super Ljava/lang/Object;",
		".method static <clinit>()V",
		".locals 0",
		"return-void",
		".end method",
		".method public static main([Ljava/lang/String;)V",
		".locals 0",
		"return-void",
		".end method",
	}, "\n")
	c := open(t, protocol.Request{
		Files:    []protocol.File{{Name: "Main.smali", Data: []byte(source)}},
		Settings: protocol.Settings{Tier: protocol.TierJIT},
	})
	if got, want := c.walk(nil, debug.Over), []int{5, 9}; !slices.Equal(got, want) {
		t.Errorf("paused at lines %v, want %v", got, want)
	}
}

func TestACallIsDebuggedAndRecorded(t *testing.T) {
	c := openJava(t, "simple", "")
	main := c.send(query{Op: opRun, Debug: true, Method: c.id("sum"), Args: texts("4")}, nil).Pause.Threads[0]
	if n := c.variables(main.ID, 0)["n"].Text; main.Frames[0].Label != "Main.sum(int)" || n != "4" {
		t.Errorf("n is %q, and the frames are %+v", n, main.Frames)
	}
	m := c.send(query{Op: opResume, Thread: main.ID, Step: debug.Out}, nil)
	if m.End == nil || c.Stdout.String() != "10\n" {
		t.Errorf("the call printed %q, and then came %+v", &c.Stdout, m)
	}
	c = openJava(t, "simple", "")
	end := c.send(query{Op: opRun, Method: c.id("divide"), Args: texts("1", "0")}, nil).End
	isDivide := func(p trace.Profile) bool { return p.Label == "Main.divide(int, int)" }
	threw := strings.HasPrefix(c.Stderr.String(), "java.lang.ArithmeticException")
	if end.ExitCode != 1 || !slices.ContainsFunc(end.Profiles, isDivide) || !threw {
		t.Errorf("the call printed %q, and ended with %+v", &c.Stderr, end)
	}
}

func TestVariablesAndObjects(t *testing.T) {
	c := openJava(t, "debugged", "auto", "steps")
	breakpoints := breakAt(t, "debugged", "println(total")
	main := c.send(query{Op: opRun, Debug: true, Breakpoints: breakpoints}, nil).Pause.Threads[0]
	values := c.variables(main.ID, 0)
	fields := ask[debug.Members](c, query{Op: opMembers, Object: values["point"].Object}).Variables
	got := []string{main.Name, main.Frames[1].Label, values["total"].Text, values["six"].Text, values["letter"].Text}
	for _, field := range fields {
		got = append(got, field.Name+"="+field.Text)
	}
	want := []string{"main", "Main.main(String[])", "24", "6", "'x'", "x=-1", `name="é\n"`,
		"weights=double[250] {0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, …}"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	page := ask[debug.Members](c, query{Op: opMembers, Object: fields[2].Object, From: 100})
	if page.Variables[0].Name != "[100]" || page.More != 50 {
		t.Errorf("the second page starts at %s, with %d more", page.Variables[0].Name, page.More)
	}
	if m := c.send(query{Op: opMembers, Object: 1000}, nil); m.Error == "" {
		t.Error("a handle that was never given out was opened")
	}
}

func TestPausingDeoptimises(t *testing.T) {
	needCompiler(t)
	c := openJava(t, "debugged", "jit", "spin")
	m := c.send(query{Op: opRun, Debug: true}, nil)
	var worker debug.Thread
	spin := -1
	// A pause can come before the loop has started.
	for spin < 0 || !worker.Frames[spin].Deoptimized {
		c.mail <- query{Op: opPause}
		m = c.send(query{Op: opResume, Step: debug.Continue}, nil)
		worker = m.Pause.Threads[0]
		spin = slices.IndexFunc(worker.Frames, func(f debug.Frame) bool { return f.Label == "Main.spin()" })
	}
	values := c.variables(worker.ID, spin)
	if worker.Name != "worker" || values["unused"].Text != "1234" || m.Pause.Threads[1].State != debug.Waiting {
		t.Errorf("%s has %v, and the main thread is %s", worker.Name, values, m.Pause.Threads[1].State)
	}
	c.mail <- query{Op: opBreakpoints, Breakpoints: breakAt(t, "debugged", "n * 31 + 7")}
	m = c.send(query{Op: opResume, Step: debug.Continue}, nil)
	if m.Pause.Reason != debug.AtBreakpoint || m.Pause.Threads[0].Frames[0].Label != "Main.mix(int)" {
		t.Errorf("a breakpoint set in running, compiled code gave %+v", m.Pause)
	}
}

func TestRecording(t *testing.T) {
	needCompiler(t)
	c := openJava(t, "traced", "auto")
	last := c.send(query{Op: opRun}, nil)
	var events []string
	loads := map[string]string{}
	for _, m := range append(c.notices, last) {
		for _, e := range m.Trace.Events {
			events = append(events, fmt.Sprint(e.Kind, " ", e.Subject), fmt.Sprint(e.Tier, " ", e.Subject))
		}
		for _, load := range m.Trace.Loads {
			loads[load.Class] = fmt.Sprint(load.Asked, " ", load.Definer, " line ", load.Line)
			for _, stage := range load.Stages {
				loads[load.Class] += " " + string(stage.Name)
			}
		}
	}
	for _, want := range []string{
		"compiled Main.count(Main$Shape)",
		"baseline Main.main(String[])",
		"optimised Main.main(String[])",
		"osr Main.main(String[])",
		"deoptimised Main.main(String[])",
		"collected whole heap",
	} {
		if !slices.Contains(events, want) {
			t.Errorf("there is no event %q among %q", want, events)
		}
	}
	line := linesIn(t, "traced")
	for class, want := range map[string]string{
		"Main":        "[app boot] app line 0 loaded linked verified initialised",
		"Main$Named":  fmt.Sprintf("[app boot] app line %d loaded linked", line("Named.class")),
		"Main$Plugin": fmt.Sprintf("[Main$Loader #2 app platform boot] app line %d loaded linked", line("loadClass")),
		"Missing":     fmt.Sprintf("[app boot]  line %d", line("forName")),
	} {
		if loads[class] != want {
			t.Errorf("%s: got %q, want %q", class, loads[class], want)
		}
	}
	isCount := func(p trace.Profile) bool { return p.Label == "Main.count(Main$Shape)" }
	count := last.End.Profiles[slices.IndexFunc(last.End.Profiles, isCount)]
	if count.Tier == "" || len(count.Sites[0].Receivers) != 2 {
		t.Errorf("the profile of count is %+v", count)
	}
	profiled := ask[graphs](c, query{Op: opGraphs, Method: c.id("count")})
	inlinesSides := func(c call) bool { return c.Target == "Main$Square.sides()" && c.Verdict == "inlined" }
	if !profiled.Profiled || !slices.ContainsFunc(profiled.Calls, inlinesSides) {
		t.Errorf("with the profile, the calls are %+v", profiled.Calls)
	}
}
