package value

import "testing"

func TestLiterals(t *testing.T) {
	for text, want := range map[string]Value{
		"#f80":        {RGB4, 0xffff8800},
		"#8f80":       {ARGB4, 0x88ff8800},
		"#123456":     {RGB8, 0xff123456},
		" #00123456 ": {ARGB8, 0x00123456},
		"TRUE":        {Boolean, 0xffffffff},
		"-12":         {Decimal, 0xfffffff4},
		"0xffffffff":  {Hex, 0xffffffff},
		"1.5":         {Float, 0x3fc00000},
		"16dp":        {Dimension, 0x1001},
		"16dip":       {Dimension, 0x1001},
		"-1px":        {Dimension, 0xffffff00},
		"0.5sp":       {Dimension, 0x40000032},
		"1.5dp":       {Dimension, 0x00c00021},
		"300.5px":     {Dimension, 0x00964010},
		"100%":        {Fraction, 0x100},
		"50%p":        {Fraction, 0x40000031},
	} {
		if got, ok := ParseLiteral(text, FormatAny); !ok || got != want {
			t.Errorf("%q is %#v, %t; want %#v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "#12345", "Infinity", "NaN", "1_000", "16 dp", "dp", "9000000dp", "0x1p3"} {
		if got, ok := ParseLiteral(text, FormatAny); ok {
			t.Errorf("%q is %#v", text, got)
		}
	}
	if got, _ := ParseLiteral("2", FormatFloat); got != (Value{Float, 0x40000000}) {
		t.Errorf("as a float, 2 is %#v", got)
	}
}
