package chunk

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

func open(data []byte) *Pool {
	return testenv.Must(ReadPool(testenv.Must(Read(Bytes{File: "pool", Data: data}))))
}

func TestPoolsOfBothEncodings(t *testing.T) {
	for _, longest := range []int{200, 70_000} {
		texts := []value.Text{
			{String: "né 😀", Spans: []value.Span{{Tag: "b", First: 0, Last: 4},
				{Tag: "font;size=2", First: 3, Last: 4}}},
			{},
			{String: strings.Repeat("é", longest)},
		}
		var w PoolWriter
		for _, text := range texts {
			w.Append(text)
		}
		pool := open(w.Chunk())
		if pool.isUTF8 != (longest == 200) {
			t.Errorf("with %d characters, UTF-8 is %t", longest, pool.isUTF8)
		}
		for i, want := range texts {
			if diff := cmp.Diff(want, testenv.Must(pool.Text(uint32(i)))); diff != "" {
				t.Error(diff)
			}
		}
	}
}

// utf8Pool returns a pool whose strings lie at some offsets in its text.
func utf8Pool(text string, offsets ...uint32) *Pool {
	var header, body, out Buffer
	body.U32(offsets...)
	header.U32(uint32(len(offsets)), 0, poolIsUTF8, uint32(poolHeader+len(body)), 0)
	out.Chunk(StringPool, header, body, Buffer(text))
	return open(out)
}

func TestStringsAsOtherToolsWriteThem(t *testing.T) {
	long := strings.Repeat("x", 0x8005)
	for text, want := range map[string]string{
		"\x02\x06\xed\xa0\xbd\xed\xb8\x80\x00": "😀",
		"\x05\x05" + long + "\x00":             long,
	} {
		if got := testenv.Must(utf8Pool(text, 0).String(0)); got != want {
			t.Errorf("got %d bytes: %.20q", len(got), got)
		}
	}
}

func TestBadStringsAreRefusedWhenUsed(t *testing.T) {
	pool := utf8Pool("\x01\x01a\x00\x70\x70b\x00", 0, 4)
	_, err := pool.String(1)
	want := "pool: bad resource file at offset 0x28: string 1 runs past the end of its pool"
	if testenv.Must(pool.String(0)) != "a" || err == nil || err.Error() != want {
		t.Error(err)
	}
}

func TestOverlappingStringsAreBounded(t *testing.T) {
	offsets := make([]uint32, 1000)
	for i := range offsets {
		offsets[i] = uint32(i)
	}
	pool := utf8Pool(strings.Repeat("\xff", 40_000), offsets...)
	var err error
	for i := range offsets {
		_, err = pool.String(uint32(i))
	}
	if err == nil || !strings.Contains(err.Error(), "overlap") {
		t.Error(err)
	}
}
