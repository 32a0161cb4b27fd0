package jdk

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fakeHome(t *testing.T, system, version string, files ...string) string {
	t.Helper()
	home := t.TempDir()
	for _, name := range append(files, "release") {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("OS_NAME=\""+system+"\"\r\nJAVA_VERSION=\""+version+"\"\r\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestAnotherDefaultIsPassedOver(t *testing.T) {
	t.Setenv(HomeVariable, "")
	t.Setenv("JAVA_HOME", fakeHome(t, "Linux", "21.0.2", "jmods/java.base.jmod"))
	j, err := Find()
	if err != nil || !strings.HasPrefix(j.Version, "17") {
		t.Fatalf("Find() = %+v, %v", j, err)
	}
}

func TestAWrongOverrideNamesTheCause(t *testing.T) {
	for cause, home := range map[string]string{
		"is Java 21.0.2, not 17":             fakeHome(t, "Linux", "21.0.2", "jmods/java.base.jmod"),
		"has no jmods":                       fakeHome(t, "Linux", "17.0.1"),
		"is a JDK for darwin, not for Linux": fakeHome(t, "Darwin", "17.0.1", "jmods/java.base.jmod"),
		"is not a JDK":                       t.TempDir(),
	} {
		t.Setenv(HomeVariable, home)
		if _, err := Find(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestNoJDKSaysWhatToInstall(t *testing.T) {
	if _, err := find("linux", "", func() []string { return nil }); err == nil || !strings.Contains(err.Error(), "apt install openjdk-17-jdk-headless") {
		t.Errorf("got %v", err)
	}
}

func TestOtherSystemsTakeTheirToolsAndLinuxsClasses(t *testing.T) {
	for system, name := range map[string]string{"darwin": "Darwin", "windows": "Windows"} {
		own, other := fakeHome(t, name, "17.0.9", "jmods/java.base.jmod"), fakeHome(t, "Linux", "17.0.1", "jmods/java.base.jmod")
		installed := func() []string { return []string{own} }
		j, err := find(system, other, installed)
		if err != nil || j.Version != "17.0.1" || filepath.Dir(filepath.Dir(j.Tool("javac"))) == j.Home {
			t.Errorf("%s: got %+v, %v", system, j, err)
		}
		_, unnamed := find(system, "", installed)
		_, misnamed := find(system, own, installed)
		_, noTools := find(system, other, func() []string { return nil })
		for cause, err := range map[string]error{"no JDK 17 for Linux": unnamed, "not for Linux": misnamed, "that runs here": noTools} {
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), twoJDKs) {
				t.Errorf("%s: got %v, want %q and the advice", system, err, cause)
			}
		}
	}
}
