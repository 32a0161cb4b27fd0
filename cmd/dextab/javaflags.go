package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

// The long names of java's flags.
const (
	classPathFlag  = "class-path"
	assertionsFlag = "assertions"
)

// respellJavaFlags gives java's -cp, -ea and -da, which have one dash and several letters, the form
// of our other flags. As with java, whatever follows the class of a -cp belongs to the program.
func respellJavaFlags(root *cobra.Command, args []string) []string {
	cmd, _, err := root.Find(args)
	if err != nil {
		return args
	}
	flags := cmd.Flags()
	var respelt []string
	hasClassPath := false
	for i := 0; i < len(args); i++ {
		arg := args[i]
		name, _, _ := strings.Cut(arg, "=")
		isClassPath := name == "-cp" || name == "-classpath" || name == "--"+classPathFlag
		switch {
		case arg == "--", hasClassPath && !strings.HasPrefix(arg, "-"):
			return append(respelt, args[i:]...)
		case flags.Lookup(classPathFlag) != nil && isClassPath:
			hasClassPath = true
			flags.SetInterspersed(false)
			arg = "--" + classPathFlag + arg[len(name):]
		case flags.Lookup(assertionsFlag) != nil && dextab.IsAssertionFlag(arg):
			arg = "--" + assertionsFlag + "=" + arg
		}
		respelt = append(respelt, arg)
		if takesNextWord(cmd, arg) && i+1 < len(args) {
			i++
			respelt = append(respelt, args[i])
		}
	}
	return respelt
}

// takesNextWord reports whether a word is a flag whose value is the word after it.
func takesNextWord(cmd *cobra.Command, word string) bool {
	flag := cmd.Flags().Lookup(strings.TrimPrefix(word, "--"))
	if len(word) == 2 && word[0] == '-' {
		flag = cmd.Flags().ShorthandLookup(word[1:])
	}
	return strings.HasPrefix(word, "-") && flag != nil && flag.NoOptDefVal == ""
}
