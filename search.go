package dextab

import (
	"context"
	"io"

	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Place is where a program has something.
type Place struct {
	// In is a method or a field as smali writes it, or the descriptor of a class.
	In string `json:"in"`
	// File is the class's source file, and Line is in that. Each is zero if the dex does not say.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// DexPC is that of the instruction, if it is one.
	DexPC uint32 `json:"dexPC"`
}

// Match is a result of a search.
type Match struct {
	Place
	// Kind is "constant" or "annotation" for a string, and "call", "read" or "write" for a member.
	Kind string `json:"kind"`
	// Text is the whole string, or the member as that place names it.
	Text string `json:"text"`
}

// FindStrings returns the string constants of the loaded files that hold a text, in either case. Warnings about
// the files go to stderr, which may be nil.
func (r *Runtime) FindStrings(ctx context.Context, text string, stderr io.Writer) ([]Match, error) {
	return r.search(ctx, protocol.Search{String: &text}, stderr)
}

// FindUses returns the calls of methods, and the reads and writes of fields. The pattern is as in Options.Trace.
func (r *Runtime) FindUses(ctx context.Context, pattern string, stderr io.Writer) ([]Match, error) {
	return r.search(ctx, protocol.Search{Uses: pattern}, stderr)
}

func (r *Runtime) search(ctx context.Context, op protocol.Search, stderr io.Writer) ([]Match, error) {
	result, err := r.produce(ctx, task{
		operation: protocol.Operation{Search: &op},
		streams:   process.Streams{Stderr: stderr},
	})
	if err != nil {
		return nil, err
	}
	matches := []Match{}
	for _, found := range result.Matches {
		matches = append(matches, Match{Place(found.Place), string(found.Kind), found.Text})
	}
	return matches, nil
}
