package dex

import (
	"slices"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestDecodeUndoesEncode(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		units := rapid.SliceOfN(rapid.Uint16(), 5, 5).Draw(t, "units")
		for op := range 256 {
			units[0] = units[0]&0xff00 | uint16(op)
			in := Decode(units, 0)
			again := Encode(nil, &in)
			if len(again) != in.Units() || Decode(again, 0) != in || !in.Op.LiteralFits(in.Literal) {
				t.Fatalf("%v: %+v became %x", in.Op, in, again)
			}
		}
	})
}

func TestDecode(t *testing.T) {
	for _, c := range []struct {
		units []uint16
		want  Instruction
	}{
		{[]uint16{0xf312}, Instruction{Op: OpConst4, A: 3, Literal: -1}},
		{[]uint16{0x0119, 0xbff0}, Instruction{Op: OpConstWideHigh16, A: 1, Literal: -0x4010 << 48}},
		{[]uint16{0x02d8, 0x8003}, Instruction{Op: OpAddIntLit8, A: 2, B: 3, Literal: -128}},
		{[]uint16{0x2132, 0xfffe}, Instruction{Op: OpIfEq, A: 1, B: 2, Offset: -2}},
		{
			[]uint16{0x596e, 7, 0x4321},
			Instruction{Op: OpInvokeVirtual, ArgCount: 5, Args: [5]uint8{1, 2, 3, 4, 9}, Index: 7},
		},
		{
			[]uint16{0x06fb, 7, 300, 8},
			Instruction{Op: OpInvokePolymorphicRange, ArgCount: 6, C: 300, Index: 7, Proto: 8},
		},
	} {
		if got := Decode(c.units, 0); got != c.want {
			t.Errorf("%x: got %+v, want %+v", c.units, got, c.want)
		}
	}
}

func TestPayloads(t *testing.T) {
	packed := SwitchAt(AppendSwitch(nil, true, []int32{0x7ffffffe}, []int32{10, -20}), 0)
	sparse := SwitchAt(AppendSwitch(nil, false, []int32{-1 << 31, -5, 9}, []int32{10, 20, 30}), 0)
	got := []int32{
		packed.Lookup(0x7fffffff), packed.Lookup(-1 << 31), packed.Lookup(0),
		sparse.Lookup(-1 << 31), sparse.Lookup(9), sparse.Lookup(10),
	}
	if want := []int32{-20, 3, 3, 10, 30, 3}; !slices.Equal(got, want) {
		t.Errorf("got offsets %v, want %v", got, want)
	}
	units := AppendArrayData(nil, 1, []int64{1, -2, 3})
	data := ArrayDataAt(units, 0)
	if Width(units, 0) != 6 || Width(units[:5], 0) != 0 || data.Len != 3 || data.Element(1) != -2 {
		t.Errorf("got %+v from %x", data, units)
	}
}

func TestMUTF8KeepsAndOrdersAnyUnits(t *testing.T) {
	edges := rapid.SampledFrom([]uint16{0, 1, 0x7f, 0x80, 0x7ff, 0x800, 0xd800, 0xdfff})
	text := rapid.SliceOfN(rapid.OneOf(rapid.Uint16(), edges), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		a, b := text.Draw(t, "a"), text.Draw(t, "b")
		s := string(AppendMUTF8(nil, a...))
		keepsUnits := UTF16Len(s) == len(a) && slices.Equal(AppendUTF16(nil, s), a)
		if !ValidMUTF8(s) || !keepsUnits || ToUTF8(s) != string(utf16.Decode(a)) {
			t.Fatalf("%x became %q", a, s)
		}
		if got := CompareStrings(s, string(AppendMUTF8(nil, b...))); got != slices.Compare(a, b) {
			t.Fatalf("%x compares to %x as %d", a, b, got)
		}
	})
	for _, s := range []string{"\x00", "\xc1\x81", "\xe0\x80\x80", "\x80", "\xe2\x82", "😀"} {
		if ValidMUTF8(s) {
			t.Errorf("%q passes for MUTF-8", s)
		}
	}
}

func TestDescriptors(t *testing.T) {
	const proto = "(J[[La)b;Z)[D"
	got := slices.Collect(Params(proto))
	want := []string{"J", "[[La)b;", "Z"}
	if !ValidProto(proto) || !slices.Equal(got, want) || ReturnType(proto) != "[D" || ParamWords(proto) != 4 {
		t.Errorf("got parameters %q and result %q", got, ReturnType(proto))
	}
	for _, s := range []string{"", "L;", "La", "La/;", "L/a;", "La//b;", "La.b;", "[V", "[", "II", "X"} {
		if ValidType(s) || ValidProto("()"+s) {
			t.Errorf("%q passes for a type", s)
		}
	}
}
