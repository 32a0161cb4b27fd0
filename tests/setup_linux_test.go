package tests

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

// machine describes a system for scripts/setup, whose programs testdata/setup/stand-in plays.
type machine struct {
	// programs are on its PATH, beside a Node.js that is too old unless they name one.
	programs string
	apt      map[string]string // the version of each package
	hasJDK   bool
	// download is the state of Node.js at its makers': "whole", "damaged", or "" if it cannot be fetched.
	download string
}

func (m machine) create(t *testing.T) (dir string) {
	dir = t.TempDir()
	for _, folder := range []string{"bin", "apt", "downloads"} {
		testenv.Check(t, os.Mkdir(filepath.Join(dir, folder), 0o755))
	}
	link := func(target, name string) { testenv.Check(t, os.Symlink(target, filepath.Join(dir, "bin", name))) }
	write := func(name, text string) { testenv.Check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)) }
	const realPrograms = "bash cat cp dirname dpkg env grep gzip ln mkdir mktemp mv readlink rm sed sha256sum tar"
	for name := range strings.FieldsSeq(realPrograms) {
		link(testenv.Tool(t, name), name)
	}
	standIn := testenv.Must(filepath.Abs("testdata/setup/stand-in"))
	for name := range strings.FieldsSeq(m.programs + " sudo uname curl") {
		link(standIn, name)
	}
	if !strings.Contains(m.programs, "node") {
		link(testenv.Tool(t, "false"), "node")
	}
	write("log", "")
	for name, version := range m.apt {
		write("apt/"+name, version)
	}
	if m.hasJDK {
		write("jdk", "")
	}
	if m.download != "" {
		const name = "node-v24.1.0-linux-x64.tar.gz"
		archive := nodeArchive(t, standIn)
		write("downloads/SHASUMS256.txt", fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name))
		if m.download == "damaged" {
			archive = append(archive, 0)
		}
		write("downloads/"+name, string(archive))
	}
	return dir
}

func nodeArchive(t *testing.T, standIn string) []byte {
	dir := t.TempDir()
	testenv.Check(t, os.MkdirAll(filepath.Join(dir, "node/bin"), 0o755))
	for _, name := range []string{"node", "npm"} {
		testenv.Check(t, os.Symlink(standIn, filepath.Join(dir, "node/bin", name)))
	}
	return testenv.Must(exec.Command("tar", "-cz", "-C", dir, "node").Output())
}

func TestSetUpTakesEachToolFromTheFirstPlaceThatHasIt(t *testing.T) {
	if _, err := exec.LookPath("dpkg"); err != nil {
		t.Skip("needs dpkg, to compare versions")
	}
	const apt, jdk = " apt-get apt-cache", "openjdk-99-jdk-headless"
	newer := map[string]string{"golang-go": "2:1.24~2", jdk: "99+1", "nodejs": "20.19.2+dfsg-1", "npm": "9.2.0"}
	older := map[string]string{"golang-go": "2:1.19~1", "nodejs": "18.19.1+dfsg-6", "npm": "9.2.0"}
	for name, c := range map[string]struct {
		machine
		installs, refusal string
	}{
		"all there": {
			machine: machine{programs: "go node npm micromamba" + apt, apt: newer, hasJDK: true},
		},
		"apt has all": {
			machine:  machine{programs: "micromamba" + apt, apt: newer},
			installs: "apt golang-go\napt " + jdk + "\napt nodejs\napt npm\n",
		},
		"conda": {
			machine:  machine{programs: "go micromamba" + apt, apt: older},
			installs: "conda openjdk=99\nconda nodejs=24\n",
		},
		"Node.js from its makers": {
			machine: machine{programs: "go" + apt, apt: older, hasJDK: true, download: "whole"},
		},
		"a damaged download": {
			machine: machine{programs: "go", hasJDK: true, download: "damaged"},
			refusal: "Install Node.js 20.19",
		},
		"no Node.js": {machine: machine{programs: "go", hasJDK: true}, refusal: "Install Node.js 20.19"},
		"no JDK":     {machine: machine{programs: "go" + apt, apt: older}, refusal: "no JDK 99 was found"},
		"no Go":      {machine: machine{programs: apt, apt: older}, refusal: "Install Go 1."},
	} {
		t.Run(name, func(t *testing.T) {
			dir := c.create(t)
			// A second run finds all that the first installed.
			for range 2 {
				setUp := exec.CommandContext(t.Context(), "../scripts/setup", "build")
				setUp.Env = []string{"MACHINE=" + dir, "HOME=" + dir, "PATH=" + filepath.Join(dir, "bin")}
				output, err := setUp.CombinedOutput()
				if (err != nil) != (c.refusal != "") || !strings.Contains(string(output), c.refusal) {
					t.Errorf("%v, want the refusal %q:\n%s", err, c.refusal, output)
				}
				if got := testenv.Text(t, filepath.Join(dir, "log")); got != c.installs {
					t.Errorf("installed %q, want %q", got, c.installs)
				}
			}
		})
	}
}
