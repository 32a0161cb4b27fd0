package dextab_test

import (
	"bytes"
	"context"
	"errors"
	"testing"
	"time"

	"github.com/dextab/dextab"
	"github.com/dextab/dextab/internal/testenv"
	"github.com/dextab/dextab/tests/engines"
)

// fuzzSeed is small, so that most changes to its dex fall on code, and has an instruction of each kind.
const fuzzSeed = `
public class Main implements Runnable {
    static long total = 3;
    Main next;
    double weight;
    public synchronized void run() { weight += total++ / 2f; }
    static int pick(int k, Object o) {
        switch (k) {
            case 0: return ((int[]) o).length;
            case 1: return o instanceof Main ? 4 : 5;
            case 900: return ((Main) o).next.hashCode();
        }
        return k % 3;
    }
    public static void main(String[] args) {
        Main m = new Main();
        int[] ints = {1, 2, 3, 4};
        Object[] all = {ints, m, "s", new long[2], new byte[3]};
        for (int i = 0; i < 6; i++) {
            try { ints[i] += pick(i, all[i]); ((Runnable) all[1]).run(); m.next = m; }
            catch (RuntimeException e) {
                ((long[]) all[3])[i & 1] = total << i;
                ((byte[]) all[4])[0] = (byte) m.weight;
            }
        }
    }
}`

// FuzzVerifyThenRun runs whatever the verifier accepts, interpreted and compiled. None of it may harm the runtime.
func FuzzVerifyThenRun(f *testing.F) {
	seed, err := engines.Dex(testenv.JavacSource(f, fuzzSeed))
	if err != nil {
		f.Fatal(err)
	}
	f.Add(uint16(0), []byte{}, uint16(0), byte(0))
	// The input is a patch, because nearly any other change to a dex file makes it unreadable.
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, other uint16, flip byte) {
		data := bytes.Clone(seed.Data)
		copy(data[int(at)%len(data):], patch[:min(len(patch), 4)])
		data[int(other)%len(data)] ^= flip
		for _, tier := range []dextab.Tier{dextab.Interp, dextab.JIT} {
			options := dextab.Options{Tier: tier, Fuel: 200_000, HeapLimit: 32 << 20, NoCache: true}
			runtime, err := dextab.New(t.Context(), options)
			if err != nil {
				t.Fatal(err)
			}
			runtime.LoadBytes("fuzz.dex", data)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			result, err := runtime.Run(ctx, dextab.Program{MainClass: "Main"})
			cancel()
			err = errors.Join(err, runtime.Close())
			if errors.Is(err, dextab.ErrInternal) || errors.Is(err, context.DeadlineExceeded) {
				t.Fatalf("%s: %v", tier, err)
			}
			if bytes.Equal(data, seed.Data) && (err != nil || result.ExitCode != 0) {
				t.Fatalf("the seed itself fails: %v, status %d", err, result.ExitCode)
			}
			if err != nil {
				return
			}
		}
	})
}
