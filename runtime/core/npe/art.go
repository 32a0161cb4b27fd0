package npe

import (
	"fmt"
	"strings"

	"github.com/dextab/dextab/dex"
)

// ExplainAsART is like Explain, in ART's words. Those name the member that was used, and not where the null came from.
func ExplainAsART(file *dex.File, method dex.EncodedMethod, dexPC uint32) string {
	if method.CodeOff == 0 {
		return ""
	}
	const onNull = "' on a null object reference"
	in := dex.Decode(file.Code(method.CodeOff).Insns, int(dexPC))
	switch op := in.Op; {
	case op >= dex.OpAget && op <= dex.OpAgetShort:
		return "Attempt to read from null array"
	case op >= dex.OpAput && op <= dex.OpAputShort, op == dex.OpFillArrayData:
		return "Attempt to write to null array"
	case op == dex.OpArrayLength:
		return "Attempt to get length of null array"
	case op == dex.OpThrow:
		return "throw with null exception"
	case op == dex.OpMonitorEnter, op == dex.OpMonitorExit:
		return "Null reference used for synchronization (monitor-enter)"
	case op >= dex.OpIget && op <= dex.OpIputShort:
		verb := "read from"
		if op >= dex.OpIput {
			verb = "write to"
		}
		field := file.FieldRef(in.Index)
		name := dex.PrettyType(field.Type) + " " + dex.PrettyType(field.Class) + "." + field.Name
		user := prettyMethod(file, method.Index)
		return "Attempt to " + verb + " field '" + name + onNull + " in method '" + user + "'"
	case invokeKinds[op] != "" && file.MethodRef(in.Index).Name != "<init>":
		return "Attempt to invoke " + invokeKinds[op] + " method '" + prettyMethod(file, in.Index) + onNull
	}
	return ""
}

var invokeKinds = map[dex.Opcode]string{
	dex.OpInvokeVirtual: "virtual", dex.OpInvokeVirtualRange: "virtual",
	dex.OpInvokeInterface: "interface", dex.OpInvokeInterfaceRange: "interface",
	dex.OpInvokeDirect: "direct", dex.OpInvokeDirectRange: "direct",
}

// prettyMethod spells a method as "int java.lang.String.indexOf(int, int)".
func prettyMethod(file *dex.File, index uint32) string {
	method := file.MethodRef(index)
	var parameters []string
	for parameter := range dex.Params(method.Proto) {
		parameters = append(parameters, dex.PrettyType(parameter))
	}
	result := dex.PrettyType(dex.ReturnType(method.Proto))
	owner := dex.PrettyType(method.Class)
	return fmt.Sprintf("%s %s.%s(%s)", result, owner, method.Name, strings.Join(parameters, ", "))
}
