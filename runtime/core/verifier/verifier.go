package verifier

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
	"github.com/dextab/dextab/runtime/core/wellknown"
)

// Rules says whose judgement to follow where runtimes differ. Code is safe under any of them.
type Rules uint8

const (
	// HotSpot is for code that came from a class file.
	HotSpot Rules = iota
	// ART is for dex code.
	ART
	// OlderART is ART for an app that targets API level 31 or less: the code after an
	// instruction that cannot be linked is dead, and so may be ill typed.
	OlderART
)

// Linkage is what the verifier asks of the class linker, for the class that is being verified.
// An error that is not described here stops the verifier, and becomes its result.
type Linkage interface {
	// Class returns what a descriptor means, or nil if that class is missing. Such a class
	// must stay missing: the verifier counts on every value of its type being null.
	Class(descriptor string) (*mirror.Class, error)
	// Link resolves the class or member that an instruction names, and returns the class that declares
	// the member, if it can tell. The error is a *request.Throw if the instruction can never be linked.
	Link(in *dex.Instruction) (owner *mirror.Class, err error)
}

// Verifier proves that a method's code can do no harm: that it uses each register
// and each object only as what it is. Access to classes and members is left to the linker.
//
// It works in three steps. Every instruction must have operands in range, even if nothing leads
// to it (operands.go). Those that can be reached must stand where they may (placement.go,
// monitors.go), and must find the right types in their registers (step.go).
type Verifier struct {
	// Undecided maps the dex pc of each instruction that would pass an object for a missing
	// class to that class. If it is ever reached, it must fail.
	Undecided map[uint32]string
	// Unlinkable has the errors, by dex pc, of instructions on whose failure the proof rests.
	Unlinkable map[uint32]*request.Throw

	typeTable
	cfg    CFG
	flow   Flow[regType]
	line   []regType
	depths []int32

	linkage Linkage
	rules   Rules
	file    *dex.File
	class   string // the descriptor of the method's class
	result  string // the descriptor of its result
	own     ownMembers
	// lacking is the missing class behind the last undecided verdict.
	lacking string
}

// Method verifies a method of a well-formed file. A fault in it is an *Error.
func (v *Verifier) Method(file *dex.File, method dex.EncodedMethod, linkage Linkage, rules Rules) error {
	v.Undecided = nil
	v.Unlinkable = nil
	if method.CodeOff == 0 {
		return nil
	}
	id := file.Method(method.Index)
	v.file = file
	v.linkage = linkage
	v.rules = rules
	v.class = file.Type(id.Class)
	v.result = file.Type(file.Proto(id.Proto).Return)
	v.cfg.alwaysThrow = nil
	v.cfg.returnsMayThrow = false
	v.reset()

	err := v.check(method)
	if _, faulty := errors.AsType[*Error](err); faulty && rules == OlderART {
		// Linking loads classes, so only a method that needs this excuse is given it.
		if err := v.findUnlinkable(); err != nil {
			return err
		}
		v.cfg.alwaysThrow = v.Unlinkable
		err = v.check(method)
	}
	if err == nil && v.hasUndecidedReturnInTry() {
		v.cfg.returnsMayThrow = true
		err = v.check(method)
	}
	return err
}

func (v *Verifier) isDexCode() bool { return v.rules != HotSpot }

func (v *Verifier) check(method dex.EncodedMethod) error {
	v.Undecided = nil
	if err := v.cfg.Build(v.file, v.file.Code(method.CodeOff)); err != nil {
		return err
	}
	if err := v.checkOperands(); err != nil {
		return err
	}
	if err := v.checkPlacement(); err != nil {
		return err
	}
	if err := v.enter(method); err != nil {
		return err
	}
	if err := v.flow.Run(&v.cfg, v, v.line); err != nil {
		return err
	}
	return v.checkMonitors()
}

// unconstructed returns the number of a second extra register. It is Zero once a
// constructor has called another on its receiver, and in every other method.
func (v *Verifier) unconstructed() int { return v.cfg.ResultRegister() + 1 }

// enter sets the line at the method's entry.
func (v *Verifier) enter(method dex.EncodedMethod) error {
	id := v.file.Method(method.Index)
	var ins []regType
	state := regType(Zero)
	switch {
	case method.Access&dex.AccStatic != 0:
	case v.file.String(id.Name) == "<init>" && v.class != wellknown.Object:
		ins = append(ins, v.uninitialized(v.class, receiverOfConstructor))
		state = regType(Conflict)
	default:
		ins = append(ins, v.of(v.class))
	}
	for _, parameter := range v.file.Proto(id.Proto).Params {
		descriptor := v.file.Type(uint32(parameter))
		ins = append(ins, v.of(descriptor))
		if dex.Words(descriptor) == 2 {
			ins = append(ins, half)
		}
	}
	code := &v.cfg.Code
	if len(ins) != code.Ins || code.Ins > code.Registers {
		const format = "the arguments take %d registers, but the code has %d of %d for them"
		return &Error{0, fmt.Sprintf(format, len(ins), code.Ins, code.Registers)}
	}
	v.line = zeroed(v.line, v.unconstructed()+1)
	locals := code.Registers - code.Ins
	for r := range locals {
		v.line[r] = undefined
	}
	copy(v.line[locals:], ins)
	v.line[v.unconstructed()] = state
	return nil
}

// Caught implements Lattice.
func (v *Verifier) Caught(dispatch *Block, i int) regType {
	caught := v.of(wellknown.Throwable)
	for handler := range v.cfg.Code.Handlers(dispatch.Try) {
		if i == 0 {
			if handler.Type != dex.NoIndex {
				caught = v.also(caught, v.file.Type(handler.Type))
			}
			break
		}
		i--
	}
	return caught
}

// Refine implements Lattice: optimised dex uses a tested register with no check-cast.
func (v *Verifier) Refine(b *Block, test *Instruction, line []regType) {
	for _, r := range b.Tested(test) {
		if line[r] >= firstReference {
			line[r] = v.also(line[r], v.file.Type(test.Index))
		}
	}
}

func failf(in *Instruction, format string, args ...any) error {
	return &Error{in.PC, in.Op.String() + ": " + fmt.Sprintf(format, args...)}
}
