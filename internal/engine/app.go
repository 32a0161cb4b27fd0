//go:build !plain

package engine

// An Android app among a request's files is found here, and installed in its VM.

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/android/install"
	androidnatives "github.com/dextab/dextab/android/natives"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// openApp returns the app of a class path, or nil if it is none.
func (j *job) openApp(loaded *container.ClassPath) (*res.App, error) {
	if !loaded.Android || !j.isAndroid(loaded) {
		return nil, nil
	}
	inputs := j.inputs()
	if j.source != nil {
		apk, err := j.packSourceApp(loaded)
		if err != nil {
			return nil, err
		}
		inputs = []container.Input{{Name: j.source.Name(), Data: apk}}
	}
	app, err := res.Open(append(inputs, apksInFolders(inputs, loaded)...)...)
	if errors.Is(err, res.ErrNoApp) {
		return nil, nil
	}
	return app, err
}

// apksInFolders returns the APKs that lie in the folders among some inputs, as a base and its splits do.
func apksInFolders(inputs []container.Input, loaded *container.ClassPath) (apks []container.Input) {
	for _, r := range loaded.Resources {
		isOrigin := func(in container.Input) bool { return in.Folder != nil && in.Name == r.Origin }
		if !strings.EqualFold(path.Ext(r.Name), ".apk") || !slices.ContainsFunc(inputs, isOrigin) {
			continue
		}
		if data, err := r.Read(); err == nil { // Loading has read it already.
			apks = append(apks, container.Input{Name: path.Join(r.Origin, r.Name), Data: data})
		}
	}
	return apks
}

// packSourceApp returns the APK of an app that has come as a folder.
func (j *job) packSourceApp(loaded *container.ClassPath) ([]byte, error) {
	if j.source.compiled == nil {
		if err := j.compileResources(); err != nil {
			return nil, err
		}
	}
	resources, err := container.Entries(j.source.Name(), j.source.compiled.APK)
	if err != nil {
		return nil, err
	}
	return container.ZipDex(distinctFiles(loaded.Dex), resources)
}

// installation is the outcome of openApp.
type installation struct {
	app        *res.App
	unreadable error
}

func (j *job) installed(loaded *container.ClassPath) *installation {
	if j.installation == nil {
		app, err := j.openApp(loaded)
		j.installation = &installation{app, err}
	}
	return j.installation
}

// installApp adds to the configuration of a VM the app that its class path holds, if any.
func (j *job) installApp(config *vm.Config, loaded *container.ClassPath) error {
	if j.Settings.Screen != "" {
		config.Properties[android.ScreenProperty] = j.Settings.Screen
	}
	found := j.installed(loaded)
	attachFramework := config.Attach
	config.Attach = func(in *interp.Interpreter) {
		attachFramework(in)
		if found.unreadable != nil {
			androidnatives.InstallUnreadableApp(in, found.unreadable)
		} else if found.app != nil {
			androidnatives.InstallApp(in, found.app, loaded.Dex)
		}
	}
	if found.app == nil {
		return nil
	}
	apks, err := install.Files(found.app)
	config.Files.Folders = append(config.Files.Folders, install.DataFolder)
	config.Files.Provided = append(config.Files.Provided, apks...)
	if j.Settings.Properties[classPathProperty] == "" {
		// The app's class loader finds its files in the installed APKs, and must not find each twice.
		isCopy := func(entry string) bool { return strings.EqualFold(path.Ext(entry), ".apk") }
		others := slices.DeleteFunc(strings.Split(config.Properties[classPathProperty], ":"), isCopy)
		config.Properties[classPathProperty] = strings.Join(append(install.Paths(found.app), others...), ":")
	}
	return err
}

// chooseProgram returns the class with which a run starts. That of an app is the framework's, unless another is
// asked for or lies beside the app.
func (j *job) chooseProgram(loaded *container.ClassPath, asked string) (string, error) {
	if asked != "" || loaded.MainClass != "" {
		return chooseMain(loaded, asked)
	}
	found := j.installed(loaded)
	if found.app != nil && install.HasComponents(found.app) {
		return install.MainClass, nil
	}
	main, err := chooseMain(loaded, "")
	if err != nil && found.unreadable != nil {
		return "", found.unreadable
	}
	return main, err
}

// targetSDK returns the level of Android that the code expects. Code with no readable manifest expects dextab's own.
func (j *job) targetSDK(loaded *container.ClassPath) int {
	if app := j.installed(loaded).app; app != nil {
		return app.Manifest.TargetSDK
	}
	return res.SDK
}
