package platform

import (
	"context"
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
)

// loadApp leaves out the classes of the framework, which the app was compiled against.
func loadApp(t *testing.T, options dextab.Options) *dextab.Runtime {
	options.Platform = dextab.Android
	return load(t, options, filepath.Join(testenv.Javac(t, "testdata/app"), "app"))
}

func TestArgumentsAndResults(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		s := open(t, loadApp(t, dextab.Options{Engine: engine}), dextab.SessionOptions{})
		wantText(t, s, "1", "app.App.count")
		wantText(t, s, "2", "Lapp/App;->count()I")
		asText := []any{"true", "255", "x", "-0x3", "0xffffffff", "9223372036854775807L", "NaN", "1.5"}
		wantText(t, s, "true-1x-3-19223372036854775807NaN1.5", "app.App.all", asText...)
		wantText(t, s, "false1A234Infinity6.0", "app.App.all", false, 1, 65, 2, 3, 4, math.Inf(1), 6)
		wantText(t, s, "105", "app.App.plus", 5)
		wantText(t, s, "12", "app.App.plus", "[7]", 5)
		spellings := []any{"hex:6162", "0x6162", "base64:YWI=", "utf8:ab", "[97, 98]", []byte("ab"), []int{97, 98}}
		for _, bytes := range spellings {
			wantText(t, s, "[98, 97]", "app.App.reverse", bytes)
		}
		wantText(t, s, "[[1], [], null]", "app.App.grid", "[[1],[],null]")
		objects := []any{"GREEN", "12345678901234567890", []string{"a", "b"}, []int{3}}
		wantText(t, s, "GREEN -12345678901234567890 [a, b] 3", "app.App.objects", objects...)
		wantText(t, s, "-1", "app.App.first", nil)
		wantText(t, s, "55296", "app.App.first", dextab.JSON(`"\ud800"`))
		wantText(t, s, "{k=[1]}", "app.App.same", map[string]any{"k": []int{1}})
		wantText(t, s, "1", "app.App.ignoresContext", nil)

		numbers := []any{int8(-1), int16(2), int32(3), int64(math.MinInt64), float32(0.1), math.Inf(-1)}
		for _, value := range append(numbers, nil, true, "é😀\x00", []byte{0, 255}) {
			if got, err := s.Call(t.Context(), "app.App.same", value); err != nil || !reflect.DeepEqual(got, value) {
				t.Errorf("%#v came back as %#v, %v", value, got, err)
			}
		}
		object, err := s.Call(t.Context(), "Lapp/App;-><init>(I)V", 40)
		testenv.Check(t, err)
		wantText(t, s, "42", "app.App.plus", object, 2)
		if got, err := s.Do(t.Context(), dextab.Call{Method: "app.App.nothing"}); err != nil || !got.Void {
			t.Errorf("a void method gave %+v, %v", got, err)
		}
		fromInitialiser := dextab.Call{Method: "app.App.caller", Caller: "Lcom/x/Y;-><clinit>()V"}
		if got, err := s.Do(t.Context(), fromInitialiser); got.Text != "com.x.Y <clinit> true" {
			t.Errorf("the caller was %q, %v", got.Text, err)
		}
	})
}

