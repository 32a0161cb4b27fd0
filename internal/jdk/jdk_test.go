package jdk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fakeHome(t *testing.T, version string, files ...string) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range append(files, "release") {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("IMPLEMENTOR=\"x\"\r\nJAVA_VERSION=\""+version+"\"\r\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestAnotherDefaultIsPassedOver(t *testing.T) {
	t.Setenv(HomeVariable, "")
	t.Setenv("JAVA_HOME", fakeHome(t, "21.0.2", "jmods/java.base.jmod"))
	j, err := Find()
	if err != nil || !strings.HasPrefix(j.Version, "17") {
		t.Fatalf("Find() = %+v, %v", j, err)
	}
}

func TestAWrongOverrideNamesTheCause(t *testing.T) {
	for cause, home := range map[string]string{
		"is Java 21.0.2, not 17": fakeHome(t, "21.0.2", "jmods/java.base.jmod"),
		"has no jmods":           fakeHome(t, "17.0.1"),
		"is not a JDK":           t.TempDir(),
	} {
		t.Setenv(HomeVariable, home)
		if _, err := Find(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
