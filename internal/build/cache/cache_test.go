package cache

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestAnEntryIsBuiltOnce(t *testing.T) {
	t.Setenv(RootVariable, t.TempDir())
	var builds atomic.Int32
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if _, err := (Kind{"k", 1}).Dir("a", func(string) error { builds.Add(1); return nil }); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if builds.Load() != 1 {
		t.Errorf("built %d times", builds.Load())
	}
}

func TestAFailedBuildLeavesNoEntry(t *testing.T) {
	t.Setenv(RootVariable, t.TempDir())
	failure := errors.New("disk full")
	for range 2 {
		if _, err := (Kind{"k", 1}).Dir("a", func(string) error { return failure }); !errors.Is(err, failure) {
			t.Errorf("got %v", err)
		}
	}
}

func TestTheLeastRecentlyUsedEntryGoes(t *testing.T) {
	t.Setenv(RootVariable, t.TempDir())
	dirs := map[string]string{}
	for i, key := range []string{"oldest", "old", "new"} {
		dir, err := (Kind{"k", 2}).Dir(key, func(string) error { return nil })
		if err != nil {
			t.Fatal(err)
		}
		dirs[key] = dir
		used := time.Now().Add(time.Duration(i-5) * gracePeriod)
		if err := os.Chtimes(dir, used, used); err != nil {
			t.Fatal(err)
		}
	}
	for key, dir := range dirs {
		if _, err := os.Stat(dir); (err == nil) != (key != "oldest") {
			t.Errorf("%s: %v", key, err)
		}
	}
}

func TestADamagedEntryIsBuiltAgain(t *testing.T) {
	t.Setenv(RootVariable, t.TempDir())
	build := func(dir string) error { return os.WriteFile(filepath.Join(dir, "f"), []byte("right"), 0o644) }
	kind := Kind{"k", 1}
	for name, damage := range map[string]func(file string) error{
		"changed":   func(file string) error { return overwrite(file, time.Second) },
		"cut short": func(file string) error { return os.Truncate(file, 2) },
		"removed":   os.Remove,
		"no sums":   func(file string) error { return os.Truncate(filepath.Dir(file)+sumsSuffix, 3) },
		"no folder": func(file string) error { return os.RemoveAll(filepath.Dir(file)) },
	} {
		for _, find := range []func(string, func(string) error) (string, error){kind.Dir, kind.LargeDir} {
			dir, err := find("a", build)
			if err = errors.Join(err, damage(filepath.Join(dir, "f"))); err != nil {
				t.Fatal(err)
			}
			_, err = find("a", build)
			if text, _ := Open(dir).ReadFile("f"); err != nil || string(text) != "right" {
				t.Errorf("%s: got %q, %v", name, text, err)
			}
		}
	}
}

// overwrite changes a file's bytes but not its size, and moves its time.
func overwrite(file string, by time.Duration) error {
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	if err := os.WriteFile(file, []byte("wrong"), 0o644); err != nil {
		return err
	}
	return os.Chtimes(file, time.Time{}, info.ModTime().Add(by))
}

func TestDamageThatLeavesTheTimeIsNeverRead(t *testing.T) {
	t.Setenv(RootVariable, t.TempDir())
	build := func(dir string) error { return os.WriteFile(filepath.Join(dir, "f"), []byte("right"), 0o644) }
	dir, err := Kind{"k", 1}.LargeDir("a", build)
	if err = errors.Join(err, overwrite(filepath.Join(dir, "f"), 0)); err != nil {
		t.Fatal(err)
	}
	if text, err := Open(dir).ReadFile("f"); err == nil {
		t.Errorf("read %q", text)
	}
	_, err = Kind{"k", 1}.LargeDir("a", build)
	if text, _ := Open(dir).ReadFile("f"); err != nil || string(text) != "right" {
		t.Errorf("got %q, %v", text, err)
	}
}
