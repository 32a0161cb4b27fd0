package writer_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/model"
	"github.com/dextab/dextab/dex/writer"
)

func class(name string, code *model.Code) *model.Class {
	method := &model.Method{Name: "m", Proto: "()V", Access: dex.AccStatic, Code: code}
	return &model.Class{Name: name, Super: "Ljava/lang/Object;", Methods: []*model.Method{method}}
}

func write(t *testing.T, classes ...*model.Class) *dex.File {
	t.Helper()
	data, err := writer.Write(classes)
	if err != nil {
		t.Fatal(err)
	}
	f, err := dex.Open("test", data)
	if err != nil {
		t.Fatal(err)
	}
	if err := f.Validate(); err != nil || !f.ChecksumOK() {
		t.Fatal("the file is malformed:", err)
	}
	return f
}

func onlyCode(f *dex.File) (code dex.Code) {
	for _, m := range f.ClassData(f.ClassDef(0).ClassDataOff).Methods() {
		code = f.Code(m.CodeOff)
	}
	return code
}

func TestLargeMethodsGetWideForms(t *testing.T) {
	const strings = 70000
	code := &model.Code{
		Registers: 1,
		Insns:     []dex.Instruction{{Op: dex.OpIfLtz, Offset: strings + 2}, {Op: dex.OpGoto, Offset: 1}},
	}
	for i := range strings {
		index := code.AddRef(model.Ref{Name: fmt.Sprintf("s%05d", i)})
		code.Insns = append(code.Insns, dex.Instruction{Op: dex.OpConstString, Index: index})
	}
	code.Insns = append(code.Insns, dex.Instruction{Op: dex.OpGoto, Offset: 0})
	code.Tries = []model.Try{{Start: 2, End: strings + 2, Handlers: []model.Handler{{Target: 1}}}}
	f := write(t, class("LA;", code))
	out := onlyCode(f)
	last := int32(len(out.Insns) - 3)
	got := []dex.Instruction{
		dex.Decode(out.Insns, 0),
		dex.Decode(out.Insns, 2),
		dex.Decode(out.Insns, 5),
		dex.Decode(out.Insns, int(last)),
	}
	want := []dex.Instruction{
		{Op: dex.OpIfGez, Offset: 5},
		{Op: dex.OpGoto32, Offset: last - 2},
		{Op: dex.OpGoto32},
		{Op: dex.OpGoto32, Offset: -last},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if in := dex.Decode(out.Insns, int(last-3)); in.Op != dex.OpConstStringJumbo || f.String(in.Index) != "s69999" {
		t.Errorf("the last string is loaded by %+v", in)
	}
	for pc := uint32(0); pc < uint32(len(out.Insns)); pc++ {
		if _, covered := out.FindTry(pc); covered != (pc >= 8 && pc < uint32(last)) {
			t.Fatalf("pc %d is covered: %v", pc, covered)
		}
	}
}

func TestTooManyFieldsAreSplit(t *testing.T) {
	var classes []*model.Class
	for i := range 3 {
		c := &model.Class{Name: fmt.Sprintf("LC%d;", i)}
		for n := range 30000 {
			c.Fields = append(c.Fields, &model.Field{Name: fmt.Sprint("f", n), Type: "I"})
		}
		classes = append(classes, c)
	}
	if _, err := writer.Write(classes); !errors.Is(err, writer.ErrOverflow) {
		t.Errorf("got %v, want an overflow", err)
	}
	groups := writer.Split(classes)
	if len(groups) != 2 || write(t, groups[0]...).NumFields() != 60000 || write(t, groups[1]...).NumClassDefs() != 1 {
		t.Errorf("got %d groups", len(groups))
	}
}

func TestSupertypesComeFirst(t *testing.T) {
	subclass := &model.Class{Name: "LA;", Super: "LC;", Interfaces: []string{"LB;"}}
	f := write(t, subclass, &model.Class{Name: "LB;"}, &model.Class{Name: "LC;"})
	if i, _ := f.FindClassDef("LA;"); i != 2 {
		t.Errorf("the subclass is definition %d", i)
	}
}
