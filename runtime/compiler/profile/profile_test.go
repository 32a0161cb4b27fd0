package profile_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/runtime/compiler/profile"
)

// version1 is the first format. It must always read as it does here.
const version1 = `# dextab profile 1
HSPLandroidx/**->**(**)**
Lp/Größe;
HSLp/Main;->total([Lp/Shape;)D+]Ljava/util/List;megamorphic_types]Lp/Shape;Lp/Circle;,Lp/Square;
#> 4:1/90 12:30/60
SLp/Shape;-><init>()V
`

func parse(t *testing.T, text string) *profile.Profile {
	t.Helper()
	p, err := profile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestVersion1(t *testing.T) {
	want := &profile.Method{
		Hot:       true,
		Receivers: map[string][]string{"Ljava/util/List;": nil, "Lp/Shape;": {"Lp/Circle;", "Lp/Square;"}},
		Branches:  []profile.Branch{{DexPC: 4, Taken: 1, FellOff: 90}, {DexPC: 12, Taken: 30, FellOff: 60}},
	}
	for name, text := range map[string]string{
		"clean":               version1,
		"as Windows saves":    "\uFEFF" + strings.ReplaceAll(version1, "\n", "\r\n"),
		"with lone CRs":       strings.ReplaceAll(version1, "\n", "\r"),
		"as someone may type": strings.ReplaceAll(version1, "\nL", "\n\n  # a note\n\tL") + "  ",
	} {
		p := parse(t, text)
		got := p.Methods["Lp/Main;->total([Lp/Shape;)D"]
		if diff := cmp.Diff(want, got) + cmp.Diff(version1, p.String()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestEveryLineFormOfProfman(t *testing.T) {
	for line, want := range map[string]string{
		"Lp/C;":                             "Lp/C;",
		"S":                                 "S",
		"[[I":                               "[[I",
		"{com.app}[Lp/C;":                   "[Lp/C;",
		"Lp/C;->m()V":                       "HSLp/C;->m()V",
		"{com.app}PLp/C;->m()V":             "SLp/C;->m()V",
		"HLp/C;->m(LS;)I+LA;,LB;":           "HSLp/C;->m(LS;)I+LA;,LB;",
		"HLp/C;->m(LS;)I+missing_types":     "HSLp/C;->m(LS;)I+megamorphic_types",
		"HLp/C;->m(LS;)I+megamorphic_types": "HSLp/C;->m(LS;)I+megamorphic_types",
		"HLp/C;->m()I+]LS;missing_types]LT;LA;,[I": "HSLp/C;->m()I+]LS;megamorphic_types]LT;LA;,[I",
		"{com.app}HLp/C;->*":                       "{com.app}HLp/C;->*",
	} {
		want = "# dextab profile 1\n" + want + "\n"
		if got := parse(t, line).String(); got != want || parse(t, got).String() != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"Lp/C;\nHSLp/C;->m(\n":        "2: ",
		"pro\x00010\x00":              "1: \"pro",
		"H\n":                         "1: ",
		"HLp/C;->m()V\n#> 1:2\n":      "2: \"1:2\" is not a branch",
		"# dextab profile 2\nLp/C;\n": "1: version 2",
	} {
		if _, err := profile.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestNamesThatTheSyntaxCannotHoldAreLeftOut(t *testing.T) {
	p := profile.New()
	p.Method("La;->x#y()V")
	p.Method("La;->b()V").Receivers["La;"] = []string{"Lc,d;"}
	if got, want := parse(t, p.String()).String(), "# dextab profile 1\nSLa;->b()V\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern, name string
		want          bool
	}{
		{"Lp/*;", "Lp/C;", true},
		{"Lp/C;->*", "Lp/C;->m(Ljava/lang/String;)V", true},
		{"Lp/*;", "Lp/q/C;", false},
		{"Lp/**;", "Lp/q/C;", true},
		{"HLp/C?;->get*(**)**", "Lp/C1;->getName(Lp/D;)I", true},
		{"HLp/C?;->get*(**)**", "Lp/C1;->setName(Lp/D;)I", false},
	} {
		if got := parse(t, c.pattern).Patterns[0].Matches(c.name); got != c.want {
			t.Errorf("%s on %s: got %v", c.pattern, c.name, got)
		}
	}
}
