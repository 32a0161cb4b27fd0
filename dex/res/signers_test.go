package res_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dextab/dextab/dex/res"
	"github.com/dextab/dextab/internal/testenv"
)

var little = binary.LittleEndian

// sized joins parts, behind their length.
func sized(parts ...string) string {
	joined := strings.Join(parts, "")
	return string(little.AppendUint32(nil, uint32(len(joined)))) + joined
}

func pair(id uint32, signers ...string) string {
	value := sized(signers...)
	return string(little.AppendUint32(little.AppendUint64(nil, uint64(4+len(value))), id)) + value
}

func signer(certificate string, more ...string) string {
	return sized(sized(sized("digests"), sized(sized(certificate), sized("issuer")), strings.Join(more, "")), "rest")
}

var scheme2 = pair(0x7109871a, signer("first"), signer("second"))

func signingBlock() []byte {
	history := sized("\x8c\x6f\xa0\x3b", "vers", sized(sized(sized("old"))), sized(sized(sized("new"))))
	return []byte(scheme2 + pair(0xf05368c0, signer("new", "min_max_", sized(history))))
}

// withBlock puts a signing block before a zip's directory.
func withBlock(apk, pairs []byte) []byte {
	size := little.AppendUint64(nil, uint64(len(pairs)+24))
	block := slices.Concat(size, pairs, size, []byte("APK Sig Block 42"))
	directory := little.Uint32(apk[len(apk)-6:])
	signed := slices.Concat(apk[:directory], block, apk[directory:])
	little.PutUint32(signed[len(signed)-6:], directory+uint32(len(block)))
	return signed
}

func der(tag byte, parts ...string) string {
	joined := strings.Join(parts, "")
	return string([]byte{tag, 0x81, byte(len(joined))}) + joined
}

func certificate(serial string) string { return der(0x30, der(0x30, der(0xa0), der(2, serial))) }

// jarSignature has a chain whose signer comes last, and open lengths.
func jarSignature() []byte {
	signers := der(0x31, der(0x30, der(2), der(0x30, der(0x30), der(2, "\xff"))))
	signed := der(0x30, der(2), der(0x31), der(0x30), der(0xa0, certificate("\x01"), certificate("\xff")), signers)
	return []byte("\x30\x80" + der(6) + "\xa0\x80" + signed + "\x00\x00\x00\x00")
}

func TestSigners(t *testing.T) {
	apk := zipOf(map[string][]byte{"META-INF/KEY.EC": jarSignature()})
	for want, data := range map[string][]byte{
		"0 [] []":                            zipOf(nil),
		"1 [" + certificate("\xff") + "] []": apk,
		"2 [first second] []":                withBlock(apk, []byte(scheme2)),
		"3 [new] [old new]":                  withBlock(apk, signingBlock()),
	} {
		signers := testenv.Must(testenv.Must(res.OpenArchive("a.apk", data)).Signers())
		if got := fmt.Sprintf("%d %s %s", signers.Scheme, signers.Certificates, signers.History); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	_, err := testenv.Must(res.OpenArchive("a.apk", withBlock(apk, signingBlock()[:30]))).Signers()
	if err == nil || !strings.Contains(err.Error(), "a.apk: bad resource file at offset") {
		t.Error(err)
	}
}
