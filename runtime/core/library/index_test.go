package library

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func sample() *Contents {
	return &Contents{
		JDKVersion: "17.0.1",
		Modules:    []string{"java.base", "java.sql"},
		Packages:   []Package{{"java/lang", "java.base", true}, {"sun/nio", "java.base", false}},
		Chunks: []Chunk{
			{"a.dex", []string{"Ljava/lang/Object;"}},
			{"b.dex", []string{"Lsun/nio/A;", "Lsun/nio/B;"}},
		},
		Resources: map[string]Resource{
			"java.base/x.dat":       {"r.bin", 0, 3},
			"java.sql/y.dat":        {"r.bin", 3, 4},
			"java.sql.rowset/z.dat": {"r.bin", 7, 1},
		},
	}
}

func TestIndexRoundTrip(t *testing.T) {
	contents := sample()
	plain, err := Open(contents.Encode())
	if err != nil {
		t.Fatal(err)
	}
	x, err := Open(plain.WithImages(Images{Boot: "boot.art"}))
	if err != nil {
		t.Fatal(err)
	}
	if plain.ImageName() != "" || x.ImageName() != "boot.art" || x.JDKVersion() != "17.0.1" {
		t.Errorf("images %q and %q, version %q", plain.ImageName(), x.ImageName(), x.JDKVersion())
	}
	if chunk, ok := x.FindClass("Lsun/nio/B;"); !ok || x.ChunkName(chunk) != "b.dex" || x.ChunkCount() != 2 {
		t.Errorf("B is in chunk %d of %d: %v", chunk, x.ChunkCount(), ok)
	}
	if chunk, ok := x.FindClass("Lsun/nio/B$$Lambda$1;"); !ok || chunk != 1 {
		t.Errorf("B's lambda is in chunk %d: %v", chunk, ok)
	}
	if _, ok := x.FindClass("Lsun/nio/C;"); ok {
		t.Error("found a class that is not there")
	}
	got := slices.Collect(x.Packages())
	if !slices.Equal(got, contents.Packages) || !slices.Equal(x.Modules(), contents.Modules) {
		t.Errorf("packages %v, modules %v", got, x.Modules())
	}
	if got := maps.Collect(x.Resources("java.sql")); !maps.Equal(got, map[string]Resource{"y.dat": {"r.bin", 3, 4}}) {
		t.Errorf("resources of java.sql: %v", got)
	}
}

func TestTablesOfManyBlocks(t *testing.T) {
	for _, size := range []int{0, 1, blockSize, blockSize + 1, 200} {
		values := map[string][]byte{}
		for i := range size {
			values[fmt.Sprint("key", i)] = []byte(fmt.Sprint(i))
		}
		table, _, ok := cutTable(appendTable(nil, values))
		if !ok || table.count != size || !maps.EqualFunc(maps.Collect(table.from("")), values, slices.Equal) {
			t.Fatalf("a table of %d entries came back as %v", size, maps.Collect(table.from("")))
		}
		for key, want := range values {
			if got, _ := table.find(key); !slices.Equal(got, want) {
				t.Errorf("%s holds %q", key, got)
			}
			for _, absent := range []string{key + "!", key[:2], "z"} {
				if _, found := table.find(absent); found {
					t.Errorf("found %s", absent)
				}
			}
		}
	}
}

func TestDamagedIndexIsRefused(t *testing.T) {
	index := sample().Encode()
	for size := range index {
		if _, err := Open(index[:size]); err == nil {
			t.Errorf("opened the first %d bytes", size)
		}
	}
	index[len(magic)]++
	if _, err := Open(index); err == nil || !strings.Contains(err.Error(), fmt.Sprint("format ", FormatVersion+1)) {
		t.Errorf("a later format gave %v", err)
	}
}
