package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

type callFlags struct {
	runFlags
	method, field, caller string
	bytesAs, outputPath   string
	jsonArgs, eachCall    bool
}

func newCallCommand() *cobra.Command {
	var flags callFlags
	cmd := &cobra.Command{
		Use:   "call [flags] FILE... --method METHOD [-- ARG...]",
		Short: "Call one method, such as of an APK",
		Long: `Call a method of any access, and print its result as String.valueOf would.

Each ARG is read as its parameter's type: a number, true, a string, null, an array such as [1,2], or
bytes as hex:0102, base64:AQI= or utf8:text. An object is the array of its constructor's arguments.
An instance method takes its receiver as an extra first ARG, or else gets a new one.
A Context may be left out, and is then the app's own.`,
		Example: `  dextab call app.apk --method 'La/b;->decode(Ljava/lang/String;I)Ljava/lang/String;' -- 'x7#q' 42
  dextab call app.apk --method com.example.Crc.of -- hex:cafe
  dextab call app.apk --method a.b.decode --caller com.example.Login.onCreate -- 'x7#q' 42
  dextab call app.apk --method a.b.decode --each-call
  dextab call app.apk --method a.b.key --replace 'Landroid/os/Debug;->isDebuggerConnected()Z=false'`,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, args := splitAtDash(cmd, args)
			if err := flags.check(paths, args); err != nil {
				return usageError(cmd, err)
			}
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				return flags.explain(cmd, flags.call(ctx, cmd, runtime, args))
			})
		},
	}
	cmd.Flags().StringVar(&flags.method, "method", "", "the `METHOD`, as Lp/C;->m(I)V or p.C.m")
	cmd.Flags().StringVar(&flags.caller, "caller", "", "the `METHOD` that it finds beneath itself in its stack trace")
	cmd.Flags().StringVar(&flags.field, "field", "", "read a `FIELD` instead, as Lp/C;->f:I or p.C.f")
	cmd.Flags().BoolVar(&flags.eachCall, "each-call", false,
		"make every call of the method that the FILEs have with constant arguments")
	cmd.Flags().StringVar(&flags.bytesAs, "bytes", "", "show a byte[] as `text|hex|base64`")
	offerWords(cmd, "bytes", []string{"text", "hex", "base64"})
	cmd.Flags().StringVarP(&flags.outputPath, "output", "o", "", "save the result, a byte[] or a String, in `FILE`")
	cmd.Flags().BoolVar(&flags.jsonArgs, "json-args", false, `each ARG and VALUE is JSON, as "null" or "\u0000\ud800"`)
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the result or the exception, and --stats, as JSON")
	flags.register(cmd)
	return cmd
}

// check refuses flags that do not go together.
func (f *callFlags) check(paths, args []string) error {
	switch {
	case len(paths) == 0 || (f.method == "") == (f.field == ""):
		return errors.New("name a file, and a --method or a --field")
	case f.eachCall && (f.field != "" || f.caller != "" || f.outputPath != "" || len(args) > 0):
		return errors.New("--each-call takes a --method, and finds the arguments and the callers by itself")
	case f.bytesAs != "" && byteForms[f.bytesAs] == nil:
		return fmt.Errorf("--bytes %s: use text, hex or base64", f.bytesAs)
	}
	return nil
}

func (f *callFlags) value(text string) (any, error) {
	switch {
	case !f.jsonArgs:
		return plainValue(text)
	case !json.Valid([]byte(text)):
		return nil, fmt.Errorf("%s is not JSON", text)
	}
	return dextab.JSON(text), nil
}

func (f *callFlags) call(ctx context.Context, cmd *cobra.Command, runtime *dextab.Runtime, args []string) (err error) {
	options := dextab.SessionOptions{
		Profile: f.profile, Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr(),
	}
	if f.asJSON || f.eachCall {
		options.Stdout = options.Stderr
	}
	if options.Replace, err = parseReplacements(f.replace, f.value); err != nil {
		return err
	}
	call := dextab.Call{Method: f.method, Field: f.field, Caller: f.caller, Args: make([]any, len(args))}
	for i, arg := range args {
		if call.Args[i], err = f.value(arg); err != nil {
			return err
		}
	}
	session, err := runtime.Open(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = session.Close() }() // It always succeeds.
	if f.eachCall {
		return f.callEach(ctx, cmd, session)
	}
	returned, err := session.Do(ctx, call)
	if err != nil {
		return err
	}
	return f.report(cmd, returned)
}

// explain prints an exception, and gives it or the program's exit the right status.
func (f *callFlags) explain(cmd *cobra.Command, err error) error {
	if thrown, ok := errors.AsType[*dextab.Exception](err); ok {
		if f.asJSON {
			return exitError{statusFailed, printJSON(cmd, map[string]any{"exception": thrown})}
		}
		cmd.PrintErr(thrown.Stack)
		if thrown.Advice == "" {
			return exitError{status: statusFailed}
		}
		return exitError{statusFailed, errors.New(adviceFor(thrown))}
	}
	if exit, ok := errors.AsType[*dextab.ExitError](err); ok && f.eachCall {
		const how = "to go past that, add --replace java.lang.System.exit"
		return exitError{statusFailed, fmt.Errorf("in the next call %w; %s", exit, how)}
	} else if ok {
		return exitError{status: exit.ExitCode & 0xff}
	}
	return err
}
