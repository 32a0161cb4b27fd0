package testenv

import (
	"os"
	"strings"
	"testing"
)

// Must returns the value of a call that a test takes for granted, and panics on its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Check ends a test on an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Text returns what a file holds.
func Text(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	Check(t, err)
	return string(data)
}

// CheckOutcomes takes lines of the form "WHAT => OUTCOME", and checks how each outcome begins.
func CheckOutcomes(t testing.TB, output string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	for line := range strings.Lines(output) {
		what, outcome, _ := strings.Cut(line, " => ")
		got[what] = outcome
		if want[what] == "" {
			t.Errorf("unexpected: %s", line)
		}
	}
	for what, prefix := range want {
		if !strings.HasPrefix(got[what], prefix) {
			t.Errorf("%s: got %q, want %q", what, got[what], prefix)
		}
	}
}
