package inspect

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
	"github.com/dextab/dextab/dex/dexer"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/tools/debug"
)

// jvmMethod returns the class file that a method was converted from, and the method there. Either may be nil.
func (s *session) jvmMethod(m method) (*classfile.Class, *classfile.Method, error) {
	ref := m.ref()
	file, ok := s.ClassFiles()[ref.Class]
	if !ok {
		return nil, nil, nil
	}
	data, err := file.Read()
	if err != nil {
		return nil, nil, err
	}
	class, err := classfile.Parse(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	if original := class.Method(ref.Name, ref.Proto); original != nil && original.Code != nil {
		return class, original, nil
	}
	return class, nil, nil
}

func listJVM(code *dexer.Listing, bytecode, source string) *listing {
	l := &listing{Bytes: len(bytecode)}
	offset := func(at int) int {
		if at == len(code.Instructions) {
			return len(bytecode)
		}
		return code.Instructions[at].Offset
	}
	for _, in := range code.Instructions {
		text := jvmText(&in, func(at int32) string { return strconv.Itoa(offset(int(at))) })
		l.Rows = append(l.Rows, row{Place: debug.PlaceIn(source, in.Line), Address: in.Offset, Text: text})
	}
	for _, h := range code.Handlers {
		start, end := offset(h.Start), offset(h.End)
		note := fmt.Sprintf("%d to %d: catch %s at %d", start, end, caught(h.Type), offset(h.Target))
		l.Notes = append(l.Notes, note)
	}
	return l
}

// jvmText writes an instruction much as javap does, but with constants in place of their indices.
func jvmText(in *dexer.Instruction, target func(at int32) string) string {
	text := in.Written
	// The short forms, such as iload_1 and iconst_0, have their operand in their name.
	if strings.Contains(text, "const_") || strings.Contains(text, "load_") || strings.Contains(text, "store_") {
		return text
	}
	switch op := in.Op; {
	case op == "lookupswitch":
		for i, key := range in.Keys {
			text += fmt.Sprintf(" %d: %s,", key, target(in.Targets[i]))
		}
		return text + " default: " + target(in.N)
	case in.Branches:
		return text + " " + target(in.N)
	case op == "iinc":
		return fmt.Sprintf("%s %d, %d", text, in.N, in.Delta)
	case op == "sipush", op == "ret", op[1:] == "load", op[1:] == "store":
		return fmt.Sprint(text, " ", in.N)
	case in.Constant != nil:
		return text + " " + constantText(in.Constant)
	}
	return text
}

func constantText(c *classfile.Constant) string {
	switch c.Tag {
	case classfile.TagInt, classfile.TagFloat, classfile.TagLong, classfile.TagDouble:
		return debug.Format("IFJD"[c.Tag-classfile.TagInt], mirror.Value(c.Bits))
	case classfile.TagString:
		return debug.Quote(dex.AppendUTF16(nil, c.Name))
	case classfile.TagClass:
		return dex.PrettyType(dex.ToUTF8(c.Class))
	}
	text := c.Name + ":" + c.Type
	if c.Class != "" {
		text = dex.PrettyType(c.Class) + "." + text
	}
	return dex.ToUTF8(text)
}

// jvmBlocks splits code into basic blocks. A jsr leads both to its subroutine and, as if that had returned, onwards.
func jvmBlocks(code *dexer.Listing, source string) []block {
	count := len(code.Instructions)
	starts := make([]bool, count+1)
	starts[0] = true
	for at, in := range code.Instructions {
		for _, target := range targetsOf(&in) {
			starts[target] = true
		}
		starts[at+1] = starts[at+1] || in.Branches || !in.Continues
	}
	for _, h := range code.Handlers {
		starts[h.Start] = true
		starts[h.End] = true
		starts[h.Target] = true
	}
	ids, id := make([]int32, count), int32(-1)
	for at := range ids {
		if starts[at] {
			id++
		}
		ids[at] = id
	}
	blocks := make([]block, id+1)
	for at, in := range code.Instructions {
		b := &blocks[ids[at]]
		b.ID = ids[at]
		text := jvmText(&in, func(at int32) string { return fmt.Sprint("B", ids[at]) })
		b.Nodes = append(b.Nodes, node{Place: debug.PlaceIn(source, in.Line), ID: int32(at), Text: text})
		if at+1 < count && !starts[at+1] {
			continue
		}
		for _, target := range targetsOf(&in) {
			b.Succs = append(b.Succs, ids[target])
		}
		if in.Continues && at+1 < count {
			b.Succs = append(b.Succs, ids[at+1])
		}
		for _, h := range code.Handlers {
			if h.Start <= at && at < h.End {
				b.Handlers = append(b.Handlers, ids[h.Target])
				blocks[ids[h.Target]].Catches = true
			}
		}
	}
	return blocks
}

func targetsOf(in *dexer.Instruction) []int32 {
	if !in.Branches {
		return nil
	}
	return append([]int32{in.N}, in.Targets...)
}
