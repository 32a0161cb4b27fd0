package res

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

func TestPlatform(t *testing.T) {
	platform := testenv.Must(Build())
	table := testenv.Must(testenv.Must(res.OpenArchive("android", platform.APK)).Table())
	r := resolve.NewSet(table).On(config.Config{})
	id := func(name string) value.ID { return r.Find(resolve.ParseName(name, resolve.Name{Package: "android"})) }

	for name, want := range map[string]value.ID{
		"attr/layout_width": 0x010100f4, "attr/colorAccent": 0x01010435, "attr/capability": 0x01010687,
		"id/content": 0x01020002, "style/Theme.Material.Light": 0x01030237, "color/white": 0x0106000b,
		"layout/simple_list_item_1": 0x01090003, "interpolator/fast_out_slow_in": 0x010c000d,
	} {
		if got := id(name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	publicR := platform.Java["android/R.java"]
	if !bytes.Contains(publicR, []byte(" Theme_Material = 0x01030224;")) || bytes.Contains(publicR, []byte("Palette")) {
		t.Error("android.R must have the public resources, and no others")
	}

	// Each theme, text appearance, colour, size and string is written, and refers to nothing that its theme lacks.
	material := testenv.Must(r.NewTheme().Apply(id("style/Theme.Material"), true))
	for _, typ := range table.Packages[0].Types {
		for index := range uint16(typ.Len()) {
			name := typ.EntryName(index)
			resource := value.NewID(value.PlatformPackage, typ.ID, index)
			switch {
			case name == "":
			case slices.Contains([]string{"color", "dimen", "string", "integer", "array"}, typ.Name):
				if testenv.Must(r.Resolve(resource)).Type == value.Unwritten {
					t.Errorf("%s/%s is not written", typ.Name, name)
				}
			case strings.HasPrefix(name, "Theme."):
				checkStyle(t, r, testenv.Must(r.NewTheme().Apply(resource, true)), resource)
			case strings.HasPrefix(name, "ThemeOverlay"), strings.HasPrefix(name, "TextAppearance"):
				checkStyle(t, r, material, resource)
			}
		}
	}
}

func checkStyle(t *testing.T, r *resolve.Resources, theme resolve.Theme, style value.ID) {
	bag := testenv.Must(r.Bag(style))
	for _, m := range bag.Members {
		if testenv.Must(theme.Follow(bag.Found(m))).Type == value.Attribute {
			name, _ := r.Name(style)
			attribute, _ := r.Name(m.Key)
			t.Errorf("in %s, %s has no value", name, attribute)
		}
	}
}
