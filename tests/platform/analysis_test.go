package platform

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

const toolsSource = "testdata/analysis/Tools.java"

func TestEachCallFindsConstants(t *testing.T) {
	const path = "testdata/analysis/Sites.java"
	source, err := os.ReadFile(path)
	testenv.Check(t, err)
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		s := open(t, load(t, dextab.Options{Engine: engine}, path), dextab.SessionOptions{})
		sites, err := s.EachCall(t.Context(), "Sites.show")
		testenv.Check(t, err)
		got := map[string][]string{}
		add := func(place dextab.Place, text string) {
			name, _, _ := strings.Cut(strings.TrimPrefix(place.In, "LSites;->"), "(")
			got[name] = append(got[name], strings.Fields(text)...)
		}
		for _, call := range sites.Calls {
			if call.Exception != nil {
				call.Text = strings.TrimPrefix(call.Exception.Class, "java.lang.")
			}
			add(call.Place, call.Text)
		}
		for _, place := range sites.Skipped {
			add(place, "?")
		}
		cases := regexp.MustCompile(`//=> (.*)\n *static void (\w+)`).FindAllStringSubmatch(string(source), -1)
		for _, c := range cases {
			want := strings.Fields(c[1])
			if !slices.Equal(slices.Sorted(slices.Values(got[c[2]])), slices.Sorted(slices.Values(want))) {
				t.Errorf("%s: got %v, want %v", c[2], got[c[2]], want)
			}
		}
		if len(cases) != len(got) {
			t.Errorf("there are %d cases, and calls in %d methods", len(cases), len(got))
		}
		if _, err := s.EachCall(t.Context(), "Sites.shwo"); err == nil || !strings.Contains(err.Error(), "->show(") {
			t.Errorf("a misspelt method gave %v", err)
		}
	})
}

func TestFieldsClassesAndCollections(t *testing.T) {
	s := open(t, load(t, dextab.Options{}, toolsSource), dextab.SessionOptions{})
	for name, want := range map[string]any{
		"Tools.BIG": int64(-5000000000), "LTools;->small:B": int8(-1), "Tools.count": int32(3),
		"Tools.SITE": "https://Example.com/a", "java.lang.Math.PI": 3.141592653589793,
	} {
		if got, err := s.Field(t.Context(), name); got != want {
			t.Errorf("%s = %#v, %v", name, got, err)
		}
	}
	_, err := s.Field(t.Context(), "Tools.BUG")
	if err == nil || !strings.Contains(err.Error(), ":\n  LTools;->BIG:J") {
		t.Errorf("a misspelt field gave %v", err)
	}
	for name, want := range map[string]string{
		"Tools$Square": "Tools$Square", "Ljava/util/List;": "java.util.List", "int": "int", "byte[][]": "[[B",
		"[Ljava.lang.String;": "[Ljava.lang.String;", "Tool": "!near matches:\n  LTools;",
	} {
		wantText(t, s, want, "Tools.nameOf", name)
	}

	table, err := s.Call(t.Context(), "Tools.table")
	testenv.Check(t, err)
	contents := map[any]any{}
	for key, inner := range table.(*dextab.Object).Value.(map[any]any) {
		contents[key] = inner.(*dextab.Object).Value
	}
	if want := (map[any]any{"a": []any{"x"}, "b": []any{int32(1)}}); !reflect.DeepEqual(contents, want) {
		t.Errorf("the table holds %#v", contents)
	}
	wantText(t, s, "3", "Tools.add", table)
	wantText(t, s, "{a=[x], b=[1], c=null}", "java.util.Objects.toString(Ljava/lang/Object;)", table)
	if endless, err := s.Call(t.Context(), "Tools.endless"); err != nil || endless.(*dextab.Object).Value != nil {
		t.Errorf("an endless list gave the error %v, or a value", err)
	}
}

