package strictmath

import (
	"encoding/binary"
	"flag"
	"maps"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

var samples = flag.Int("samples", 50_000, "inputs to try for each function")

func TestSameBitsAsHotSpot(t *testing.T) {
	functions := map[string]func(x, y float64) float64{"atan2": Atan2, "IEEEremainder": Remainder}
	for name, f := range Unary() {
		functions[name] = func(x, _ float64) float64 { return f(x) }
	}
	names := slices.Sorted(maps.Keys(functions))
	args := append([]string{"-cp", testenv.Javac(t, "testdata"), "Main", strconv.Itoa(*samples)}, names...)
	out, err := exec.Command(testenv.JDK(t).Tool("java"), args...).Output()
	if err != nil {
		t.Fatal(err)
	}
	next := func() float64 {
		bits := binary.BigEndian.Uint64(out)
		out = out[8:]
		return math.Float64frombits(bits)
	}
	for _, name := range names {
		wrong := 0
		for range *samples {
			x := next()
			y := next()
			want := next()
			got := functions[name](x, y)
			if math.Float64bits(got) == math.Float64bits(want) || math.IsNaN(got) && math.IsNaN(want) {
				continue
			}
			wrong++
			if wrong <= 3 {
				t.Errorf("%s(%x, %x) = %x, want %x", name, x, y, got, want)
			}
		}
	}
}

func TestNothingIsFusedOnArm64(t *testing.T) {
	build := exec.Command("go", "build", "-gcflags=-S", ".")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64")
	listing, err := build.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\bFMULD\b`).Match(listing) {
		t.Fatalf("no listing: %v\n%s", err, listing)
	}
	for _, line := range regexp.MustCompile(`.*\bFN?M(ADD|SUB)D\b.*`).FindAll(listing, -1) {
		t.Errorf("%s", line)
	}
}
