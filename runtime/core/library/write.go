package library

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"maps"
	"strings"
)

// Contents is what an index says.
type Contents struct {
	JDKVersion string
	Modules    []string
	Packages   []Package
	Chunks     []Chunk
	Resources  map[string]Resource // by module, a slash, and path
}

// Chunk is a dex file of the library.
type Chunk struct {
	Asset   string
	Classes []string // descriptors
}

// AssetName names an asset by its content. The extension includes its dot.
func AssetName(content []byte, extension string) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:10]) + extension
}

// Encode returns the index.
func (c *Contents) Encode() []byte {
	var tables [tableCount]map[string][]byte
	for i := range tables {
		tables[i] = map[string][]byte{}
	}
	tables[factsTable][jdkVersionFact] = []byte(c.JDKVersion)
	tables[factsTable][modulesFact] = []byte(strings.Join(c.Modules, " "))
	for i, chunk := range c.Chunks {
		number := chunkKey(i)
		tables[chunksTable][number] = []byte(chunk.Asset)
		for _, descriptor := range chunk.Classes {
			tables[classesTable][listedAs(descriptor)] = []byte(number)
		}
	}
	for _, p := range c.Packages {
		value := append([]byte{0}, p.Module...)
		if p.Exported {
			value[0] = 1
		}
		tables[packagesTable][p.Name] = value
	}
	for key, r := range c.Resources {
		value := binary.LittleEndian.AppendUint32(nil, uint32(r.Offset))
		value = binary.LittleEndian.AppendUint32(value, uint32(r.Length))
		tables[resourcesTable][key] = append(value, r.Asset...)
	}
	return encodeTables(tables)
}

// Images names the assets that are made by running the library. Any may be absent.
type Images struct {
	Boot, Javac string
	// BootCode is by instruction set.
	BootCode map[string]string
}

// WithImages returns a copy of the index that names them.
func (x *Index) WithImages(images Images) []byte {
	var tables [tableCount]map[string][]byte
	for i, t := range x.tables {
		tables[i] = maps.Collect(t.from(""))
	}
	tables[factsTable][imageFact] = []byte(images.Boot)
	tables[factsTable][javacImageFact] = []byte(images.Javac)
	for isa, asset := range images.BootCode {
		tables[factsTable][bootCodeFact+isa] = []byte(asset)
	}
	return encodeTables(tables)
}

func encodeTables(tables [tableCount]map[string][]byte) []byte {
	b := binary.LittleEndian.AppendUint32([]byte(magic), FormatVersion)
	for _, values := range tables {
		b = appendTable(b, values)
	}
	return b
}