func TestReplacementsCallTheOriginal(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		r := load(t, dextab.Options{Engine: engine, Tier: dextab.JIT}, toolsSource)
		s := open(t, r, dextab.SessionOptions{Replace: map[string]any{
			"Tools.factorial": dextab.Method("Tools.plusOne"), "Tools.parse": dextab.Method("Tools.parseTwice"),
		}})
		wantText(t, s, "16", "Tools.factorial", 3)
		wantText(t, s, "47", "Tools.parseOr", "4")
		wantText(t, s, "-1", "Tools.parseOr", "x")

		var kept dextab.Original
		s = open(t, r, dextab.SessionOptions{Replace: map[string]any{
			"Tools.factorial": func(original dextab.Original, _ int) (int32, error) {
				kept = original
				result, err := original()
				return result.(int32) + 1, err
			},
			"Tools.parse": func(original dextab.Original, args []any) (any, error) {
				return original(strings.Repeat(args[1].(string), 2))
			},
			"Tools.hot": func(original dextab.Original, n int) (any, error) { return original(n, n) },
		}})
		wantText(t, s, "16", "Tools.factorial", 3)
		wantText(t, s, "47", "Tools.parseOr", "4")
		wantText(t, s, "-1", "Tools.parseOr", "x")
		wantText(t, s, "!takes 1 arguments, and not 2", "Tools.hot", 1)
		if _, err := kept(); err == nil {
			t.Error("an original could be called after its function had returned")
		}

		var output strings.Builder
		replace := map[string]any{"Tools.hot": 0, "Tools.factorial": func(n int) int { return -n }}
		_, err := r.Run(t.Context(), dextab.Program{Replace: replace, Stdout: &output})
		if err != nil || output.String() != "0 -2" {
			t.Errorf("a run with replacements printed %q, %v", &output, err)
		}
	})
}

func TestTheOriginalIsVerified(t *testing.T) {
	r := load(t, dextab.Options{})
	r.LoadBytes("Bad.smali", []byte(`.class LBad;
		.super Ljava/lang/Object;
		.method static forge(I)Ljava/lang/Object;
		.locals 0
		return-object p0
		.end method`))
	passOn := func(original dextab.Original, _ []any) (any, error) { return original() }
	s := open(t, r, dextab.SessionOptions{Replace: map[string]any{"Bad.forge": passOn}})
	wantText(t, s, "!VerifyError", "Bad.forge", 8)
}

func TestTraceIsTheSameInEveryTier(t *testing.T) {
	const ending = `-> Tools.hot(19999)
  -> java.lang.Math.max(19999, 7)
  <- java.lang.Math.max = 19999
<- Tools.hot = 19999
-> Tools.factorial(2)
  -> Tools.factorial(1)
  <- Tools.factorial = 1
<- Tools.factorial = 2
-> Tools.copy(utf8:"hi", Tools$Square)
<- Tools.copy threw ArrayIndexOutOfBoundsException: arraycopy: last destination index 2 out of bounds for byte[1]
-> Tools$Square.area() on Tools$Square
<- Tools$Square.area = 4
dextab: warning: nothing was traced for Tools.none: no class that was loaded has such a method
`
	// The library's own calls of max, as it prints, are beside the point.
	libraryCall := regexp.MustCompile(`(?m)^(->|<-) java\.lang\.Math\.max.*\n`)
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		for _, tier := range []dextab.Tier{dextab.Interp, dextab.Auto, dextab.JIT} {
			patterns := []string{
				"Tools.hot", "Ljava/lang/Math;->max(II)I", "*.facto*", "Tools.copy", "Tools$Shape.area", "Tools.none",
			}
			r := load(t, dextab.Options{Engine: engine, Tier: tier, Trace: patterns}, toolsSource)
			var stdout, stderr strings.Builder
			_, err := r.Run(t.Context(), dextab.Program{Stdout: &stdout, Stderr: &stderr})
			trace := libraryCall.ReplaceAllString(stderr.String(), "")
			calls := strings.Count(trace, "  <- java.lang.Math.max")
			if err != nil || stdout.String() != "199990028 2" || calls != 20_000 || !strings.HasSuffix(trace, ending) {
				last := trace[max(len(trace)-900, 0):]
				t.Errorf("%s: %v, %q, %d calls, ending in\n%s", tier, err, &stdout, calls, last)
			}
		}
	})
}

func TestTraceShowsNativesAndNotTheSession(t *testing.T) {
	var stderr strings.Builder
	r := load(t, dextab.Options{Trace: []string{"java.lang.System.arraycopy", "java.lang.String.length"}}, toolsSource)
	s := open(t, r, dextab.SessionOptions{Stderr: &stderr})
	wantText(t, s, "1", "Tools.factorial", 1)
	stderr.Reset() // The class's initialiser has used a string.
	wantText(t, s, "", "Tools.copy", []byte{0xff}, nil)
	const want = "-> java.lang.System.arraycopy(hex:ff, 0, hex:00, 0, 1)\n<- java.lang.System.arraycopy\n"
	if stderr.String() != want {
		t.Errorf("the trace is\n%s", &stderr)
	}
}

