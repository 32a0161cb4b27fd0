package dextab

import (
	"context"
	"io"

	"github.com/dextab/dextab/dex/container"
	"github.com/dextab/dextab/internal/process"
	"github.com/dextab/dextab/internal/protocol"
)

// Converter turns files into dex, smali or a listing. It runs none of their code, so it needs the
// class library only if there is Java source among them. Errors in source are a [*SourceError].
type Converter struct {
	// Paths names the files and folders, as for [Runtime.Load]. No manifest's Class-Path is followed.
	Paths []string
	// Stderr takes warnings about the files, and errors in source. Nil discards.
	Stderr io.Writer
	// EnablePreview is as in [Options].
	EnablePreview bool
	// Progress is as in [Options], and may be nil.
	Progress func(step string)
}

// Dex returns the contents for a file that any Android runtime can load. If its name ends in .dex it is a
// dex file. Otherwise it is a zip of classes.dex, classes2.dex and so on, with the files' resources.
func (c Converter) Dex(ctx context.Context, name string) ([]byte, error) {
	result, err := c.convert(ctx, task{operation: protocol.Operation{Dex: &protocol.Dex{Name: name}}})
	return result.Data, err
}

// Dump lists the classes and their code.
func (c Converter) Dump(ctx context.Context, to io.Writer) error {
	_, err := c.convert(ctx, task{
		operation: protocol.Operation{Dump: &protocol.Dump{}},
		streams:   process.Streams{Stdout: to},
	})
	return err
}

// Smali calls write with a smali file for each class. The name is a relative path with slashes, such as "p/C.smali".
func (c Converter) Smali(ctx context.Context, write func(name string, text []byte) error) error {
	take := func(file protocol.NamedData) error { return write(file.Name, file.Data) }
	_, err := c.convert(ctx, task{
		operation: protocol.Operation{Dump: &protocol.Dump{Smali: true}},
		offer:     func(_ context.Context, h *process.Host) { protocol.Written.Receive(h.Handlers, take) },
	})
	return err
}

func (c Converter) convert(ctx context.Context, t task) (protocol.Result, error) {
	r := newRuntime(Options{EnablePreview: c.EnablePreview, Progress: c.Progress})
	defer r.cancel()
	for _, path := range c.Paths {
		input, err := container.ReadPath(path)
		if err != nil {
			return protocol.Result{}, err
		}
		r.addInputs(input)
	}
	t.streams.Stderr = c.Stderr
	return r.produce(ctx, t)
}
