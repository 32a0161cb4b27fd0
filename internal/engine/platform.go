package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/vm"
)

// isAndroid reports whether the platform for a class path is Android.
func (j *job) isAndroid(path *container.ClassPath) bool {
	if j.Settings.Platform != "" {
		return j.Settings.Platform == protocol.PlatformAndroid
	}
	return path.Android || j.makesCalls && (j.compiled != nil || slices.ContainsFunc(path.Dex, hasDexCode))
}

// hasDexCode reports whether a file has a class that did not come as a class file.
func hasDexCode(file *dex.File) bool {
	for i := range file.NumClassDefs() {
		if !file.ClassDef(i).IsFromClassFile() {
			return true
		}
	}
	return false
}

func (j *job) attachFramework(isAndroid bool) func(*interp.Interpreter) {
	return func(in *interp.Interpreter) {
		android.Attach(in, isAndroid)
		j.attachScreen(in)
	}
}

// warnOfHiddenClasses tells a user who brings a class that the framework has. An app's own copy loses in silence,
// as it does on a device.
func (j *job) warnOfHiddenClasses(machine *vm.VM, path *container.ClassPath) error {
	if !j.isAndroid(path) {
		return nil
	}
	var hidden []string
	for _, file := range path.Dex {
		if path.Android && strings.Contains(file.Name, "!") {
			continue
		}
		err := machine.Fetching(func() error {
			more, err := android.Hidden(machine.Interpreter(), file)
			hidden = append(hidden, more...)
			return err
		})
		if err != nil {
			return err
		}
	}
	if len(hidden) == 0 {
		return nil
	}
	own := dex.PrettyType(dex.ToUTF8(hidden[0]))
	if len(hidden) > 1 {
		own += fmt.Sprintf(" and %d more", len(hidden)-1)
	}
	const advice = "replace its methods instead, or choose the platform jvm, where yours come first"
	return j.warn(fmt.Sprintf("Android's framework comes before your own %s; %s", own, advice))
}
