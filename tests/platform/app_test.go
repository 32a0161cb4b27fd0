package platform

import (
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// notes is an app in Gradle's layout.
const (
	notes        = "testdata/notes"
	notesPackage = "com.example.notes."
)

func openNotes(t *testing.T, options dextab.Options) (*dextab.Session, *strings.Builder) {
	var output strings.Builder
	return open(t, load(t, options, notes), dextab.SessionOptions{Stdout: &output, Stderr: &output}), &output
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
}

func TestApp(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		s, _ := openNotes(t, dextab.Options{Engine: engine})
		wantText(t, s, "Notes ff123456 true", notesPackage+"Parts$Main.describe")
		runCases(t, s, notes+"/app/src/main/java/com/example/notes/Cases.java", notesPackage+"Cases")
	})
}

func TestAppStartsOnceAndOnlyWhenNeeded(t *testing.T) {
	s, output := openNotes(t, dextab.Options{Screen: "800x400@1.5"})
	wantText(t, s, "3", notesPackage+"Decoder.alone", 1)
	wantText(t, s, "!dextab.start=always", notesPackage+"Decoder.firstEvent")
	if output.Len() > 0 {
		t.Errorf("the app has started: %s", output)
	}
	wantText(t, s, "4", notesPackage+"Decoder.keyed", 1)
	wantText(t, s, "wide 1200 240", notesPackage+"Decoder.shape")
	if output.String() != "starting\n" {
		t.Errorf("the app has printed %q", output)
	}

	s, _ = openNotes(t, dextab.Options{Properties: map[string]string{"dextab.start": "always"}})
	wantText(t, s, "7", notesPackage+"Decoder.firstEvent")
	s, _ = openNotes(t, dextab.Options{Properties: map[string]string{"dextab.start": "never"}})
	wantText(t, s, "1", notesPackage+"Decoder.keyed", 1)
}

func TestAppThatFailsToStart(t *testing.T) {
	failing := dextab.Options{Properties: map[string]string{"notes.fail": "true"}}
	s, output := openNotes(t, failing)
	wantText(t, s, "4", notesPackage+"Parts$Main.twice", 2)
	wantParts(t, output.String(), "failed to start", "no licence", "Notes.onCreate(Notes.java:", "dextab.start=never")

	var printed strings.Builder
	result, err := load(t, failing, notes).Run(t.Context(), dextab.Program{Stderr: &printed})
	if result.ExitCode != 1 || err != nil {
		t.Errorf("status %d, error %v", result.ExitCode, err)
	}
	wantParts(t, printed.String(), "Unable to create application", "no licence", "call the methods")
}

func TestAppRunsFromNamedFiles(t *testing.T) {
	r := load(t, dextab.Options{})
	project := os.DirFS(notes)
	testenv.Check(t, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			r.LoadBytes("My notes/"+name, testenv.Must(fs.ReadFile(project, name)))
		}
		return err
	}))
	var output strings.Builder
	result, err := r.Run(t.Context(), dextab.Program{Stdout: &output, Stderr: &output})
	if result.ExitCode != 0 || err != nil {
		t.Errorf("status %d, error %v", result.ExitCode, err)
	}
	wantParts(t, output.String(), "starting\n", "com.example.notes has started")
}

func TestAppFolderCanBeConverted(t *testing.T) {
	var listing strings.Builder
	testenv.Check(t, dextab.Converter{Paths: []string{notes}}.Dump(t.Context(), &listing))
	wantParts(t, listing.String(), "Lcom/example/notes/R$string;")
}

// The certificate's subject is what keytool prints for it.
func TestRealAppStartsAndKnowsItsSignature(t *testing.T) {
	const probe = `import android.content.pm.*;
	import java.security.cert.*;
	public class Probe extends android.app.Service {
		public android.os.IBinder onBind(android.content.Intent intent) { return null; }
		String signer() throws Exception {
			PackageInfo info = getPackageManager().getPackageInfo(getPackageName(), PackageManager.GET_SIGNATURES);
			var bytes = new java.io.ByteArrayInputStream(info.signatures[0].toByteArray());
			var certificate = (X509Certificate) CertificateFactory.getInstance("X.509").generateCertificate(bytes);
			return getApplication().getClass().getSimpleName() + " " + certificate.getSubjectX500Principal();
		}
	}`
	r := load(t, dextab.Options{}, testenv.APIDemosAPK(t))
	r.LoadBytes("Probe.java", []byte(probe))
	const want = "ApiDemosApplication C=US, O=Android, CN=Android Debug"
	wantText(t, open(t, r, dextab.SessionOptions{}), want, "Probe.signer")
}

// brokenApp has a string that refers to nothing, on line 2.
func brokenApp(codeName, code string) fstest.MapFS {
	return fstest.MapFS{
		"app/AndroidManifest.xml": {Data: []byte(`<manifest package="p"><application/></manifest>`)},
		"app/res/values/a.xml":    {Data: []byte("<resources>\n<string name='a'>@string/b</string></resources>")},
		"app/" + codeName:         {Data: []byte(code)},
	}
}

func TestAppResourceErrorsAreDiagnostics(t *testing.T) {
	r := load(t, dextab.Options{})
	testenv.Check(t, r.LoadFS(brokenApp("A.java", "package p; class A {}"), "app"))
	var printed strings.Builder
	result, err := r.Run(t.Context(), dextab.Program{Stderr: &printed})
	if result.ExitCode != 1 || err != nil {
		t.Errorf("status %d, error %v", result.ExitCode, err)
	}
	wantParts(t, printed.String(), "app/res/values/a.xml:2: ")
	_, openErr := r.Open(t.Context(), dextab.SessionOptions{})
	_, compileErr := r.Compile(t.Context())
	for _, err := range []error{openErr, compileErr} {
		source, ok := errors.AsType[*dextab.SourceError](err)
		if !ok || source.Diagnostics[0].File != "app/res/values/a.xml" || source.Diagnostics[0].Line != 2 {
			t.Errorf("got %#v", err)
		}
	}
}

func TestDecodedAppCanBeCalledDespiteItsResources(t *testing.T) {
	const smali = `.class Lp/A;
.super Ljava/lang/Object;
.method static one()I
.registers 1
const/4 v0, 1
return v0
.end method`
	r := load(t, dextab.Options{})
	testenv.Check(t, r.LoadFS(brokenApp("smali/A.smali", smali), "app"))
	wantText(t, open(t, r, dextab.SessionOptions{}), "1", "p.A.one")
}

func TestAppScreenIsChecked(t *testing.T) {
	for screen, want := range map[string]string{"big": "411x823@2", "5x500": "sides", "400x800@9": "density"} {
		if _, err := dextab.New(t.Context(), dextab.Options{Screen: screen}); err == nil {
			t.Errorf("%s is taken", screen)
		} else {
			wantParts(t, err.Error(), want)
		}
	}
}

func TestAFolderAppHasTheTargetSDKOfItsManifest(t *testing.T) {
	s := open(t, load(t, dextab.Options{}, "testdata/analysis/sample"), dextab.SessionOptions{})
	wantText(t, s, "33", "java.lang.System.getProperty", "dextab.targetSdk")
}
