package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/internal/engine"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/runtime/vm/vmtest"
)

// keepingHost keeps the files that a program has written.
type keepingHost struct {
	*vmtest.Host
	protocol.Handlers
	written map[string]string
}

func runWithFiles(t *testing.T, files ...protocol.File) (keepingHost, protocol.Result) {
	t.Helper()
	h := keepingHost{Host: vmtest.NewHost(t), Handlers: protocol.Handlers{}, written: map[string]string{}}
	protocol.Written.Receive(h.Handlers, func(file protocol.NamedData) error {
		h.written[file.Name] = string(file.Data)
		return nil
	})
	run := protocol.Operation{Run: &protocol.Run{}}
	return h, engine.Engine{}.Run(h, &protocol.Request{Operation: run, Files: files, WorkingFiles: true})
}

func textFile(name, text string) protocol.File { return protocol.File{Name: name, Data: []byte(text)} }

func TestFilesGoInAndOutOfTheWorkingFolder(t *testing.T) {
	classes := testenv.JavacSource(t, `import java.io.*; import java.nio.file.*;
	public class Main { public static void main(String[] args) throws Exception {
		System.out.print(Files.readString(Path.of("data/words")) + Files.exists(Path.of("program")));
		System.out.print(new String(Main.class.getResourceAsStream("/r.txt").readAllBytes()));
		try (var file = new RandomAccessFile("scores.txt", "rw")) { file.write('9'); }
		Files.writeString(Path.of("same.txt"), "same");
		Files.writeString(Files.createDirectory(Path.of("out")).resolve("new.txt"), "new");
		try (var file = new RandomAccessFile("zeros", "rw")) { file.setLength(2); }
		Files.createFile(Path.of("empty"));
		Files.move(Path.of("outside.txt"), Path.of("moved.txt"));
		Files.writeString(Path.of("/tmp/scratch"), "not in the working folder");
	} }`)
	program, err := os.ReadFile(filepath.Join(classes, "Main.class"))
	testenv.Check(t, err)
	scores := textFile("scores.txt", "1 2")
	h, result := runWithFiles(t, scores, protocol.File{Name: "program", Data: program},
		textFile("data/words", "dex\noat\n"), textFile("same.txt", "same"), textFile("../../outside.txt", "in"),
		textFile("app/src/main/resources/r.txt", " found"), textFile("sheet.xlsx", "PK\x03\x04"))
	if result.Failure != nil || h.Stdout.String() != "dex\noat\ntrue found" {
		t.Fatalf("%v: %s%s", result.Failure, &h.Stdout, &h.Stderr)
	}
	want := map[string]string{
		"scores.txt": "9 2", "out/new.txt": "new", "zeros": "\x00\x00", "empty": "", "moved.txt": "in",
	}
	if diff := cmp.Diff(want, h.written); diff != "" {
		t.Error(diff)
	}
	if string(scores.Data) != "1 2" {
		t.Errorf("the host's bytes became %q", scores.Data)
	}
}

func TestWhatIsNamedAsCodeIsNeverData(t *testing.T) {
	smali := textFile("A.smali", ".class LA;\n.super Ljava/lang/Object;")
	for want, files := range map[string][]protocol.File{
		"lib.jar: not a dex":   {smali, textFile("lib.jar", "text")},
		"notes.txt: not a dex": {textFile("notes.txt", "text")},
	} {
		_, result := runWithFiles(t, files...)
		if result.Failure == nil || !strings.HasPrefix(result.Failure.Message, want) {
			t.Errorf("got %v, want %s", result.Failure, want)
		}
	}
}
