package dexer

import (
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

// caseLabel is one label of a pattern switch. With no class it is a constant.
type caseLabel struct {
	class    string
	enumName string // set if only this constant of the class matches
	constant *classfile.Constant
}

const enumType = "Ljava/lang/Enum;"

func parseCaseLabel(c *classfile.Constant, onEnum bool) (caseLabel, bool) {
	switch {
	case c.Tag == classfile.TagClass:
		return caseLabel{class: c.Class}, true
	case c.Tag == classfile.TagString && onEnum:
		return caseLabel{class: enumType, enumName: c.Name}, c.Name != ""
	case c.Tag == classfile.TagString || c.Tag == classfile.TagInt:
		return caseLabel{constant: c}, true
	}
	// A qualified enum constant is EnumDesc.of(ClassDesc.of(class), name).
	enum := factoryArgs(c, "Ljava/lang/Enum$EnumDesc;")
	if !startsWith(enum, classfile.TagDynamic, classfile.TagString) {
		return caseLabel{}, false
	}
	class := factoryArgs(enum[0], "Ljava/lang/constant/ClassDesc;")
	if len(class) != 1 || class[0].Tag != classfile.TagString {
		return caseLabel{}, false
	}
	l := caseLabel{class: dex.ClassDescriptor(class[0].Name), enumName: enum[1].Name}
	return l, dex.ValidType(l.class) && l.enumName != ""
}

// factoryArgs returns the arguments of a dynamic constant that calls class.of.
func factoryArgs(c *classfile.Constant, class string) []*classfile.Constant {
	if c.Tag != classfile.TagDynamic {
		return nil
	}
	m, args := c.Bootstrap.Method, c.Bootstrap.Args
	if m.Class != "Ljava/lang/invoke/ConstantBootstraps;" || m.Name != "invoke" ||
		!startsWith(args, classfile.TagMethodHandle) || args[0].Class != class || args[0].Name != "of" {
		return nil
	}
	return args[1:]
}

// patternSwitch replaces a call site of SwitchBootstraps. Given a value and the
// label to start from, it yields the first that matches, -1 for null, or the number of labels.
func (d *desugarer) patternSwitch(site *classfile.Constant) bool {
	params := slices.Collect(dex.Params(site.Type))
	if len(params) != 2 || !dex.IsReference(params[0]) || params[1] != "I" || dex.ReturnType(site.Type) != "I" {
		return false
	}
	var cases []caseLabel
	for _, arg := range site.Bootstrap.Args {
		l, ok := parseCaseLabel(arg, site.Bootstrap.Method.Name == "enumSwitch")
		if !ok {
			return false
		}
		cases = append(cases, l)
	}
	subject := d.spare
	start := d.spare + 1
	n := int32(len(cases))
	tests := d.newLabels(len(cases) + 1)
	isNull := d.newLabels(1)
	end := d.newLabels(1)
	d.store("I", start)
	d.store(objectType, subject)
	d.load(objectType, subject)
	d.jump(opIfnull, isNull)
	restart := &operands{}
	for i := range n {
		restart.keys = append(restart.keys, i+1)
		restart.targets = append(restart.targets, tests+i+1)
	}
	d.load("I", start)
	d.add(insn{op: opLookupswitch, n: tests, more: restart})
	for i := range n + 1 {
		d.mark(tests + i)
		if i < n {
			d.testCase(cases[i], subject, tests+i+1)
		}
		d.pushInt(int(i))
		d.jump(opGoto, end)
	}
	d.mark(isNull)
	d.pushInt(-1)
	d.mark(end)
	return true
}

func (d *desugarer) testCase(l caseLabel, subject int, otherwise int32) {
	require := func(class string, otherwise int32) {
		d.load(objectType, subject)
		d.ref(opInstanceof, classRef(class))
		d.jump(opIfeq, otherwise)
	}
	get := func(class, name, proto string) {
		d.load(objectType, subject)
		d.ref(opCheckcast, classRef(class))
		d.member(opInvokevirtual, class, name, proto)
	}
	requireEqual := func() {
		d.member(opInvokevirtual, stringType, "equals", "("+objectType+")Z")
		d.jump(opIfeq, otherwise)
	}
	switch {
	case l.class != "":
		require(l.class, otherwise)
		if l.enumName != "" {
			d.pushString(l.enumName)
			get(enumType, "name", "()"+stringType)
			requireEqual()
		}
	case l.constant.Tag == classfile.TagString:
		d.ref(opLdc, l.constant)
		d.load(objectType, subject)
		requireEqual()
	default:
		notNumber, compare := d.newLabels(1), d.newLabels(1)
		require(numberType, notNumber)
		get(numberType, "intValue", "()I")
		d.jump(opGoto, compare)
		d.mark(notNumber)
		require(wrappers["C"], otherwise)
		get(wrappers["C"], "charValue", "()C")
		d.mark(compare)
		d.ref(opLdc, l.constant)
		d.jump(opIfIcmpne, otherwise)
	}
}
