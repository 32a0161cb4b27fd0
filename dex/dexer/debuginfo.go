package dexer

import (
	"cmp"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/model"
)

func (e *emitter) addDebugInfo(code *model.Code) {
	line := int32(noLine)
	for at, origin := range e.origins {
		if next := e.insns[max(origin, 0)].line; next != line && next != noLine {
			line = next
			code.Debug = append(code.Debug, model.DebugEvent{Op: dex.DebugPosition, At: at, Line: uint32(next)})
		}
	}
	if len(e.variables) == 0 {
		return
	}
	for _, v := range e.variables {
		e.addVariable(code, v)
	}
	// A register's old variable must end before its new one starts.
	rank := map[dex.DebugOp]int{dex.DebugStartLocal: 1, dex.DebugPosition: 2}
	slices.SortStableFunc(code.Debug, func(a, b model.DebugEvent) int {
		if a.At != b.At {
			return cmp.Compare(a.At, b.At)
		}
		return cmp.Compare(rank[a.Op], rank[b.Op])
	})
}

func (e *emitter) addVariable(code *model.Code, v classfile.Variable) {
	start, _ := slices.BinarySearch(e.origins, int32(v.Start))
	end, _ := slices.BinarySearch(e.origins, int32(v.End))
	s, isArg := e.slots[v.Slot], int32(v.Slot) < e.ins
	if start == end || !isArg && !s.used {
		return
	}
	implied := false // the header of the debug info starts the arguments where they arrive
	if isArg && v.Start == 0 {
		implied = e.nameParameter(code, v) && v.Signature == "" && s.physical == e.size-e.ins+int32(v.Slot)
	}
	if !implied {
		local := &model.Local{Name: v.Name, Type: v.Type, Signature: v.Signature}
		event := model.DebugEvent{Op: dex.DebugStartLocal, At: start, Register: uint32(s.physical), Local: local}
		code.Debug = append(code.Debug, event)
	}
	if end < len(e.origins) {
		code.Debug = append(code.Debug, model.DebugEvent{Op: dex.DebugEndLocal, At: end, Register: uint32(s.physical)})
	}
}

// nameParameter reports whether the variable is this or a parameter.
func (e *emitter) nameParameter(code *model.Code, v classfile.Variable) (found bool) {
	index := 0
	if e.method.Access&dex.AccStatic == 0 {
		index = -1
	}
	e.eachParam(func(slot int, _ string) {
		if slot == v.Slot {
			found = true
			if index >= 0 {
				for len(code.ParameterNames) <= index {
					code.ParameterNames = append(code.ParameterNames, "")
				}
				code.ParameterNames[index] = v.Name
			}
		}
		index++
	})
	return found
}
