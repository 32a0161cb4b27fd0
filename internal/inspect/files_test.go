//go:build !wasm

package inspect

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/inspect/dexmap"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

const smaliMain = `.class public LMain;
.super Ljava/lang/Object;
.method public static main([Ljava/lang/String;)V
.locals 1
.line 99
return-void
.end method`

func TestARunTakesFilesAndAssertions(t *testing.T) {
	classes := protocol.File{Name: "faults", IsFolder: true, Folder: os.DirFS(testenv.Javac(t, "testdata/faults"))}
	c := open(t, protocol.Request{
		Operation:    protocol.Operation{Inspect: &protocol.Inspect{MainClass: "Main", Args: []string{"files"}}},
		Files:        []protocol.File{classes, {Name: "in.txt", Data: []byte("data")}},
		WorkingFiles: true,
		Settings:     protocol.Settings{Assertions: []string{"-ea"}},
	})
	written := c.send(query{Op: opRun}, nil).End.Written
	if len(written) != 1 || written[0].Name != "out.txt" || string(written[0].Bytes) != "data" {
		t.Errorf("the run wrote %q", written)
	}
	if !bytes.Contains(c.Stderr.Bytes(), []byte("AssertionError: enabled")) {
		t.Errorf("the run printed %s", &c.Stderr)
	}
}

func TestTheFileThatIsShownIsTheDownload(t *testing.T) {
	classes := os.DirFS(testenv.Javac(t, filepath.Join("testdata", "simple")))
	files := []protocol.File{{Name: "simple", Folder: classes}, {Name: "Main.smali", Data: []byte(smaliMain)}}
	for _, file := range files {
		request := protocol.Request{Operation: protocol.Operation{Dex: &protocol.Dex{}}, Files: []protocol.File{file}}
		download := engine.Engine{}.Run(&client{Host: vmtest.NewHost(t)}, &request).Data
		c := open(t, request)
		shown := ask[dexFiles](c, query{Op: opFiles}).Files[0]
		// The header has a hash of the rest.
		header := ask[dexmap.Page](c, query{Op: opPage}).Bytes
		if len(header) == 0 || !bytes.HasPrefix(download, header) {
			t.Errorf("%s: a file of %d bytes is shown, and the download has %d", file.Name, shown.Bytes, len(download))
		}
		if file.Folder == nil && (len(shown.Lines) != 1 || shown.Lines[0].Line != 6) {
			t.Errorf("the lines of smali are %+v", shown.Lines)
		}
	}
}
