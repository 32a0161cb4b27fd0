package cache

import (
	"errors"
	"os"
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
