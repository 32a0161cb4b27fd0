package natives

import (
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Settings are what a launcher chooses for a run, besides its system properties.
type Settings struct {
	// IsAndroid says that the platform is Android, and not a JVM.
	IsAndroid bool
	// Assertions are java's flags in their short form, in order: "-ea", "-da:p.C", "-ea:p...".
	Assertions []string
	// EnablePreview is java's --enable-preview.
	EnablePreview bool
	// TimeZone names the default zone, as "Asia/Tokyo" does.
	TimeZone string
	// TimeZoneOffset, in seconds east of UTC, is used if there is no name, or the library knows no such zone.
	TimeZoneOffset int
}

func init() {
	Register("jdk/internal/dextab/Settings", Methods{
		"assertionFlags": func(c *interp.Call) (mirror.Value, error) {
			return NameArray(c, settingsOf(c).Assertions), nil
		},
		"timeZone": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Ref(c.Linker.NewStringUTF8(settingsOf(c).TimeZone)), nil
		},
		"timeZoneOffset": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Int(int32(settingsOf(c).TimeZoneOffset)), nil
		},
	})
	Register("jdk/internal/misc/PreviewFeatures", Methods{
		"isEnabled": func(c *interp.Call) (mirror.Value, error) {
			return mirror.Bool(settingsOf(c).EnablePreview), nil
		},
	})
}

func settingsOf(c *interp.Call) *Settings { return interp.StateOf[Settings](c.Interpreter) }
