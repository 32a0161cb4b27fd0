package jdk

import (
	"fmt"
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
		facts := fmt.Sprintf("OS_NAME=%q\r\nJAVA_VERSION=%q\r\n", system, version)
		if err := os.WriteFile(path, []byte(facts), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestAnotherDefaultIsPassedOver(t *testing.T) {
	t.Setenv(HomeVariable, "")
	t.Setenv("JAVA_HOME", fakeHome(t, "Linux", "21.0.2", runtimeImage, "bin/javac"))
	j, err := Find()
	if err != nil || !strings.HasPrefix(j.Version, Release) {
		t.Fatalf("Find() = %+v, %v", j, err)
	}
}

func TestAWrongOverrideNamesTheCause(t *testing.T) {
	for cause, home := range map[string]string{
		"is Java 21.0.2, not " + Release:     fakeHome(t, "Linux", "21.0.2", runtimeImage, "bin/javac"),
		"is a JRE":                           fakeHome(t, "Linux", Release+".0.1", runtimeImage),
		"is a JDK for darwin, not for Linux": fakeHome(t, "Darwin", Release+".0.1", runtimeImage, "bin/javac"),
		"is not a JDK":                       t.TempDir(),
	} {
		t.Setenv(HomeVariable, home)
		if _, err := Find(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestNoJDKSaysWhatToInstall(t *testing.T) {
	_, err := find("linux", "", func() []string { return nil })
	if err == nil || !strings.Contains(err.Error(), "apt install openjdk-"+Release) {
		t.Errorf("got %v", err)
	}
}

func TestOtherSystemsTakeTheirToolsAndLinuxsClasses(t *testing.T) {
	for system, name := range map[string]string{"darwin": "Darwin", "windows": "Windows"} {
		own := fakeHome(t, name, Release+".0.9", runtimeImage, "bin/javac")
		other := fakeHome(t, "Linux", Release+".0.1", runtimeImage, "bin/javac")
		installed := func() []string { return []string{own} }
		j, err := find(system, other, installed)
		if err != nil || j.Version != Release+".0.1" || filepath.Dir(filepath.Dir(j.Tool("javac"))) == j.Home {
			t.Errorf("%s: got %+v, %v", system, j, err)
		}
		_, unnamed := find(system, "", installed)
		_, misnamed := find(system, own, installed)
		_, noTools := find(system, other, func() []string { return nil })
		causes := map[string]error{"for Linux was found": unnamed, "not for Linux": misnamed, "that runs here": noTools}
		for cause, err := range causes {
			if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), twoJDKs) {
				t.Errorf("%s: got %v, want %q and the advice", system, err, cause)
			}
		}
	}
}
