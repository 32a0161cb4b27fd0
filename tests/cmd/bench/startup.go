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
	"slices"
	"strings"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv/jars"
	"github.com/dextab/dextab/tests/engines"
)

const hello = `public class Main { public static void main(String[] args) { System.out.println("Hello"); } }`

// maxStartUps is fewer than the rounds of a benchmark, because starting javac takes seconds.
const maxStartUps = 5

// startUp compares whole runs of hello world with HotSpot's whole process.
func (b *bench) startUp(ctx context.Context) error {
	source := filepath.Join(b.work, "Main.java")
	dex := filepath.Join(b.work, "hello.dex")
	binary := filepath.Join(b.work, "dextab")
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
	// Each run has other source, so that no cache has its classes.
	edited := func() []byte { return fmt.Appendf(nil, "%s // %d", hello, time.Now().UnixNano()) }
	unchanged := func() engines.File { return file }
	if err := b.compare(ctx, "java Main", []string{"-cp", classes, "Main"}, binary, dex, unchanged); err != nil {
		return err
	}
	err = b.compare(ctx, "java Main.java", []string{source}, binary, source, func() engines.File {
		return engines.File{Name: "Main.java", Data: edited()}
	})
	if err != nil || !slices.ContainsFunc(b.columns, func(c column) bool { return c.name == compiled }) {
		return err
	}
	return b.secondVisit(ctx)
}

const h2Script = `create table t(id int primary key, name varchar(20), v int);
insert into t select x, 'n' || x, mod(x * x, 97) from system_range(1, 2000);
select v, count(*) from t group by v order by 2 desc, 1 limit 3`

// secondVisit runs a short script on Debian's h2 in new runtimes: with nothing stored, and with
// what the first has left.
func (b *bench) secondVisit(ctx context.Context) error {
	jar, err := os.ReadFile(jars.Path("h2.jar"))
	if err != nil {
		return err
	}
	browser, err := b.set.Browser()
	if err != nil {
		return err
	}
	job := engines.Job{
		Files: []engines.File{{Name: "h2.jar", Data: jar}}, MainClass: "org.h2.tools.Shell",
		Args: []string{"-url", "jdbc:h2:mem:bench", "-user", "sa", "-sql", h2Script},
	}
	// The first of these fetches the library's chunks, which is no part of either figure.
	var took [3]time.Duration
	for i := range took {
		job.Cache = i > 0
		got, err := browser.RunFresh(ctx, job)
		took[i] = got.Took
		if err != nil || !strings.Contains(got.Stdout, "(3 rows") {
			return fmt.Errorf("h2 printed %q: %s %w", got.Stdout+got.Stderr, got.Failure, err)
		}
	}
	first, second := took[1].Seconds(), took[2].Seconds()
	fmt.Printf("h2 in Chromium, second visit over first (%.0f ms): %.2f\n\n", first*1000, second/first)
	return nil
}

// timedRun is one whole run, from start to exit.
type timedRun func() (engines.Outcome, error)

// compare times a java command line, and then each way to run the files that next gives.
func (b *bench) compare(
	ctx context.Context, title string, javaArgs []string, binary, path string, next func() engines.File,
) error {
	reference, err := bestRun(func() (engines.Outcome, error) { return b.java(ctx, javaArgs...) })
	if err != nil {
		return err
	}
	runs := min(*rounds, maxStartUps)
	fmt.Printf("Hello world over `%s` (%d ms): best of %d whole runs.\n", title, reference.Milliseconds(), runs)
	defer fmt.Println()
	row := func(name string, run timedRun) error {
		best, err := bestRun(run)
		if err == nil {
			fmt.Printf("%-46s %6.2f\n", name, best.Seconds()/reference.Seconds())
		}
		return err
	}
	commandRow := func(engine dextab.Engine) error {
		return row("dextab run --engine "+string(engine), func() (engines.Outcome, error) {
			if err := os.WriteFile(path, next().Data, 0o644); err != nil {
				return engines.Outcome{}, err
			}
			return command(ctx, binary, "run", "--engine", string(engine), path)
		})
	}
	for _, c := range b.columns {
		switch c.name {
		case engines.Native:
			err = commandRow(dextab.Native)
		case engines.Wazero:
			err = commandRow(dextab.Wasm)
		case compiled:
			err = b.browserRows(ctx, next, row)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) browserRows(ctx context.Context, next func() engines.File, row func(string, timedRun) error) error {
	browser, err := b.set.Browser()
	if err != nil {
		return err
	}
	job := func() engines.Job { return engines.Job{Files: []engines.File{next()}} }
	fresh := func() (engines.Outcome, error) { return browser.RunFresh(ctx, job()) }
	if err := row("Chromium: createRuntime and run, assets cached", fresh); err != nil {
		return err
	}
	later := func() (engines.Outcome, error) { return browser.Run(ctx, job()) }
	if err := row("Chromium: a later run", later); err != nil {
		return err
	}
	size, err := gzippedSize(ctx, browser.Fetched())
	fmt.Printf("%-46s %6.2f MB\n", "Chromium: all downloads so far, gzipped", float64(size)/1e6)
	return err
}

func bestRun(run timedRun) (time.Duration, error) {
	best := time.Hour
	for range min(*rounds, maxStartUps) {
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
