package compiler_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/dex/res/internal/restest"
	"github.com/dextab/dextab/internal/testenv"
)

const (
	values   = "res/values/v.xml"
	layout   = "res/layout/main.xml"
	manifest = "AndroidManifest.xml"
)

func TestStrings(t *testing.T) {
	for source, want := range map[string]string{
		"  two\n   words ":                      "{two words []}",
		`"  kept  'as is' "`:                    "{  kept  'as is'  []}",
		`it\'s \"so\"\n\t\\ \u00e9\ud83d\ude00`: "{it's \"so\"\n\t\\ é😀 []}",
		`\@string/x`:                            "{@string/x []}",
		`@home, or not?`:                        "{@home, or not? []}",
		`? what`:                                "{? what []}",
		`12`:                                    "{12 []}",
		`a&#160;&amp; <![CDATA[<b>]]><!-- note -->c`:   "{a\u00a0& <b>c []}",
		`😀 <b>x <font color="red">y</font></b>`:        "{😀 x y [{b 3 5} {font;color=red 5 5}]}",
		` n: <x:g xmlns:x="urn:xliff" id="n">%d</x:g>`: "{n: %d []}",
		` @android:string/ok `:                         "{OK []}",
		`@*android:string/secret`:                      "{private []}",
	} {
		app := restest.Build(t, restest.Files{values: `<string name="s">` + source + `</string>`})
		if got := fmt.Sprint(app.Item("string/s", "").Text); got != want {
			t.Errorf("%s is %s, want %s", source, got, want)
		}
	}
}

