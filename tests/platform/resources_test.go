package platform

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/dextab/dextab"
	platform "github.com/dextab/dextab/android/res"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/internal/testenv"
)

// The program adds the APK by itself, as an app that has plug-ins does.
func TestResources(t *testing.T) {
	const folder = "testdata/resources"
	android := testenv.Must(res.OpenArchive("android", testenv.Must(platform.Build()).APK))
	app, err := compiler.Compile(folder, os.DirFS(folder), testenv.Must(android.Table()))
	testenv.Check(t, err)
	dir := t.TempDir()
	_, source := app.R()
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "R.java"), source, 0o644))
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "plugin.apk"), app.APK, 0o644))

	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		options := dextab.Options{Engine: engine, Platform: dextab.Android}
		options.Mounts = []dextab.Mount{{Host: dir, Guest: "/plugins", ReadOnly: true}}
		r := load(t, options, folder+"/Main.java", filepath.Join(dir, "R.java"))
		wantOutput(t, r, testenv.Text(t, folder+"/expected-stdout.txt"), "/plugins/plugin.apk")
	})
}
