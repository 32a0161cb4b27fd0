// Package wasmdex translates a WebAssembly module that a C compiler has made into one dex class.
//
// An object of the class is an instance of the module. Its superclass, written in Java, extends
// android.internal.wasm.Instance, which holds the memory, and supplies each import as a method. Each export
// becomes a method too. The functions themselves are static, and take the instance as their last argument.
//
// The memory is an int[], so an aligned 32-bit load is one aget, and an address outside the memory throws. The
// translation trusts the alignment that an instruction states, which WebAssembly itself treats as a hint.
//
// The binary must be valid: it is part of our build, never a user's. What it does not use is refused by number.
package wasmdex

import (
	"embed"
	"encoding/binary"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
)

// The Java classes that translated code relies on.
const (
	instanceClass = "Landroid/internal/wasm/Instance;"
	memoryClass   = "Landroid/internal/wasm/Memory;"
	numbersClass  = "Landroid/internal/wasm/Numbers;"
	lanesClass    = "Landroid/internal/wasm/Lanes;"
)

// Source lets a cache know when the translation has changed.
//
//go:embed *.go
var Source embed.FS

const pageBytes = 64 << 10

// C keeps a part of each frame on a stack in the memory. The module's own has 64 KiB, which is too little for the
// expressions that SQLite allows. So a larger one follows its first pages, and each move of the pointer is checked.
const (
	stackBytes = 8 * pageBytes
	// redZone is what a function that calls no other may use below the pointer.
	redZone = 128
)

func (m *module) stackBottom() int64 { return int64(m.pages) * pageBytes }

var identifier = regexp.MustCompile(`^\w+$`)

// translation is a module on its way to a class.
type translation struct {
	*module
	class *model.Class
}

// Translate returns a class with the given descriptor and superclass.
func Translate(wasm []byte, name, super string) (_ *model.Class, err error) {
	defer func() {
		fault := recover()
		if refused, ok := fault.(refusal); ok {
			err = refused.error
		} else if fault != nil {
			panic(fault)
		}
	}()
	class := &model.Class{Name: name, Super: super, Access: dex.AccPublic | dex.AccFinal}
	t := &translation{readModule(wasm), class}
	t.addConstructor()
	for _, f := range t.functions {
		if f.body == nil {
			t.addImport(f)
		} else {
			t.addStatic(f.name, f.signature, translateBody(t, f))
		}
	}
	for number := range t.signatures {
		t.addDispatcher(number)
	}
	for _, e := range t.exports {
		t.addExport(e)
	}
	return class, nil
}

// proto returns the prototype of a method with these parameters, and then more.
func (s signature) proto(more string) string {
	if len(s.results) == 0 {
		return "(" + string(s.params) + more + ")V"
	}
	return "(" + string(s.params) + more + ")" + string(s.results)
}

func (s signature) words() (total uint32) {
	for _, k := range s.params {
		total += k.words()
	}
	return total
}

// static names the method that stands for a function.
func (t *translation) static(name string, s signature) model.Ref {
	return model.Ref{Class: t.class.Name, Name: name, Type: s.proto(t.class.Super)}
}

func (t *translation) addStatic(name string, s signature, code *model.Code) {
	const access = dex.AccPrivate | dex.AccStatic
	method := &model.Method{Name: name, Proto: s.proto(t.class.Super), Access: access, Code: code}
	t.class.Methods = append(t.class.Methods, method)
}

// addConstructor adds the constructor, which hands the first memory and stack pointer to its superclass's.
func (t *translation) addConstructor() {
	const self, memory, stackPointer, incoming = 0, 1, 2, 3
	image := model.Payload{Ident: dex.ArrayDataIdent, Width: 4}
	for word := range slices.Chunk(append(t.image, make([]byte, -len(t.image)&3)...), 4) {
		image.Elements = append(image.Elements, int64(int32(binary.LittleEndian.Uint32(word))))
	}
	var a assembler
	a.move(self, operand{kind: reference, register: incoming})
	a.move(memory, constant(i32, (t.stackBottom()+stackBytes)/4))
	a.emit(dex.Instruction{Op: dex.OpNewArray, A: memory, B: memory, Index: a.code.AddRef(model.Ref{Type: "[I"})})
	a.withPayload(dex.OpFillArrayData, memory, image)
	a.move(stackPointer, constant(i32, t.stackBottom()+stackBytes))
	a.invoke(dex.OpInvokeDirectRange, model.Ref{Class: t.class.Super, Name: "<init>", Type: "([II)V"}, self, incoming)
	a.emit(dex.Instruction{Op: dex.OpReturnVoid})
	method := &model.Method{Name: "<init>", Proto: "()V", Access: dex.AccPublic | dex.AccConstructor}
	method.Code = a.finish(incoming + 1)
	t.class.Methods = append(t.class.Methods, method)
}

// spare is how many vregs the small methods below have before their arguments. They hold a result.
const spare = 2

// addImport adds a function that calls the instance's method of the same name.
func (t *translation) addImport(f *function) {
	var a assembler
	words := f.words()
	a.move(spare-1, operand{kind: reference, register: spare + words})
	supplied := model.Ref{Class: t.class.Super, Name: f.name, Type: f.proto("")}
	a.invoke(dex.OpInvokeVirtualRange, supplied, spare-1, words+1)
	a.returnResult(f.signature)
	t.addStatic(f.name, f.signature, a.finish(spare+words+1))
}

// addExport adds a method of the instance that calls a function.
func (t *translation) addExport(e export) {
	var a assembler
	f := e.function
	words := f.words()
	self := spare + words + 1
	at := uint32(0)
	for _, k := range f.params {
		a.move(spare+at, operand{kind: k, register: self + 1 + at})
		at += k.words()
	}
	a.move(spare+words, operand{kind: reference, register: self})
	a.invoke(dex.OpInvokeStaticRange, t.static(f.name, f.signature), spare, words+1)
	a.returnResult(f.signature)
	method := &model.Method{Name: e.name, Proto: f.proto(""), Access: dex.AccPublic, Code: a.finish(self + 1 + words)}
	t.class.Methods = append(t.class.Methods, method)
}

// dispatcher returns the function that serves call_indirect for a signature. Its last argument is the pointer.
func (t *translation) dispatcher(number int) (string, signature) {
	s := t.signatures[number]
	return fmt.Sprint("indirect$", number), signature{slices.Concat(s.params, []kind{i32}), s.results}
}

// addDispatcher adds that function, which is a switch over the functions of the table that have the signature.
func (t *translation) addDispatcher(number int) {
	var a assembler
	s := t.signatures[number]
	pointer := spare + s.words()
	a.move(0, operand{kind: i32, register: pointer})
	a.move(pointer, operand{kind: reference, register: pointer + 1})
	cases := model.Payload{Ident: dex.SparseSwitchIdent}
	for _, key := range slices.Sorted(maps.Keys(t.table)) {
		if t.table[key].proto("") == s.proto("") {
			cases.Keys = append(cases.Keys, key)
			cases.Targets = append(cases.Targets, int32(a.newLabel()))
		}
	}
	if len(cases.Keys) > 0 {
		a.withPayload(dex.OpSparseSwitch, 0, cases)
	}
	a.trap()
	for i, key := range cases.Keys {
		a.bind(label(cases.Targets[i]))
		a.invoke(dex.OpInvokeStaticRange, t.static(t.table[key].name, s), spare, s.words()+1)
		a.returnResult(s)
	}
	name, withPointer := t.dispatcher(number)
	t.addStatic(name, withPointer, a.finish(pointer+2))
}
