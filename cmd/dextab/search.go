package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

func newSearchCommand() *cobra.Command {
	var text, uses string
	flags := runFlags{engine: string(dextab.Native), tier: string(dextab.Interp)}
	cmd := &cobra.Command{
		Use:   "search [--json] FILE... --string TEXT | --uses PATTERN",
		Short: "Find string constants, or the uses of a method or field",
		Long: `List the places that have a string constant, or that use a method or a field. No code is run.

A PATTERN is a member, as p.C.m or Lp/C;->m(I)V, or a class. A * in it stands for any text.`,
		Example: `  dextab search app.apk --string https://
  dextab search app.apk --uses a.b.decode
  dextab search --json app.apk --uses 'javax.crypto.*'`,
		DisableFlagsInUseLine: true,
		Args:                  wantFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if cmd.Flags().Changed("string") == (uses != "") {
				return usageError(cmd, errors.New("give either --string or --uses"))
			}
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				find := runtime.FindStrings
				if uses != "" {
					find = runtime.FindUses
				}
				matches, err := find(ctx, text+uses, cmd.ErrOrStderr())
				switch {
				case err != nil:
					return err
				case flags.asJSON:
					return printJSON(cmd, matches)
				case len(matches) == 0:
					cmd.PrintErrln("dextab: nothing was found")
				}
				_, err = io.WriteString(cmd.OutOrStdout(), describeMatches(matches, uses == ""))
				return err
			})
		},
	}
	cmd.Flags().StringVar(&text, "string", "", "find the constants that hold `TEXT`, in either case")
	cmd.Flags().StringVar(&uses, "uses", "", "find the calls, reads and writes of what matches `PATTERN`")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the result as JSON")
	registerPreview(cmd, &flags.preview)
	return cmd
}

func describeMatches(matches []dextab.Match, areStrings bool) string {
	var text strings.Builder
	for _, match := range matches {
		found := match.Text
		if areStrings {
			found = strconv.Quote(found)
		}
		text.WriteString(printable(describePlace(match.Place)+": "+match.Kind+" "+found) + "\n")
	}
	return text.String()
}

// splitMember returns the class and the name of a member in smali's form, as Java writes them.
func splitMember(member string) (class, name string) {
	descriptor, name, _ := strings.Cut(member, "->")
	if end := strings.IndexAny(name, "(:"); end >= 0 {
		name = name[:end]
	}
	class = strings.TrimSuffix(strings.TrimPrefix(descriptor, "L"), ";")
	return strings.ReplaceAll(class, "/", "."), name
}

// describePlace writes a place as a stack trace does. Without a line, its full name and dex pc tell it apart.
func describePlace(place dextab.Place) string {
	class, name := splitMember(place.In)
	switch {
	case place.Line != 0 && place.File != "":
		return fmt.Sprintf("%s.%s(%s:%d)", class, name, place.File, place.Line)
	case place.DexPC != 0:
		return fmt.Sprintf("%s at %#x", place.In, place.DexPC)
	}
	return place.In
}

// printable escapes what would let an app's text break a line, or steer the terminal.
func printable(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			fmt.Fprintf(&shown, `\u%04x`, r)
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
