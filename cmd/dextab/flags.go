package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// runFlags are the flags of every command that runs Java.
type runFlags struct {
	engine, tier   string
	platform       string
	screen         string
	heap, output   size
	timeout        time.Duration
	fuel, seed     int64
	stats, asJSON  bool
	properties     []string
	assertions     []string
	preview        bool
	mounts         []string
	data           string
	profilePath    string
	replace, trace []string
	dexFolder      string
	// profile is what that file holds, while withRuntime does its work.
	profile *dextab.Profile
}

func (f *runFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	choice := func(value *string, name, usage string, choices ...string) {
		flags.StringVar(value, name, choices[0], usage)
		offerWords(cmd, name, choices)
	}
	choice(&f.engine, "engine", "`native|wasm`: wasm is the browser's runtime, hosted by wazero", "native", "wasm")
	f.engine = string(dextab.DefaultEngine())
	flags.Lookup("engine").DefValue = f.engine
	choice(&f.tier, "tier", "`auto|interp|jit`: compile what is hot, nothing, or every application method",
		"auto", "interp", "jit")
	flags.StringVar(&f.platform, "platform", "",
		"`jvm|android`: by default android for an app, and for calls unless all FILEs are jars or class files")
	offerWords(cmd, "platform", []string{"jvm", "android"})
	flags.StringVar(&f.screen, "screen", "", "an app's screen in dp, and its density; by default `411x823@2`")
	flags.Var(&f.heap, "heap", "the most that the Java heap may hold, such as 512m")
	flags.DurationVar(&f.timeout, "timeout", 0, "end the program after this long, such as 10s")
	flags.Int64Var(&f.fuel, "fuel", 0, "end the program after `N` method calls and loop turns")
	flags.StringArrayVar(&f.mounts, "mount", nil,
		"show the program a folder or file, as `HOST[:GUEST][:ro]`; it reaches no other")
	flags.StringVar(&f.data, "data", "", "keep an app's files, preferences and databases in `DIR`")
	cobra.CheckErr(cmd.MarkFlagDirname("data"))
	flags.Var(&f.output, "max-output", "end the program once it has printed this much; by default 1g")
	flags.Int64Var(&f.seed, "seed", 0, "fix the thread schedule, the clock and entropy with the number `N`")
	flags.StringVar(&f.profilePath, "profile", "",
		"compile the hot methods that `FILE` lists, if it exists, and add this run's to it")
	flags.StringArrayVar(&f.replace, "replace", nil,
		"`METHOD=VALUE` gives a method that result; METHOD=Lp/C;->m runs a static method instead")
	flags.StringArrayVar(&f.trace, "trace", nil,
		"print the calls of the methods that match `PATTERN`, such as 'com.example.*', on stderr")
	flags.StringVar(&f.dexFolder, "save-dex", "", "save the dex files that the program loads as it runs in `DIR`")
	cobra.CheckErr(cmd.MarkFlagDirname("save-dex"))
	flags.BoolVar(&f.stats, "stats", false, "report compilations, deoptimisations and collections on stderr")
	flags.StringArrayVarP(&f.properties, "define", "D", nil, "set a system property, as -D`name=value`")
	flags.StringArrayVar(&f.assertions, assertionsFlag, nil,
		"one of java's `-ea|-da`, alone or with :CLASS or :PACKAGE...; they also work as flags themselves")
	registerPreview(cmd, &f.preview)
}

// registerPreview adds the flag that every command has which compiles Java source.
func registerPreview(cmd *cobra.Command, enabled *bool) {
	cmd.Flags().BoolVar(enabled, "enable-preview", false, "allow Java's preview features")
}

func (f *runFlags) options(cmd *cobra.Command) (dextab.Options, error) {
	o := dextab.Options{
		Engine:        dextab.Engine(f.engine),
		Tier:          dextab.Tier(f.tier),
		Platform:      dextab.Platform(f.platform),
		Screen:        f.screen,
		HeapLimit:     int64(f.heap),
		Fuel:          f.fuel,
		OutputLimit:   int64(f.output),
		Properties:    map[string]string{},
		Assertions:    f.assertions,
		EnablePreview: f.preview,
		Data:          f.data,
		Trace:         f.trace,
		Progress:      progressLine(cmd),
	}
	// To the API zero means no limit, which is not what someone who types it asks for.
	limits := map[string]int64{
		"heap": int64(f.heap), "timeout": int64(f.timeout), "fuel": f.fuel, "max-output": int64(f.output),
	}
	for name, value := range limits {
		if cmd.Flags().Changed(name) && value <= 0 {
			return o, fmt.Errorf("--%s must be more than zero", name)
		}
	}
	if cmd.Flags().Changed("data") && f.data == "" {
		return o, errors.New("--data needs the name of a folder")
	}
	if f.stats {
		o.OnStats = func(stats dextab.Stats) {
			if f.asJSON {
				_ = json.NewEncoder(cmd.ErrOrStderr()).Encode(stats) // There is nowhere else to report to.
			} else {
				cmd.PrintErrln(stats.Report)
			}
		}
	}
	if cmd.Flags().Changed("seed") {
		o.Seed = &f.seed
	}
	for _, property := range f.properties {
		name, value, _ := strings.Cut(property, "=")
		if name == "" {
			return o, fmt.Errorf("-D%s has no name", property)
		}
		o.Properties[name] = value
	}
	for _, text := range f.mounts {
		mount, err := parseMount(text)
		if err != nil {
			return o, err
		}
		o.Mounts = append(o.Mounts, mount)
	}
	return o, nil
}

func parseMount(text string) (dextab.Mount, error) {
	paths, readOnly := strings.CutSuffix(text, ":ro")
	if !readOnly {
		paths = strings.TrimSuffix(paths, ":rw")
	}
	volume := filepath.VolumeName(paths)
	host, guest, _ := strings.Cut(paths[len(volume):], ":")
	if host == "" || strings.Contains(guest, ":") {
		return dextab.Mount{}, fmt.Errorf("--mount %s: want HOST[:GUEST][:ro]", text)
	}
	return dextab.Mount{Host: volume + host, Guest: guest, ReadOnly: readOnly}, nil
}

// withRuntime loads files into a runtime and does work there, under the time limit. First-time
// builds do not count against that limit.
func (f *runFlags) withRuntime(
	cmd *cobra.Command, paths []string, work func(context.Context, *dextab.Runtime) error,
) error {
	options, err := f.options(cmd)
	if err != nil {
		return err
	}
	ctx := cmd.Context()
	var watch stopwatch
	show := options.Progress
	options.Progress = func(step string) {
		watch.hear(step)
		if show != nil {
			show(step)
		}
	}
	if f.dexFolder != "" {
		saver := &dexSaver{cmd: cmd, folder: f.dexFolder}
		options.OnDex = saver.save
		work = saver.noting(work)
	}
	runtime, err := dextab.New(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = runtime.Close() }() // The process is about to end.
	if err := runtime.Load(paths...); err != nil {
		return err
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		late := exitError{statusLimit, fmt.Errorf("the program ran out of time (%v)", f.timeout)}
		ctx, cancel = watch.start(ctx, f.timeout, late)
		defer cancel()
	}
	return f.withProfile(func() error { return work(ctx, runtime) })
}

// offerWords lets a shell complete the value of a flag.
func offerWords(cmd *cobra.Command, flag string, words []string) {
	complete := cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}