func TestSearch(t *testing.T) {
	r := load(t, dextab.Options{}, toolsSource)
	brief := func(matches []dextab.Match, err error) (lines []string) {
		testenv.Check(t, err)
		for _, m := range matches {
			lines = append(lines, fmt.Sprint(m.In, " ", m.Kind, " ", m.Text))
		}
		return lines
	}
	const measure = "LTools;->measure(LTools$Shape;)I"
	for pattern, want := range map[string][]string{
		"Tools$Square.area":    {measure + " call LTools$Shape;->area()I"},
		"java.util.Map.size":   {"LTools;->add(Ljava/util/Map;)I call Ljava/util/Map;->size()I"},
		"java.lang.Math":       {"LTools;->hot(I)I call Ljava/lang/Math;->max(II)I"},
		"LTools;->factorial(J": nil,
		"Tools.small": {
			"LTools;-><clinit>()V write LTools;->small:B",
			measure + " read LTools;->small:B", measure + " write LTools;->small:B",
		},
	} {
		if got := brief(r.FindUses(t.Context(), pattern, nil)); !slices.Equal(got, want) {
			t.Errorf("the uses of %s are %q", pattern, got)
		}
	}
	want := []string{"LTools;->SITE:Ljava/lang/String; constant https://Example.com/a"}
	if got := brief(r.FindStrings(t.Context(), "example.COM", nil)); !slices.Equal(got, want) {
		t.Errorf("the strings are %q", got)
	}
}

func TestLoadedDexIsReportedOnce(t *testing.T) {
	dex, err := dextab.Converter{Paths: []string{"testdata/analysis/Sites.java"}}.Dex(t.Context(), "a.dex")
	testenv.Check(t, err)
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		var saved [][]byte
		save := func(_ string, data []byte) error {
			saved = append(saved, data)
			return nil
		}
		s := open(t, load(t, dextab.Options{Engine: engine, OnDex: save}, toolsSource), dextab.SessionOptions{})
		wantText(t, s, "loaded", "Tools.load", dex)
		if len(saved) != 1 || !bytes.Equal(saved[0], dex) {
			t.Errorf("%d files were reported, or another one", len(saved))
		}
	})
}

func TestAnAppsOwnObjectsAndInfo(t *testing.T) {
	r := load(t, dextab.Options{}, "testdata/analysis/sample")
	s := open(t, r, dextab.SessionOptions{})
	if got, err := s.Field(t.Context(), "com.example.sample.App.started"); got != "yes" {
		t.Errorf("the field that start-up writes is %v, %v", got, err)
	}
	wantText(t, s, "aaSampletrue", "com.example.sample.App.greet", "a", 2)
	wantText(t, s, "aSampletrue", "com.example.sample.App.greet", "a", "[]", 1)
	wantText(t, s, "com.example.sample", "com.example.sample.App$Helper.name")
	wantText(t, s, "App", "com.example.sample.Main.owner")
	const key = "Lcom/example/sample/Main;->key()I"
	_, err := s.Call(t.Context(), key)
	thrown, ok := errors.AsType[*dextab.Exception](err)
	if !ok || !slices.Equal(thrown.Methods, []string{key}) || !strings.Contains(err.Error(), "SessionOptions.Replace") {
		t.Errorf("a JNI method gave %v", err)
	}
	wantText(t, s, "!replace:\n  Ljava/lang/System;->loadLibrary(", "com.example.sample.Main.load")

	info, err := r.Info(t.Context(), nil)
	testenv.Check(t, err)
	got := fmt.Sprintln(info.Package, info.Label, info.VersionName, info.VersionCode, info.MinSDK, info.TargetSDK,
		info.Permissions, info.Lacks.JNIMethods, info.Lacks.WebView, info.Lacks.OpenGL)
	if got != "com.example.sample Sample 1.2 7 21 33 [android.permission.INTERNET] ["+key+"] true false\n" {
		t.Errorf("got %s", got)
	}
	if main := info.Components[0]; !main.Launcher || !main.Exported || len(main.Filters) != 1 {
		t.Errorf("the activity is %+v", main)
	}
}
