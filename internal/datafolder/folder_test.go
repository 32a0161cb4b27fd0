package datafolder

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
)

func TestFoldersThatAreRefusedStayAsTheyAre(t *testing.T) {
	living := fmt.Sprint("node ", os.Getpid())
	for want, files := range map[string]fstest.MapFS{
		"it has version 2 of the format": {formatName: {Data: []byte("dextab data 2\n")}},
		"dextab-data is damaged":         {formatName: {Data: []byte("\x00\x00")}},
		"other files, such as notes.txt": {"notes.txt": {}},
		"data is a link":                 {"data": {Mode: os.ModeSymlink, Data: []byte("..")}},
		"another run is using it":        {ownerName: {Data: []byte(living)}, lockName: {}},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, files); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if entries, _ := os.ReadDir(dir); len(entries) != len(files) {
			t.Errorf("%s: the folder now holds %v", want, entries)
		}
	}
}

func TestOneRunAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	synctest.Test(t, func(t *testing.T) {
		for range 2 {
			release, err := Open(t.Context(), dir)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "another run") {
				t.Errorf("a second run got %v", err)
			}
			if err := release(); err != nil {
				t.Fatal(err)
			}
		}
	})
}
