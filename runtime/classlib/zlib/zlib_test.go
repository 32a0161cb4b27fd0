package zlib

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/dextab/dextab/internal/testenv"
)

func deflateAll(z *Deflater, packed, in []byte, room int, flush Flush) []byte {
	for buffer := make([]byte, room); ; {
		read, written := z.Deflate(buffer, in, flush)
		in = in[read:]
		packed = append(packed, buffer[:written]...)
		if written < room {
			return packed
		}
	}
}

// inflateAll feeds and drains in pieces of random sizes, and returns the input that was left.
func inflateAll(in, dictionary []byte, raw bool, piece int) (data, rest []byte, err error) {
	z, random := new(Inflater), rand.New(rand.NewPCG(1, 2))
	z.Reset(raw)
	if raw {
		z.SetDictionary(dictionary)
	}
	for buffer := make([]byte, piece); !z.Finished(); {
		read, written, err := z.Inflate(buffer[:1+random.IntN(piece)], in[:min(1+random.IntN(piece), len(in))])
		in = in[read:]
		data = append(data, buffer[:written]...)
		if err != nil {
			return data, in, err
		}
		if z.NeedsDictionary() && !z.SetDictionary(dictionary) || read+written == 0 && !z.Finished() {
			return data, in, io.ErrUnexpectedEOF
		}
	}
	return data, in, nil
}

func TestSameBytesAsHotSpotAndBack(t *testing.T) {
	jobs, err := exec.Command(testenv.JDK(t).Tool("java"), "-cp", testenv.Javac(t, "testdata"), "Main", "500").Output()
	if err != nil || len(jobs) == 0 {
		t.Fatal("no jobs: ", err)
	}
	number := func() int {
		n := binary.BigEndian.Uint32(jobs)
		jobs = jobs[4:]
		return int(n)
	}
	blob := func() []byte {
		n := number()
		p := jobs[:n:n]
		jobs = jobs[n:]
		return p
	}
	for z, job := new(Deflater), 0; len(jobs) > 0; job++ {
		level := number()
		strategy := Strategy(number())
		raw := number() == 1
		room := number()
		parts := number()
		z.Reset(level, strategy, raw)
		dictionary := blob()
		if len(dictionary) > 0 {
			z.SetDictionary(dictionary)
		}
		var data, got []byte
		for range parts {
			flush, part := Flush(number()), blob()
			data, got = append(data, part...), deflateAll(z, got, part, room, flush)
		}
		want := blob()
		if !z.Finished() || !bytes.Equal(got, want) {
			t.Errorf("job %d, level %d, strategy %d: %d bytes differ from HotSpot's %d",
				job, level, strategy, len(got), len(want))
		}
		back, rest, err := inflateAll(append(want, "rest of the file"...), dictionary, raw, room/16)
		if err != nil || !bytes.Equal(back, data) || string(rest) != "rest of the file" {
			t.Errorf("job %d: inflated %d of %d bytes and left %q: %v", job, len(back), len(data), rest, err)
		}
	}
}

func TestLevelsChangeInMidStream(t *testing.T) {
	part := []byte(strings.Repeat("a rose is a rose ", 6000))
	z, buffer := new(Deflater), make([]byte, 1<<20)
	z.Reset(0, 0, false)
	var packed, want []byte
	for _, level := range []int{9, 0, 1, 6, 0} {
		packed = deflateAll(z, packed, part, 100, NoFlush)
		want = append(want, part...)
		_, written, done := z.Tune(buffer, nil, level, 0)
		packed = append(packed, buffer[:written]...)
		if !done {
			t.Fatalf("level %d was not taken", level)
		}
	}
	r, err := zlib.NewReader(bytes.NewReader(deflateAll(z, packed, nil, 100, Finish)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, want) {
		t.Errorf("read %d of %d bytes: %v", len(got), len(want), err)
	}
}

func FuzzInflateAgreesWithGo(f *testing.F) {
	z := new(Deflater)
	z.Reset(6, 0, false)
	text := strings.Repeat("eeeeeeeetttttaaaaoooiinnsh, the quick brown fox ", 3) + "0101101110010111011010001"
	good := deflateAll(z, nil, []byte(text), 999, Finish)
	for i := range good {
		damaged := bytes.Clone(good)
		damaged[i] ^= 1 << (i % 8)
		f.Add(damaged)
	}
	f.Add(good)
	f.Fuzz(func(t *testing.T, packed []byte) {
		var want []byte
		r, wantErr := zlib.NewReader(bytes.NewReader(packed))
		if wantErr == nil {
			want, wantErr = io.ReadAll(r)
		}
		got, _, err := inflateAll(packed, nil, false, 64)
		if (err == nil) != (wantErr == nil) || err == nil && !bytes.Equal(got, want) {
			t.Errorf("got %d bytes and %v, want %d and %v", len(got), err, len(want), wantErr)
		}
	})
}
