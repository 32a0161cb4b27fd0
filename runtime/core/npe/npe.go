// Package npe words the message of a NullPointerException, as HotSpot does: what
// the instruction could not do, and where its null came from.
//
// It works from the dex code alone, and only when the message is asked for, so
// throwing costs nothing more and every tier says the same.
package npe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/core/verifier"
)

// maxDetail is how many steps of an access path such as a.b[i].c are spelled out.
const maxDetail = 5

// Explain returns the message for a null that the instruction at a dex pc of a
// verified method met. It returns "" if that instruction uses no reference, or
// constructs an object: then the program made the exception itself.
func Explain(file *dex.File, method dex.EncodedMethod, dexPC uint32) string {
	static := method.Access&dex.AccStatic != 0
	e := explainer{file: file, before: map[uint32][]origin{}}
	if method.CodeOff == 0 || e.cfg.Build(file, file.Code(method.CodeOff)) != nil {
		return ""
	}
	e.locals = e.cfg.Code.Locals(method)
	entry := make([]origin, e.cfg.Code.Registers+1)
	if !static {
		entry[e.cfg.Code.Registers-e.cfg.Code.Ins] = receiver
	}
	var flow verifier.Flow[origin]
	at := slices.IndexFunc(e.cfg.Instructions, func(in verifier.Instruction) bool { return in.PC == dexPC })
	if at < 0 || flow.Run(&e.cfg, &e, entry) != nil || e.kinds.Analyze(&e.cfg, method.Index, static) != nil {
		return ""
	}
	in := &e.cfg.Instructions[at]
	action, r := e.action(in)
	if action == "" {
		return ""
	}
	switch source, isCall := e.describe(in, r, maxDetail); {
	case source == "":
		return action
	case isCall:
		return action + ` because the return value of "` + source + `" is null`
	default:
		return action + ` because "` + source + `" is null`
	}
}

// origin is the instruction that made a register's value, or one of these.
type origin = *verifier.Instruction

var (
	unknown  origin
	receiver origin = new(verifier.Instruction)
)

type explainer struct {
	file   *dex.File
	kinds  verifier.Kinds
	cfg    verifier.CFG
	locals []dex.Local
	// before holds, by dex pc, the origins of an instruction's operands.
	before map[uint32][]origin
}

func operands(in *verifier.Instruction) [3]uint32 {
	if in.Op.Is(dex.Invokes) && in.ArgCount > 0 {
		return [3]uint32{in.Arg(0)}
	}
	return [3]uint32{in.A, in.B, in.C}
}

// Step implements verifier.Lattice.
func (e *explainer) Step(in *verifier.Instruction, line []origin) error {
	if in.Op.Is(dex.Throws) {
		e.before[in.PC] = e.before[in.PC][:0]
		for _, r := range operands(in) {
			e.before[in.PC] = append(e.before[in.PC], line[min(int(r), len(line)-1)])
		}
	}
	result := &line[e.cfg.ResultRegister()]
	switch op := in.Op; {
	case op.Is(dex.SetsResult):
		*result = in
	case op >= dex.OpMove && op <= dex.OpMoveObject16:
		line[in.A] = line[in.B]
	case op >= dex.OpMoveResult && op <= dex.OpMoveException:
		line[in.A] = *result
	case op.Is(dex.WritesA):
		line[in.A] = in
	}
	return nil
}

// Refine implements verifier.Lattice.
func (*explainer) Refine(*verifier.Block, *verifier.Instruction, []origin) {}

// Caught implements verifier.Lattice.
func (*explainer) Caught(*verifier.Block, int) origin { return unknown }

// Merge implements verifier.Lattice.
func (*explainer) Merge(_, _ origin) origin { return unknown }

// elementNames is in the order of aget to aget-short. Dex does not tell int from float, or long from double.
var elementNames = [...]string{"int", "long", "object", "byte/boolean", "byte/boolean", "char", "short"}

