package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"time"
)

// memory compares the peak resident memory of whole processes.
func (b *bench) memory(ctx context.Context, dirs []string) error {
	if len(dirs) == 0 || runtime.GOOS != "linux" {
		return nil
	}
	binary, dex := filepath.Join(b.work, "dextab"), filepath.Join(b.work, "program.dex")
	if _, err := command(ctx, "go", "build", "-o", binary, "./cmd/dextab"); err != nil {
		return err
	}
	fmt.Printf("\nPeak resident memory over HotSpot's, in %d rounds.\n", *rounds)
	fmt.Printf("%-14s %10s %15s\n", "program", "HotSpot", "native")
	for _, dir := range dirs {
		classes, file, err := b.compile(ctx, filepath.Join(dir, "Main.java"))
		if err != nil {
			return err
		}
		if err := os.WriteFile(dex, file.Data, 0o644); err != nil {
			return err
		}
		hotSpot := exec.CommandContext(ctx, b.jdk.Tool("java"), "-cp", classes, "Main", strconv.Itoa(*rounds))
		reference, err := peakMemory(hotSpot)
		if err != nil {
			return err
		}
		ours, err := peakMemory(exec.CommandContext(ctx, binary, "run", dex, "--", strconv.Itoa(*rounds)))
		if err != nil {
			return err
		}
		fmt.Printf("%-14s %6d MiB %15.2f\n", filepath.Base(dir), reference>>20, float64(ours)/float64(reference))
	}
	return nil
}

var highWater = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory runs a command and returns its most resident bytes. It watches the process, because
// the figure that wait gives starts at the size of the parent.
func peakMemory(cmd *exec.Cmd) (peak int64, err error) {
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			return peak, err
		case <-time.After(2 * time.Millisecond):
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)) // It may have just ended.
			if match := highWater.FindSubmatch(status); match != nil {
				kilobytes, _ := strconv.ParseInt(string(match[1]), 10, 64)
				peak = max(peak, kilobytes<<10)
			}
		}
	}
}
