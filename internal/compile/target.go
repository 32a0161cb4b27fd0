package compile

import (
	"fmt"
	"slices"
	"strings"

	native "github.com/dextab/dextab/backend-native"
	backendwasm "github.com/dextab/dextab/backend-wasm"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/dump"
	"github.com/dextab/dextab/runtime/compiler/hgraph"
	"github.com/dextab/dextab/runtime/compiler/jit"
	"github.com/dextab/dextab/runtime/compiler/lower"
	"github.com/dextab/dextab/runtime/core/heap/mem"
	"github.com/dextab/dextab/runtime/core/linker"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// target is a backend that keeps what it emits.
type target interface {
	jit.Backend
	// takeListing returns as much of the listing as is ready, and endListing the rest.
	takeListing() string
	endListing() string
	code() ([]byte, error)
}

func newTarget(isa ISA, lists bool, describe func(hgraph.Pos) string) (target, error) {
	module := &moduleKeeper{}
	keepingModule := func() *backendwasm.Backend { return backendwasm.New(module, backendwasm.Options{}) }
	emitter, err := isa.NewEmitterWith(keepingModule)
	if err != nil {
		return nil, err
	}
	if backend, ok := emitter.(*backendwasm.Backend); ok {
		return &wasmTarget{backend, module}, nil
	}
	t := &machineTarget{Compiler: emitter.(*native.Compiler)}
	if lists {
		t.describe = describe
	}
	return t, nil
}

// moduleKeeper is a wasm engine that runs nothing.
type moduleKeeper struct{ bytes []byte }

func (*moduleKeeper) Bind(jit.Helper)   {}
func (*moduleKeeper) Enter(_, _ uint32) {}

func (k *moduleKeeper) Instantiate(module []byte) error {
	k.bytes = slices.Clone(module)
	return nil
}

// wasmTarget lists one module, so that the text can be assembled.
type wasmTarget struct {
	*backendwasm.Backend
	module *moduleKeeper
}

func (*wasmTarget) takeListing() string  { return "" }
func (t *wasmTarget) endListing() string { return t.Text() }

func (t *wasmTarget) code() ([]byte, error) {
	t.module.bytes = []byte("\x00asm\x01\x00\x00\x00") // an empty module, in case nothing was emitted
	err := t.Install()
	return t.module.bytes, err
}

type machineTarget struct {
	*native.Compiler
	// describe is nil unless a listing is wanted.
	describe func(hgraph.Pos) string
	listing  strings.Builder
	symbols  []native.Symbol
}

func (t *machineTarget) Emit(f *lower.Function) (uint32, error) {
	entry, err := t.Compiler.Emit(f)
	if err != nil {
		return 0, err
	}
	symbol := native.Symbol{Name: dex.ToUTF8(f.Name), Entry: entry, Size: t.LastSize()}
	if t.describe == nil {
		t.symbols = append(t.symbols, symbol)
		return entry, nil
	}
	t.Take()
	text, err := t.Listing(t.describe)
	fmt.Fprintf(&t.listing, "%s: %d bytes\n%s\n", symbol.Name, symbol.Size, text)
	return entry, err
}

func (t *machineTarget) takeListing() string {
	defer t.listing.Reset()
	return t.listing.String()
}

func (*machineTarget) endListing() string      { return "" }
func (t *machineTarget) code() ([]byte, error) { return t.Object(t.symbols) }

// annotator says which source line and dex instruction a position is.
type annotator struct {
	linker  *linker.Linker
	listers map[*dex.File]*dump.Lister
}

func newAnnotator(l *linker.Linker) *annotator { return &annotator{l, map[*dex.File]*dump.Lister{}} }

func (a *annotator) describe(pos hgraph.Pos) string {
	m := mem.Follow[mirror.Method](mem.PtrOf(a.linker.BootLoader()), mem.Addr(pos.Method))
	place := dex.ToUTF8(m.Class().Name() + "." + m.Name())
	if m.CodeOffset == 0 {
		return place
	}
	file, code := a.linker.FileOf(m.Class()), a.linker.CodeOf(m)
	if a.listers[file] == nil {
		a.listers[file] = dump.NewLister(file)
	}
	if line := code.Line(pos.PC); line >= 0 {
		source := file.OptionalString(file.ClassDef(m.Class().ClassDef).SourceFile)
		place += fmt.Sprintf(" (%s:%d)", dex.ToUTF8(source), line)
	}
	return fmt.Sprintf("%s %04x: %s", place, pos.PC, a.listers[file].Instruction(code.Insns, int(pos.PC)))
}
