package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func TestQualifiersSurviveTheBinaryForm(t *testing.T) {
	for _, qualifiers := range []string{
		"", "fr-rCA", "fil", "b+sr+Latn", "b+es+419", "b+de+DE+1996", "b+ar+u+nu+latn", "car", "mnc00", "420dpi",
		"anydpi",
		"mcc310-mnc4-en-rUS-feminine-ldrtl-sw600dp-w720dp-h480dp-large-long-round-widecg-highdr-land-watch-night",
		"xxhdpi-finger-keyssoft-navhidden-12key-wheel-480x320-v26",
	} {
		c := testenv.Must(Parse(qualifiers))
		if got := Decode(c.Encode()).String(); got != qualifiers {
			t.Errorf("%q came back as %q", qualifiers, got)
		}
	}
	for _, qualifiers := range []string{"large-small", "rUS-en", "english", "en-", "v0", "b+en+"} {
		if c, err := Parse(qualifiers); err == nil {
			t.Errorf("%q is %q", qualifiers, c)
		}
	}
}

func TestChoice(t *testing.T) {
	// The variant that must win comes first. "any" is the default one.
	for _, c := range []struct{ device, variants string }{
		{"en-rGB-port-hdpi-notouch-12key", "en-port any en fr-rCA en-notouch-12key port-ldpi port-notouch-12key"},
		{"mcc310-fr", "mcc310 fr mcc311"},
		{"xhdpi", "xhdpi any hdpi xxhdpi"},
		{"xhdpi", "xxhdpi hdpi xxxhdpi"},
		{"xxxhdpi", "xhdpi any hdpi"},
		{"xhdpi-v34", "anydpi-v26 xhdpi"},
		{"xhdpi-v25", "xhdpi anydpi-v26"},
		{"night-xhdpi-v34", "night xhdpi v31 notnight"},
		{"sw700dp-w700dp-h900dp", "sw600dp sw320dp sw720dp w700dp"},
		{"w700dp-h900dp", "w400dp-h800dp w700dp any"},
		{"normal", "any small large"},
		{"small", "small any"},
		{"keyssoft", "keysexposed any keyshidden"},
		{"keyssoft", "keyssoft keysexposed"},
		{"v34", "v31 any v21 v35"},
		{"fr-rCH", "fr fr-rFR any"},
		{"fr-rCH", "fr-rFR any de fr-rBE"},
		{"en-rUS", "any en-rGB en-rXA"},
		{"en-rUS", "en any en-rGB"},
		{"en-rNZ", "en-rGB any en-rUS"},
		{"en-rNZ", "b+en+001 en en-rGB"},
		{"es-rAR", "b+es+419 es es-rES"},
		{"es-rAR", "es-rUS es any"},
		{"pt-rAO", "pt-rPT pt pt-rBR"},
		{"zh-rHK", "zh-rTW zh zh-rCN any"},
		{"b+zh+Hans+HK", "zh-rCN zh-rHK any"},
		{"b+sr+Latn+RS", "any sr"},
		{"b+sr+Latn+RS", "b+sr+Latn sr any"},
		{"he", "iw any"},
		{"fil", "tl any"},
	} {
		device := testenv.Must(Parse(c.device))
		var suitable []Config
		for _, name := range slices.Backward(strings.Fields(c.variants)) {
			variant := Config{}
			if name != "any" {
				variant = testenv.Must(Parse(name))
			}
			if variant.Suits(&device) {
				suitable = append(suitable, variant)
			}
		}
		best := slices.MaxFunc(suitable, func(a, b Config) int { return a.Compare(&b, &device) })
		if want := strings.Fields(c.variants)[0]; best.String() != want && (want != "any" || best != Config{}) {
			t.Errorf("on %s, %q won among %s", c.device, best, c.variants)
		}
	}
}

func TestTheFirstTranslatedLocaleIsChosen(t *testing.T) {
	preferred := []Locale{{Language: "eu"}, {Language: "es", Region: "MX"}, {Language: "en"}}
	if got := ChooseLocale(preferred, []Locale{{}, {Language: "es"}}); got != 1 {
		t.Errorf("with Spanish, got %d", got)
	}
	if got := ChooseLocale(preferred, []Locale{{}}); got != 2 {
		t.Errorf("without translations, got %d", got)
	}
}
