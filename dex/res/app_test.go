package res_test

import (
	"archive/zip"
	"bytes"
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/internal/restest"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

func zipOf(files map[string][]byte) []byte {
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		testenv.Must(testenv.Must(z.CreateHeader(&zip.FileHeader{Name: name})).Write(files[name]))
	}
	testenv.Must(0, z.Close())
	return out.Bytes()
}

func textOf(app *res.App, id value.ID, qualifiers string) string {
	r := resolve.NewSet(testenv.Must(app.Tables())...).On(testenv.Must(config.Parse(qualifiers)))
	return fmt.Sprint(testenv.Must(r.Item(testenv.Must(r.Resolve(id)))).Text)
}

var notes = restest.Files{
	"res/values/v.xml": `<string name="title">My <b>notes</b></string><string name="version">1.2</string>
		<bool name="off">false</bool><style name="Look"><item name="android:text">?android:label</item></style>
		<plurals name="count"><item quantity="other">@string/title</item></plurals>`,
	"res/values-b+sr+Latn-night/v.xml": `<string name="title">Beleške</string>`,
	res.ManifestName: `<manifest` + restest.Namespaces + ` package="org.notes" android:versionName="@string/version">
		<uses-sdk android:minSdkVersion="9"/><uses-permission android:name="CAMERA"/>
		<application android:name="App" android:label="@string/title"><meta-data android:name="n" android:value="3"/>
		<activity android:name=".Off" android:enabled="@bool/off">` + launches + `</activity>
		<activity android:name="other.Main" android:label="Main">` + launches + `</activity>
		<provider android:name=".Files" android:authorities="a;b"/>
		<service android:name=".Sync"/></application></manifest>`,
}

const launches = `<intent-filter><action android:name="android.intent.action.MAIN"/><data android:scheme="note"/>
	<category android:name="android.intent.category.LAUNCHER"/></intent-filter>`

func TestManifest(t *testing.T) {
	app := restest.Build(t, notes)
	m := app.Manifest
	got := fmt.Sprintln(m.VersionName, m.MinSDK, m.TargetSDK, m.UsesPermissions, m.Application.Name,
		m.Application.MetaData[0].Value, m.Launcher().Name, m.Launcher().Label, m.Launcher().Filters[0].Data[0].Scheme)
	for _, c := range m.Components {
		got += fmt.Sprintln(c.Kind, c.Exported, c.Authorities)
	}
	want := "1.2 9 9 [{CAMERA 0}] org.notes.App 3 other.Main Main note\n" +
		"activity true []\nactivity true []\nprovider true [a b]\nservice false []\n"
	if got != want || m.Application.LabelID != app.ID("string/title") {
		t.Errorf("got the label %s and\n%s", m.Application.LabelID, got)
	}
}

func TestSplits(t *testing.T) {
	base := restest.Build(t, restest.Files{"res/values/v.xml": `<string name="hi">hello</string>`}).APK
	split := testenv.Must(compiler.Compile("split", restest.Files{
		"res/values-fr/v.xml": `<string name="hi">salut</string>`,
		res.ManifestName: `<manifest` + restest.Namespaces + ` package="com.example" split="fr">
			<application><activity android:name=".More"/></application></manifest>`,
	}.Folder(), restest.Platform())).APK
	apks := zipOf(map[string][]byte{"splits/a.apk": split, "splits/b.apk": base, "standalones/c.apk": nil,
		"toc.pb": nil})
	for _, inputs := range [][]container.Input{
		{{Name: "fr.apk", Data: split}, {Name: "Main.java"}, {Name: "base.apk", Data: base}},
		{{Name: "app.apkm", Data: apks}},
	} {
		app := testenv.Must(res.Open(inputs...))
		got := textOf(app, 0x7f010000, "fr") + textOf(app, 0x7f010000, "de") + app.Manifest.Components[0].Name
		if got != "{salut []}{hello []}com.example.More" {
			t.Errorf("%s: %s", inputs[0].Name, got)
		}
	}
	_, err := res.Open(container.Input{Name: "fr.apk", Data: split})
	if err == nil || err.Error() != "fr.apk: it is the split fr of an app; give the base APK too" {
		t.Error(err)
	}
	_, err = res.Open(container.Input{Name: "a.jar", Data: zipOf(map[string][]byte{"A.class": nil})})
	if !errors.Is(err, res.ErrNoApp) {
		t.Error(err)
	}
}

// message encodes pairs of a field's number and its value: a number, a string or another message.
func message(pairs ...any) (b []byte) {
	for pair := range slices.Chunk(pairs, 2) {
		tag := protowire.Number(pair[0].(int))
		if number, ok := pair[1].(int); ok {
			b = protowire.AppendVarint(protowire.AppendTag(b, tag, protowire.VarintType), uint64(number))
		} else {
			b = protowire.AppendBytes(protowire.AppendTag(b, tag, protowire.BytesType), fmt.Appendf(nil, "%s", pair[1]))
		}
	}
	return b
}