func TestValuesOfEachKind(t *testing.T) {
	app := restest.Build(t, restest.Files{values: `
		<bool name="v">true</bool><color name="v">#f00</color><dimen name="v">1.5sp</dimen>
		<integer name="v">0x10</integer>
		<fraction name="v">25%p</fraction><drawable name="v">@color/v</drawable>
		<item type="dimen" name="float" format="float">2</item>
		<string-array name="texts"><item>1</item><item/><item>@android:string/ok</item></string-array>
		<array name="mixed"><item>1</item><item>2dp</item><item>x</item></array>`})
	for name, want := range map[string]string{
		"bool/v": "true", "color/v": "#ffff0000", "dimen/v": "1.5sp", "integer/v": "0x10", "fraction/v": "25%p",
		"drawable/v": "#ffff0000", "dimen/float": "2",
	} {
		if got := app.Item(name, "").String(); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	for name, want := range map[string]string{"array/texts": "[3 3 1]", "array/mixed": "[16 5 3]"} {
		var types []int
		for _, m := range testenv.Must(app.On("").Bag(app.ID(name))).Members {
			types = append(types, int(m.Type))
		}
		if fmt.Sprint(types) != want {
			t.Errorf("%s has the types %v", name, types)
		}
	}
}

func TestLayoutAndR(t *testing.T) {
	app := restest.Build(t, restest.Files{
		values: `<declare-styleable name="Dial"><attr name="mode"/><attr name="android:text"/></declare-styleable>
			<attr name="mode"><enum name="round" value="4"/></attr><style name="My.Style" parent=""/>
			<string name="new">a keyword</string>`,
		layout: `<Box` + restest.Namespaces + ` tools:context=".Main" style="@style/My.Style" app:mode="round"
			android:width="wrap" android:gravity="top | left" android:text="a\n'b'  c" android:id="@+id/box">
			<aapt:attr name="android:background"><shape android:width="?mode"/></aapt:attr>
			<Child count="3" android:id="@id/box"/></Box>`,
	})
	got := testenv.Must(app.Archives[0].XML(layout)).String() +
		testenv.Must(app.Archives[0].XML(app.Item("layout/$main__0", "").String())).String()
	want := `Box gravity="0x33" id="@0x7f020000" background="@0x7f030000" text="a\n'b'  c" width="-2" mode="4" ` +
		`style="@0x7f050000"` + "\n" + `  Child id="@0x7f020000" count="3"` + "\n" + `shape width="?0x7f010000"` + "\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	name, source := app.R()
	for _, field := range []string{
		"int box = 0x7f020000;", "int My_Style = ", "int[] Dial = {0x0101014f, 0x7f010000};",
		"int Dial_android_text = 0;", "int Dial_mode = 1;",
	} {
		if name != "com/example/R.java" || !bytes.Contains(source, []byte(field)) ||
			bytes.Contains(source, []byte("new")) {
			t.Errorf("%s must have %s, and no keyword:\n%s", name, field, source)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const body = "<resources>\n<string name=\"s\">\"é\n€\"</string></resources>\n"
	declare := func(encoding string) string { return `<?xml version="1.0" encoding="` + encoding + `"?>` + "\n" }
	inUTF16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		return testenv.Must(unicode.UTF16(order, mark).NewEncoder().String(declare("UTF-16") + body))
	}
	for how, text := range map[string]string{
		"with a BOM":    "\ufeff" + declare("utf-8") + body,
		"with CRLF":     strings.ReplaceAll(body, "\n", "\r\n"),
		"in UTF-16":     inUTF16(unicode.LittleEndian, unicode.UseBOM),
		"in UTF-16BE":   inUTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"in Latin":      declare("windows-1252") + strings.NewReplacer("é", "\xe9", "€", "\x80").Replace(body),
		"with entities": `<!DOCTYPE resources [<!ENTITY e "&#233;">]>` + strings.Replace(body, "é", "&e;", 1),
	} {
		folder := restest.Files{"res/.DS_Store": "x", "res/layout/._main.xml": "x", "res/values/v.xml~": "x"}.Folder()
		folder[values] = &fstest.MapFile{Data: []byte(text)}
		got, err := compiler.Compile("app", folder, restest.Platform())
		if err != nil || !bytes.Equal(got.APK, restest.Build(t, restest.Files{values: body}).APK) {
			t.Errorf("%s, the APK differs: %v", how, err)
		}
	}
}

func TestErrorsNameTheFileAndTheLine(t *testing.T) {
	box := func(attribute string) string {
		return "<Box" + restest.Namespaces + "\n a=\"\n\"\n " + attribute + "/>"
	}
	for _, c := range []struct{ file, text, want string }{
		{values, "\n<string name='s'>it's</string>", `:2: an apostrophe must be written \'`},
		{values, "\n\n<color name='c'>red</color>", `:3: color/c cannot be "red"; it takes a colour such as #ff8800`},
		{values, "<bool name='b'/>\n<bool name='b'/>", ":2: bool/b is already defined in res/values/v.xml"},
		{values, "<style name='A' parent='Theme.AppCompat'/>",
			":1: there is no resource style/Theme.AppCompat; it belongs"},
		{values, "<string name='s'>a & b</string>", ":1: invalid character entity &"},
		{values, "<string name='s'>\xe9</string>", ":1: invalid UTF-8"},
		{values, "<string name='a b'/>", `:1: "a b" cannot be the name of a resource`},
		{values, "<strng name='a'/>", `:1: "strng" is not a type of resource`},
		{values, "<string name='s'>@android:string/secret</string>",
			":1: Android has no public resource android:string/secret"},
		{layout, box(`android:width="12"`),
			`:4: android:width cannot be "12"; it takes a size with its unit, such as 16dp, or wrap`},
		{layout, box(`android:txt=""`), ":4: Android has no public resource android:attr/txt"},
		{layout, box(`android:text="@string/ok"`),
			":4: there is no resource string/ok; Android's own is android:string/ok"},
		{layout, box(`android:id="@id/x"`), ":4: there is no resource id/x; write @+id/x"},
		{layout, box(`a=""`), ":4: <Box> has the attribute a twice"},
		{layout, `<Box android:id=""/>`, ":1: the prefix android is not declared"},
		{layout, "<Box>\n<Child>\n</Box>", ":3: </Box> comes before <Child> of line 2 is closed"},
		{layout, "", ":1: the file has no XML element"},
		{"res/layout-huge/a.xml", "<a/>", `: in the name of its folder, "huge" is not a qualifier`},
		{"res/layouts/a.xml", "<a/>", ": layouts is not a type of resource"},
		{"res/drawable/a.9.png", "GIF89a", ": unexpected EOF"},
		{manifest, "<manifest/>", ":1: <manifest> has no package, and no Java source shows it"},
	} {
		_, err := compiler.Compile("app", restest.Files{c.file: c.text}.Folder(), restest.Platform())
		if want := "app/" + c.file + c.want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	for _, link := range []string{"assets", "assets/key", "res/raw/key"} {
		folder := restest.Files{"private/key": "secret"}.Folder()
		folder[link] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte("private")}
		_, err := compiler.Compile("app", folder, restest.Platform())
		if err == nil || !strings.Contains(err.Error(), "a link") {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestManifestThatLeavesThingsToGradle(t *testing.T) {
	m := restest.Build(t, restest.Files{
		"res/resources.properties": "unqualifiedResLocale=en",
		"java/Main.java":           "// A note.\npackage org.notes.ui;\nclass Main {}",
		manifest: `<manifest` + restest.Namespaces + `><uses-sdk tools:overrideLibrary="lib"/>
			<application><activity android:name=".ui.Main"/>
			<service android:name="lib.Service" tools:node="remove"/>
			<provider android:name="Files" android:authorities="${applicationId}.files"/></application></manifest>`,
	}).Manifest
	got := fmt.Sprintln(m.Package, m.TargetSDK, len(m.Components), m.Components[0].Name, m.Components[1].Authorities)
	if got != "org.notes 34 2 org.notes.ui.Main [org.notes.files]\n" {
		t.Error(got)
	}
}

func TestNinePatch(t *testing.T) {
	framed := image.NewNRGBA(image.Rect(0, 0, 7, 6))
	for _, mark := range []image.Point{{2, 0}, {3, 0}, {0, 4}, {1, 5}} {
		framed.Set(mark.X, mark.Y, color.Black)
	}
	framed.Set(1, 1, color.White)
	var source bytes.Buffer
	testenv.Check(t, png.Encode(&source, framed))
	const name = "res/drawable/box.9.png"
	data := testenv.Must(restest.Build(t, restest.Files{name: source.String()}).Archives[0].Read(name))
	picture := testenv.Must(png.Decode(bytes.NewReader(data)))
	if _, _, _, alpha := picture.At(0, 0).RGBA(); picture.Bounds().Size() != image.Pt(5, 4) || alpha != 0xffff {
		t.Errorf("the picture is %v, and starts with alpha %x", picture.Bounds(), alpha)
	}
	_, patch, _ := bytes.Cut(data, []byte("npTc"))
	var numbers []byte // all are small, so the last byte of each tells it
	for i := 15; i < 48; i += 4 {
		numbers = append(numbers, patch[i])
	}
	// The counts; then the padding, a pointer, the columns and the rows.
	if got := fmt.Sprint(patch[1:4], numbers); got != "[2 2 6] [0 4 3 0 0 1 3 3 4]" {
		t.Error(got)
	}
}

// FuzzCompile holds that source is refused, or else compiles to what the readers take.
func FuzzCompile(f *testing.F) {
	f.Add(`<resources><attr name="a" min="1" format="integer"><flag name="f" value="1"/></attr><style name="S">
		<item name="a">f</item></style><string name="s">"a" <b>\u00e9</b></string>
		<public type="id" name="i" id="0x7f020001"/>
		<plurals name="p"><item quantity="one">@string/s</item></plurals><array name="r"><item>1.5dp</item></array>
		<declare-styleable name="D"><attr name="a"/></declare-styleable></resources>`,
		`<!DOCTYPE a [<!ENTITY e "x">]><a`+restest.Namespaces+` app:a="f" android:id="@+id/x" style="?a">&e;
		<aapt:attr name="android:background"><b android:gravity="top|left"/></aapt:attr></a>`)
	platform := restest.Platform()
	f.Fuzz(func(t *testing.T, valuesText, layoutText string) {
		out, err := compiler.Compile("app", restest.Files{values: valuesText, layout: layoutText}.Folder(), platform)
		if err != nil {
			return
		}
		out.R()
		apk := testenv.Must(res.OpenArchive("app.apk", out.APK))
		testenv.Must(apk.Table())
		testenv.Must(apk.XML(layout))
	})
}
