package engine

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"strconv"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/natives"
	"github.com/dextab/dextab/runtime/vm"
)

var tiers = map[protocol.Tier]vm.Tier{
	"":                  vm.TierAuto,
	protocol.TierAuto:   vm.TierAuto,
	protocol.TierInterp: vm.TierInterp,
	protocol.TierJIT:    vm.TierJIT,
}

const classPathProperty = "java.class.path"

// stressProperty turns on a mode for testing the runtime: to collect at every allocation, or to
// deoptimise at every site.
const stressProperty = "dextab.stress"

var stressedCollections = map[string]uint64{"gc": 1 << 14, "gc-always": math.MaxUint64}

// CheckSettings reports the first setting that no VM could have.
func CheckSettings(s protocol.Settings) error {
	if _, ok := tiers[s.Tier]; !ok {
		return fmt.Errorf("there is no tier %q: use auto, interp or jit", s.Tier)
	}
	if s.Platform != "" && s.Platform != protocol.PlatformJVM && s.Platform != protocol.PlatformAndroid {
		return fmt.Errorf("there is no platform %q: use jvm or android", s.Platform)
	}
	if s.HeapLimit < 0 || s.Fuel < 0 || s.OutputLimit < 0 {
		return errors.New("a limit cannot be negative")
	}
	if s.Screen != "" {
		return android.CheckScreen(s.Screen)
	}
	return nil
}

// newVM returns a VM that shows a class path's files to its program.
func (j *job) newVM(path *container.ClassPath) (*vm.VM, error) {
	s := j.Settings
	if err := CheckSettings(s); err != nil {
		return nil, err
	}
	settings, err := launcherSettings(s)
	if err != nil {
		return nil, err
	}
	working, err := j.workingFiles()
	if err != nil {
		return nil, err
	}
	provided, classPath := j.ownFiles(path)
	properties := map[string]string{classPathProperty: classPath}
	settings.IsAndroid = j.isAndroid(path)
	if settings.IsAndroid {
		maps.Copy(properties, android.Properties)
		properties[android.TargetSDKProperty] = strconv.Itoa(j.targetSDK(path))
	}
	maps.Copy(properties, s.Properties)
	files := natives.Files{Mounts: j.mounts(), Provided: provided, Working: working}
	if settings.IsAndroid {
		if err := j.addKeptData(&files); err != nil {
			return nil, err
		}
	}
	config := vm.Config{
		Host:        j.host,
		Backend:     j.Backend,
		Tier:        tiers[s.Tier],
		HeapLimit:   uint64(s.HeapLimit),
		Fuel:        uint64(s.Fuel),
		OutputLimit: uint64(s.OutputLimit),
		Seed:        s.Seed,
		Properties:  properties,
		Javac:       j.Operation.Javac != nil,
		Files:       files,
		Settings:    settings,
		Attach:      j.attachFramework(settings.IsAndroid),
		AppImage:    j.image,
		StressGC:    stressedCollections[s.Properties[stressProperty]],
		StressDeopt: s.Properties[stressProperty] == "deopt",

		StrictCompiler: j.Debug,
	}
	if err := j.installApp(&config, path); err != nil {
		return nil, err
	}
	return vm.New(config)
}
