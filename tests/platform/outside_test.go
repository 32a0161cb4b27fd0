package platform

import (
	"net"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func TestAProgramReachesOnlyItsMounts(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, fstest.MapFS{"secret": {Data: []byte("secret")}, "data/in.txt": {Data: []byte("mounted ")}, "out/old": {}}))
		must(t, os.Symlink("../secret", filepath.Join(dir, "data/link-to-secret")))
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		must(t, err)
		r := load(t, dextab.Options{Engine: engine, Mounts: []dextab.Mount{
			{Host: filepath.Join(dir, "data"), Guest: "/data", ReadOnly: true},
			{Host: filepath.Join(dir, "out"), Guest: "/out"},
			{FS: fstest.MapFS{"e.txt": {Data: []byte("embedded")}}, Guest: "embedded"},
		}}, testenv.Javac(t, "testdata/outside"))
		must(t, r.LoadFS(fstest.MapFS{"note.txt": {Data: []byte("resource")}}, "."))

		port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
		wantOutput(t, r, read(t, "testdata/outside/expected-stdout.txt"), filepath.Join(dir, "secret"), port)
		if got := read(t, filepath.Join(dir, "out/new.txt")) + read(t, filepath.Join(dir, "data/in.txt")); got != "Writtenmounted " {
			t.Errorf("the files hold %q", got)
		}
		must(t, listener.SetDeadline(time.Now().Add(10*time.Millisecond)))
		if _, err := listener.Accept(); err == nil {
			t.Error("the program connected")
		}
		must(t, listener.Close())
	})
}
