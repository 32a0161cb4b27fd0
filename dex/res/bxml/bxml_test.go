package bxml

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/dextab/dextab/dex/res/value"
)

func sample() *Node {
	return &Node{
		Name:         "root",
		Line:         2,
		Declarations: []Declaration{{"android", AndroidNamespace}},
		Attributes: []Attribute{
			{Namespace: AndroidNamespace, Name: "name", ID: 0x01010003, Item: value.StringItem("x"), Raw: "x"},
			{Name: "name", Item: value.Item{Value: value.Bool(true)}, Raw: "true"},
		},
		Children: []*Node{{Name: "child", Line: 3, Children: []*Node{{Text: "words", Line: 3}}}},
	}
}

func TestWhatAndroidAccepts(t *testing.T) {
	data := Write(sample())
	put := func(at int, n uint32) []byte {
		changed := slices.Clone(data)
		binary.LittleEndian.PutUint32(changed[at:], n)
		return changed
	}
	withDecoy := slices.Insert(put(4, uint32(len(data)+8)), 8, 0x77, 0x77, 8, 0, 8, 0, 0, 0)
	const lastEnd = 24 // the chunk that ends the namespace
	for trick, data := range map[string][]byte{
		"none":               data,
		"no type":            put(0, 8<<16),
		"too many strings":   put(16, 1<<30),
		"a start for styles": put(32, 1<<30),
		"an unknown chunk":   withDecoy,
		"rubbish at the end": put(len(data)-lastEnd+4, 1<<30),
	} {
		root, err := Parse("a.xml", data)
		if diff := cmp.Diff(sample(), root); err != nil || diff != "" {
			t.Errorf("%s: %v %s", trick, err, diff)
		}
	}
}

func TestMalformedXMLIsRefusedByOffset(t *testing.T) {
	data := Write(sample())
	crowded := bytes.Replace(data, []byte{20, 0, 20, 0, 2, 0}, []byte{20, 0, 20, 0, 99, 0}, 1)
	deep := &Node{Name: "a"}
	for range MaxDepth {
		deep = &Node{Name: "a", Children: []*Node{deep}}
	}
	long := &Node{Text: strings.Repeat("x", 30_000)}
	for want, data := range map[string][]byte{
		"offset 0x4: a chunk has":            data[:50],
		"offset 0x0: it is XML text":         []byte("<?xml version='1.0'?><a/>"),
		"has no room for 99 attributes":      crowded,
		"nest deeper than the limit of 1000": Write(deep),
		"more text than the limit":           Write(&Node{Name: "a", Children: slices.Repeat([]*Node{long}, 1000)}),
	} {
		if _, err := Parse("a.xml", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