// action says what an instruction does with a reference, and which of its operands that is.
func (e *explainer) action(in *verifier.Instruction) (string, int) {
	switch op := in.Op; {
	case op >= dex.OpAget && op <= dex.OpAgetShort:
		return "Cannot load from " + e.elementName(in, int(op-dex.OpAget)) + " array", 1
	case op >= dex.OpAput && op <= dex.OpAputShort:
		return "Cannot store to " + e.elementName(in, int(op-dex.OpAput)) + " array", 1
	case op >= dex.OpIget && op <= dex.OpIgetShort:
		return `Cannot read field "` + e.file.FieldRef(in.Index).Name + `"`, 1
	case op >= dex.OpIput && op <= dex.OpIputShort:
		return `Cannot assign field "` + e.file.FieldRef(in.Index).Name + `"`, 1
	case op == dex.OpArrayLength:
		return "Cannot read the array length", 1
	case op == dex.OpFillArrayData:
		return "Cannot store to array", 0
	case op == dex.OpThrow:
		return "Cannot throw exception", 0
	case op == dex.OpMonitorEnter:
		return "Cannot enter synchronized block", 0
	case op == dex.OpMonitorExit:
		return "Cannot exit synchronized block", 0
	case op == dex.OpInvokeStatic, op == dex.OpInvokeStaticRange:
	case op.Info().Index == dex.IndexMethod && e.file.MethodRef(in.Index).Name != "<init>":
		return `Cannot invoke "` + e.methodName(in) + `"`, 0
	}
	return "", 0
}

func (e *explainer) elementName(in *verifier.Instruction, position int) string {
	switch e.kinds.Array(in.PC) - verifier.Dimension {
	case verifier.Float:
		return "float"
	case verifier.Double:
		return "double"
	}
	return elementNames[position]
}

// typeName shortens the two names that HotSpot does.
func typeName(descriptor string) string {
	name := dex.PrettyType(descriptor)
	if element := strings.TrimRight(name, "[]"); element == "java.lang.Object" || element == "java.lang.String" {
		return strings.TrimPrefix(name, "java.lang.")
	}
	return name
}

func (e *explainer) methodName(in *verifier.Instruction) string {
	method := e.file.MethodRef(in.Index)
	var parameters []string
	for parameter := range dex.Params(method.Proto) {
		parameters = append(parameters, typeName(parameter))
	}
	return typeName(method.Class) + "." + method.Name + "(" + strings.Join(parameters, ", ") + ")"
}

// describe spells an operand of an instruction as an expression, or returns "".
func (e *explainer) describe(user *verifier.Instruction, operand, detail int) (source string, isCall bool) {
	origins := e.before[user.PC]
	if detail == 0 || origins == nil {
		return "", false
	}
	for _, local := range e.locals {
		inScope := local.Start <= user.PC && user.PC < local.End
		if local.Register == operands(user)[operand] && inScope && local.Name != "" {
			return local.Name, false
		}
	}
	in := origins[operand]
	part := func(operand int, otherwise string) string {
		if text, _ := e.describe(in, operand, detail-1); text != "" {
			return text
		}
		return otherwise
	}
	switch {
	case in == unknown:
	case in == receiver:
		return "this", false
	case in.Op.Info().Index == dex.IndexMethod:
		return e.methodName(in), true
	case in.Op >= dex.OpSget && in.Op <= dex.OpSgetShort:
		field := e.file.FieldRef(in.Index)
		return typeName(field.Class) + "." + field.Name, false
	case in.Op >= dex.OpIget && in.Op <= dex.OpIgetShort:
		return part(1, "<local>") + "." + e.file.FieldRef(in.Index).Name, false
	case in.Op >= dex.OpAget && in.Op <= dex.OpAgetShort:
		return part(1, "<local>") + "[" + part(2, "...") + "]", false
	case in.Op >= dex.OpConst4 && in.Op <= dex.OpConstHigh16 && operand == 2:
		return fmt.Sprint(in.Literal), false
	}
	return "", false
}
