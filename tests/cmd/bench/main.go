// Command bench runs the programs in tests/bench* on HotSpot and on each engine, one after another,
// and prints our best round over HotSpot's best round. Every checksum must equal HotSpot's.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/build/jdk"
	"github.com/dextab/dextab/tests/engines"
)

var (
	only         = flag.String("run", "", "only the folders, start-up or compile-time that match this expression")
	onlyColumns  = flag.String("engines", "", "only the columns that match this regular expression")
	rounds       = flag.Int("rounds", 10, "rounds of each program")
	interpRounds = flag.Int("interp-rounds", 1, "rounds in the interpreter, which does not warm up")
)

type column struct {
	name, engine string
	tier         dextab.Tier
}

// The last of these is over the time of HotSpot's own interpreter.
const compiled, interpreted, overXint = "chromium", "chromium-interp", "native/Xint"

var allColumns = []column{
	{"native", engines.Native, dextab.Auto},
	{"wazero", engines.Wazero, dextab.Auto},
	{compiled, engines.Chromium, dextab.Auto},
	{interpreted, engines.Chromium, dextab.Interp},
	{overXint, engines.Native, dextab.Interp},
}

type bench struct {
	jdk     jdk.JDK
	set     engines.Set
	work    string
	columns []column
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) (err error) {
	programs, err1 := regexp.Compile(*only)
	columns, err2 := regexp.Compile(*onlyColumns)
	if err := errors.Join(err1, err2); err != nil {
		return err
	}
	b := new(bench)
	if b.jdk, err = jdk.Find(); err != nil {
		return err
	}
	if b.work, err = os.MkdirTemp("", "dextab-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.set.Close(), os.RemoveAll(b.work)) }()
	for _, c := range allColumns {
		if columns.MatchString(c.name) {
			b.columns = append(b.columns, c)
			if err := b.set.Prepare(c.engine); err != nil {
				return err
			}
		}
	}
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{{"start-up", b.startUp}, {"compile-time", b.compileTime}} {
		if programs.MatchString(part.name) {
			if err := part.run(ctx); err != nil {
				return err
			}
		}
	}
	for _, s := range suites {
		dirs, _ := filepath.Glob(filepath.Join("tests", s.folder, "*", "Main.java")) // the pattern is well formed
		for i := range dirs {
			dirs[i] = filepath.Dir(dirs[i])
		}
		dirs = slices.DeleteFunc(dirs, func(dir string) bool { return !programs.MatchString(filepath.ToSlash(dir)) })
		if err := b.table(ctx, s, dirs); err != nil {
			return err
		}
		if s.thorough && columns.MatchString(engines.Native) {
			if err := b.memory(ctx, dirs); err != nil {
				return err
			}
		}
	}
	return nil
}

func check(got engines.Outcome, stdout string) error {
	if got.Failure != "" || got.ExitCode != 0 || got.Stdout != stdout {
		return fmt.Errorf("printed %q with status %d, want %q\n%s%s",
			got.Stdout, got.ExitCode, stdout, got.Stderr, got.Failure)
	}
	return nil
}

// compile returns the classes that javac makes of its arguments, and their dex.
func (b *bench) compile(ctx context.Context, args ...string) (classes string, file engines.File, err error) {
	if classes, err = os.MkdirTemp(b.work, ""); err != nil {
		return "", file, err
	}
	args = append([]string{"-encoding", "UTF-8", "-d", classes}, args...)
	if _, err := command(ctx, b.jdk.Tool("javac"), args...); err != nil {
		return "", file, err
	}
	file, err = engines.Dex(classes)
	return classes, file, err
}

func (b *bench) java(ctx context.Context, args ...string) (engines.Outcome, error) {
	return command(ctx, b.jdk.Tool("java"), args...)
}

func command(ctx context.Context, name string, args ...string) (engines.Outcome, error) {
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		return engines.Outcome{}, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return engines.Outcome{Stdout: stdout.String(), Stderr: stderr.String()}, nil
}
