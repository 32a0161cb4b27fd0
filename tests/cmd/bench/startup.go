package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/tests/engines"
)

const hello = `public class Main { public static void main(String[] args) { System.out.println("Hello"); } }`

// startUp compares whole runs of hello world with HotSpot's whole process.
func (b *bench) startUp(ctx context.Context) error {
	source, dex, binary := filepath.Join(b.work, "Main.java"), filepath.Join(b.work, "hello.dex"), filepath.Join(b.work, "dextab")
	if err := os.WriteFile(source, []byte(hello), 0o644); err != nil {
		return err
	}
	classes, file, err := b.compile(ctx, source)
	if err != nil {
		return err
	}
	if err := os.WriteFile(dex, file.Data, 0o644); err != nil {
		return err
	}
	if _, err := command(ctx, "go", "build", "-o", binary, "./cmd/dextab"); err != nil {
		return err
	}
	reference, err := bestRun(func() (engines.Outcome, error) { return b.java(ctx, "-cp", classes, "Main") })
	if err != nil {
		return err
	}
	fmt.Printf("Hello world over `java Main` (%.0f ms): best of %d whole runs.\n", reference.Seconds()*1000, *rounds)
	row := func(name string, run func() (engines.Outcome, error)) error {
		best, err := bestRun(run)
		if err == nil {
			fmt.Printf("%-46s %6.2f\n", name, best.Seconds()/reference.Seconds())
		}
		return err
	}
	for _, c := range b.columns {
		switch c.name {
		case engines.Native:
			err = row("dextab run", func() (engines.Outcome, error) { return command(ctx, binary, "run", dex) })
		case engines.Wazero:
			err = row("dextab run --engine wasm", func() (engines.Outcome, error) { return command(ctx, binary, "run", "--engine", "wasm", dex) })
		case compiled:
			err = b.startUpInBrowser(ctx, engines.Job{Files: []engines.File{file}}, row)
		}
		if err != nil {
			return err
		}
	}
	fmt.Println()
	return nil
}

func (b *bench) startUpInBrowser(ctx context.Context, job engines.Job, row func(string, func() (engines.Outcome, error)) error) error {
	browser, err := b.set.Browser()
	if err != nil {
		return err
	}
	if err := errors.Join(
		row("Chromium: createRuntime and run, assets cached", func() (engines.Outcome, error) { return browser.RunFresh(ctx, job) }),
		row("Chromium: a later run", func() (engines.Outcome, error) { return browser.Run(ctx, job) }),
	); err != nil {
		return err
	}
	size, err := gzippedSize(ctx, browser.Fetched())
	fmt.Printf("%-46s %6.2f MB\n", "Chromium: download, gzipped", float64(size)/1e6)
	return err
}

func bestRun(run func() (engines.Outcome, error)) (time.Duration, error) {
	best := time.Hour
	for range *rounds {
		start := time.Now()
		got, err := run()
		best = min(best, time.Since(start))
		if err := errors.Join(err, check(got, "Hello\n")); err != nil {
			return 0, err
		}
	}
	return best, nil
}

func gzippedSize(ctx context.Context, names []string) (int, error) {
	site, err := dextab.Site(ctx, nil)
	if err != nil {
		return 0, err
	}
	var all bytes.Buffer
	for _, name := range names {
		data, err := fs.ReadFile(site, name)
		if err != nil {
			return 0, err
		}
		w := gzip.NewWriter(&all)
		_, err = w.Write(data)
		if err := errors.Join(err, w.Close()); err != nil {
			return 0, err
		}
	}
	return all.Len(), nil
}
