package stackmachine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
)

const (
	object = "Ljava/lang/Object;"
	// atEntry is the position of the operation that takes a synchronized method's lock.
	atEntry   = -1
	lockProto = "(" + object + ")V"
)

// types gives the type for each letter that starts or ends a mnemonic.
var types = map[byte]string{'i': "I", 'l': "J", 'f': "F", 'd': "D", 'b': "B", 'c': "C", 's': "S", 'a': object}

// families gives the prototype for the rest of a mnemonic. T is the type that its first letter names.
var families = map[string]string{
	"add": "(TT)T", "sub": "(TT)T", "mul": "(TT)T", "div": "(TT)T", "rem": "(TT)T",
	"and": "(TT)T", "or": "(TT)T", "xor": "(TT)T",
	"shl": "(TI)T", "shr": "(TI)T", "ushr": "(TI)T", "neg": "(T)T", "cmp": "(TT)I", "cmpl": "(TT)I", "cmpg": "(TT)I",
	"aload": "([TI)T", "astore": "([TIT)V",
}

// operationOf returns what an instruction pops and pushes, as a prototype, or "" if the machine runs it itself.
func operationOf(in *dexer.Instruction) string {
	switch c := in.Constant; in.Op {
	case "ldc":
		if c.Tag == classfile.TagDynamic {
			return "()" + c.Type
		} else if numberTypes[c.Tag] == 0 {
			return "()" + object
		}
	case "getstatic":
		return "()" + c.Type
	case "putstatic":
		return "(" + c.Type + ")V"
	case "getfield":
		return "(" + c.Class + ")" + c.Type
	case "putfield":
		return "(" + c.Class + c.Type + ")V"
	case "invokestatic", "invokedynamic":
		return c.Type
	case "invokevirtual", "invokespecial", "invokeinterface":
		return "(" + c.Class + c.Type[1:]
	case "new":
		return "()" + object
	case "multianewarray":
		return "(" + strings.Repeat("I", int(in.N)) + ")" + object
	case "checkcast":
		return "(" + object + ")" + object
	case "arraylength", "instanceof":
		return "(" + object + ")I"
	case "athrow", "monitorenter", "monitorexit":
		return "(" + object + ")V"
	}
	if in.Op[1] == '2' {
		return "(" + types[in.Op[0]] + ")" + types[in.Op[2]]
	}
	return strings.ReplaceAll(families[in.Op[1:]], "T", types[in.Op[0]])
}

// tagged returns the prototype of the operation at a position. Operations have their method's name and
// lines, for the sake of stack traces, so a last parameter that is always null tells them apart.
func tagged(proto string, at int) string {
	return strings.Replace(proto, ")", fmt.Sprintf("Ldextab/Operation%d;)", at-atEntry), 1)
}

// AddOperations gives a class a static method for each instruction of one of its own that is an
// operation. There they have that method's access. They would not pass the verifier, since one may
// make an object and another construct it, but the machine calls them only as verified code would.
func AddOperations(class *classfile.Class, method *classfile.Method, code *dexer.Listing) {
	const monitorenter = "\xc2"
	operations := []*classfile.Method{operation(method, atEntry, lockProto, monitorenter)}
	for at := range code.Instructions {
		in, end := &code.Instructions[at], len(method.Code.Bytecode)
		if at+1 < len(code.Instructions) {
			end = code.Instructions[at+1].Offset
		}
		if proto := operationOf(in); proto != "" {
			next := operation(method, at, proto, method.Code.Bytecode[in.Offset:end])
			next.Code.Lines = []classfile.Line{{Line: in.Line}}
			operations = append(operations, next)
		}
	}
	// In this place, their lambdas' classes get the numbers that the method's own had.
	class.Methods = slices.Insert(class.Methods, slices.Index(class.Methods, method), operations...)
}

// operation returns a method that pushes its arguments, runs one instruction and returns what that leaves.
func operation(of *classfile.Method, at int, proto, instruction string) *classfile.Method {
	const iload, ireturn = 21, 172
	// The loads and the returns are numbered in this order.
	variant := func(descriptor string) byte { return byte(strings.IndexByte("IJFDLV", ValueOf(descriptor, 0).Type)) }
	var bytecode []byte
	slot := 0
	for param := range dex.Params(proto) {
		bytecode = append(bytecode, iload+variant(param), byte(slot))
		slot += dex.Words(param)
	}
	bytecode = append(append(bytecode, instruction...), ireturn+variant(dex.ReturnType(proto)))
	return &classfile.Method{
		Access: dex.AccPrivate | dex.AccStatic | dex.AccSynthetic, Name: of.Name, Type: tagged(proto, at),
		Code: &classfile.Code{MaxLocals: slot + 1, Bytecode: string(bytecode), Pool: of.Code.Pool},
	}
}
