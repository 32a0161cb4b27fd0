package platform

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func TestAProgramReachesOnlyItsMounts(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		dir := t.TempDir()
		testenv.Check(t, os.CopyFS(dir, fstest.MapFS{
			"secret":      {Data: []byte("secret")},
			"data/in.txt": {Data: []byte("mounted ")},
			"out/old":     {},
		}))
		testenv.Check(t, os.Symlink("../secret", filepath.Join(dir, "data/link-to-secret")))
		r := load(t, dextab.Options{Engine: engine, Mounts: []dextab.Mount{
			{Host: filepath.Join(dir, "data"), Guest: "/data", ReadOnly: true},
			{Host: filepath.Join(dir, "out"), Guest: "/out"},
			{FS: fstest.MapFS{"e.txt": {Data: []byte("embedded")}}, Guest: "embedded"},
		}}, testenv.Javac(t, "testdata/mounts"))
		testenv.Check(t, r.LoadFS(fstest.MapFS{"note.txt": {Data: []byte("resource")}}, "."))

		wantOutput(t, r, testenv.Text(t, "testdata/mounts/expected-stdout.txt"), filepath.Join(dir, "secret"))
		got := testenv.Text(t, filepath.Join(dir, "out/new.txt")) + testenv.Text(t, filepath.Join(dir, "data/in.txt"))
		if got != "Writtenmounted " {
			t.Errorf("the files hold %q", got)
		}
	})
}
