package resolve_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/dextab/dextab/dex/res/chunk"
	"github.com/dextab/dextab/dex/res/config"
	"github.com/dextab/dextab/dex/res/resolve"
	"github.com/dextab/dextab/dex/res/table"
	"github.com/dextab/dextab/dex/res/value"
	"github.com/dextab/dextab/internal/testenv"
)

// These tests put tables together by hand, in forms that our writer does not use.

func words(numbers ...uint32) (b chunk.Buffer) {
	b.U32(numbers...)
	return b
}

func chunkOf(typ chunk.Type, header chunk.Buffer, body ...chunk.Buffer) (b chunk.Buffer) {
	b.Chunk(typ, header, body...)
	return b
}

func pool(text string) chunk.Buffer {
	var w chunk.PoolWriter
	w.Add(text)
	return w.Chunk()
}

func named(id uint32, name string) chunk.Buffer {
	var units [128]uint16
	copy(units[:], utf16.Encode([]rune(name)))
	b := words(id)
	b.U16(units[:]...)
	return b
}

// tableOf has one package, with the header of old tools, whose one type has room for three entries.
func tableOf(id uint32, name string, chunks ...chunk.Buffer) []byte {
	const headerSize = 284
	header := append(named(id, name), words(headerSize, 0, uint32(headerSize+len(pool("integer"))), 0)...)
	start := []chunk.Buffer{pool("integer"), pool("key"), chunkOf(chunk.TableTypeSpec, words(1, 3), words(0, 0, 0))}
	pkg := chunkOf(chunk.TablePackage, header, append(start, chunks...)...)
	return chunkOf(chunk.Table, words(1), pool("text"), pkg)
}

// variant has the shortest configuration that there is.
func variant(flags, count uint32, offsets, entries chunk.Buffer) chunk.Buffer {
	return chunkOf(chunk.TableType, words(1|flags<<8, count, uint32(24+len(offsets)), 4), offsets, entries)
}

func entry(typ value.Type, data uint32) chunk.Buffer { return words(8, 0, 8|uint32(typ)<<24, data) }

func resourcesOf(tables ...[]byte) *resolve.Resources {
	var parsed []*table.Table
	for _, data := range tables {
		parsed = append(parsed, testenv.Must(table.Parse("resources.arsc", data)))
	}
	return resolve.NewSet(parsed...).On(config.Config{})
}

func TestFormsOfEntries(t *testing.T) {
	dense := words(chunk.None, chunk.None, 0)
	plain := variant(0, 3, dense, entry(value.Decimal, 42))
	for form, chunks := range map[string][]chunk.Buffer{
		"dense":          {plain},
		"sparse":         {variant(1, 1, words(2), entry(value.Decimal, 42))},
		"offset16":       {variant(2, 3, words(0xffffffff, 1), append(words(7), entry(value.Decimal, 42)...))},
		"compact":        {variant(0, 3, dense, words(uint32(value.Decimal)<<24|8<<16, 42))},
		"a long header":  {variant(0, 3, dense, words(12, 0, 7, 8|uint32(value.Decimal)<<24, 42))},
		"decoy chunks":   {chunkOf(0x7777, nil, words(1)), pool("decoy"), plain},
		"a bad key":      {variant(0, 3, dense, words(8, 99, 8|uint32(value.Decimal)<<24, 42))},
		"a bad neighbor": {variant(0, 3, words(chunk.None, 4000, 0), entry(value.Decimal, 42))},
	} {
		r := resourcesOf(append(tableOf(0x7f, "app", chunks...), "trailing"...))
		found, err := r.Value(0x7f010002)
		if err != nil || found.Value != (value.Value{Type: value.Decimal, Data: 42}) {
			t.Errorf("%s: got %v, %v", form, found, err)
		}
		if _, err := r.Value(0x7f010000); err == nil {
			t.Errorf("%s: an absent entry was found", form)
		}
	}
}

func TestSharedLibrariesAndStagedIDs(t *testing.T) {
	offsets := words(0, 16)
	two := func(first, second chunk.Buffer) chunk.Buffer { return variant(0, 2, offsets, append(first, second...)) }
	alias := chunkOf(chunk.TableStagedAlias, words(1), words(0x01ff0000, 0x01010001))
	platform := tableOf(1, "android", two(entry(value.Decimal, 1), entry(value.Decimal, 2)), alias)
	library := tableOf(0, "shared", two(entry(value.DynamicReference, 0x00010001), entry(value.Decimal, 3)))
	app := tableOf(0x7f, "app", chunkOf(chunk.TableLibrary, words(1), named(5, "shared")),
		two(entry(value.DynamicReference, 0x05010000), entry(value.Reference, 0x01ff0000)))
	r := resourcesOf(platform, library, app)
	if found := testenv.Must(r.Resolve(0x7f010000)); found.Data != 3 || found.ID != 0x02010001 {
		t.Errorf("through the library, got %+v", found)
	}
	if found := testenv.Must(r.Resolve(0x7f010001)); found.Data != 2 {
		t.Errorf("through a staged ID, got %+v", found)
	}
}

func TestMalformedTablesAreRefusedByOffset(t *testing.T) {
	whole := tableOf(0x7f, "app")
	orphan := chunkOf(chunk.TableType, words(9, 0, 0, 4))
	for want, data := range map[string][]byte{
		"0x4: a chunk has 448 bytes, but only 100 are left": whole[:100],
		"0x0: it is not a resource table":                   pool("text"),
		"0x1cc: a variant has no room for 9000 entries":     tableOf(0x7f, "app", variant(0, 9000, nil, nil)),
		"0x1c8: a variant comes before its type, 9":         tableOf(0x7f, "app", orphan),
	} {
		if _, err := table.Parse("t", data); err == nil || err.Error() != "t: bad resource file at offset "+want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := resourcesOf(tableOf(0x7f, "app", variant(0, 1, words(0), words(16|1<<16, 0, 0, 1<<30)))).Bag(0x7f010000)
	if err == nil || !strings.Contains(err.Error(), "0x1e8: entry 0 has no room for 1073741824 values") {
		t.Error(err)
	}
}
