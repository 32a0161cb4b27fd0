package main

import (
	"strings"
	"testing"
)

func TestWhatIsAllowed(t *testing.T) {
	for statement, allowed := range map[string]bool{
		"if v, ok := m[k]; ok {}":        true,
		"if v, err = f(); err != nil {}": true,
		"a, b = b, a":                    true,
		"if k.code = nil; !k.osr {}":     false,
		"if n++; n > 1 {}":               false,
		"switch f(); x {}":               false,
		"a, b, c = false, k, 1":          false,
		strings.Repeat("é", maxColumns):  true,
		strings.Repeat("\t", 30) + "f()": false,
	} {
		complaints, err := check("a.go", "package p\nfunc _() {\n"+statement+"\n}")
		if err != nil || (len(complaints) == 0) != allowed {
			t.Errorf("%s: %v %v", statement, complaints, err)
		}
	}
}
