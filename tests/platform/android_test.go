package platform

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

func TestAndroidClasses(t *testing.T) {
	var log strings.Builder
	options := dextab.Options{Properties: map[string]string{"ro.product.model": "Pixel"}}
	r := load(t, options, "testdata/android/Framework.java")
	s := open(t, r, dextab.SessionOptions{Stderr: &log})
	const noPadding, noWrap, crlf, urlSafe = 1, 2, 4, 8
	line := strings.Repeat("A", 76)
	wantText(t, s, "", "Framework.encode", "[]", 0)
	wantText(t, s, "+/8=\n", "Framework.encode", "hex:fbff", 0)
	wantText(t, s, "-_8", "Framework.encode", "hex:fbff", noPadding|noWrap|urlSafe)
	wantText(t, s, line+"\n", "Framework.encode", make([]byte, 57), 0)
	wantText(t, s, line+"\r\nAA==\r\n", "Framework.encode", make([]byte, 58), crlf)
	wantText(t, s, "fbff", "Framework.decode", " +\n/8", 0)
	wantText(t, s, "fbff", "Framework.decode", "-_8=\n", urlSafe)
	for _, bad := range []string{"A", "AA=", "AAA==", "AA==A", "="} {
		wantText(t, s, "!bad base-64", "Framework.decode", bad, 0)
	}
	wantText(t, s, "{-1=v-1, 2=v2, 4=v4, 9=v9}|-4|Pair{1 null}|3|34|Pixel|true|Dalvik", "Framework.utilities")
	if log.String() != "W/tag: two\nW/tag: lines\n" {
		t.Errorf("the log is %q", &log)
	}
	// The ciphertexts are OpenSSL's, and the first test case of the GCM specification.
	const encrypt, cbc, gcm = "Framework.encrypt", "AES/CBC/PKCS7Padding", "AES/GCM/NoPadding"
	wantText(t, s, "0143db63ee66b0cdff9f69917680151e", encrypt, cbc, "BC", cbc, 16, 16)
	wantText(t, s, "7e422822773666c0", encrypt, "DES/CBC/PKCS7Padding", nil, "DES", 8, 8)
	wantText(t, s, "7e422822773666c0", encrypt, "DESede/CBC/PKCS7Padding", nil, "DESede", 16, 8)
	wantText(t, s, "58e2fccefa7e3061367f1d57a4e7455a", encrypt, gcm, "AndroidOpenSSL", "AES", 16, 12)
	wantText(t, s, "true", "Framework.isRawRsa", "RSA")
	wantText(t, s, "true", "Framework.isRawRsa", "RSA/None/NoPadding")
	wantText(t, s, "false", "Framework.isRawRsa", "RSA/None/PKCS1Padding")
}

// The expected output is that of Android's own org.json, as Debian packages it.
func TestJSON(t *testing.T) {
	wantOutput(t, load(t, dextab.Options{}, "testdata/android/Json.java"), testenv.Text(t, "testdata/android/Json.txt"))
}

func TestAndroidStaysOutOfTheWayOfOtherPrograms(t *testing.T) {
	r := load(t, dextab.Options{})
	r.LoadBytes("JSONObject.java", []byte(`package org.json;
		public class JSONObject { public String toString() { return "own"; } }`))
	r.LoadBytes("Main.java", []byte(`public class Main { public static void main(String[] args) {
		System.out.print(new org.json.JSONObject() + " " + System.getProperty("java.vm.name"));
		System.out.print(" " + android.text.TextUtils.isEmpty(""));
		try {
			Class.forName("android.os.Build");
		} catch (ClassNotFoundException e) {
			System.out.print(" not Android");
		}
	} }`))
	wantOutput(t, r, "own dextab true not Android")
}

// probe reports its platform, and whose org.json it has.
const probe = `public class Probe {
	static String ask() { return System.getProperty("java.vm.name") + " " + new org.json.JSONObject(); }
	public static void main(String[] args) { System.out.print(ask()); }
}`

const ownJSON = `package org.json; public class JSONObject { public String toString() { return "own"; } }`

