package container

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/dextab/dextab/dex"
	"github.com/dextab/dextab/dex/classfile"
)

type kind uint8

const (
	kindOther kind = iota
	kindDex
	kindClass
	kindZip
	kindSmali
	kindJava
)

// kindsByExtension picks out the files of an archive or a folder that are worth reading.
var kindsByExtension = map[string]kind{
	".dex": kindDex, ".cdex": kindDex, ".odex": kindDex, ".vdex": kindDex,
	".class": kindClass, ".smali": kindSmali, ".java": kindJava,
	".jar": kindZip, ".zip": kindZip, ".apk": kindZip, ".xapk": kindZip, ".apks": kindZip, ".aab": kindZip,
}

func kindOfName(name string) kind {
	if strings.HasPrefix(path.Base(name), "._") { // macOS keeps a file's attributes under this name
		return kindOther
	}
	return kindsByExtension[strings.ToLower(path.Ext(name))]
}

// refused are the formats that a device makes from dex for its own use.
var refused = []struct{ magic, what string }{
	{"cdex", "compact dex (cdex)"},
	{"dey\n", "an optimised dex (odex)"},
	{"vdex", "a vdex file"},
	{"oat\n", "an oat file"},
	{"\x7fELF", "an ELF file (native code, or an odex or oat file)"},
}

var smaliStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\x{feff}?(\s|#[^\n]*)*\.class\s`) })

func identify(name string, data []byte) (kind, error) {
	switch {
	case dex.HasMagic(data):
		return kindDex, nil
	case classfile.HasMagic(data):
		return kindClass, nil
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return kindZip, nil
	}
	for _, format := range refused {
		if bytes.HasPrefix(data, []byte(format.magic)) {
			const advice = "use the APK or dex file that it was made from"
			return kindOther, fmt.Errorf("it is %s, which is not supported; %s", format.what, advice)
		}
	}
	switch k := kindOfName(name); {
	case k == kindJava || k == kindSmali:
		return k, nil
	case len(data) == 0:
		return kindOther, errors.New("the file is empty")
	case smaliStart().Match(data):
		return kindSmali, nil
	case hasZipDirectory(data):
		return kindZip, nil
	}
	start := data[:min(len(data), 16)]
	return kindOther, fmt.Errorf("not a dex, class, zip, smali or Java file: it starts with %q", start)
}

// hasZipDirectory recognises a zip that has something in front, such as a launcher script.
func hasZipDirectory(data []byte) bool {
	const maxTail = 22 + 0xffff // the end record and its comment
	return bytes.Contains(data[max(0, len(data)-maxTail):], []byte("PK\x05\x06"))
}

// IsData reports whether a file is neither named as code nor holds any. A word list may start as
// dex does, and a picture may hold the bytes that end a zip, so this looks closer than identify.
func IsData(name string, data []byte) bool {
	if kindOfName(name) != kindOther {
		return false
	}
	switch k, _ := identify(name, data); k {
	case kindDex:
		return !bytes.Contains(data[:min(len(data), len("dex\n035\x00"))], []byte{0})
	case kindZip:
		entries, err := readDirectory(data)
		code, _ := chooseCode(entries, layoutOf(name, entries))
		return err != nil || len(code) == 0
	case kindOther:
		return true
	}
	return false
}
