package vm

import (
	"cmp"
	"errors"
	"slices"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/runtime/compiler/profile"
	"github.com/dextab/dextab/runtime/core/archive"
	"github.com/dextab/dextab/runtime/core/mirror"
)

// Filter says how much of an application is compiled ahead of time. The names are dex2oat's.
type Filter string

// The filters.
const (
	FilterVerify       Filter = "verify"        // nothing: its classes are only linked and verified
	FilterSpeedProfile Filter = "speed-profile" // the hot methods of a profile, the library's included
	FilterSpeed        Filter = "speed"         // those, and every method of its own
)

// Counts says how many methods were compiled, and how many of those that were wanted could not be.
type Counts struct {
	Compiled int `json:"compiled"`
	Skipped  int `json:"skipped"`
}

// Precompile is dex2oat. It links and verifies an application without running any of it, compiles
// it with the configured backend, and returns the heap and the code as an app image. The profile may be nil.
//
// Since the image holds the whole permanent space, its code needs no relocation. It is
// good for the same files, library, build of dextab and kind of backend, as Config.AppImage.
func Precompile(
	config Config, files []*dex.File, p *profile.Profile, filter Filter,
) (image []byte, counts Counts, err error) {
	config.Tier = TierAuto
	config.noBootCode = true
	vm, err := New(config)
	if err != nil {
		return nil, counts, err
	}
	defer vm.Close()
	if vm.compiler == nil || vm.index.ImageName() == "" {
		return nil, counts, errors.New("compiling ahead of time needs a backend and a boot image")
	}
	err = guard(func() error {
		vm.setClassPath(files)
		if counts, err = vm.compileAhead(files, p, filter); err != nil {
			return err
		}
		var tables archive.Writer
		vm.linker.SaveApplication(&tables)
		if err := vm.compiler.Save(&tables); err != nil {
			return err
		}
		var out archive.Writer
		out.Bytes(vm.heap.Save(vm.in))
		out.Bytes(tables.Data)
		image = out.Data
		return nil
	})
	return image, counts, cmp.Or(vm.compilerFault(), err)
}

func (vm *VM) compileAhead(files []*dex.File, p *profile.Profile, filter Filter) (counts Counts, err error) {
	var wanted []*mirror.Method
	if p != nil {
		if wanted, err = vm.applyProfile(p, files); err != nil {
			return counts, err
		}
	}
	if filter != FilterSpeedProfile {
		classes, err := vm.applicationClasses(files)
		if err != nil || filter == FilterVerify {
			return counts, err
		}
		own := slices.Collect(methodsOf(classes))
		wanted = append(wanted, own...)
		counts.Skipped = countMethods(files) - len(own)
	}
	done := map[*mirror.Method]bool{}
	for _, m := range wanted {
		switch {
		case done[m]:
		case vm.compiler.CompileAhead(m):
			counts.Compiled++
		default:
			counts.Skipped++
		}
		done[m] = true
	}
	return counts, nil
}

// countMethods counts those that have code.
func countMethods(files []*dex.File) (n int) {
	for _, file := range files {
		for def := range file.NumClassDefs() {
			for _, method := range file.ClassData(file.ClassDef(def).ClassDataOff).Methods() {
				if method.CodeOff != 0 {
					n++
				}
			}
		}
	}
	return n
}

// setClassPath gives the application's loader its files.
func (vm *VM) setClassPath(files []*dex.File) {
	for _, file := range files {
		vm.linker.AddToPath(vm.linker.AppLoader(), file)
	}
}

// prepare makes an application ready to run: from the app image if there is one, and otherwise by its profile.
func (vm *VM) prepare(program *Program) error {
	if vm.appTables != nil {
		tables := archive.Reader{Data: vm.appTables}
		vm.linker.RestoreApplication(&tables, program.Dex)
		return vm.compiler.Restore(&tables)
	}
	vm.setClassPath(program.Dex)
	if program.Profile == nil || vm.compiler == nil {
		return nil
	}
	_, err := vm.compileAhead(program.Dex, program.Profile, FilterSpeedProfile)
	vm.compiler.Install()
	return err
}
