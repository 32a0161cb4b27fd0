// Package analysis has the engine's tools for analysts: what an app is, searches, and tracing.
//
// It is apart from package engine so that the build which every page downloads holds none of it.
package analysis

import (
	"errors"

	"github.com/dextab/dextab/android"
	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/internal/protocol"
	"github.com/dextab/dextab/runtime/core/host"
	"github.com/dextab/dextab/runtime/core/interp"
	"github.com/dextab/dextab/runtime/tools/calltrace"
	"github.com/dextab/dextab/runtime/tools/constants"
	"github.com/dextab/dextab/runtime/tools/xref"
)

// Tools implements engine.Analyst.
type Tools struct{}

func programOf(h host.Host, files []*dex.File) *xref.Program {
	return xref.NewProgram(files, android.NewBootFiles(h.Asset).Find)
}

// Info describes an app whose code is in some files.
func (Tools) Info(h host.Host, files []*dex.File, app *res.App) (*protocol.AppInfo, error) {
	program := programOf(h, files)
	info := describe(app)
	info.Lacks = findLacks(program, app)
	return info, program.Err
}

// Search finds strings, or the uses of members.
func (Tools) Search(h host.Host, files []*dex.File, op *protocol.Search) ([]xref.Match, error) {
	program := programOf(h, files)
	if (op.String == nil) == (op.Uses == "") {
		return nil, errors.New("search either for a string or for the uses of a member")
	}
	if op.String != nil {
		return program.Strings(*op.String), nil
	}
	pattern, err := xref.ParsePattern(op.Uses)
	if err != nil {
		return nil, err
	}
	matches := program.Uses(pattern)
	return matches, program.Err
}

// Sites finds the calls of a method.
func (Tools) Sites(h host.Host, files []*dex.File, method string) ([]constants.Site, error) {
	pattern, err := xref.ParsePattern(method)
	if err != nil {
		return nil, err
	}
	program := programOf(h, files)
	sites := constants.Sites(program, pattern)
	return sites, program.Err
}

// Trace traces a VM. The function that it returns gives the patterns that have matched nothing.
func (Tools) Trace(in *interp.Interpreter, texts []string) (unmatched func() []string, _ error) {
	var patterns []xref.Pattern
	for _, text := range texts {
		pattern, err := xref.ParsePattern(text)
		if err != nil {
			return nil, err
		}
		patterns = append(patterns, pattern)
	}
	return calltrace.Attach(in, patterns).Unmatched, nil
}