func bundle() map[string][]byte {
	version := message(2, "versionName", 5, 0x0101021c, 6, message(1, message(2, 0x7f010000)))
	plain := message(2, message(4, message(2, message(1, "day"))))
	bold := message(1, "nuit", 2, message(1, "b", 3, 3))
	styled := message(1, message(3, "fr", 17, 1), 2, message(4, message(4, bold)))
	strings := message(1, message(1, 1), 2, "string", 3, message(2, "time", 6, plain, 6, styled))
	return map[string][]byte{
		"base/manifest/AndroidManifest.xml": message(1,
			message(3, "manifest", 4, message(2, "package", 3, "a.b"), 4, version)),
		"base/resources.pb":     message(2, message(1, message(1, 0x7f), 2, "a.b", 3, strings)),
		"base/assets/words.txt": []byte("words"),
	}
}

func TestBundle(t *testing.T) {
	files := bundle()
	app := testenv.Must(res.Open(container.Input{Name: "app.aab", Data: zipOf(files)}))
	got := fmt.Sprint(app.Manifest.VersionName, textOf(app, 0x7f010000, "fr-night"),
		textOf(app, 0x7f010000, "fr-notnight"),
		string(testenv.Must(app.Archives[0].Read("assets/words.txt"))))
	if got != "day{nuit [{b 0 3}]}{day []}words" {
		t.Error(got)
	}
	files["base/resources.pb"] = files["base/resources.pb"][:20]
	_, err := testenv.Must(res.Open(container.Input{Name: "app.aab", Data: zipOf(files)})).Tables()
	if err == nil || !strings.HasPrefix(err.Error(), "app.aab!base!resources.pb: bad resource file at offset 0x0") {
		t.Error(err)
	}
}

// readAll reads every resource and every XML file of an app. It returns how many there are, and their errors.
func readAll(app *res.App) (count int, errs []error) {
	tables, err := app.Tables()
	errs = append(errs, err)
	r := resolve.NewSet(tables...).On(testenv.Must(config.Parse("en-rAU-night-xhdpi-v34")))
	read := func(id value.ID) {
		name, _ := r.Name(id)
		found, err := r.Resolve(id)
		if errors.Is(err, resolve.ErrNotFound) {
			return
		}
		item, textErr := r.Item(found)
		theme, styleErr := r.NewTheme().Apply(id, true)
		_, styledErr := theme.Styled(resolve.Request{DefaultStyle: id}, []value.ID{0x0101014f})
		errs = append(errs, err, textErr, styleErr, styledErr)
		if strings.HasSuffix(item.String(), ".xml") && name.Type == "layout" {
			_, err := app.Archives[found.Source].XML(item.String())
			errs = append(errs, err)
		}
		if r.Find(name) == id {
			count++
		}
	}
	for _, t := range slices.DeleteFunc(slices.Clone(tables), func(t *table.Table) bool { return t == nil }) {
		for _, p := range t.Packages {
			for _, typ := range p.Types {
				for index := range typ.Len() {
					read(value.NewID(p.ID, typ.ID, uint16(index)))
				}
			}
		}
	}
	return count, errs
}

func TestRealAPK(t *testing.T) {
	app := testenv.Must(res.Open(testenv.Must(container.ReadPath(testenv.APIDemosAPK(t)))))
	count, errs := readAll(app)
	testenv.Check(t, errors.Join(errs...))
	signers := testenv.Must(app.Archives[0].Signers())
	certificate := testenv.Must(x509.ParseCertificate(signers.Certificates[0]))
	got := fmt.Sprintln(app.Manifest.Launcher().Name, textOf(app, app.Manifest.Application.LabelID, "en"),
		signers.Scheme, certificate.Subject.CommonName)
	if count < 2000 || got != "io.appium.android.apis.ApiDemos {API Demos []} 2 Android Debug\n" {
		t.Errorf("got %d resources, and %s", count, got)
	}
}

// FuzzApp holds that no table, XML or signature makes a reader panic or hang, in an APK or in a bundle.
func FuzzApp(f *testing.F) {
	apk := restest.Build(f, notes).Archives[0]
	f.Add(testenv.Must(apk.Read(res.ManifestName)), testenv.Must(apk.Read(res.TableName)), signingBlock(), false)
	f.Add(bundle()["base/manifest/AndroidManifest.xml"], bundle()["base/resources.pb"], jarSignature(), true)
	f.Fuzz(func(t *testing.T, manifest, resources, signature []byte, isBundle bool) {
		data := withBlock(zipOf(map[string][]byte{res.ManifestName: manifest, res.TableName: resources}), signature)
		if isBundle {
			data = zipOf(map[string][]byte{
				"base/manifest/AndroidManifest.xml": manifest, "base/resources.pb": resources,
				"META-INF/A.RSA": signature,
			})
		}
		app, err := res.Open(container.Input{Name: "app", Data: data})
		errs := []error{err}
		if err == nil {
			_, errs = readAll(app)
			_, err = app.Archives[0].Signers()
		}
		for _, err := range append(errs, err) {
			if err != nil && !strings.Contains(err.Error(), "app") && !strings.Contains(err.Error(), "0x") &&
				!strings.Contains(err.Error(), "dextab") && !errors.Is(err, res.ErrNoApp) {
				t.Errorf("the error names no file and no resource: %v", err)
			}
		}
	})
}
