package notices

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const jdkTerms = `The class library and javac are made of OpenJDK's classes, under the GNU General Public License,
version 2, with the Classpath Exception: see LICENSE. Some classes have dextab's patches merged into
them. Those are in runtime/classlib/java in dextab's source, and are offered under the same terms.

The JDK that this build was made from:

`

// describeJDK says which source a JDK was built from, as far as the JDK and its packager record that.
func describeJDK(ctx context.Context, home string) (string, error) {
	releaseFile := filepath.Join(home, "release")
	text, err := os.ReadFile(releaseFile)
	if err != nil {
		return "", err
	}
	release := map[string]string{}
	for line := range strings.Lines(string(text)) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		release[key] = strings.Trim(value, `"`)
	}
	version := cmp.Or(release["JAVA_RUNTIME_VERSION"], release["JAVA_VERSION"])
	feature, _, _ := strings.Cut(release["JAVA_VERSION"], ".")
	description := jdkTerms
	for _, fact := range [][2]string{
		{"Maker", release["IMPLEMENTOR"]},
		{"Version", version},
		{"Source repository", release["SOURCE_REPO"]},
		{"Source revision", strings.TrimPrefix(release["SOURCE"], ".:git:")},
		{"Build scripts", release["BUILD_SOURCE_REPO"]},
		{"Their revision", strings.TrimPrefix(release["BUILD_SOURCE"], "git:")},
		{"Source package (deb)", debianSource(ctx, releaseFile)},
		{"Package (conda)", condaPackage(home)},
		{"Upstream project", "https://github.com/openjdk/jdk" + feature + "u"},
	} {
		if fact[1] != "" {
			description += fmt.Sprintf("%-22s%s\n", fact[0]+":", fact[1])
		}
	}
	return description, nil
}

// debianSource returns the name and version of the source package that a file came from, or "" if dpkg knows none.
func debianSource(ctx context.Context, file string) string {
	owner, err := exec.CommandContext(ctx, "dpkg-query", "--search", file).Output()
	if err != nil {
		return ""
	}
	binary, _, _ := strings.Cut(string(owner), ": ")
	const format = "--showformat=${source:Package} ${source:Version}"
	source, _ := exec.CommandContext(ctx, "dpkg-query", "--show", format, binary).Output()
	return string(source)
}

// condaPackage names the package of a JDK in lib/jvm of a conda environment, or returns "". Such a
// package holds the recipe that it was built by.
func condaPackage(home string) string {
	records, _ := filepath.Glob(filepath.Join(home, "..", "..", "conda-meta", "openjdk-[0-9]*.json"))
	if len(records) == 0 {
		return ""
	}
	var record struct{ Name, Version, Build string }
	if text, err := os.ReadFile(records[0]); err != nil || json.Unmarshal(text, &record) != nil {
		return ""
	}
	return record.Name + " " + record.Version + " " + record.Build
}
