package dexer

import (
	"slices"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// recordMethod replaces a call site of ObjectMethods with the code of toString, hashCode or equals.
func (d *desugarer) recordMethod(site *classfile.Constant) bool {
	args, record := site.Bootstrap.Args, d.host.Name
	if !startsWith(args, classfile.TagClass, classfile.TagString) || args[0].Class != record {
		return false
	}
	fields := args[2:]
	if slices.ContainsFunc(fields, func(c *classfile.Constant) bool { return c.Kind != classfile.RefGetField }) {
		return false
	}
	switch site.Name + site.Type {
	case "toString(" + record + ")" + stringType:
		names := strings.FieldsFunc(args[1].Name, func(r rune) bool { return r == ';' })
		if len(names) != len(fields) {
			return false
		}
		d.recordToString(names, fields)
	case "hashCode(" + record + ")I":
		d.recordHashCode(fields)
	case "equals(" + record + objectType + ")Z":
		d.recordEquals(fields)
	default:
		return false
	}
	return true
}

func (d *desugarer) component(slot int, field *classfile.Constant) {
	d.load(objectType, slot)
	d.ref(opGetfield, field)
}

func simpleName(c *classfile.Class) string {
	if inner := innerEntry(c); inner != nil {
		return inner.Name
	}
	name := internalName(c.Name)
	return name[strings.LastIndexByte(name, '/')+1:]
}

func (d *desugarer) recordToString(names []string, fields []*classfile.Constant) {
	d.store(objectType, d.spare)
	text, types := []string{simpleName(d.host) + "["}, make([]string, len(fields))
	for i, f := range fields {
		d.component(d.spare, f)
		text[i] += names[i] + "="
		text = append(text, ", ")
		types[i] = f.Type
	}
	text[len(fields)] = strings.TrimSuffix(text[len(fields)], ", ") + "]"
	d.concat("("+strings.Join(types, "")+")"+stringType, text)
}

const objectsType = "Ljava/util/Objects;"

func (d *desugarer) recordHashCode(fields []*classfile.Constant) {
	d.store(objectType, d.spare)
	if len(fields) == 0 {
		d.pushInt(0)
	}
	for i, f := range fields {
		if i > 0 {
			d.pushInt(31)
			d.op(opImul)
		}
		d.component(d.spare, f)
		if dex.IsReference(f.Type) {
			d.member(opInvokestatic, objectsType, "hashCode", "("+objectType+")I")
		} else if strings.Contains("ZJFD", f.Type) { // the smaller types are their own hash
			d.member(opInvokestatic, wrappers[f.Type], "hashCode", "("+f.Type+")I")
		}
		if i > 0 {
			d.op(opIadd)
		}
	}
}

// recordEquals compares the last component first, as the JDK does.
func (d *desugarer) recordEquals(fields []*classfile.Constant) {
	this := d.spare
	other := d.spare + 1
	record := classRef(d.host.Name)
	same := d.newLabels(1)
	differs := d.newLabels(1)
	end := d.newLabels(1)
	d.store(objectType, other)
	d.store(objectType, this)
	d.load(objectType, this)
	d.load(objectType, other)
	d.jump(opIfAcmpeq, same)
	d.load(objectType, other)
	d.ref(opInstanceof, record)
	d.jump(opIfeq, differs)
	d.load(objectType, other)
	d.ref(opCheckcast, record)
	d.store(objectType, other)
	for _, f := range slices.Backward(fields) {
		d.component(this, f)
		d.component(other, f)
		switch typeOffset(f.Type) {
		case typeRef:
			d.member(opInvokestatic, objectsType, "equals", "("+objectType+objectType+")Z")
			d.jump(opIfeq, differs)
		case typeInt:
			d.jump(opIfIcmpne, differs)
		case typeLong:
			d.op(opLcmp)
			d.jump(opIfne, differs)
		default:
			d.member(opInvokestatic, wrappers[f.Type], "compare", "("+f.Type+f.Type+")I")
			d.jump(opIfne, differs)
		}
	}
	d.mark(same)
	d.pushInt(1)
	d.jump(opGoto, end)
	d.mark(differs)
	d.pushInt(0)
	d.mark(end)
}
