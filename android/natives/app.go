package natives

import (
	"github.com/dextab/dextab/android/install"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/core/mirror"
	"github.com/dextab/dextab/runtime/core/request"
)

// appState is the app of a VM. It is empty if the files hold none.
type appState struct {
	app *res.App
	// unreadable says why the files are an app that cannot be started.
	unreadable error
}

// InstallApp gives a VM its app, whose code is in some files.
func InstallApp(in *interp.Interpreter, app *res.App, files []*dex.File) {
	*interp.StateOf[appState](in) = appState{app: app}
	if install.HasCodeToStart(app) {
		interp.StateOf[natives.App](in).NeedsStartUp = install.NewNeeds(app.Manifest, files).StartUp
	}
	InstallResources(in, app)
}

// InstallUnreadableApp lets a VM run an app's code, and report an error only when that asks for a context.
func InstallUnreadableApp(in *interp.Interpreter, cause error) {
	*interp.StateOf[appState](in) = appState{unreadable: cause}
}

func init() {
	natives.Register("android/internal/app/AppPackage", natives.Methods{
		"describeInstalled": describeInstalled,
		"describe":          describeArchive,
	})
}

func describeInstalled(c *interp.Call) (mirror.Value, error) {
	s := interp.StateOf[appState](c.Interpreter)
	if s.unreadable != nil {
		return 0, request.Throwf("java.lang.IllegalStateException", "the app cannot be installed: %v", s.unreadable)
	}
	describe := install.DescribeNone
	if s.app != nil {
		describe = func() ([]byte, error) { return install.Describe(s.app, install.Paths(s.app)) }
	}
	description, err := describe()
	c.Charge(len(description))
	return mirror.Ref(c.Linker.NewStringUTF8(string(description))), err
}

// describeArchive takes the path and the bytes of an APK. It returns null if they are none.
func describeArchive(c *interp.Call) (mirror.Value, error) {
	if c.Ref(1) == nil {
		return 0, interp.ErrNullPointer
	}
	path := textAt(c, 0)
	data := mirror.Elements[byte](c.Array(1))
	c.Charge(len(data))
	app, unreadable := res.Open(container.Input{Name: path, Data: data})
	if unreadable != nil {
		return mirror.Ref(nil), nil //nolint:nilerr // That is the API's answer.
	}
	description, err := install.Describe(app, []string{path})
	return mirror.Ref(c.Linker.NewStringUTF8(string(description))), err
}
