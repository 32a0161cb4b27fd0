package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dextab/dextab"
)

type callFlags struct {
	runFlags
	method, caller string
	replace        []string
	jsonArgs       bool
}

func newCallCommand() *cobra.Command {
	var flags callFlags
	cmd := &cobra.Command{
		Use:   "call [flags] FILE... --method METHOD [-- ARG...]",
		Short: "Call one method, such as of an APK",
		Long: `Call a method of any access, and print its result as String.valueOf would.

Each ARG is read as its parameter's type: a number, true, a string, null, an array such as [1,2], or
bytes as hex:0102, base64:AQI= or utf8:text. An object is the array of its constructor's arguments.
An instance method takes its receiver as an extra first ARG, or else gets a new one.`,
		Example: `  dextab call app.apk --method 'La/b;->decode(Ljava/lang/String;I)Ljava/lang/String;' -- 'x7#q' 42
  dextab call app.apk --method com.example.Crc.of -- hex:cafe
  dextab call app.apk --method a.b.decode --caller com.example.Login.onCreate -- 'x7#q' 42
  dextab call app.apk --method a.b.key --replace 'Landroid/os/Debug;->isDebuggerConnected()Z=false'`,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			paths, args := splitAtDash(cmd, args)
			if len(paths) == 0 || flags.method == "" {
				return usageError(cmd, errors.New("name a file and a --method"))
			}
			return flags.withRuntime(cmd, paths, func(ctx context.Context, runtime *dextab.Runtime) error {
				returned, err := flags.call(ctx, cmd, runtime, args)
				return flags.report(cmd, returned, err)
			})
		},
	}
	cmd.Flags().StringVar(&flags.method, "method", "", "the `METHOD`, as Lp/C;->m(I)V or p.C.m")
	cmd.Flags().StringVar(&flags.caller, "caller", "", "the `METHOD` that it finds beneath itself in its stack trace")
	cmd.Flags().StringArrayVar(&flags.replace, "replace", nil,
		"`METHOD=VALUE` gives a method that result; METHOD=Lp/C;->m runs a static method instead")
	cmd.Flags().BoolVar(&flags.jsonArgs, "json-args", false, `each ARG and VALUE is JSON, as "null" or "\u0000\ud800"`)
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the result or the exception, and --stats, as JSON")
	flags.register(cmd)
	return cmd
}

func (f *callFlags) value(text string) (any, error) {
	switch {
	case f.jsonArgs && !json.Valid([]byte(text)):
		return nil, fmt.Errorf("%s is not JSON", text)
	case f.jsonArgs || text == "null":
		return dextab.JSON(text), nil
	}
	return text, nil
}

func (f *callFlags) call(
	ctx context.Context, cmd *cobra.Command, runtime *dextab.Runtime, args []string,
) (_ dextab.Returned, err error) {
	options := dextab.SessionOptions{
		Profile: f.profile, Replace: map[string]any{},
		Stdin: cmd.InOrStdin(), Stdout: cmd.OutOrStdout(), Stderr: cmd.ErrOrStderr(),
	}
	if f.asJSON {
		options.Stdout = options.Stderr
	}
	for _, rule := range f.replace {
		method, body, hasBody := strings.Cut(rule, "=")
		if strings.HasPrefix(body, "L") && strings.Contains(body, ";->") {
			options.Replace[method] = dextab.Method(body)
		} else if !hasBody {
			options.Replace[method] = nil
		} else if options.Replace[method], err = f.value(body); err != nil {
			return dextab.Returned{}, err
		}
	}
	call := dextab.Call{Method: f.method, Caller: f.caller, Args: make([]any, len(args))}
	for i, arg := range args {
		if call.Args[i], err = f.value(arg); err != nil {
			return dextab.Returned{}, err
		}
	}
	session, err := runtime.Open(ctx, options)
	if err != nil {
		return dextab.Returned{}, err
	}
	defer func() { _ = session.Close() }() // It always succeeds.
	return session.Do(ctx, call)
}

func (f *callFlags) report(cmd *cobra.Command, returned dextab.Returned, err error) error {
	printJSON := json.NewEncoder(cmd.OutOrStdout()).Encode
	if thrown, ok := errors.AsType[*dextab.Exception](err); ok {
		if f.asJSON {
			return exitError{statusFailed, printJSON(map[string]any{"exception": thrown})}
		}
		cmd.PrintErr(thrown.Stack)
		if thrown.Advice == "" {
			return exitError{status: statusFailed}
		}
		const how = "To replace a method, add --replace 'METHOD=VALUE'."
		return exitError{statusFailed, fmt.Errorf("%s\n%s", thrown.Advice, how)}
	}
	if exit, ok := errors.AsType[*dextab.ExitError](err); ok {
		return exitError{status: exit.ExitCode & 0xff}
	}
	switch {
	case err != nil:
	case f.asJSON && returned.Void:
		err = printJSON(struct{}{})
	case f.asJSON:
		err = printJSON(map[string]any{"value": finite(returned.Value), "text": returned.Text})
	case !returned.Void:
		_, err = fmt.Fprintln(cmd.OutOrStdout(), returned.Text)
	}
	return err
}

// finite spells out the numbers that JSON does not have.
func finite(value any) any {
	var f float64
	switch v := value.(type) {
	case []any:
		for i := range v {
			v[i] = finite(v[i])
		}
	case float32:
		f = float64(v)
	case float64:
		f = v
	}
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(f))
	}
	return value
}
