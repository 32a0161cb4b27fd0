package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv/jars"
	"github.com/dextab/dextab/tests/engines"
)

// suite is a folder of programs under tests.
type suite struct {
	folder, title string
	// thorough: the interpreters and memory are measured too.
	thorough bool
}

var suites = []suite{
	{"bench", "Small programs", true},
	{"bench-typical", "Typical programs", false},
	{"bench-once", "One loop in main, which has one round", false},
}

// program is a benchmark, compiled.
type program struct {
	classPath string
	files     []engines.File
}

// load compiles the program in a folder. Its jars.txt may name jars of Debian's.
func (b *bench) load(ctx context.Context, dir string) (p program, _ error) {
	listed, _ := os.ReadFile(filepath.Join(dir, "jars.txt")) // most have none
	for name := range strings.FieldsSeq(string(listed)) {
		jar := jars.Path(name)
		data, err := os.ReadFile(jar)
		if err != nil {
			return p, err
		}
		p.classPath = p.classPath + jar + ":"
		p.files = append(p.files, engines.File{Name: name, Data: data})
	}
	source := filepath.Join(dir, "Main.java")
	classes, file, err := b.compile(ctx, "-cp", p.classPath, "-sourcepath", filepath.Dir(dir), source)
	return program{p.classPath + classes, append(p.files, file)}, err
}

func (b *bench) table(ctx context.Context, s suite, dirs []string) (failures error) {
	if len(dirs) == 0 {
		return nil
	}
	isLeftOut := func(c column) bool { return c.tier == dextab.Interp && !s.thorough }
	columns := slices.DeleteFunc(slices.Clone(b.columns), isLeftOut)
	fmt.Printf("\n%s: time over HotSpot's, best of %d rounds (interpreters: of %d).\n", s.title, *rounds, *interpRounds)
	fmt.Printf("%-14s %10s", "program", "HotSpot")
	for _, c := range columns {
		fmt.Printf(" %15s", c.name)
	}
	// A failure makes its column's mean NaN: a mean over fewer programs would mislead.
	logSums := map[string]float64{}
	for _, dir := range dirs {
		p, err := b.load(ctx, dir)
		if err != nil {
			return err
		}
		want, err := b.java(ctx, "-cp", p.classPath, "Main", strconv.Itoa(*rounds))
		if err != nil {
			return err
		}
		fmt.Printf("\n%-14s %7.0f ms", filepath.Base(dir), bestRound(want.Stderr)/float64(time.Millisecond))
		for _, c := range columns {
			ratio, err := b.measure(ctx, c, p, want)
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s on %s: %w", dir, c.name, err))
			}
			logSums[c.name] += math.Log(ratio)
			fmt.Printf(" %15.2f", ratio)
		}
	}
	mean := func(column string) float64 { return math.Exp(logSums[column] / float64(len(dirs))) }
	fmt.Printf("\n%-25s", "geometric mean")
	for _, c := range columns {
		fmt.Printf(" %15.2f", mean(c.name))
	}
	fmt.Println()
	if logSums[compiled] != 0 && logSums[interpreted] != 0 {
		gain := mean(interpreted) / mean(compiled)
		fmt.Printf("In Chromium, compiled code is %.1f times as fast as the interpreter.\n", gain)
	}
	return failures
}

// measure returns our best round over HotSpot's, or NaN.
func (b *bench) measure(ctx context.Context, c column, p program, reference engines.Outcome) (float64, error) {
	n := strconv.Itoa(*rounds)
	if c.tier == dextab.Interp {
		n = strconv.Itoa(*interpRounds)
	}
	job := engines.Job{Files: p.files, MainClass: "Main", Args: []string{n}, Tier: c.tier}
	got, err := b.set.Run(ctx, c.engine, job)
	if err == nil {
		err = check(got, reference.Stdout)
	}
	if err == nil && c.name == overXint {
		reference, err = b.java(ctx, "-Xint", "-cp", p.classPath, "Main", n)
	}
	if err != nil {
		return math.NaN(), err
	}
	return bestRound(got.Stderr) / bestRound(reference.Stderr), nil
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
