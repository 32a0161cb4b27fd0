//go:build !wasm

package inspect

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/runtime/tools/debug"
)

func (c *client) members(of debug.Value) []debug.Variable {
	c.t.Helper()
	return ask[debug.Members](c, query{Op: opMembers, Object: of.Object}).Variables
}

func listed(variables []debug.Variable) string {
	var lines []string
	for _, v := range variables {
		lines = append(lines, strings.TrimPrefix(v.Name+"="+v.Text, "="))
	}
	return strings.Join(lines, "; ")
}

func TestValuesReadAsInJava(t *testing.T) {
	c := openJava(t, "values", "interp")
	breakpoints := breakAt(t, "values", "println(others[0])")
	main := c.send(query{Op: opRun, Debug: true, Breakpoints: breakpoints}, nil).Pause.Threads[0]
	variables := c.variables(main.ID, 0)
	printed := c.members(variables["printed"])
	for i, value := range c.members(variables["values"]) {
		// The name of its class may come first.
		want := strings.Trim(printed[i].Text, `"`)
		if value.Text != want && !strings.HasSuffix(value.Text, " "+want) && value.Text != "Suit."+want {
			t.Errorf("value %d is shown as %s, and Java prints %s", i, value.Text, want)
		}
	}

	others := c.members(variables["others"])
	for i, want := range []string{
		`LinkedHashMap {"a"=1, "b"=2}`,
		"ArrayList [(this ArrayList)]",
		"Main$Link {next=(this Main$Link)}",
		"Main$Bag [1]",
		"List [Main$Loud]",
		"int[3][] {{1, 2}, {}, null}",
		`char[3] {'\u0000', '\'', 'é'}`,
		`StringBuilder "a\"😀\ud800"`,
		"IllegalStateException: outer",
		"ArrayList of 250 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, …]",
		"BigInteger (about 100009 digits)",
		`"` + strings.Repeat("x", 200) + `"…`,
	} {
		if others[i].Text != want {
			t.Errorf("got %s, want %s", others[i].Text, want)
		}
	}
	for i, want := range map[int]string{
		0: `"a"=Integer 1; "b"=Integer 2; fields of LinkedHashMap`,
		8: `message="outer"; cause=Error: inner; stack trace; fields of IllegalStateException`,
	} {
		if got := listed(c.members(others[i].Value)); got != want {
			t.Errorf("%s holds %s", others[i].Text, got)
		}
	}
	if got := listed(c.members(c.members(others[3].Value)[1].Value)); !strings.HasPrefix(got, "extra=4; elementData=") {
		t.Errorf("the fields of a subclass of a list are %s", got)
	}
	if got := len(c.members(others[12].Value)); got != 9+1 {
		t.Errorf("a set whose bucket is a tree has %d rows", got)
	}
	page := ask[debug.Members](c, query{Op: opMembers, Object: others[9].Object, From: 100})
	if page.Variables[0].Name != "[100]" || page.Next != 200 || page.More != 50 {
		t.Errorf("the second page starts at %s, and %d follow from %d", page.Variables[0].Name, page.More, page.Next)
	}
	c.send(query{Op: opResume, Step: debug.Continue}, nil)
	if got := c.Stdout.String(); got != "{a=1, b=2}\n" {
		t.Errorf("after being looked at, the map is %q", got)
	}
}

func TestSamplesSuitTheirParameters(t *testing.T) {
	c := openJava(t, "values", "")
	for _, test := range []struct{ method, form, want string }{
		{"lengths", `List<String> words = ["dex", "art", "jvm"]`, "returns 6"},
		{"first", `Map<Long, List<Character>> m = {"7": ["a", "b"], "3": ["b", "c"], "5": ["c", "a"]}`, "returns 104"},
		{"compare", `T[] all = ["dex", "art", "jvm"]; T one = art`, "returns 3"},
		{"sum", "Deque<? extends Number> all = [7, 3, 5]; Number n = 3", "returns 10.0"},
		{"ofPoints", `Set<Main$Point> points = [[7, 3.0], [3, 0.25], [5, 7.5]]; Optional<Main$Suit> suit = ["HEARTS"]`,
			"returns 4.0"},
	} {
		id := c.id(test.method)
		var form, samples []string
		for _, p := range ask[bytecode](c, query{Op: opBytecode, Method: id}).Parameters {
			form = append(form, p.Type+" "+p.Name+" = "+p.Sample)
			samples = append(samples, p.Sample)
		}
		if got := strings.Join(form, "; "); got != test.form {
			t.Errorf("the form of %s is %s", test.method, got)
		}
		r := ask[recordings](c, query{Op: opSteps, Method: id, Args: texts(samples...)})
		if r.JVM.Outcome != test.want || r.Dex.Outcome != test.want {
			t.Errorf("%s %s, and %s; want %s", test.method, r.JVM.Outcome, r.Dex.Outcome, test.want)
		}
	}
	for _, given := range []string{`null`, `"null"`, `"a\n\ud800"`} {
		q := query{Op: opSteps, Method: c.id("same"), Args: []json.RawMessage{json.RawMessage(given)}}
		if got := ask[recordings](c, q).Dex.Outcome; got != "returns "+given {
			t.Errorf("given %s, it %s", given, got)
		}
	}

	var nodes []string
	for _, b := range ask[graphs](c, query{Op: opGraphs, Method: c.id("scale")}).Passes[0].Blocks {
		for _, n := range b.Nodes {
			nodes = append(nodes, n.Text[strings.LastIndexByte(n.Text, ' ')+1:])
		}
	}
	if !slices.Contains(nodes, "#0.1") || !slices.Contains(nodes, "#2500000.0") {
		t.Errorf("the graph's last operands are %q", nodes)
	}
}

func TestAnySignatureCanBeRead(t *testing.T) {
	const signature = "<K::Ljava/lang/Comparable<-TK;>;>([TK;Lp/A<*>.B<+[I>;)V"
	for end := range len(signature) {
		declaredParameters(signature[:end], signature[:end])
		declaredParameters(signature[end:], signature[end:])
	}
	types := declaredParameters("", signature)
	if types[0].descriptor != "[Ljava/lang/Comparable;" || types[1].written != "A$B<? extends int[]>" {
		t.Errorf("the types are %+v", types)
	}
}
