package programs_test

import (
	"testing"

	"github.com/dextab/dextab/internal/build/cache"
	"github.com/dextab/dextab/internal/build/programs"
)

func TestEntriesAreBoundedAndPerBuild(t *testing.T) {
	t.Setenv(cache.RootVariable, t.TempDir())
	s := programs.Store{Build: "one", Limit: 25}
	for _, key := range []string{"a", "b", "c"} {
		s.Put(key, []byte("ten bytes"+key))
	}
	kept := 0
	for _, key := range []string{"a", "b", "c"} {
		if got := s.Get(key); string(got) == "ten bytes"+key {
			kept++
		}
		if got := (programs.Store{Build: "two"}).Get(key); got != nil {
			t.Errorf("another build finds %q", got)
		}
	}
	if kept != 2 {
		t.Errorf("%d entries are kept, want 2", kept)
	}
}

func TestSeal(t *testing.T) {
	t.Setenv(cache.RootVariable, t.TempDir())
	s := programs.Store{Build: "one"}
	sealed, err := s.Seal("wasm", []byte("image"))
	if err != nil || string(s.Unseal("wasm", sealed)) != "image" {
		t.Fatalf("the image does not come back: %v", err)
	}
	other := programs.Store{Build: "two"}
	longer := append(sealed, 0)
	if s.Unseal("arm64", sealed) != nil || other.Unseal("wasm", sealed) != nil || s.Unseal("wasm", longer) != nil {
		t.Error("a seal holds for another ISA, build or image")
	}
	t.Setenv(cache.RootVariable, t.TempDir())
	if s.Unseal("wasm", sealed) != nil {
		t.Error("a seal holds for another user")
	}
}
