package tests

import (
	"bytes"
	"debug/elf"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func openRuntime(t *testing.T, engine dextab.Engine, name string, data []byte) *dextab.Runtime {
	t.Helper()
	runtime, err := dextab.New(t.Context(), dextab.Options{Engine: engine})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = runtime.Close() })
	runtime.LoadBytes(name, data)
	return runtime
}

func compileMethods(
	t *testing.T, runtime *dextab.Runtime, options dextab.CompileOptions,
) (*dextab.Compilation, string) {
	t.Helper()
	var text strings.Builder
	result, err := runtime.CompileMethods(t.Context(), options, &text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result, text.String()
}

// The other tests run what the native build emits, so equal bytes vouch for the wasm build too.
func TestEveryBuildEmitsTheSameCode(t *testing.T) {
	if testing.Short() {
		t.Skip("needs the wasm engine")
	}
	folders, err := os.ReadDir("cases")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			file := dexClasses(t, testenv.Javac(t, filepath.Join("cases", folder.Name())))
			here := openRuntime(t, dextab.Native, file.Name, file.Data)
			inWasm := openRuntime(t, dextab.Wasm, file.Name, file.Data)
			for _, isa := range dextab.ISAs() {
				want, _ := compileMethods(t, here, dextab.CompileOptions{ISA: isa})
				got, _ := compileMethods(t, inWasm, dextab.CompileOptions{ISA: isa})
				if want.Compiled == 0 || len(want.Skipped) > 0 || !bytes.Equal(got.Code, want.Code) {
					t.Errorf("%s: %d methods in %d bytes, but %d in %d under wazero; skipped %v",
						isa, want.Compiled, len(want.Code), got.Compiled, len(got.Code), want.Skipped)
				}
				// A method whose code does not decode is skipped.
				listed, _ := compileMethods(t, here, dextab.CompileOptions{ISA: isa, Emit: "asm"})
				if listed.Compiled != want.Compiled {
					t.Errorf("%s: %v", isa, listed.Skipped)
				}
			}
		})
	}
}

const activity = `.class public Lapp/Screen;
.super Landroid/app/Activity;
.implements Landroid/view/View$OnClickListener;
.source "Screen.java"
.method public static third(I)I
    .registers 1
    .line 12
    div-int/lit8 p0, p0, 3
    return p0
.end method
.method public onClick(Landroid/view/View;)V
    .registers 2
    invoke-virtual {p0}, Landroid/content/Context;->getPackageName()Ljava/lang/String;
    return-void
.end method
.method public native peer()J
.end method
`

func TestCompileShowsAMethodOfAnApp(t *testing.T) {
	runtime := openRuntime(t, dextab.Native, "Screen.smali", []byte(activity))
	const division = "(Screen.java:12) 0000: div-int/lit8"
	for options, wanted := range map[dextab.CompileOptions][]string{
		{ISA: "x86-64", Emit: "asm", Method: "third"}:                 {division, "imul rcx", "ret"},
		{ISA: "arm64", Emit: "asm", Method: "app.Screen.third"}:       {division, "mul x17", "ret"},
		{ISA: "wasm", Emit: "asm", Method: "Lapp/Screen;->third(I)I"}: {"(module", "i32."},
		{ISA: "wasm", Emit: "graph", Method: "Lapp/Screen;->third"}:   {"after lowering", "Return"},
		{ISA: "wasm", Emit: "dot", Method: "third"}:                   {"digraph"},
		{ISA: "wasm", Emit: "cfg", Method: "third"}:                   {"begin_compilation", "begin_cfg"},
	} {
		result, text := compileMethods(t, runtime, options)
		for _, want := range wanted {
			if result.Compiled != 1 || !strings.Contains(text, want) {
				t.Errorf("%+v: %+v, and no %q in:\n%s", options, result, want, text)
			}
		}
	}

	result, _ := compileMethods(t, runtime, dextab.CompileOptions{ISA: "arm64"})
	object, err := elf.NewFile(bytes.NewReader(result.Code))
	if err != nil {
		t.Fatal(err)
	}
	symbols, err := object.Symbols()
	testenv.Check(t, err)
	isNamed := strings.HasPrefix(symbols[len(symbols)-1].Name, "Lapp/Screen;->onClick")
	if result.Compiled != 2 || object.Machine != elf.EM_AARCH64 || !isNamed {
		t.Errorf("%d compiled, skipped %v, symbols %v", result.Compiled, result.Skipped, symbols)
	}
	refused := []dextab.CompileOptions{{ISA: "mips"}, {ISA: "wasm", Emit: "svg"}, {ISA: "wasm", Method: "peer"}}
	for _, options := range refused {
		if _, err := runtime.CompileMethods(t.Context(), options, nil, nil); err == nil {
			t.Errorf("%+v was taken", options)
		}
	}
}

func TestCompileSkipsARejectedClass(t *testing.T) {
	broken := strings.Replace(activity, "return p0", "return-object p0", 1)
	runtime := openRuntime(t, dextab.Native, "Screen.smali", []byte(broken))
	result, _ := compileMethods(t, runtime, dextab.CompileOptions{ISA: "x86-64"})
	skipped := result.Skipped
	isRejected := len(skipped) == 2 && skipped[0].Rejected && strings.Contains(skipped[1].Reason, "VerifyError")
	if result.Compiled != 0 || !isRejected {
		t.Errorf("%d compiled, skipped %+v", result.Compiled, result.Skipped)
	}
}
