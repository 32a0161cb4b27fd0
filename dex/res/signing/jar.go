package signing

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
)

// IsJarSignature reports whether a file of an APK holds the certificates of a signer of scheme 1.
func IsJarSignature(name string) bool {
	extension := strings.ToUpper(path.Ext(name))
	return path.Dir(name) == "META-INF" && slices.Contains([]string{".RSA", ".DSA", ".EC"}, extension)
}

// FromJarSignature returns the signer's certificate in such a file, which is PKCS #7 signed data.
func FromJarSignature(name string, data []byte) ([]byte, error) {
	const content, firstOptional = 1, 3
	const contextZero = 0xa0
	parts := parseBER(data, 0).child(content).child(0).children()
	if len(parts) > firstOptional+1 && parts[firstOptional].tag() == contextZero {
		// The file may hold a chain, in any order. The signer names its own by its serial number.
		wanted := parts[len(parts)-1].child(0).child(1)
		for _, certificate := range parts[firstOptional].children() {
			fields := certificate.child(0).children()
			if len(fields) > 0 && fields[0].tag() == contextZero { // the version
				fields = fields[1:]
			}
			if len(fields) > 0 && bytes.Equal(fields[0].body, wanted.child(1).body) {
				return certificate.whole, nil
			}
		}
	}
	return nil, fmt.Errorf("%s: it is not a PKCS #7 signature with its signer's certificate", name)
}

// ber is a value in ASN.1's basic encoding: a tag, a length and a body. One that is malformed is empty.
// Go's own packages refuse what many APKs have: open lengths, and negative serial numbers.
type ber struct{ whole, body []byte }

const (
	openLength  = 0x80 // the body ends with two zeros; more than this counts the bytes of the length
	maxBERDepth = 32
)

func parseBER(data []byte, depth int) ber {
	if len(data) < 2 || depth > maxBERDepth {
		return ber{}
	}
	length := uint64(data[1])
	start := 2
	if length == openLength {
		return parseOpenBER(data, depth)
	}
	if length > openLength {
		start += int(length - openLength)
		length = 0
		for _, b := range data[2:min(start, len(data))] {
			length = length<<8 | uint64(b)
		}
	}
	if start > len(data) || length > uint64(len(data)-start) {
		return ber{}
	}
	end := start + int(length)
	return ber{data[:end], data[start:end]}
}

func parseOpenBER(data []byte, depth int) ber {
	end := 2
	for !bytes.HasPrefix(data[end:], []byte{0, 0}) {
		child := parseBER(data[end:], depth+1)
		if child.whole == nil {
			return ber{}
		}
		end += len(child.whole)
	}
	return ber{data[:end+2], data[2:end]}
}

func (b ber) tag() byte { return b.whole[0] }

func (b ber) children() (children []ber) {
	for child := parseBER(b.body, 0); child.whole != nil; child = parseBER(b.body, 0) {
		children = append(children, child)
		b.body = b.body[len(child.whole):]
	}
	return children
}

func (b ber) child(index int) ber {
	if children := b.children(); index < len(children) {
		return children[index]
	}
	return ber{}
}
