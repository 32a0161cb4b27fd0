package build

// The code of what is absent. A method throws, through android.internal.Absent. A constructor of a stand-in runs one of
// its superclass, and then asks Absent whether to go on, since the object may be of an app's own class.

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/dex/model"
)

const (
	absentClass = "Landroid/internal/Absent;"
	noArguments = "()V"
)

// exceptionConstructors only pass their arguments on, in every exception, so a stand-in's can work.
var exceptionConstructors = []string{
	noArguments, "(Ljava/lang/String;)V", "(Ljava/lang/Throwable;)V", "(Ljava/lang/String;Ljava/lang/Throwable;)V",
}

// convert returns the class as dex, followed by the classes of its lambdas.
func (c *class) convert() ([]*model.Class, error) {
	whole := c.declaration()
	absent := map[string]bool{}
	if c.rest != nil {
		// A field that is no constant has no value here. Without it, code that uses it fails to link.
		whole.Fields = slices.DeleteFunc(whole.Fields, func(f *classfile.Field) bool {
			return f.Value == nil && slices.Contains(c.rest.Fields, f)
		})
		for i, m := range whole.Methods {
			isAbstract := m.Access&dex.AccAbstract != 0 && c.own == nil
			if slices.Contains(c.rest.Methods, m) && !isAbstract {
				bodiless := *m
				bodiless.Access = m.Access&^dex.AccAbstract | dex.AccNative
				whole.Methods[i] = &bodiless
				absent[m.Name+m.Type] = true
			}
		}
	}
	classes, err := dexer.Convert(whole)
	if err != nil {
		return nil, err
	}
	converted := classes[0]
	if c.own == nil && whole.Access&dex.AccInterface == 0 && !absent["<init>"+noArguments] {
		const access = dex.AccPublic | dex.AccSynthetic | dex.AccConstructor
		converted.Methods = append(converted.Methods, &model.Method{Name: "<init>", Proto: noArguments, Access: access})
		absent["<init>"+noArguments] = true
	}
	for _, m := range converted.Methods {
		if !absent[m.Name+m.Proto] {
			continue
		}
		m.Access &^= dex.AccNative
		if m.Name == "<init>" && c.own == nil {
			m.Code = c.standInConstructor(m)
		} else {
			m.Code = c.refusal(m)
		}
	}
	return classes, nil
}

// scratch is how many vregs the code has before its arguments.
const scratch = 3

func call(op dex.Opcode, ref uint32, vregs ...uint8) dex.Instruction {
	in := dex.Instruction{Op: op, Index: ref, ArgCount: uint8(len(vregs))}
	copy(in.Args[:], vregs)
	return in
}

// describe starts code that has the class in v0, the method's name in v1 and its descriptor in v2.
func (c *class) describe(code *model.Code, m *model.Method) {
	code.Insns = append(code.Insns,
		dex.Instruction{Op: dex.OpConstClass, A: 0, Index: code.AddRef(model.Ref{Type: c.name})},
		dex.Instruction{Op: dex.OpConstString, A: 1, Index: code.AddRef(model.Ref{Name: m.Name})},
		dex.Instruction{Op: dex.OpConstString, A: 2, Index: code.AddRef(model.Ref{Name: m.Proto})},
	)
}

func (c *class) refusal(m *model.Method) *model.Code {
	const proto = "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)Ljava/lang/Error;"
	code := &model.Code{Registers: scratch + m.Ins()}
	c.describe(code, m)
	code.Insns = append(code.Insns,
		call(dex.OpInvokeStatic, code.AddRef(model.Ref{Class: absentClass, Name: "method", Type: proto}), 0, 1, 2),
		dex.Instruction{Op: dex.OpMoveResultObject},
		dex.Instruction{Op: dex.OpThrow},
	)
	return code
}

func (c *class) standInConstructor(m *model.Method) *model.Code {
	const proto = "(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;Ljava/lang/Object;)V"
	code := &model.Code{Registers: scratch + m.Ins()}
	target := c.superConstructor(m.Proto)
	super := code.AddRef(model.Ref{Class: c.rest.Super, Name: "<init>", Type: target})
	switch target {
	case "":
		return c.refusal(m)
	case m.Proto:
		invoke := dex.Instruction{Op: dex.OpInvokeDirectRange, Index: super, C: scratch, ArgCount: uint8(m.Ins())}
		code.Insns = append(code.Insns, invoke)
	default: // Its arguments are all references, and get null.
		vregs := append([]uint8{scratch}, make([]uint8, strings.Count(target, ";"))...)
		code.Insns = append(code.Insns, dex.Instruction{Op: dex.OpConst4}, call(dex.OpInvokeDirect, super, vregs...))
	}
	if target != m.Proto || !c.isException() || !slices.Contains(exceptionConstructors, m.Proto) {
		c.describe(code, m)
		check := code.AddRef(model.Ref{Class: absentClass, Name: "constructor", Type: proto})
		code.Insns = append(code.Insns, call(dex.OpInvokeStatic, check, 0, 1, 2, scratch))
	}
	code.Insns = append(code.Insns, dex.Instruction{Op: dex.OpReturnVoid})
	return code
}

func (c *class) isException() bool {
	if c.super != nil {
		return c.super.isException()
	}
	return strings.HasSuffix(c.header().Super, "Exception;")
}

// superConstructor chooses the constructor of the superclass that one of a stand-in runs: the same, or else the one
// with the fewest arguments. It returns "" if there is none that null will do for.
func (c *class) superConstructor(proto string) string {
	if c.super == nil {
		if c.isException() && slices.Contains(exceptionConstructors, proto) {
			return proto
		}
		return noArguments
	}
	best := ""
	if c.super.own == nil {
		best = noArguments
	}
	for _, m := range c.super.header().Methods {
		switch {
		case m.Name != "<init>" || m.Access&dex.AccPrivate != 0:
		case m.Type == proto:
			return proto
		case takesFewReferences(m.Type) && (best == "" || strings.Count(m.Type, ";") < strings.Count(best, ";")):
			best = m.Type
		}
	}
	return best
}

func takesFewReferences(proto string) bool {
	const most = 4 // of a call that is not a range, beside the receiver
	parameters := slices.Collect(dex.Params(proto))
	return len(parameters) <= most && len(parameters) == strings.Count(proto, ";")
}