func TestMistakesAreExplained(t *testing.T) {
	s := open(t, loadApp(t, dextab.Options{}), dextab.SessionOptions{})
	wantText(t, s, "!near matches:\n  Lapp/App;->count()I", "app.App.cuont")
	wantText(t, s, "!near matches:\n  Lapp/App;->first(Ljava/lang/String;)I", "Lapp/App;->first(I)I", 1)
	wantText(t, s, "!near matches:\n  Lapp/App;", "App.count")
	wantText(t, s, "!could be any of:\n  Lapp/App;->twice(I)I\n  Lapp/App;->twice(J)J", "app.App.twice", 1)
	wantText(t, s, "!2 arguments do not fit", "app.App.count", 1, 2)
	wantText(t, s, `!argument 1 of Lapp/App;->twice(I)I: "2147483648" is no int`, "app.App.twice(I)I", "2147483648")
	wantText(t, s, "!hex:0102", "app.App.reverse", "cafe")
	wantText(t, s, "!does not name a method", "count")
	wantText(t, s, "!Replace it:\n  Landroid/content/Context;->density(", "app.App.needsFramework", "[]")
	wantText(t, s, "5", "app.App$Jni.pure")
	wantText(t, s, "!Replace it:\n  Lapp/App$Jni;->key(Ljava/lang/String;)I", "app.App$Jni.decode")
	wantText(t, s, "6", "app.App$Screen.decode")
	_, err := s.Call(t.Context(), "app.App.first", "")
	thrown, ok := errors.AsType[*dextab.Exception](err)
	if !ok || thrown.Class != "java.lang.StringIndexOutOfBoundsException" ||
		!strings.HasSuffix(strings.TrimRight(thrown.Stack, "0123456789)\n"), "at app.App.first(App.java:") {
		t.Errorf("got %#v", err)
	}
	wantText(t, s, "!exited with status 7", "app.App.exit")
}

func TestReplacing(t *testing.T) {
	eachEngine(t, func(t *testing.T, engine dextab.Engine) {
		r := loadApp(t, dextab.Options{Engine: engine, Tier: dextab.JIT})
		key := func(args []any) (any, error) { return len(args[0].(string)) + 40, nil }
		s := open(t, r, dextab.SessionOptions{Replace: map[string]any{
			"app.App$Jni.key":                    key,
			"app.App.count":                      func([]any) (any, error) { return nil, errors.New("no counting") },
			"app.App.plus":                       dextab.Method("app.App.otherPlus"),
			"app.App.twice(J)J":                  func(args []any) (any, error) { return args[0].(int64) << 40, nil },
			"java.lang.System.currentTimeMillis": 123,

			"android.content.Context.getPackageName":       "com.example",
			"android.content.Context.density":              1.5,
			"android.content.Context.getSharedPreferences": []any{},
			"android.content.SharedPreferences.getInt":     9,
		}})
		wantText(t, s, "42", "app.App$Jni.decode")
		wantText(t, s, "!java.lang.RuntimeException: no counting", "app.App.count")
		wantText(t, s, "99 2199023255552 123", "app.App.sums")
		wantText(t, s, "com.example 9 1.5", "app.App.needsFramework", "[]")
		wantText(t, s, "6 com.example", "app.App$Screen.title")
		misspelt := dextab.SessionOptions{Replace: map[string]any{"app.Ap.count": 1}}
		if _, err := r.Open(t.Context(), misspelt); err == nil || !strings.Contains(err.Error(), "Lapp/App;") {
			t.Errorf("a misspelt replacement gave %v", err)
		}
	})
}

func TestLimitsEndASession(t *testing.T) {
	s := open(t, loadApp(t, dextab.Options{Fuel: 100_000}), dextab.SessionOptions{})
	for range 300 {
		wantText(t, s, "2", "app.App.twice(I)I", 1)
	}
	if _, err := s.Call(t.Context(), "app.App.spin"); !errors.Is(err, dextab.ErrFuel) {
		t.Errorf("got %v", err)
	}
	s = open(t, loadApp(t, dextab.Options{}), dextab.SessionOptions{})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := s.Call(ctx, "app.App.spin"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestMethodsOfRealAPKs(t *testing.T) {
	if testing.Short() {
		t.Skip("loads two large apps")
	}
	s := open(t, load(t, dextab.Options{}, testenv.SettingsAPK(t), testenv.APIDemosAPK(t)), dextab.SessionOptions{})
	wantText(t, s, "3", "org.apache.commons.lang3.StringUtils.getLevenshteinDistance", "kitten", "sitting")
	wantText(t, s, "null", "androidx.core.app.ComponentActivity.getExtraData", nil)
	wantText(t, s, "-1", "kotlin.text.UStringsKt.toUInt", "4294967295")
}
