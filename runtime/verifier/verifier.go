package verifier

import (
	"fmt"

	"github.com/dextab/dextab/dex"
)

// Verifier proves that a method's code can do no harm: that it uses each register
// and each object only as what it is. Access to classes and members is left to the linker.
type Verifier struct {
	typeTable
	cfg  CFG
	flow Flow[regType]
	line []regType

	classes Classes
	file    *dex.File
	class   string // the descriptor of the method's class
	result  string // the descriptor of its result
	// Undecided maps the dex pc of each instruction that would pass an object
	// for a missing class to that class. If it is ever reached, it must fail.
	Undecided map[uint32]string
}

// Method verifies a method of a well-formed file. A fault in it is an *Error.
func (v *Verifier) Method(file *dex.File, method dex.EncodedMethod, classes Classes) error {
	v.Undecided = nil
	if method.CodeOff == 0 {
		return nil
	}
	id := file.Method(method.Index)
	proto := file.Proto(id.Proto)
	v.file, v.classes, v.class, v.result = file, classes, file.Type(id.Class), file.Type(proto.Return)
	v.reset()
	if err := v.cfg.Build(file, file.Code(method.CodeOff)); err != nil {
		return err
	}
	if err := v.checkOperands(); err != nil {
		return err
	}
	if err := v.enter(method, file.String(id.Name), proto); err != nil {
		return err
	}
	return v.flow.Run(&v.cfg, v, v.line)
}

// unconstructed returns the number of a second extra register. It is Zero once a
// constructor has called another on its receiver, and in every other method.
func (v *Verifier) unconstructed() int { return v.cfg.ResultRegister() + 1 }

// enter sets the line at the method's entry.
func (v *Verifier) enter(method dex.EncodedMethod, name string, proto dex.ProtoID) error {
	code := &v.cfg.Code
	var ins []regType
	state := regType(Zero)
	if method.Access&dex.AccStatic == 0 {
		ins = append(ins, v.of(v.class))
		if name == "<init>" && v.class != objectDesc {
			ins[0], state = v.uninitialized(v.class, receiverOfConstructor), regType(Conflict)
		}
	}
	for _, parameter := range proto.Params {
		descriptor := v.file.Type(uint32(parameter))
		if ins = append(ins, v.of(descriptor)); dex.Words(descriptor) == 2 {
			ins = append(ins, regType(Conflict))
		}
	}
	if len(ins) != code.Ins || code.Ins > code.Registers {
		return &Error{0, fmt.Sprintf("the arguments take %d registers, but the code has %d of %d for them", len(ins), code.Ins, code.Registers)}
	}
	v.line = zeroed(v.line, v.unconstructed()+1)
	copy(v.line[code.Registers-code.Ins:], ins)
	v.line[v.unconstructed()] = state
	return nil
}

// Caught implements Lattice.
func (v *Verifier) Caught(dispatch *Block, i int) regType {
	caught := v.of(throwableDesc)
	for handler := range v.cfg.Code.Handlers(dispatch.Try) {
		if i--; i < 0 {
			if handler.Type != dex.NoIndex {
				caught = v.also(caught, v.file.Type(handler.Type))
			}
			break
		}
	}
	return caught
}

// Refine implements Lattice: optimised dex uses a tested register with no check-cast.
func (v *Verifier) Refine(b *Block, test *Instruction, line []regType) {
	descriptor := v.file.Type(test.Index)
	prove := func(r uint32) {
		if r != test.A && line[r] >= firstReference {
			line[r] = v.also(line[r], descriptor)
		}
	}
	prove(test.B)
	// instance-of reaches only 16 registers, so what it tests is often a copy.
	if n := len(b.Instructions); n >= 3 && descriptor[0] == 'L' {
		if move := &b.Instructions[n-3]; move.Op >= dex.OpMoveObject && move.Op <= dex.OpMoveObject16 && move.A == test.B {
			prove(move.B)
		}
	}
}

func failf(in *Instruction, format string, args ...any) error {
	return &Error{in.PC, in.Op.String() + ": " + fmt.Sprintf(format, args...)}
}
