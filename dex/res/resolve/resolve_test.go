package resolve_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex/res/internal/restest"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

func TestReferencesAreFollowedOnTheDevice(t *testing.T) {
	app := restest.Build(t, restest.Files{
		"res/values/v.xml": `<string name="alias">@string/hi</string><string name="hi">hello</string>
			<string name="loop">@string/pool</string><string name="pool">@string/loop</string>`,
		"res/values-fr/v.xml": `<string name="hi">salut</string><string name="only">seul</string>`,
	})
	got := app.Item("string/alias", "fr-rCA").String() + app.Item("string/alias", "de").String()
	if got != "saluthello" {
		t.Error(got)
	}
	found := testenv.Must(app.On("").Resolve(app.ID("string/alias")))
	if found.Changes != 4 || found.ID != app.ID("string/hi") {
		t.Errorf("got %+v", found)
	}
	if _, err := app.On("de").Value(app.ID("string/only")); !errors.Is(err, resolve.ErrNotFound) {
		t.Error(err)
	}
	if got := app.Item("string/loop", ""); got.Type != value.Reference {
		t.Errorf("a circle gives %v", got)
	}
}

func TestPlurals(t *testing.T) {
	var forms string
	for _, form := range strings.Fields("zero one two few many other") {
		forms += fmt.Sprintf(`<item quantity="%s">%[1]s</item>`, form)
	}
	app := restest.Build(t, restest.Files{"res/values/v.xml": `<plurals name="all">` + forms + `</plurals>
		<plurals name="plain"><item quantity="other">other</item></plurals>`})
	for _, c := range []struct{ plural, locale, want string }{
		{"all", "en", "other one other other other other one"},
		{"all", "fr-rCA", "one one other other other other one"},
		{"all", "ru", "many one few many many one one"},
		{"all", "ar", "zero one two few many many one"},
		{"all", "ja", "other other other other other other other"},
		{"plain", "ru", "other other other other other other other"},
	} {
		r := app.On(c.locale)
		var got []string
		for _, quantity := range []int{0, 1, 2, 5, 11, 21, -1} {
			got = append(got, testenv.Must(r.Item(testenv.Must(r.Plural(app.ID("plurals/"+c.plural),
				quantity)))).String())
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("in %s, got %s", c.locale, got)
		}
	}
}

const styles = `
	<attr name="a"/><attr name="b"/><attr name="c"/><attr name="d"/><attr name="e"/><attr name="widget"/>
	<style name="Theme"><item name="a">theme</item><item name="b">theme</item><item name="c">theme</item>
		<item name="d">theme</item><item name="e">?d</item></style>
	<style name="Theme.Styled"><item name="widget">@style/ByAttribute</item></style>
	<style name="ByAttribute"><item name="a">attr</item><item name="b">attr</item><item name="c">attr</item></style>
	<style name="ByResource"><item name="c">res</item><item name="d">res</item></style>
	<style name="Base"><item name="a">base</item><item name="b">base</item></style>
	<style name="Own" parent="Base"><item name="a">own</item></style>
	<style name="Hiding"><item name="a">@null</item><item name="b">@empty</item><item name="c">?widget</item></style>
	<style name="Circle" parent="Round"><item name="a">circle</item></style>
	<style name="Round" parent="Circle"><item name="b">round</item></style>
	<style name="Lacking" parent="android:Absent"/>`

func TestStyledAttributes(t *testing.T) {
	app := restest.Build(t, restest.Files{"res/values/v.xml": styles})
	r := app.On("")
	style := func(name string) value.Value {
		return value.Value{Type: value.Reference, Data: uint32(app.ID("style/" + name))}
	}
	apply := func(theme resolve.Theme, name string, force bool) resolve.Theme {
		return testenv.Must(theme.Apply(app.ID("style/"+name), force))
	}
	plain := apply(r.NewTheme(), "Theme", true)
	defaults := resolve.Request{DefaultAttribute: app.ID("attr/widget"), DefaultStyle: app.ID("style/ByResource")}
	all := defaults
	all.Style = style("Own")
	all.Element = []resolve.Member{{Key: app.ID("attr/a"), Value: value.Value{Type: value.Decimal, Data: 7}}}
	for _, c := range []struct {
		theme   resolve.Theme
		request resolve.Request
		want    string
	}{
		{apply(plain, "Theme.Styled", true), all, "7,base,attr,theme,theme"},
		{plain, defaults, "theme,theme,res,res,theme"},
		{plain, resolve.Request{Style: style("Own")}, "own,base,theme,theme,theme"},
		{plain, resolve.Request{Style: style("Hiding")}, ",,?" + app.ID("attr/widget").String() + ",theme,theme"},
		{plain, resolve.Request{Style: style("Circle")}, "circle,round,theme,theme,theme"},
		{apply(plain, "ByResource", true), resolve.Request{}, "theme,theme,res,res,res"},
		{apply(apply(r.NewTheme(), "Own", true), "ByAttribute", false), resolve.Request{}, "own,base,attr,,"},
	} {
		var attributes []value.ID
		for _, name := range "abcde" {
			attributes = append(attributes, app.ID("attr/"+string(name)))
		}
		var got []string
		for _, found := range testenv.Must(c.theme.Styled(c.request, attributes)) {
			got = append(got, testenv.Must(r.Item(found)).String())
		}
		if strings.Join(got, ",") != c.want {
			t.Errorf("got %q, want %s", got, c.want)
		}
	}
	_, err := plain.Apply(app.ID("style/Lacking"), true)
	if err == nil || err.Error() != "@android:style/Absent is a resource of Android that dextab does not have" {
		t.Error(err)
	}
}
