package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCallAndMountCommandLines(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"data/in.txt": {Data: []byte("mounted")},
		"Bad.java":    {Data: []byte(`class Bad { int n = ""; }`)},
		"A.java": {Data: []byte(`import java.nio.file.*;
			class A {
				static String same(String s) { return s; }
				static double[] halves(int n) { return new double[] {n / 2.0, n / 0.0}; }
				static final byte[] KEY = {104, 105};
				static Object table() { return java.util.Map.of(1, java.util.List.of(KEY)); }
				static String greet() { return same("a\n") + same(greet()); }
				static void say() { System.out.print("said"); }
				static native int key();
				static int other() { return 2; }
				static String caller() {
					return key() + StackWalker.getInstance().walk(s -> s.skip(1).findFirst()).get().getMethodName();
				}
				static String read(String path) throws Exception { return Files.readString(Path.of(path)); }
				static boolean writable(String path) { return Files.isWritable(Path.of(path)); }
			}`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	const eachCall = `A.greet(A.java:7): same("a\n") = "a\n"` + "\n" + `A.greet(A.java:7): same("b") = "b"` + "\n"
	stdout, _, _ := runLine(t, "call", "A.java", "--method", "A.table", "--json", "--bytes", "hex")
	if !strings.Contains(stdout, `"value":{"1":["6869"]}`) {
		t.Errorf("a map in JSON is %s", stdout)
	}
	stdout, _, _ = runLine(t, "search", "A.java", "--string", "SAI")
	if stdout != "A.say(A.java:8): constant \"said\"\n" {
		t.Errorf("a search found %s", stdout)
	}
	for _, c := range []struct {
		line, stdout, stderr string
		status               int
	}{
		{`--method LA;->same(Ljava/lang/String;)Ljava/lang/String; -- "a\n"`, `"a\n"` + "\n", "", 0},
		{`--method A.same --json -- null`, `{"text":"null","value":null}` + "\n", "", 0},
		{`--method A.same --json-args -- "\u0041"`, "A\n", "", 0},
		{`--method A.halves --json -- -1`, `{"text":"[-0.5, -Infinity]","value":[-0.5,"-Infinity"]}` + "\n", "", 0},
		{`--method A.say`, "said", "", 0},
		{`--method A.say --json`, "{}\n", "said", 0},
		{`--method A.key`, "", "LA;->key()I\nTo replace a method, add --replace", 1},
		{`--method A.caller --replace A.key=7 --caller b.C.d`, "7d\n", "", 0},
		{`--method A.key --replace LA;->key()I=LA;->other()I`, "2\n", "", 0},
		{`--field A.KEY --bytes text`, "hi\n", "", 0},
		{`--field A.KEY -o data/key`, "", "", 0},
		{`--method A.read --mount data -- data/key`, "hi\n", "", 0},
		{`--method A.other -o data/none`, "", "no byte[] or String", 2},
		{`--method A.same --each-call --replace A.greet=b`, eachCall, "calls made: 2", 0},
		{`--method A.other --trace A.*`, "2\n", "-> A.other()\n<- A.other = 2\n", 0},
		{`--method A.other --trace B.*`, "2\n", "nothing was traced for B.*", 0},
		{`--method A.sane`, "", "LA;->same(", 2},
		{`--method A.halves -- x`, "", `"x" is no int`, 2},
		{`Bad.java --method A.say`, "", "Bad.java:1: error: incompatible types", 1},
		{`--method A.read --mount data -- data/in.txt`, "mounted\n", "", 0},
		{`--method A.read --mount data/in.txt:/one:ro -- /one`, "mounted\n", "", 0},
		{`--method A.read --mount DIR -- DIR/data/in.txt`, "mounted\n", "", 0},
		{`--method A.read -- DIR/data/in.txt`, "", "NoSuchFileException", 1},
		{`--method A.writable --mount .:ro -- data`, "false\n", "", 0},
		{`--method A.say --mount absent`, "", "cannot mount", 2},
	} {
		args := []string{"call", "A.java"}
		for arg := range strings.FieldsSeq(c.line) {
			args = append(args, strings.ReplaceAll(arg, "DIR", filepath.ToSlash(dir)))
		}
		stdout, stderr, status := runLine(t, args...)
		if stdout != c.stdout || status != c.status || !strings.Contains(stderr, c.stderr) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", c.line, status, stdout, stderr)
		}
	}
}
