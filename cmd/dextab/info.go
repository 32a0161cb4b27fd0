package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// maxListed is how many of one kind of thing that dextab lacks are named. The JSON has them all.
const maxListed = 12

func newInfoCommand() *cobra.Command {
	flags := runFlags{engine: string(dextab.Native), tier: string(dextab.Interp)}
	cmd := &cobra.Command{
		Use:   "info [--json] APP",
		Short: "Describe an app, and what dextab lacks for it",
		Long: `Print an app's package, version, SDK levels, permissions, components and signer, and what
it refers to that dextab does not have. No code is run.

An APP is an APK, one of its bundles, or a folder with AndroidManifest.xml.`,
		Example:               "  dextab info app.apk\n  dextab info --json app.apk",
		DisableFlagsInUseLine: true,
		Args:                  wantArgs(cobra.MinimumNArgs(1), "an app"),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				info, err := runtime.Info(ctx, cmd.ErrOrStderr())
				if err != nil {
					return err
				}
				if flags.asJSON {
					return printJSON(cmd, info)
				}
				_, err = io.WriteString(cmd.OutOrStdout(), describeApp(info))
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print all of it as JSON")
	registerPreview(cmd, &flags.preview)
	return cmd
}

// report is text with headings, and lines that are indented under them.
type report struct{ strings.Builder }

func (r *report) line(format string, args ...any) {
	r.WriteString(printable(fmt.Sprintf(format, args...)) + "\n")
}

func (r *report) field(name, value string) {
	if value != "" {
		r.line("%-12s %s", name, value)
	}
}

func (r *report) section(heading string, lines []string) {
	r.WriteString("\n" + heading + "\n")
	if len(lines) == 0 {
		lines = []string{"none"}
	}
	for _, line := range lines {
		r.line("  %s", line)
	}
}

func describeApp(info *dextab.AppInfo) string {
	var r report
	r.field("package", info.Package)
	r.field("label", info.Label)
	r.field("version", strings.TrimSpace(fmt.Sprintf("%s (code %d)", info.VersionName, info.VersionCode)))
	levels := fmt.Sprintf("min %d, target %d", info.MinSDK, info.TargetSDK)
	if info.CompileSDK != 0 {
		levels += fmt.Sprint(", compiled for ", info.CompileSDK)
	}
	r.field("SDK", levels)
	r.field("application", info.Application)
	if info.Debuggable {
		r.field("debuggable", "yes")
	}
	var signers, components []string
	for _, s := range info.Signers {
		heading := fmt.Sprintf("%s (scheme %d, until %s)", s.Subject, s.Scheme, cmp.Or(s.NotAfter, "unknown"))
		signers = append(signers, strings.TrimSpace(heading), "  SHA-256 "+s.SHA256)
	}
	for _, c := range info.Components {
		components = append(components, describeComponent(c)...)
	}
	r.section("signer", signers)
	r.section("permissions", info.Permissions)
	r.section("components", components)
	r.section("what dextab lacks for it", describeLacks(info.Lacks))
	return r.String()
}

func describeComponent(c dextab.Component) []string {
	var notes []string
	note := func(holds bool, text string) {
		if holds {
			notes = append(notes, text)
		}
	}
	note(c.Launcher, "launcher")
	note(c.Exported, "exported")
	note(!c.Enabled, "disabled")
	note(c.Permission != "", "needs "+c.Permission)
	lines := []string{c.Kind + " " + c.Name}
	if len(notes) > 0 {
		lines[0] += " (" + strings.Join(notes, ", ") + ")"
	}
	for _, authority := range c.Authorities {
		lines = append(lines, "  authority "+authority)
	}
	for _, filter := range c.Filters {
		parts := slices.Concat(filter.Actions, filter.Categories, filter.Data)
		lines = append(lines, "  filter "+strings.Join(parts, " "))
	}
	return lines
}

func describeLacks(lacks dextab.Lacks) (lines []string) {
	list := func(heading string, items []string) {
		if len(items) == 0 {
			return
		}
		lines = append(lines, heading)
		for _, item := range items[:min(len(items), maxListed)] {
			lines = append(lines, "  "+item)
		}
		if len(items) > maxListed {
			lines = append(lines, fmt.Sprintf("  and %d more, which --json lists", len(items)-maxListed))
		}
	}
	if lacks.OpenGL {
		lines = append(lines, "OpenGL")
	}
	if lacks.WebView {
		lines = append(lines, "WebView")
	}
	list("JNI libraries, which cannot be loaded:", lacks.Libraries)
	list("JNI methods, which fail unless you --replace them:", lacks.JNIMethods)
	var own []string
	inPackage := map[string]int{}
	for _, class := range lacks.Classes {
		inPackage[class.Name[:max(strings.LastIndexByte(class.Name, '.'), 0)]] += len(class.Members)
		if class.Own {
			own = append(own, class.Name+": "+summarise(class))
		}
	}
	packages := slices.SortedFunc(maps.Keys(inPackage), func(a, b string) int {
		return cmp.Or(inPackage[b]-inPackage[a], strings.Compare(a, b))
	})
	for i, name := range packages {
		packages[i] = fmt.Sprintf("%s: %d", name, inPackage[name])
	}
	list("absent from the framework, in classes that the app's own package names:", own)
	list("absent members that any of its code names, by package; it may never reach them:", packages)
	return lines
}

func summarise(class dextab.AbsentClass) string {
	if class.Whole {
		return "the whole class"
	}
	var names []string
	for _, member := range class.Members {
		_, name := splitMember(member)
		names = append(names, name)
	}
	const mostNames = 5
	names = slices.Compact(names)
	if len(names) > mostNames {
		names = append(names[:mostNames], "…")
	}
	return strings.Join(names, ", ")
}