func TestPlatforms(t *testing.T) {
	sources := t.TempDir()
	testenv.Check(t, os.WriteFile(filepath.Join(sources, "Probe.java"), []byte(probe), 0o644))
	testenv.Check(t, os.WriteFile(filepath.Join(sources, "JSONObject.java"), []byte(ownJSON), 0o644))
	classes := testenv.Javac(t, sources)
	wantText(t, open(t, load(t, dextab.Options{}, classes), dextab.SessionOptions{}), "dextab own", "Probe.ask")

	const warning = "dextab: warning: Android's framework comes before your own org.json.JSONObject; " +
		"replace its methods instead, or choose the platform jvm, where yours come first\n"
	wantOutput(t, load(t, dextab.Options{Platform: dextab.Android}, classes), warning+"Dalvik {}")

	files := []string{filepath.Join(sources, "Probe.java"), filepath.Join(sources, "JSONObject.java")}
	wantText(t, open(t, load(t, dextab.Options{}, files...), dextab.SessionOptions{}), "Dalvik {}", "Probe.ask")
	onJVM := load(t, dextab.Options{Platform: dextab.JVM}, files...)
	wantText(t, open(t, onJVM, dextab.SessionOptions{}), "dextab own", "Probe.ask")
}

func TestReplacingTheFramework(t *testing.T) {
	for _, platform := range []dextab.Platform{dextab.Android, dextab.JVM} {
		options := dextab.Options{Platform: platform}
		r := load(t, options, "testdata/android/Replaced.java", "testdata/android/Linked.smali")
		plain := open(t, r, dextab.SessionOptions{})
		wantText(t, plain, "!Replace it:\n  Landroid/os/Debug;->hidden()I", "Linked.hidden")
		s := open(t, r, dextab.SessionOptions{Replace: map[string]any{
			"android.os.Debug.isDebuggerConnected":          true,
			"android.os.Debug.hidden":                       5,
			"android.media.MediaCodec$CryptoInfo.set":       nil,
			"android.hardware.Camera.getNumberOfCameras":    2,
			"android.text.Spanned.getSpanStart":             7,
			"Landroid/os/Secret;->name()Ljava/lang/String;": "s",
		}})
		wantText(t, s, "true 2 7 s", "Replaced.all")
		wantText(t, s, "5", "Linked.hidden")
		wantText(t, s, "7", "Replaced.start", "[]")
		wantText(t, s, "!is not among the files", "Linked.missing")
		wantText(t, s, "!are called:\n  Lother/Library;->run()V", "Linked.missing")
		if platform == dextab.Android {
			wantText(t, s, "!IllegalAccessError", "Linked.internal")
		}
	}
}

// The host fails if javac or the program asks for any of it.
func TestPlainProgramsNeedNothingOfTheFramework(t *testing.T) {
	const source = `package org.demo; public class Main { public static void main(String[] args) throws Exception {
		try { Class.forName("android.os.Build"); } catch (ClassNotFoundException e) { System.out.print("a JVM"); }
	} }`
	var output strings.Builder
	h := process.NewHost(t.Context(), vmtest.NewHost(t).Library, process.Streams{Stdout: &output})
	h.Android = func() (cache.Folder, error) { return cache.Folder{}, errors.New("it asked for the framework") }
	var compiled protocol.JavacResult
	protocol.NextCompilation.Receive(h.Handlers, func(result protocol.JavacResult) error {
		compiled = result
		return nil
	})
	protocol.CompileSources.Handle(h.Handlers, func(string) (protocol.JavacResult, error) { return compiled, nil })
	files := []protocol.File{{Name: "Main.java", Data: []byte(source)}}
	for _, operation := range []protocol.Operation{{Javac: &protocol.Javac{}}, {Run: &protocol.Run{}}} {
		result := engine.Engine{}.Run(h, &protocol.Request{Operation: operation, Files: files})
		if result.Failure != nil {
			t.Fatal(result.Failure)
		}
	}
	if output.String() != "a JVM" {
		t.Errorf("it printed %q", &output)
	}
}
