package dexer

import (
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

// ConvertPortable converts classes for runtimes that know no nests: where one
// uses a private member of a nest mate among them, it goes through an accessor.
// The result is made to be kept, so it also holds all that a compiler reads.
func ConvertPortable(classes []*classfile.Class) ([]*model.Class, error) {
	n := &nests{converters: map[string]*converter{}, accessors: map[accessorKey]*classfile.Constant{}}
	converters := make([]*converter, len(classes))
	for i, class := range classes {
		converters[i] = newConverter(class, n)
		n.converters[class.Name] = converters[i]
	}
	for _, c := range converters {
		if err := c.convert(); err != nil {
			return nil, err
		}
	}
	for _, a := range n.wanted {
		a.owner.generate(a.owner.classes[0], a.access, a.ref.Name, a.ref.Type, a.body)
	}
	var out []*model.Class
	for _, c := range converters {
		if err := c.drain(); err != nil {
			return nil, err
		}
		annotateForCompilers(c.host, c.classes[0])
		out = append(out, c.classes...)
	}
	return out, nil
}

type nests struct {
	converters map[string]*converter
	accessors  map[accessorKey]*classfile.Constant
	wanted     []accessor
}

type accessorKey struct {
	op               jvmOp
	class, name, typ string
}

type accessor struct {
	owner  *converter
	access uint32
	ref    *classfile.Constant
	body   *body
}

func nestHost(c *classfile.Class) string {
	if c.NestHost != "" {
		return c.NestHost
	}
	return c.Name
}

// useAccessor replaces an instruction that names a nest mate's private member.
func (d *desugarer) useAccessor(in insn) bool {
	isField := in.op >= opGetstatic && in.op <= opPutfield
	isCall := in.op >= opInvokevirtual && in.op <= opInvokeinterface || in.op == opConstruct
	if !isField && !isCall || in.ref.Class == d.class {
		return false
	}
	owner := d.nests.converters[in.ref.Class]
	if owner == nil || nestHost(owner.host) != nestHost(d.host) {
		return false
	}
	if isField {
		if f := owner.host.Field(in.ref.Name, in.ref.Type); f == nil || f.Access&dex.AccPrivate == 0 {
			return false
		}
	} else if !owner.isPrivate(in.ref) {
		return false
	}
	if in.ref.Name == "<init>" {
		d.op(opAconstNull)
		d.ref(in.op, d.nests.accessor(owner, opInvokespecial, in.ref))
	} else {
		d.ref(opInvokestatic, d.nests.accessor(owner, in.op, in.ref))
	}
	return true
}

func (n *nests) accessor(owner *converter, op jvmOp, member *classfile.Constant) *classfile.Constant {
	if op == opInvokevirtual || op == opInvokeinterface {
		op = opInvokespecial
	}
	key := accessorKey{op, member.Class, member.Name, member.Type}
	if n.accessors[key] == nil {
		var a accessor
		if member.Name == "<init>" {
			a = constructorAccessor(member)
		} else {
			a = staticAccessor(op, member)
		}
		a.owner = owner
		if owner.host.Access&dex.AccInterface != 0 {
			a.access |= dex.AccPublic
		}
		n.accessors[key] = a.ref
		n.wanted = append(n.wanted, a)
	}
	return n.accessors[key]
}

func staticAccessor(op jvmOp, member *classfile.Constant) accessor {
	proto := member.Type
	switch op {
	case opGetstatic, opGetfield:
		proto = "()" + member.Type
	case opPutstatic, opPutfield:
		proto = "(" + member.Type + ")V"
	}
	if op == opGetfield || op == opPutfield || op == opInvokespecial {
		proto = withReceiver(member.Class, proto)
	}
	prefix := map[jvmOp]string{
		opGetstatic:     "sfget",
		opPutstatic:     "sfput",
		opGetfield:      "fget",
		opPutfield:      "fput",
		opInvokespecial: "m",
		opInvokestatic:  "sm",
	}[op]
	return accessor{
		access: dex.AccStatic | dex.AccSynthetic,
		ref:    memberRef(member.Class, "-$$Nest$"+prefix+member.Name, proto),
		body:   forwarder(proto, op, member),
	}
}

// constructorAccessor is told from the real constructors by one more parameter,
// which is always null. Its type exists, for reflection, but no source would use it.
func constructorAccessor(member *classfile.Constant) accessor {
	a := newAssembler()
	a.load(objectType, 0)
	a.loadParams(member.Type, 1)
	a.ref(opInvokespecial, member)
	a.op(opReturn)
	proto := strings.TrimSuffix(member.Type, ")V") + "[[Ljava/lang/Void;)V"
	return accessor{access: dex.AccSynthetic, ref: memberRef(member.Class, member.Name, proto), body: a.finish()}
}
