package natives

import (
	"errors"
	"fmt"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// tablesClass declares the natives of the files resources*.go, and says what each takes and returns.
const tablesClass = "android/internal/res/Tables"

const (
	platformCookie = 1
	// Java holds no handles, so what it has worked with is only a cache. These bound that.
	keptViews  = 8
	keptThemes = 512
	// themeCost is how many bytes' worth of work it is to apply a style.
	themeCost = 16 << 10
)

// resourceState is the archives of a VM. An archive's cookie is its index plus platformCookie.
type resourceState struct {
	archives []*res.Archive // the first is the platform, and nil until it is needed
	app      []int32        // the cookies of the app's archives
	added    int            // the bytes of the archives that Java has added
	views    map[string]*view
}

func resourcesOf(in *interp.Interpreter) *resourceState {
	s := interp.StateOf[resourceState](in)
	if s.views == nil {
		s.archives = []*res.Archive{nil}
		s.views = map[string]*view{}
	}
	return s
}

// InstallResources makes an app's resources and assets those of AssetManager.ofApp.
func InstallResources(in *interp.Interpreter, app *res.App) {
	s := resourcesOf(in)
	s.app = nil
	for _, a := range app.Archives {
		s.app = append(s.app, s.add(a))
	}
}

func (s *resourceState) add(a *res.Archive) (cookie int32) {
	s.archives = append(s.archives, a)
	return int32(len(s.archives)-1) + platformCookie
}

func archiveOf(c *interp.Call, cookie int32) (*res.Archive, error) {
	s := resourcesOf(c.Interpreter)
	index := int(cookie) - platformCookie
	if index < 0 || index >= len(s.archives) {
		return nil, request.Throwf("java.lang.IllegalArgumentException", "no APK has the cookie %d", cookie)
	}
	if s.archives[index] != nil {
		return s.archives[index], nil
	}
	data, err := android.ReadResource(c.Interpreter, android.PlatformResources)
	if err != nil {
		return nil, err
	}
	s.archives[index], err = res.OpenArchive("android", data)
	return s.archives[index], err
}

// view is some archives as a device sees them.
type view struct {
	*resolve.Resources
	cookies []int32 // of each source of the Set
	themes  map[string]resolve.Theme
}

// onView adapts a native whose first argument is a view. An error of a table becomes a NotFoundException.
func onView(native func(c *interp.Call, v *view) (mirror.Value, error)) interp.Native {
	return func(c *interp.Call) (mirror.Value, error) {
		v, err := viewOf(c)
		if err != nil {
			return 0, err
		}
		return native(c, v)
	}
}

func viewOf(c *interp.Call) (*view, error) {
	s := resourcesOf(c.Interpreter)
	words := intsAt(c, 0)
	if v := s.views[keyOf(words)]; v != nil {
		return v, nil
	}
	device, cookies, err := unpackView(words)
	if err != nil {
		return nil, request.Throwf("java.lang.IllegalArgumentException", "%v", err)
	}
	var tables []*table.Table
	for _, cookie := range cookies {
		a, err := archiveOf(c, cookie)
		if err != nil {
			return nil, err
		}
		t, err := a.Table()
		if err != nil {
			return nil, notFound(err)
		}
		tables = append(tables, t)
	}
	if len(s.views) == keptViews {
		clear(s.views)
	}
	v := &view{resolve.NewSet(tables...).On(device), cookies, map[string]resolve.Theme{}}
	s.views[keyOf(words)] = v
	c.Charge(themeCost)
	return v, nil
}

// unpackView reads what Device.view packs.
func unpackView(words []int32) (device config.Config, cookies []int32, err error) {
	const count = int(config.NumAxes)
	if len(words) <= count || words[count] < 0 || int(words[count]) >= len(words)-count {
		return device, nil, errors.New("the view is malformed")
	}
	for axis := range device.Axes {
		device.Axes[axis] = uint16(words[axis])
	}
	rest := words[count+1:]
	cookies = append(cookies, rest[:words[count]]...)
	device.Locale, _ = config.ParseLocale(string(rest[len(cookies):]))
	return device, cookies, nil
}

// theme applies some styles, each of which is an ID and whether it is forced.
func (v *view) theme(c *interp.Call, styles []int32) (resolve.Theme, error) {
	if theme, known := v.themes[keyOf(styles)]; known {
		return theme, nil
	}
	theme := v.NewTheme()
	rest := styles
	if before := len(styles) - 2; before > 0 { // Most themes are an earlier one with one more style.
		if earlier, known := v.themes[keyOf(styles[:before])]; known {
			theme = earlier
			rest = styles[before:]
		}
	}
	for ; len(rest) >= 2; rest = rest[2:] {
		var err error
		if theme, err = theme.Apply(value.ID(rest[0]), rest[1] != 0); err != nil {
			return theme, notFound(err)
		}
		c.Charge(themeCost)
	}
	if len(v.themes) == keptThemes {
		clear(v.themes)
	}
	v.themes[keyOf(styles)] = theme
	return theme, nil
}

func notFound(cause error) error {
	return &request.Throw{Class: "android.content.res.Resources$NotFoundException", Message: fmt.Sprint(cause)}
}
