package dexmap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/testenv"
)

func load(t *testing.T, input container.Input) *dex.File {
	t.Helper()
	path, err := container.Load(input)
	if err != nil {
		t.Fatal(err)
	}
	return path.Dex[0]
}

// eachItem visits a section's items, page by page.
func eachItem(m *Map, section int, visit func(Item)) error {
	for cursor := new(Cursor); cursor != nil; {
		page, err := m.Page(section, *cursor)
		if err != nil {
			return err
		}
		for _, item := range page.Items {
			visit(item)
		}
		cursor = page.Next
	}
	return nil
}

func TestFieldsCoverEveryByteOfARealApp(t *testing.T) {
	input, err := container.ReadPath(testenv.SettingsAPK(t))
	if err != nil {
		t.Fatal(err)
	}
	m := New(load(t, input), nil)
	for i, s := range m.Sections {
		next := s.Offset
		items := uint32(0)
		known := true
		err := eachItem(m, i, func(item Item) {
			for j, f := range item.Fields {
				if gap := f.Offset - next; known && gap != 0 && (j > 0 || gap >= s.kind.alignment) {
					const format = "%s %s: %s is at %#x, after a field that ends at %#x"
					t.Fatalf(format, s.Name, item.Title, f.Name, f.Offset, next)
				}
				next = f.Offset + f.Length
				known = true
			}
			items++
			known = !item.Cut
		})
		if err != nil || items != s.Count || known && s.Offset+s.Bytes-next >= 4 {
			const format = "%s: %d of %d items end at %#x, and the section at %#x: %v"
			t.Errorf(format, s.Name, items, s.Count, next, s.Offset+s.Bytes, err)
		}
	}
}

const sample = `.class public LA;
.super Ljava/lang/Object;
.source "A.java"
.field static d:D = 2.5
.field static i:I = -300
.method static f()V
.locals 1
.line 200
const-string v0, "a\u0000é"
.line 100
return-void
.end method`

func TestValuesAreDecoded(t *testing.T) {
	m := New(load(t, container.Input{Name: "A.smali", Data: []byte(sample)}), []string{"A.java"})
	var fields []string
	for i := range m.Sections {
		err := eachItem(m, i, func(item Item) {
			for _, f := range item.Fields {
				value := strings.TrimSpace(f.Value)
				fields = append(fields, fmt.Sprintf("%s %s/%d %s @%d", f.Name, f.Encoding, f.Length, value, f.Line))
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, want := range []string{
		"header_size uint/4 112 @0",
		`data mutf8/6 "a\u0000é" @0`,
		"value ubyte[]/2 2.5 @0",
		"value ubyte[]/2 -300 @0",
		"line_diff sleb128/2 -100 @0",
		"0002 ushort[]/2 return-void @100",
		"field_idx_diff uleb128/1 +1 = 1 → LA;->i:I @0",
	} {
		if !slices.Contains(fields, want) {
			t.Errorf("there is no field %q among\n%s", want, strings.Join(fields, "\n"))
		}
	}
}

// Validation does not look at the map list's counts and offsets.
func TestADamagedMapListIsAnError(t *testing.T) {
	data := slices.Clone(load(t, container.Input{Name: "A.smali", Data: []byte(sample)}).Data())
	failures := 0
	for at := len(data) - 120; at < len(data); at++ {
		damaged := slices.Clone(data)
		damaged[at] ^= 0x55
		file, err := dex.Open("A.dex", damaged)
		if err != nil || file.Validate() != nil {
			continue
		}
		m := New(file, nil)
		for i := range m.Sections {
			if eachItem(m, i, func(Item) {}) != nil {
				failures++
			}
		}
	}
	if failures == 0 {
		t.Error("no damage was reported")
	}
}

func TestALineLeadsToItsBytes(t *testing.T) {
	classes := testenv.JavacSource(t, "class Main {\nstatic int f(int a) {\nreturn a;\n}\n}")
	input, err := container.ReadPath(classes)
	if err != nil {
		t.Fatal(err)
	}
	file := load(t, input)
	if lines := New(file, nil).Lines(); len(lines) != 0 {
		t.Errorf("without source, the lines are %v", lines)
	}
	lines := New(file, []string{"Main.java"}).Lines()
	const returnV0 = "\x0f\x00"
	last := lines[len(lines)-1]
	if last.Line != 3 || string(last.Bytes) != returnV0 || string(file.Data()[last.Offset:][:2]) != returnV0 {
		t.Errorf("the lines are %+v", lines)
	}
}
