package platform

import (
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

func eachEngine(t *testing.T, test func(t *testing.T, engine dextab.Engine)) {
	t.Run("native", func(t *testing.T) { test(t, dextab.Native) })
	if !testing.Short() {
		t.Run("wasm", func(t *testing.T) { test(t, dextab.Wasm) })
	}
}

func load(t *testing.T, options dextab.Options, paths ...string) *dextab.Runtime {
	t.Helper()
	r, err := dextab.New(t.Context(), options)
	testenv.Check(t, err)
	t.Cleanup(func() { testenv.Check(t, r.Close()) })
	testenv.Check(t, r.Load(paths...))
	return r
}

func open(t *testing.T, r *dextab.Runtime, options dextab.SessionOptions) *dextab.Session {
	t.Helper()
	s, err := r.Open(t.Context(), options)
	testenv.Check(t, err)
	t.Cleanup(func() { testenv.Check(t, s.Close()) })
	return s
}

// wantOutput runs a program, and compares all that it prints.
func wantOutput(t *testing.T, r *dextab.Runtime, want string, args ...string) {
	t.Helper()
	var output strings.Builder
	_, err := r.Run(t.Context(), dextab.Program{Args: args, Stdout: &output, Stderr: &output})
	if err != nil || output.String() != want {
		t.Errorf("error %v, and output\n%s\nwant\n%s", err, &output, want)
	}
}

// wantText makes a call. A want that starts with "!" is part of the error.
func wantText(t *testing.T, s *dextab.Session, want, method string, args ...any) {
	t.Helper()
	got, err := s.Do(t.Context(), dextab.Call{Method: method, Args: args})
	if part, fails := strings.CutPrefix(want, "!"); fails && err != nil && strings.Contains(err.Error(), part) {
		return
	}
	if err != nil || got.Text != want {
		t.Errorf("%s%v = %q, %v; want %q", method, args, got.Text, err, want)
	}
}
