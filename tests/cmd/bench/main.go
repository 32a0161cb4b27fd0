// Command bench runs the programs in tests/bench on HotSpot and on each engine, one after another,
// and prints our best round over HotSpot's best round. Every checksum must equal HotSpot's.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/jdk"
	"github.com/dextab/dextab/tests/engines"
)

var (
	only         = flag.String("run", "", "only the programs that match this regular expression; start-up is one")
	onlyColumns  = flag.String("engines", "", "only the columns that match this regular expression")
	rounds       = flag.Int("rounds", 10, "rounds of each program")
	interpRounds = flag.Int("interp-rounds", 1, "rounds in the interpreter, which does not warm up")
)

type column struct {
	name, engine string
	tier         dextab.Tier
}

const compiled, interpreted = "chromium", "chromium-interp"

var allColumns = []column{
	{"native", engines.Native, dextab.Auto},
	{"wazero", engines.Wazero, dextab.Auto},
	{compiled, engines.Chromium, dextab.Auto},
	{interpreted, engines.Chromium, dextab.Interp},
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
	if programs.MatchString("start-up") {
		if err := b.startUp(ctx); err != nil {
			return err
		}
	}
	folders, err := os.ReadDir(filepath.Join("tests", "bench"))
	if err != nil {
		return err
	}
	var names []string
	for _, folder := range folders {
		if programs.MatchString(folder.Name()) {
			names = append(names, folder.Name())
		}
	}
	if err := b.table(ctx, names); err != nil || !columns.MatchString(engines.Native) {
		return err
	}
	return b.memory(ctx, names)
}

func (b *bench) table(ctx context.Context, names []string) (failures error) {
	if len(names) == 0 {
		return nil
	}
	fmt.Printf("Time over HotSpot's: best of %d rounds (the interpreter: of %d). Lower is better.\n%-14s %10s", *rounds, *interpRounds, "program", "HotSpot")
	for _, c := range b.columns {
		fmt.Printf(" %15s", c.name)
	}
	// A failure makes its column's mean NaN: a mean over fewer programs would mislead.
	logSums := map[string]float64{}
	for _, name := range names {
		classes, file, err := b.compile(ctx, filepath.Join("tests", "bench", name, "Main.java"))
		if err != nil {
			return err
		}
		want, err := b.java(ctx, "-cp", classes, "Main", strconv.Itoa(*rounds))
		if err != nil {
			return err
		}
		reference := bestRound(want.Stderr)
		fmt.Printf("\n%-14s %7.0f ms", name, reference/float64(time.Millisecond))
		for _, c := range b.columns {
			best, err := b.measure(ctx, c, file, want.Stdout)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s on %s: %w", name, c.name, err))
			}
			logSums[c.name] += math.Log(best / reference)
			fmt.Printf(" %15.2f", best/reference)
		}
	}
	mean := func(column string) float64 { return math.Exp(logSums[column] / float64(len(names))) }
	fmt.Printf("\n%-25s", "geometric mean")
	for _, c := range b.columns {
		fmt.Printf(" %15.2f", mean(c.name))
	}
	fmt.Println()
	if logSums[compiled] != 0 && logSums[interpreted] != 0 {
		fmt.Printf("In Chromium, compiled code is %.1f times as fast as the interpreter.\n", mean(interpreted)/mean(compiled))
	}
	return failures
}

// measure returns the best round in nanoseconds, or NaN.
func (b *bench) measure(ctx context.Context, c column, file engines.File, checksum string) (float64, error) {
	n := *rounds
	if c.tier == dextab.Interp {
		n = *interpRounds
	}
	got, err := b.set.Run(ctx, c.engine, engines.Job{Files: []engines.File{file}, MainClass: "Main", Args: []string{strconv.Itoa(n)}, Tier: c.tier})
	if err == nil {
		err = check(got, checksum)
	}
	if err != nil {
		return math.NaN(), err
	}
	return bestRound(got.Stderr), nil
}

func check(got engines.Outcome, stdout string) error {
	if got.Failure != "" || got.ExitCode != 0 || got.Stdout != stdout {
		return fmt.Errorf("printed %q with status %d, want %q\n%s%s", got.Stdout, got.ExitCode, stdout, got.Stderr, got.Failure)
	}
	return nil
}

func bestRound(stderr string) float64 {
	best := math.Inf(1)
	for line := range strings.Lines(stderr) {
		var round, nanoseconds int64
		if _, err := fmt.Sscanf(line, "round %d %d", &round, &nanoseconds); err == nil {
			best = min(best, float64(nanoseconds))
		}
	}
	return best
}

// compile returns a source file's classes, and their dex.
func (b *bench) compile(ctx context.Context, source string) (classes string, file engines.File, err error) {
	if classes, err = os.MkdirTemp(b.work, ""); err != nil {
		return "", file, err
	}
	if _, err := command(ctx, b.jdk.Tool("javac"), "-encoding", "UTF-8", "-d", classes, source); err != nil {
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
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return engines.Outcome{}, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return engines.Outcome{Stdout: stdout.String(), Stderr: stderr.String()}, nil
}
