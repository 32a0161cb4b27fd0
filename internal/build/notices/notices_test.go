package notices

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/internal/testenv"
)

func folderOf(t *testing.T, files map[string]string) string {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	dir := t.TempDir()
	testenv.Check(t, os.CopyFS(dir, tree))
	return dir
}

func goIn(dir string, variables ...string) GoCommand {
	return func(args ...string) ([]byte, error) {
		cmd := exec.Command("go", args...)
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), variables...)
		return cmd.Output()
	}
}

func wantNames(t *testing.T, s Set, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(s))); diff != "" {
		t.Error(diff)
	}
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

func TestEveryLinkedModuleHasALicence(t *testing.T) {
	for system, commands := range map[string][]string{
		"linux/amd64":   {"./cmd/dextab"},
		"darwin/arm64":  {"./cmd/dextab"},
		"windows/amd64": {"./cmd/dextab"},
		"js/wasm":       {"./wasm/js", "./wasm/inspector"},
		"wasip1/wasm":   {"./wasm/wasip1"},
	} {
		goos, goarch, _ := strings.Cut(system, "/")
		s := Set{}
		err := s.AddLinked(goIn(testenv.Root(t), "GOOS="+goos, "GOARCH="+goarch), commands...)
		if err != nil || len(s) == 0 {
			t.Errorf("%s: %d texts, %v", system, len(s), err)
		}
	}
}

func TestGoModules(t *testing.T) {
	const manifest = "module app\ngo 1.26\nrequire (\n a.test/fonts v1.0.0\n a.test/bare v1.0.0\n)\n" +
		"replace a.test/fonts => ./fonts\nreplace a.test/bare => ./bare\n"
	goCommand := goIn(folderOf(t, map[string]string{
		"go.mod":                 manifest,
		"good/main.go":           `package main; import _ "a.test/fonts"`,
		"bad/main.go":            `package main; import _ "a.test/bare"`,
		"fonts/go.mod":           "module a.test/fonts",
		"fonts/license.go":       "package fonts",
		"fonts/LICENSE.md":       "terms",
		"fonts/NOTICE":           "credit",
		"fonts/serif/OFL.txt":    "a font's terms",
		"fonts/testdata/COPYING": "not linked",
		"bare/go.mod":            "module a.test/bare",
		"bare/bare.go":           "package bare",
		"bare/NOTICE":            "no licence",
	}))
	s := Set{}
	testenv.Check(t, s.AddLinked(goCommand, "./good"))
	const folder = "go-modules/a.test/fonts@v1.0.0/"
	wantNames(t, s, folder+"LICENSE.md", folder+"NOTICE", folder+"serif/OFL.txt")
	wantRefusal(t, s.AddLinked(goCommand, "./bad"), "a.test/bare@v1.0.0 has no licence")
}

func TestAProgramsOwnModulesAreLeftOut(t *testing.T) {
	root := testenv.Root(t)
	twin := testenv.Must(download(goIn(root), goTwin))
	program := &debug.BuildInfo{Deps: []*debug.Module{
		{Path: twin.Path, Version: twin.Version},
		{Path: "private.test/secret", Version: "v1.0.0"},
	}}
	s := Set{}
	testenv.Check(t, s.AddProgram(goIn(root, "GOPROXY=off"), program, testenv.Text(t, filepath.Join(root, "go.sum"))))
	folder := "go-modules/" + goTwin + "@" + twin.Version
	wantNames(t, s, folder+"/LICENSE", folder+"/PATENTS")
}

func TestGoWithoutItsLicenceGetsTheSameText(t *testing.T) {
	goCommand := goIn(testenv.Root(t))
	whole, stripped := Set{}, Set{}
	testenv.Check(t, whole.AddGo(goCommand))
	testenv.Check(t, stripped.AddGo(func(args ...string) ([]byte, error) {
		if args[0] == "env" {
			return []byte(t.TempDir()), nil
		}
		return goCommand(args...)
	}))
	wantNames(t, whole, "go/LICENSE", "go/PATENTS")
	if diff := cmp.Diff(whole, stripped); diff != "" {
		t.Error(diff)
	}
}

func TestNpmPackages(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"modules/@a/two/LICENSE-MIT":    "one",
		"modules/@a/two/LICENSE-APACHE": "another",
		"modules/named/index.js":        "",
		"good/site.json":                `[{"name": "@a/two", "version": "1.0.0", "text": "one"}]`,
		"good/worker.json": `[{"name": "nested", "version": "2.0.0", "text": "terms"},
			{"name": "named", "version": "3.0.0", "identifier": "MIT"}]`,
		"bad/site.json": `[{"name": "bare", "version": "1.0.0"}]`,
	})
	modules := filepath.Join(dir, "modules")
	s := Set{}
	testenv.Check(t, s.AddBundled(filepath.Join(dir, "good"), modules))
	wantNames(t, s, "npm/@a/two@1.0.0/LICENSE-APACHE", "npm/@a/two@1.0.0/LICENSE-MIT",
		"npm/named@3.0.0/LICENSE", "npm/nested@2.0.0/LICENSE")
	wantRefusal(t, s.AddBundled(filepath.Join(dir, "bad"), modules), "bare@1.0.0 has no licence")
}

func TestJDKModules(t *testing.T) {
	home := filepath.Join(folderOf(t, map[string]string{
		"conda-meta/openjdk-99.0.1-h1_0.json": `{"name": "openjdk", "version": "99.0.1", "build": "h1_0"}`,
		"lib/jvm/release": "IMPLEMENTOR=\"Maker\"\nJAVA_VERSION=\"99.0.1\"\nJAVA_RUNTIME_VERSION=\"99.0.1+7\"\n" +
			"SOURCE=\".:git:abc123\"\nSOURCE_REPO=\"https://maker.test/jdk.git\"\n",
		"lib/jvm/legal/java.base/LICENSE":  "GPL",
		"lib/jvm/legal/java.xml/LICENSE":   "GPL",
		"lib/jvm/legal/java.xml/xerces.md": "Apache",
		"lib/jvm/legal/jdk.unused/more.md": "not taken",
	}), "lib", "jvm")
	s := Set{}
	testenv.Check(t, s.AddJDK(t.Context(), home, []string{"java.base", "java.xml"}))
	wantNames(t, s, "openjdk/LICENSE", "openjdk/README.txt", "openjdk/java.xml/xerces.md")
	origin := string(s["openjdk/README.txt"])
	for _, fact := range []string{"Maker", "99.0.1+7", "abc123", "https://maker.test/jdk.git", "openjdk 99.0.1 h1_0"} {
		if !strings.Contains(origin, " "+fact+"\n") {
			t.Errorf("%q is not in\n%s", fact, origin)
		}
	}
	wantRefusal(t, s.AddJDK(t.Context(), home, []string{"java.sql"}), "no legal notices for java.sql")
	testenv.Check(t, os.Remove(filepath.Join(home, "legal/java.base/LICENSE")))
	wantRefusal(t, Set{}.AddJDK(t.Context(), home, nil), "has no LICENSE")
}

func TestTheInstalledJDK(t *testing.T) {
	j := testenv.JDK(t)
	s := Set{}
	testenv.Check(t, s.AddJDK(t.Context(), j.Home, []string{"java.xml"}))
	for name, want := range map[string]string{
		"LICENSE":            `"CLASSPATH" EXCEPTION`,
		"README.txt":         j.Version,
		"java.xml/xerces.md": "Apache",
	} {
		if !strings.Contains(string(s["openjdk/"+name]), want) {
			t.Errorf("%s does not hold %q", name, want)
		}
	}
}
