//go:build !wasm

package inspect

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/compile"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
)

func TestJVMListingsAgreeWithJavap(t *testing.T) {
	classes := testenv.Javac(t, "testdata/simple")
	text := must(exec.Command(testenv.JDK(t).Tool("javap"), "-p", "-c", "-cp", classes, "Main").Output())
	var got, want []string
	for _, match := range regexp.MustCompile(`(?m)^ +(\d+): ([a-z]\w*)`).FindAllStringSubmatch(string(text), -1) {
		want = append(want, match[1]+" "+strings.Replace(match[2], "iinc_w", "wide", 1))
	}
	c := openJava(t, "simple", "")
	for _, m := range ask[methodList](c, query{Op: opMethods}).Methods {
		if code := ask[bytecode](c, query{Op: opBytecode, Method: m.ID}).JVM; code != nil && m.Class == "Main" {
			for _, r := range code.Rows {
				got = append(got, fmt.Sprint(r.Address, " ", strings.Fields(r.Text)[0]))
			}
		}
	}
	// The two list the methods in different orders.
	slices.Sort(got)
	slices.Sort(want)
	if len(got) < 200 || !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestGraphsAndMachineCode(t *testing.T) {
	c := openJava(t, "simple", "")
	g := ask[graphs](c, query{Op: opGraphs, Method: c.id("hash")})
	line := linesIn(t, "simple")
	for _, want := range []string{
		fmt.Sprint(line("int hash = o.hashCode()"), " Object.hashCode() not inlined: receiver unknown"),
		fmt.Sprint(line("hash += sum(value)"), " Main.sum(int) inlined"),
	} {
		isWanted := func(c call) bool { return fmt.Sprint(c.Line, " ", c.Target, " ", c.Verdict) == want }
		if !slices.ContainsFunc(g.Calls, isWanted) {
			t.Errorf("there is no %q among %+v", want, g.Calls)
		}
	}
	isHeader := func(b block) bool { return b.Loop != nil && *b.Loop == b.ID && b.Dominator != nil && b.Nodes[0].Phi }
	first, last := g.Passes[0], g.Passes[len(g.Passes)-1]
	if first.Name != "builder" || last.Name != "lowering" || !slices.ContainsFunc(first.Blocks, isHeader) {
		t.Errorf("the passes go from %+v to %s", first, last.Name)
	}
	for name, divide := range map[string]string{"wasm": "i32.div_s", "arm64": "sdiv", "x86-64": "idiv"} {
		code := ask[machineCode](c, query{Op: opMachineCode, Method: c.id("divide"), ISA: compile.ISA(name)})
		divides := func(r row) bool { return strings.Contains(r.Text, divide) && r.Line == line("return a / b;") }
		if !slices.ContainsFunc(code.Rows, divides) || (len(code.Spans) == 0) != (name == "wasm") {
			t.Errorf("%s has no %s on its line, or the wrong live ranges: %+v", name, divide, code)
		}
	}
}

func TestAnActivityIsCompiled(t *testing.T) {
	c := open(t, protocol.Request{
		Files: []protocol.File{{Name: "app.apk", Data: must(os.ReadFile(testenv.SettingsAPK(t)))}},
	})
	if all := ask[methodList](c, query{Op: opMethods}); len(all.Methods) != maxListed || all.More == 0 {
		t.Errorf("%d methods are listed, and %d are not", len(all.Methods), all.More)
	}
	found := ask[methodList](c, query{Op: opMethods, Search: "io.appium.settings.settings.oncreate"})
	for _, m := range found.Methods[:1] {
		if g := ask[graphs](c, query{Op: opGraphs, Method: m.ID}); len(g.Passes) < 5 {
			t.Errorf("%s went through %d passes", m.Label, len(g.Passes))
		}
	}
}

func TestRejectedCodeIsListedButNeitherRunNorCompiled(t *testing.T) {
	const id = "LBad;->f()I"
	source := ".class LBad;\n.super Ljava/lang/Object;\n" +
		".method static f()I\n.locals 1\nconst-string v0, \"x\"\nreturn v0\n.end method"
	c := open(t, protocol.Request{Files: []protocol.File{{Name: "Bad.smali", Data: []byte(source)}}})
	if code := ask[bytecode](c, query{Op: opBytecode, Method: id}); code.JVM != nil || code.Dex.Rows[1].Line != 6 {
		t.Errorf("the listing is %+v", code)
	}
	for _, op := range []queryOp{"steps", "graphs"} {
		if m := c.send(query{Op: op, Method: id}, nil); !strings.Contains(m.Error, "VerifyError") {
			t.Errorf("%s gave %q", op, m.Error)
		}
	}
}
