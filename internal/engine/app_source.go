//go:build !plain

package engine

// An Android app may come as a folder of source. Its resources are compiled here, and its Java like any other.

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/android/install"
	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/dex/res/compiler"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/classlib/javac"
	"github.com/dextab/dextab/runtime/core/host"
)

// sourceApp is an app that has come as a folder.
type sourceApp struct {
	*install.Source
	// code takes the place of the files that the app claims. It is nil if they hold no Java source, as a decoded
	// APK does not. They are then loaded like any others, and errors in its resources keep no method from being called.
	code     []protocol.File
	compiled *compiler.Output
}

func hasExtension(extension string) func(container.Input) bool {
	return func(in container.Input) bool { return strings.EqualFold(path.Ext(in.Name), extension) }
}

// findSourceApp sets j.source. For an app with Java source it compiles the resources, since that needs their class R.
func (j *job) findSourceApp() error {
	j.source = nil
	var inputs []container.Input
	for _, file := range j.Files {
		inputs = append(inputs, inputOf(file))
	}
	found := install.Find(inputs)
	if found == nil {
		return nil
	}
	code, err := found.Code()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(inputs, code), hasExtension(".apk")) {
		return nil // That is the app, and the manifest is only a copy of its own.
	}
	if i := slices.IndexFunc(code, hasExtension(".kt")); i >= 0 {
		return fmt.Errorf("%s: Kotlin source cannot be compiled here; build the app, and give its APK", code[i].Name)
	}
	j.source = &sourceApp{Source: found}
	if len(code) > 0 && !slices.ContainsFunc(code, hasExtension(".java")) {
		return nil
	}
	if err := j.compileResources(); err != nil {
		return err
	}
	name, source := j.source.compiled.R()
	hasOwnR := slices.ContainsFunc(code, func(in container.Input) bool { return strings.HasSuffix(in.Name, "/"+name) })
	if !hasOwnR {
		code = append(code, container.Input{Name: path.Join("generated", name), Data: source})
	}
	for _, in := range code {
		j.source.code = append(j.source.code, protocol.File{Name: in.Name, Data: in.Data})
	}
	return nil
}

func (j *job) compileResources() error {
	apk, err := android.ReadPlatformResources(j.host.Asset)
	if err != nil {
		return err
	}
	platform, err := res.OpenArchive("android", apk)
	if err != nil {
		return err
	}
	table, err := platform.Table()
	if err != nil {
		return err
	}
	j.source.compiled, err = j.source.Compile(table)
	return err
}

// withSourceApp returns a copy of the request's files, with those of an app's folder replaced by its code.
func (j *job) withSourceApp() []protocol.File {
	files := slices.Clone(j.Files)
	if j.source == nil || j.source.code == nil {
		return files
	}
	isClaimed := func(file protocol.File) bool { return j.source.Claims(inputOf(file)) }
	return append(slices.Clone(j.source.code), slices.DeleteFunc(files, isClaimed)...)
}

// resourceErrors returns the errors in an app's resources as javac would report them. It is empty for any other error.
func resourceErrors(err error) (output javac.Output) {
	var joined interface{ Unwrap() []error }
	if !errors.As(err, &joined) {
		return output
	}
	for _, each := range joined.Unwrap() {
		if fault, isFault := errors.AsType[*compiler.Error](each); isFault {
			output.Failed = true
			output.Text += fault.Error() + "\n"
			diagnostic := javac.Diagnostic{File: fault.File, Line: fault.Line, Message: fault.Cause}
			output.Diagnostics = append(output.Diagnostics, diagnostic)
		}
	}
	return output
}

// reportResources shows the errors in an app's resources as javac's are shown, and returns errSource. It leaves any
// other error.
func (j *job) reportResources(err error) error {
	output := resourceErrors(err)
	if !output.Failed {
		return err
	}
	j.result.SourceErrors = output.Text
	j.result.Diagnostics = output.Diagnostics
	return cmp.Or(j.host.Write(host.Stderr, []byte(output.Text)), errSource)
}
